//! `harness copy`: judges a submission and, if it passes, puts it on the clipboard.

use anyhow::{Context, Result, ensure};

use super::options::{Globals, SolutionOptions};
use crate::build::Builder;
use crate::catalog::Selection;
use crate::model::{Bytes, Status, count, shown};
use crate::process::clipboard;
use crate::render::progress::Progress;
use crate::render::{self, escaped, terminal};
use crate::suite::{self, Plan};
use crate::text;

/// The judge takes no longer source.
const LARGEST_SOURCE: u64 = 512 << 10;

#[derive(clap::Args)]
pub struct Args {
    /// A problem's folder name, its number, or the words after the number
    problem: String,
    #[command(flatten)]
    solution: SolutionOptions,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let catalog = globals.catalog()?;
        let selection =
            Selection { problems: vec![catalog.problem(&self.problem)?], faults: Vec::new() };
        let plan = Plan {
            attempt: self.solution.attempt()?,
            overrides: self.solution.overrides(),
            jobs: globals.jobs(),
            ..Plan::default()
        };
        let problem = &selection.problems[0];
        let path = problem.solution(plan.attempt.as_ref())?.source.path;
        let (file, saved) = (shown(&path), text::read_file(&path)?);
        let source = text::decode(&saved).with_context(|| text::unknown_encoding(&path))?;
        ensure!(
            source.len() as u64 <= LARGEST_SOURCE,
            "{file} is over the judge's limit of {}; shorten it",
            Bytes(LARGEST_SOURCE)
        );

        let progress = Progress::start();
        let report = suite::run(
            &selection,
            &plan,
            &Builder::new(&catalog.languages, &|event| progress.show(event)),
        );
        progress.finish();
        if report.status() != Status::Passed {
            terminal::report(&report, &globals.invocation(&self.solution));
            render::eprint("Nothing was copied.\n");
            return Ok(report.status());
        }
        ensure!(
            text::read_file(&path)? == saved,
            "{file} changed while it was judged; run this again"
        );

        let passed =
            format!("{} passed {}", escaped(&file), count(report.verdicts().count(), "case"));
        let link = problem
            .settings
            .link
            .as_deref()
            .map(|link| format!("Submit it at {}\n", escaped(link)))
            .unwrap_or_default();
        if clipboard::copy(&source) {
            render::print(format!("{passed} and is on the clipboard.\n{link}"));
        } else {
            render::print(&source);
            render::eprint(format!(
                "{passed}. It is printed, as no clipboard answers (on Linux, install wl-clipboard or xclip).\n{link}"
            ));
        }
        Ok(Status::Passed)
    }
}
