//! `harness [test]`: judges solutions on their cases.

use anyhow::Result;

use super::options::{Globals, SolutionOptions};
use crate::build::Builder;
use crate::model::Status;
use crate::render::progress::Progress;
use crate::render::{self, json, junit, terminal};
use crate::suite::{self, Plan, Report};

#[derive(clap::Args, Default, PartialEq)]
pub struct Args {
    /// A problem's folder name, its number, or the words after the number [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    #[command(flatten)]
    solution: SolutionOptions,
    /// Judge only the cases whose names match; may be repeated
    #[arg(long = "case", short, value_name = "GLOB")]
    cases: Vec<String>,
    /// Judge the examples as well as main.rs
    #[arg(long)]
    examples: bool,
    /// Leave each solution at its first failed case, as the judge does
    #[arg(long)]
    fail_fast: bool,
    /// How to write the report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Junit,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let prepared = globals.catalog().and_then(|catalog| {
            Ok((self.plan(globals)?, self.solution.select(&catalog, &self.problems)?, catalog))
        });
        let (plan, selection, catalog) = match prepared {
            Ok(prepared) => prepared,
            // A script that asked for a report gets one even so.
            Err(error) => {
                let faults = vec![format!("{error:#}")];
                return Ok(self.print(
                    &Report { programs: Vec::new(), faults, elapsed: Default::default() },
                    globals,
                ));
            }
        };
        let progress = Progress::start();
        let report = suite::run(
            &selection,
            &plan,
            &Builder::new(&catalog.languages, &|event| progress.show(event)),
        );
        progress.finish();
        Ok(self.print(&report, globals))
    }

    fn plan(&self, globals: &Globals) -> Result<Plan> {
        Ok(Plan {
            attempt: self.solution.attempt()?,
            examples: self.examples,
            case_patterns: self.cases.clone(),
            overrides: self.solution.overrides(),
            jobs: globals.jobs(),
            fail_fast: self.fail_fast,
            ..Plan::default()
        })
    }

    fn print(&self, report: &Report, globals: &Globals) -> Status {
        let invocation = globals.invocation(&self.solution);
        match self.format {
            Format::Text => terminal::report(report, &invocation),
            Format::Json => render::print(json::report(report)),
            Format::Junit => render::print(junit::report(report, &invocation)),
        }
        if self.format != Format::Text {
            terminal::faults(&report.faults);
        }
        report.status()
    }
}
