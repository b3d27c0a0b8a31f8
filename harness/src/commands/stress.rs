//! `harness stress`: looks for a counterexample, and shrinks it.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::options::{Globals, SolutionOptions, TextOrJson, seconds};
use crate::build::{Builder, cache};
use crate::catalog::{Acceptance, Problem, Role as File};
use crate::judge::{Helpers, Role};
use crate::model::{Event, Status, shown};
use crate::render::failure::{paragraph, prose};
use crate::render::progress::Progress;
use crate::render::{self, failure};
use crate::store::{self, Existing};
use crate::stress::{self, Budget, Supply, Trial};
use crate::text::Text;

const DEFAULT_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args {
    /// A problem's folder name, its number, or the words after the number
    problem: String,
    #[command(flatten)]
    solution: SolutionOptions,
    /// The same seed gives the same inputs [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop after this many inputs
    #[arg(long, value_name = "N")]
    cases: Option<NonZeroUsize>,
    /// Stop after this long [default: 10, unless --cases is given]
    #[arg(long, value_name = "N", value_parser = seconds)]
    seconds: Option<Duration>,
    /// Stop shrinking after this long
    #[arg(long, value_name = "N", value_parser = seconds, default_value = "15")]
    shrink_seconds: Duration,
    /// Store the counterexample as a new case
    #[arg(long)]
    save: bool,
    /// How to write the report
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let catalog = globals.catalog()?;
        let problem = catalog.problem(&self.problem)?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
        let progress = Progress::start();
        let listener = |event: Event| progress.show(event);
        let builder = Builder::new(&catalog.languages, &listener);
        let helpers = Helpers::new(&problem, &builder);

        let checker = (problem.acceptance == Acceptance::Checker).then_some(Role::Checker);
        let (contestant, supply) = thread::scope(|scope| {
            let contestant = scope.spawn(|| {
                (self.solution.contestant(&helpers), helpers.prepare(checker.as_slice(), 1))
            });
            let supply = Supply::new(&helpers, seed, globals.jobs());
            (contestant.join().expect("the build panicked"), supply)
        });
        let (contestant, (), supply) = match contestant {
            (Ok(Err(error)), _) => {
                progress.finish();
                render::print(match self.format {
                    TextOrJson::Text => failure::compile_error(&error),
                    TextOrJson::Json => render::stress::compile_error_as_json(seed, &error.message),
                });
                return Ok(Status::Failed);
            }
            (contestant, checker) => (contestant??, checker?, supply?),
        };

        let run = stress::run(&contestant, &supply, &self.budget(globals))?;
        let found = run.counterexample.as_ref().map(|found| {
            let stress::Failure { trial, outcome } = &found.failure;
            (found, contestant.evidence(outcome, &trial.input), self.keep(&problem, trial))
        });
        progress.finish();

        let invocation = globals.invocation(&self.solution);
        let (seed_word, cases) = (seed.to_string(), run.cases.to_string());
        let repeat =
            invocation.judging(&["stress", &problem.name, "--seed", &seed_word, "--cases", &cases]);
        let Some((found, evidence, file)) = found else {
            render::print(match self.format {
                TextOrJson::Text => render::stress::passed(&run, seed, repeat),
                TextOrJson::Json => render::stress::as_json(&run, seed, None, None),
            });
            return Ok(Status::Passed);
        };

        let path = file.as_deref().ok().map(shown);
        if self.format == TextOrJson::Json {
            render::print(render::stress::as_json(&run, seed, Some(&evidence), path));
        } else {
            let mut text =
                render::stress::failed(found, &evidence, seed) + &paragraph("repeat", [repeat]);
            if let Some(path) = path {
                text += &if self.save {
                    prose("saved", &path)
                } else {
                    prose("file", &format!("{path} (--save makes it a case)"))
                };
                text.extend(evidence.has_replay.then(|| {
                    paragraph(
                        "show",
                        [invocation.command(&["show", &problem.name, "--input", &path])],
                    )
                }));
            }
            render::print(text);
        }
        file.map(|_| Status::Failed)
    }

    fn budget(&self, globals: &Globals) -> Budget {
        Budget {
            cases: self.cases.map_or(usize::MAX, NonZeroUsize::get),
            time: self.seconds.unwrap_or(if self.cases.is_some() {
                Duration::MAX
            } else {
                DEFAULT_TIME
            }),
            shrink_time: self.shrink_seconds,
            jobs: globals.jobs(),
        }
    }

    /// Puts the input in a file: among the cases with `--save`, else in the cache.
    fn keep(&self, problem: &Problem, trial: &Trial) -> Result<PathBuf> {
        if !self.save {
            return cache::keep("stress.in", &trial.input);
        }
        let mut inputs = problem.data.cases.iter().filter_map(|case| case.path());
        if let Some(known) =
            inputs.find(|path| Text::read(path).is_ok_and(|text| text.bytes == trial.input))
        {
            return Ok(known.into());
        }
        let pair = |number| {
            [File::Input, File::Answer]
                .map(|role| problem.case_file(&format!("stress-{number}"), role))
        };
        let mut pairs = (1..).map(pair);
        let [input, answer] =
            pairs.find(|pair| !pair.iter().any(|file| file.exists())).expect("some number is free");
        store::write(
            &[(input.clone(), &trial.input), (answer, &trial.answer.bytes)],
            Existing::Keep,
        )?;
        Ok(input)
    }
}
