//! `harness stress`: looks for a counterexample, and shrinks it.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use super::options::{Globals, HelperOptions, SolutionOptions, TextOrJson, seconds};
use super::setup::Setup;
use crate::build::BuildError;
use crate::catalog::{CasePart, Entry};
use crate::counterexamples;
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
    #[arg(value_name = "PROBLEM|FILE", num_args = 0..=2, help = help::ONE_TARGET)]
    words: Vec<String>,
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
    #[command(flatten)]
    helpers: HelperOptions,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let setup = Setup::new(globals, &self.helpers, self.format.into())?;
        let (problem, solution) = setup.load_one(&self.words, &self.solution)?;
        let (Setup { engine, progress, .. }, problem) = (&setup, &problem);
        let entry = Entry { problem, solution };
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
        let helpers = &Helpers::new(problem, engine);

        let (contestant, supply) = thread::scope(|scope| {
            let supply = scope.spawn(|| Supply::seeded(helpers, seed));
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

        let supply = &supply?;
        // A seed is to give the same run each time.
        let remembered =
            if self.seed.is_none() { counterexamples::recall(&entry) } else { Vec::new() };
        let stress = Stress {
            engine,
            helpers,
            contestant: &contestant,
            supply,
            shrink_time: self.shrink_seconds,
        };
        let run = stress.run(&remembered, &self.budget())?;
        let file =
            run.counterexample.as_ref().map(|it| self.keep(&entry, &it.failure.trial)).transpose();
        progress.finish();

        let report = StressReport {
            entry: &entry,
            seed,
            run: &run,
            caveat: supply.why_unanswered.as_ref(),
            file: file.as_ref().ok().and_then(Option::as_deref),
            is_saved: self.save && supply.why_unanswered.is_none(),
        };
        render::print(match self.format {
            TextOrJson::Text => report.text(&globals.invocation(&self.solution, &self.helpers)),
            TextOrJson::Json => report.json(),
        });
        Ok(match (file?, &supply.why_unanswered) {
            (Some(_), _) => Status::Failed,
            (None, Some(_)) => Status::Unusable,
            (None, None) => Status::Passed,
        })
    }

    fn budget(&self) -> Budget {
        Budget {
            at_least: 1,
            at_most: self.cases.map_or(usize::MAX, NonZeroUsize::get),
            time: self.seconds.unwrap_or(if self.cases.is_some() {
                Duration::MAX
            } else {
                DEFAULT_TIME
            }),
        }
    }

    /// Puts the input in a file: among the cases with `--save` and an answer, else in the cache.
    fn keep(&self, entry: &Entry, trial: &Trial) -> Result<PathBuf> {
        let Some(answer) = trial.answer.as_ref().filter(|_| self.save) else {
            return counterexamples::remember(entry, trial);
        };
        let problem = entry.problem;
        let mut inputs = problem.data.cases.iter().filter_map(|case| case.path());
        if let Some(known) = inputs
            .find(|path| Text::read(path).is_ok_and(|text| text.as_written().bytes == trial.input))
        {
            return Ok(known.into());
        }
        let name = problem.free_case_name("stress");
        let [input_file, answer_file] =
            [CasePart::Input, CasePart::Answer].map(|part| problem.case_file(&name, part));
        store::write(
            &[(input_file.clone(), &trial.input), (answer_file, &answer.bytes)],
            Existing::Keep,
        )?;
        Ok(input_file)
    }
}
