//! `harness run`: feeds a solution one input and shows what it prints.

use std::path::PathBuf;

use super::options::{Globals, HelperOptions, SolutionOptions, read_input};
use super::setup::Setup;
use crate::finding::Result;
use crate::judge::{Contestant, Helpers};
use crate::model::Status;
use crate::render::words::help;
use crate::render::{self, Format};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "PROBLEM|FILE", num_args = 0..=2, help = help::ONE_TARGET)]
    words: Vec<String>,
    #[command(flatten)]
    solution: SolutionOptions,
    #[arg(long, short, value_name = "FILE", help = help::TYPED_INPUT)]
    input: Option<PathBuf>,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let setup = Setup::new(globals, &HelperOptions::default(), Format::Text)?;
        let (problem, solution) = setup.load_one(&self.words, &self.solution)?;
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
        let outcome = contestant.judge(&input.bytes, None)?;
        render::run::outcome(&outcome);
        Ok(outcome.verdict().status())
    }
}
