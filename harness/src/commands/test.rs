//! `harness [test]`: judges solutions on their cases.

use std::collections::HashSet;
use std::path::PathBuf;

use console::Term;

use super::options::{Globals, SolutionOptions};
use super::setup::Setup;
use crate::catalog::{Catalog, Entry, Problem, Selection, name};
use crate::finding::fault::CatalogFault;
use crate::finding::{Fault, Result};
use crate::model::{Source, Status};
use crate::render::words::help;
use crate::render::{self, Format, json, junit, notice, terminal};
use crate::suite::{self, CaseId, Plan, Report};
use crate::watch::Watch;

#[derive(clap::Args, Default, PartialEq)]
pub struct Args {
    #[arg(value_name = "PROBLEM", help = help::PROBLEMS)]
    problems: Vec<String>,
    #[command(flatten)]
    solution: SolutionOptions,
    #[arg(long = "case", short, value_name = "GLOB", help = help::CASES)]
    cases: Vec<String>,
    #[arg(long, help = help::WITH_EXAMPLES)]
    examples: bool,
    #[arg(long, short, help = help::WATCH)]
    watch: bool,
    #[arg(long, help = help::FAIL_FAST)]
    fail_fast: bool,
    #[arg(long, value_enum, default_value_t, help = help::TEST_FORMAT)]
    format: Format,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let mut failed = HashSet::new();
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
                Term::stdout().clear_screen().ok();
            }
            let status = self.judge(globals, &mut failed);
            if render::is_unread() {
                return Ok(status);
            }
            notice::watching();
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
    fn judge(&self, globals: &Globals, failed: &mut HashSet<CaseId>) -> Status {
        // A script that asked for a report gets one even if nothing could be judged.
        self.try_to_judge(globals, failed).unwrap_or_else(|fault| {
            self.print(&Report::default().with_faults(vec![fault]), globals)
        })
    }

    fn try_to_judge(&self, globals: &Globals, failed: &mut HashSet<CaseId>) -> Result<Status> {
        let Setup { catalog, engine, progress } = Setup::new(globals, self.format)?;
        let attempt = self.solution.attempt()?;
        let Selection { problems, mut faults } = self.solution.select(&catalog, &self.problems)?;
        faults.extend(self.cases.iter().filter_map(|pattern| unmatched(pattern, &problems)));
        let mut entries = Vec::new();
        for problem in &problems {
            faults.extend(problem.faults());
            match self.entries(problem, attempt.as_ref()) {
                Ok(more) => entries.extend(more),
                Err(fault) => faults.push(fault),
            }
        }

        let plan = Plan {
            case_patterns: self.cases.clone(),
            overrides: self.solution.overrides(),
            fail_fast: self.fail_fast,
            failed_before: std::mem::take(failed),
        };
        let report = suite::run(&engine, &entries, &plan).with_faults(faults);
        progress.finish();
        *failed = report.still_failing(&plan.failed_before);
        Ok(self.print(&report, globals))
    }

    fn entries<'a>(
        &self,
        problem: &'a Problem,
        attempt: Option<&Source>,
    ) -> Result<Vec<Entry<'a>>> {
        if !self.cases.is_empty() && problem.cases(&self.cases).is_empty() {
            return Ok(Vec::new());
        }
        let mut solutions = vec![problem.solution(attempt)?];
        if self.examples {
            solutions.extend(problem.examples()?);
        }
        Ok(solutions.into_iter().map(|solution| Entry { problem, solution }).collect())
    }

    fn print(&self, report: &Report, globals: &Globals) -> Status {
        let invocation = globals.invocation(&self.solution);
        match self.format {
            Format::Text => terminal::report(report, &invocation),
            Format::Json => render::print(json::report(report)),
            Format::Junit => render::print(junit::report(report, &invocation)),
        }
        if self.format != Format::Text {
            render::errors(&report.faults);
        }
        report.status()
    }
}

/// The fault of a pattern that names no case of any of these problems.
fn unmatched(pattern: &String, problems: &[Problem]) -> Option<Fault> {
    let has_match = |problem: &Problem| !problem.cases(std::slice::from_ref(pattern)).is_empty();
    let names = problems.iter().flat_map(|problem| &problem.data.cases).map(|case| &case.name);
    (!problems.is_empty() && !problems.iter().any(has_match)).then(|| {
        CatalogFault::UnknownCase {
            pattern: pattern.clone(),
            nearest: name::nearest(pattern, names),
        }
        .into()
    })
}
