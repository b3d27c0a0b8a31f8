//! `harness run`: feeds a solution one input and shows what it prints.

use std::path::PathBuf;

use super::options::{Globals, SolutionOptions, read_input};
use super::setup::Setup;
use crate::finding::Result;
use crate::judge::{Contestant, Helpers};
use crate::model::{Limits, MB, Status};
use crate::render::words::help;
use crate::render::{self, Format};

/// There is no answer here whose size could set the cap.
const OUTPUT_CAP: u64 = 64 * MB;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help::PROBLEM)]
    problem: String,
    #[command(flatten)]
    solution: SolutionOptions,
    #[arg(long, short, value_name = "FILE", help = help::TYPED_INPUT)]
    input: Option<PathBuf>,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let setup = Setup::new(globals, Format::Text)?;
        let problem = setup.catalog.problem(&self.problem)?;
        let solution = problem.solution(self.solution.attempt()?.as_ref())?;
        let helpers = Helpers::new(&problem, &setup.engine);
        let contestant = match Contestant::build(
            &setup.engine,
            &helpers,
            &solution,
            self.solution.overrides(),
        ) {
            Ok(contestant) => contestant,
            Err(error) => return setup.report_unbuilt(error),
        };
        setup.progress.finish();

        let input = read_input(self.input.as_deref())?;
        let outcome =
            contestant.run(&input.bytes, Limits { output: OUTPUT_CAP, ..contestant.limits })?;
        render::run::outcome(&outcome);
        Ok(outcome.verdict().status())
    }
}
