//! `harness list`: the problems with their limits, cases and helpers.

use super::options::Globals;
use crate::catalog::{Problem, Selection};
use crate::finding::Result;
use crate::model::Status;
use crate::render::words::help;
use crate::render::{self, listing};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "PROBLEM", help = help::PROBLEMS)]
    problems: Vec<String>,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let Selection { problems, mut faults } =
            globals.select(&globals.catalog()?, &self.problems)?;
        render::print(listing::problems(&problems));
        faults.extend(problems.iter().flat_map(Problem::faults));
        render::errors(&faults);
        Ok(if faults.is_empty() { Status::Passed } else { Status::Unusable })
    }
}
