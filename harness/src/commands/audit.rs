//! `harness audit`: checks the test data itself.

use anyhow::{Result, ensure};
use console::style;

use super::options::Globals;
use crate::audit;
use crate::build::Builder;
use crate::judge::Helpers;
use crate::model::{Event, Status, count};
use crate::render::progress::Progress;
use crate::render::table::table;
use crate::render::{self, escaped};

#[derive(clap::Args)]
pub struct Args {
    /// A problem's folder name, its number, or the words after the number [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let catalog = globals.catalog()?;
        let selection = globals.select(&catalog, &self.problems)?;
        let mut findings = selection.faults;
        ensure!(
            !selection.problems.is_empty() || !findings.is_empty(),
            "there is no problem to audit"
        );
        let progress = Progress::start();
        let listener = |event: Event| progress.show(event);
        let builder = Builder::new(&catalog.languages, &listener);

        let mut rows = Vec::new();
        for problem in &selection.problems {
            let audit = audit::run(&Helpers::new(problem, &builder), globals.jobs());
            let result = match audit.findings.len() {
                0 => style("clean".into()).green(),
                found => style(count(found, "finding")).red(),
            };
            let cases = count(problem.data.cases.len(), "case");
            rows.push(vec![
                result.to_string(),
                escaped(&problem.name),
                cases,
                format!("checked: {}", audit.checked.join(", ")),
            ]);
            findings.extend(audit.findings);
        }
        progress.finish();
        render::print(table("<<><", &rows));
        findings.iter().for_each(|finding| render::error(finding));
        Ok(if findings.is_empty() { Status::Passed } else { Status::Unusable })
    }
}
