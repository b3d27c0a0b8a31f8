//! `harness list`: the problems with their limits, cases and helpers.

use anyhow::Result;
use console::style;

use super::options::Globals;
use crate::catalog::Problem;
use crate::model::{Bytes, Status};
use crate::render::table::table;
use crate::render::{self, escaped, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// A problem's folder name, its number, or the words after the number [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let catalog = globals.catalog()?;
        let mut selection = globals.select(&catalog, &self.problems)?;
        let heading = ["problem", "title", "time", "memory", "cases", "compare", "helpers"];
        let mut rows = vec![heading.map(|word| style(word).bold().to_string()).to_vec()];
        rows.extend(selection.problems.iter().map(row));
        render::print(table("<<>>><<", &rows));

        selection.faults.extend(selection.problems.iter().flat_map(Problem::faults));
        terminal::faults(&selection.faults);
        Ok(if selection.faults.is_empty() { Status::Passed } else { Status::Unusable })
    }
}

fn row(problem: &Problem) -> Vec<String> {
    let files = &problem.data.helpers;
    let helpers = [
        ("judge", problem.judge.is_some()),
        ("checker", !files.checkers.is_empty()),
        ("validator", !files.validators.is_empty()),
        ("generator", !files.generators.is_empty()),
        ("reference", !files.references.is_empty()),
    ];
    let helpers: Vec<_> =
        helpers.into_iter().filter_map(|(name, is_there)| is_there.then_some(name)).collect();
    vec![
        escaped(&problem.name),
        escaped(problem.title()),
        format!("{} s", problem.time_limit().as_secs_f64()),
        Bytes(problem.memory_limit()).to_string(),
        match problem.data.cases.len() {
            0 => "untested".into(),
            cases => cases.to_string(),
        },
        problem.acceptance.name().into(),
        helpers.join(", "),
    ]
}
