//! `harness stress`: looks for a counterexample, and shrinks it.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use super::options::{Globals, SolutionOptions, TextOrJson, seconds};
use super::setup::Setup;
use crate::build::{BuildError, cache};
use crate::catalog::{CasePart, Entry, Problem};
use crate::finding::Result;
use crate::inputs::{Supply, Trial};
use crate::judge::{Contestant, Helpers};
use crate::model::Status;
use crate::render::stress::{StressReport, compile_error_as_json};
use crate::render::words::help;
use crate::render::{self, failure};
use crate::store::{self, Existing};
use crate::stress::{Budget, Stress};
use crate::text::Text;

const DEFAULT_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help::PROBLEM)]
    problem: String,
    #[command(flatten)]
    solution: SolutionOptions,
    #[arg(long, value_name = "N", help = help::SEED)]
    seed: Option<u64>,
    #[arg(long, value_name = "N", help = help::MOST_INPUTS)]
    cases: Option<NonZeroUsize>,
    #[arg(long, value_name = "N", value_parser = seconds, help = help::SECONDS)]
    seconds: Option<Duration>,
    #[arg(long, value_name = "N", value_parser = seconds, default_value = "15", help = help::SHRINK_SECONDS)]
    shrink_seconds: Duration,
    #[arg(long, help = help::SAVE)]
    save: bool,
    #[arg(long, value_enum, default_value_t, help = help::FORMAT)]
    format: TextOrJson,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let Setup { catalog, engine, progress } = &Setup::new(globals, self.format.into())?;
        let problem = &catalog.problem(&self.problem)?;
        let entry =
            Entry { problem, solution: problem.solution(self.solution.attempt()?.as_ref())? };
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
        let helpers = &Helpers::new(problem, engine);

        let (contestant, supply) = thread::scope(|scope| {
            let supply = scope.spawn(|| Supply::new(helpers, seed));
            let contestant =
                Contestant::build(engine, helpers, &entry.solution, self.solution.overrides());
            (contestant, supply.join().expect("the build panicked"))
        });
        let contestant = match contestant {
            Ok(contestant) => contestant,
            Err(BuildError::Other(fault)) => return Err(fault),
            Err(BuildError::Source(error)) => {
                progress.print(&match self.format {
                    TextOrJson::Text => failure::compile_error(&error, engine.locale),
                    TextOrJson::Json => compile_error_as_json(seed, &error),
                });
                return Ok(Status::Failed);
            }
        };

        let run = Stress { engine, helpers, contestant: &contestant, supply: &supply? }
            .run(&self.budget())?;
        let failure = run.counterexample.as_ref().map(|found| &found.failure);
        let evidence = failure.and_then(|it| contestant.evidence(&it.outcome, &it.trial.input));
        let file = failure.map(|it| self.keep(problem, &it.trial)).transpose();
        progress.finish();

        let report = StressReport {
            entry: &entry,
            seed,
            run: &run,
            evidence: evidence.as_ref(),
            file: file.as_ref().ok().and_then(Option::as_deref),
            is_saved: self.save,
        };
        render::print(match self.format {
            TextOrJson::Text => report.text(&globals.invocation(&self.solution)),
            TextOrJson::Json => report.json(),
        });
        Ok(if file?.is_some() { Status::Failed } else { Status::Passed })
    }

    fn budget(&self) -> Budget {
        Budget {
            cases: self.cases.map_or(usize::MAX, NonZeroUsize::get),
            time: self.seconds.unwrap_or(if self.cases.is_some() {
                Duration::MAX
            } else {
                DEFAULT_TIME
            }),
            shrink_time: self.shrink_seconds,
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
            [CasePart::Input, CasePart::Answer]
                .map(|part| problem.case_file(&format!("stress-{number}"), part))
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
