//! `harness [test]`: judges solutions on their cases.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use console::Term;

use super::options::{Globals, SolutionOptions};
use crate::build::Builder;
use crate::catalog::Catalog;
use crate::model::{Event, Status};
use crate::render::progress::Progress;
use crate::render::{self, json, junit, terminal};
use crate::suite::{self, FailedCases, Plan, Report};
use crate::watch::Watch;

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
    /// Judge again whenever a source or a case is saved, failed cases first
    #[arg(long, short)]
    watch: bool,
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
        let mut failed = FailedCases::new();
        if !self.watch {
            return Ok(self.judge(globals, &mut failed));
        }
        // A command that can never work ends at once; later faults may be mended by the next save.
        let catalog = globals.catalog()?;
        self.solution.select(&catalog, &self.problems)?;
        let places = self.watched(&catalog)?;
        loop {
            let watch = Watch::of(places.clone());
            if self.format == Format::Text && Term::stdout().is_term() {
                Term::stdout().clear_screen()?;
            }
            let status = self.judge(globals, &mut failed);
            if render::is_unread() {
                return Ok(status);
            }
            render::eprint("Watching for changes; Ctrl-C ends this.\n");
            watch.wait();
        }
    }

    fn watched(&self, catalog: &Catalog) -> Result<Vec<PathBuf>> {
        let mut places: Vec<PathBuf> =
            self.solution.attempt()?.into_iter().map(|it| it.path).collect();
        if let Some(workspace) = &catalog.workspace {
            places.extend([workspace.root.join("Cargo.toml"), workspace.judges()]);
            places.extend(self.problems.is_empty().then(|| workspace.problems()));
        }
        places.extend(self.problems.is_empty().then(|| catalog.testdata.clone()));
        for selector in &self.problems {
            let problem = catalog.problem(selector)?;
            places.extend(problem.package.into_iter().chain(problem.folders));
        }
        Ok(places)
    }

    /// Judges once, beginning with the cases in `failed`, and leaves there those that fail now.
    fn judge(&self, globals: &Globals, failed: &mut FailedCases) -> Status {
        let judged = globals.catalog().and_then(|catalog| {
            let plan = Plan { first: std::mem::take(failed), ..self.plan(globals)? };
            let selection = self.solution.select(&catalog, &self.problems)?;
            let progress = Progress::start();
            let listener = |event: Event| {
                if let (Event::Judged { problem, case, verdict }, Format::Text) =
                    (&event, self.format)
                {
                    if !plan.first.is_empty()
                        && plan.first.contains(&(problem.to_string(), case.to_string()))
                    {
                        progress.print(&terminal::retried(problem, case, *verdict));
                    }
                }
                progress.show(event);
            };
            let report =
                suite::run(&selection, &plan, &Builder::new(&catalog.languages, &listener));
            progress.finish();
            *failed = report.still_failing(&plan.first);
            Ok(self.print(&report, globals))
        });
        // A script that asked for a report gets one even so.
        judged.unwrap_or_else(|error| {
            let faults = vec![format!("{error:#}")];
            self.print(&Report { programs: Vec::new(), faults, elapsed: Duration::ZERO }, globals)
        })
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
