//! `harness copy`: judges a submission and, if it passes, puts it on the clipboard.

use super::options::{Globals, SolutionOptions};
use super::setup::Setup;
use crate::catalog::Entry;
use crate::finding::fault::{CommandFault, FileFault};
use crate::finding::{Result, require};
use crate::model::Status;
use crate::process::clipboard;
use crate::render::notice::{self, Submission};
use crate::render::words::help;
use crate::render::{self, Format, terminal};
use crate::suite::{self, Plan};
use crate::text;

/// The judge takes no longer source.
const LARGEST_SOURCE: u64 = 512 << 10;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help::PROBLEM)]
    problem: String,
    #[command(flatten)]
    solution: SolutionOptions,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let Setup { catalog, engine, progress } = Setup::new(globals, Format::Text)?;
        let problem = catalog.problem(&self.problem)?;
        let solution = problem.solution(self.solution.attempt()?.as_ref())?;
        let file = &solution.source.path.clone();
        let saved = text::read_file(file)?;
        let source = text::decode(&saved).ok_or_else(|| FileFault::UnknownEncoding(file.into()))?;
        require(source.len() as u64 <= LARGEST_SOURCE, || CommandFault::SourceTooLong {
            path: file.into(),
            limit: LARGEST_SOURCE,
        })?;

        let plan = Plan { overrides: self.solution.overrides(), ..Plan::default() };
        let report = suite::run(&engine, &[Entry { problem: &problem, solution }], &plan)
            .with_faults(problem.faults());
        progress.finish();
        if report.status() != Status::Passed {
            terminal::report(&report, &globals.invocation(&self.solution));
            notice::not_copied();
            return Ok(report.status());
        }
        require(text::read_file(file)? == saved, || CommandFault::ChangedWhileJudged(file.into()))?;

        let submission = Submission {
            file,
            cases: report.verdicts().count(),
            link: problem.settings.link.as_deref(),
        };
        if clipboard::copy(&source) {
            submission.copied();
        } else {
            render::print(&source);
            submission.printed();
        }
        Ok(Status::Passed)
    }
}
