//! `harness bench`: times solutions against the cost of reading their input.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::options::{Globals, SolutionOptions, TextOrJson};
use crate::bench::{self, Plan};
use crate::build::{Builder, CompileError};
use crate::judge::Helpers;
use crate::model::{Event, Status};
use crate::render::progress::Progress;
use crate::render::{self, failure, terminal};
use crate::store::{self, Existing};

#[derive(clap::Args)]
pub struct Args {
    /// A problem's folder name, its number, or the words after the number [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    #[command(flatten)]
    solution: SolutionOptions,
    /// How often each program runs on each input; slow ones run less often
    #[arg(long, value_name = "N", default_value = "41")]
    runs: NonZeroUsize,
    /// The seed of the generated inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Also draw the summary as a chart
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "svg")]
    force: bool,
    /// How to write the report
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let catalog = globals.catalog()?;
        let attempt = self.solution.attempt()?;
        let selection = self.solution.select(&catalog, &self.problems)?;
        ensure!(
            !selection.problems.is_empty() || !selection.faults.is_empty(),
            "there is no problem to time"
        );
        let plan = Plan {
            runs: self.runs.get(),
            seed: self.seed,
            on_cases: globals.testdata.is_some(),
            overrides: self.solution.overrides(),
        };
        let progress = Progress::start();
        let listener = |event: Event| progress.show(event);
        let builder = Builder::new(&catalog.languages, &listener);

        let (mut benchmarks, mut faults, mut status) =
            (Vec::new(), selection.faults, Status::Passed);
        for problem in &selection.problems {
            let benchmark = problem.solution(attempt.as_ref()).and_then(|first| {
                let main = problem.main().ok().filter(|_| attempt.is_some());
                let solutions =
                    [vec![first], main.into_iter().collect(), problem.examples()?].concat();
                bench::run(&Helpers::new(problem, &builder), &solutions, &plan)
            });
            match benchmark.map_err(anyhow::Error::downcast::<CompileError>) {
                Ok(benchmark) => {
                    if self.format == TextOrJson::Text {
                        progress.print(&render::bench::details(&benchmark));
                    }
                    status = (0..benchmark.programs.len())
                        .map(|it| benchmark.verdict(it).status())
                        .fold(status, Status::max);
                    benchmarks.push(benchmark);
                }
                Err(Ok(error)) => {
                    render::eprint(failure::compile_error(&error));
                    status = status.max(Status::Failed);
                }
                Err(Err(error)) => faults.push(format!("{error:#}")),
            }
        }
        progress.finish();

        match self.format {
            TextOrJson::Text if benchmarks.is_empty() => {}
            TextOrJson::Text => render::print(render::bench::summary(&benchmarks)),
            TextOrJson::Json => render::print(render::bench::as_json(&benchmarks, &faults)),
        }
        terminal::faults(&faults);
        if let Some(file) = &self.svg {
            store::write(
                &[(file.clone(), render::bench::chart(&benchmarks).as_bytes())],
                Existing::forced(self.force),
            )?;
        }
        Ok(if faults.is_empty() { status } else { Status::Unusable })
    }
}
