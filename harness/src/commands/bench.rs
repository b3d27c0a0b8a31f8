//! `harness bench`: times solutions against the cost of reading their input.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::options::{Globals, SolutionOptions, TextOrJson};
use super::setup::Setup;
use crate::bench::{self, Plan};
use crate::build::BuildError;
use crate::catalog::{Problem, Selection, Solution};
use crate::finding::fault::CatalogFault;
use crate::finding::{Result, require};
use crate::model::{Source, Status};
use crate::render::{self, words::help};
use crate::store::{self, Existing};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "PROBLEM", help = help::PROBLEMS)]
    problems: Vec<String>,
    #[command(flatten)]
    solution: SolutionOptions,
    #[arg(long, value_name = "N", default_value = "41", help = help::RUNS)]
    runs: NonZeroUsize,
    #[arg(long, value_name = "N", default_value_t = 1, help = help::BENCH_SEED)]
    seed: u64,
    #[arg(long, value_name = "FILE", help = help::SVG)]
    svg: Option<PathBuf>,
    #[arg(long, requires = "svg", help = help::REPLACE_FILE)]
    force: bool,
    #[arg(long, value_enum, default_value_t, help = help::FORMAT)]
    format: TextOrJson,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let setup = Setup::new(globals, self.format.into())?;
        let attempt = self.solution.attempt()?;
        let Selection { problems, mut faults } =
            self.solution.select(&setup.catalog, &self.problems)?;
        require(!problems.is_empty() || !faults.is_empty(), || CatalogFault::NoProblems)?;
        let plan = Plan {
            runs: self.runs.get(),
            seed: self.seed,
            on_cases: globals.testdata.is_some(),
            overrides: self.solution.overrides(),
        };

        let (mut benchmarks, mut status) = (Vec::new(), Status::Passed);
        for problem in &problems {
            let solutions = compared(problem, attempt.as_ref()).map_err(BuildError::from);
            match solutions
                .and_then(|solutions| bench::run(&setup.engine, problem, &solutions, &plan))
            {
                Ok(benchmark) => {
                    if self.format == TextOrJson::Text {
                        setup.progress.print(&render::bench::details(&benchmark));
                    }
                    status = (0..benchmark.programs.len())
                        .map(|it| benchmark.verdict(it).status())
                        .fold(status, Status::max);
                    benchmarks.push(benchmark);
                }
                Err(error) => match setup.report_unbuilt(error) {
                    Ok(failed) => status = status.max(failed),
                    Err(fault) => faults.push(fault),
                },
            }
        }
        setup.progress.finish();

        match self.format {
            TextOrJson::Text if benchmarks.is_empty() => {}
            TextOrJson::Text => render::print(render::bench::summary(&benchmarks)),
            TextOrJson::Json => render::print(render::bench::as_json(&benchmarks, &faults)),
        }
        render::errors(&faults);
        if let Some(file) = &self.svg {
            store::write(
                &[(file.clone(), render::bench::chart(&benchmarks).as_bytes())],
                Existing::forced(self.force),
            )?;
        }
        Ok(if faults.is_empty() { status } else { Status::Unusable })
    }
}

/// The user's own file first, then the crate's.
fn compared(problem: &Problem, attempt: Option<&Source>) -> Result<Vec<Solution>> {
    let mut solutions = vec![problem.solution(attempt)?];
    solutions.extend(attempt.and(problem.main().ok()));
    solutions.extend(problem.examples()?);
    Ok(solutions)
}
