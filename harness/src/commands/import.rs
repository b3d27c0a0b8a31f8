//! `harness import`: brings in a problem from a folder, or from the browser.

use std::path::PathBuf;

use anyhow::Result;

use super::options::Globals;
use crate::import::{Listener, Parcel, Receipt};
use crate::model::{Status, count, shown};
use crate::render::failure::prose;
use crate::render::{self, escaped};
use crate::store::Existing;

#[derive(clap::Args)]
pub struct Args {
    /// A problem's folder from testcase.ac, Kattis, online-judge-tools or boj-cli
    #[arg(required_unless_present = "listen")]
    path: Option<PathBuf>,
    /// The problem to import into [default: the one that the source names]
    #[arg(long, value_name = "NAME")]
    problem: Option<String>,
    /// Replace files that differ
    #[arg(long)]
    force: bool,
    /// Receive problems from the Competitive Companion browser extension
    #[arg(long, conflicts_with = "path")]
    listen: bool,
    /// The port to listen on [default: the first free one of 10043, 27121, 10045 and 1327]
    #[arg(long, conflicts_with = "path", value_name = "N")]
    port: Option<u16>,
    /// Stop listening after one click's problems
    #[arg(long, conflicts_with = "path")]
    once: bool,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let catalog = globals.catalog()?;
        catalog.require_workspace()?;
        match &self.path {
            Some(path) => self.unpack(Parcel::read(path, &catalog)?, globals),
            None => self.listen(globals),
        }
    }

    fn listen(&self, globals: &Globals) -> Result<Status> {
        let listener = Listener::start(self.port)?;
        let port = listener.port;
        render::eprint(format!(
            "Listening on 127.0.0.1:{port}. Press Competitive Companion's plus on a problem's page; Ctrl-C ends this.\n"
        ));
        let (mut status, mut received) = (Status::Passed, 0);
        for delivery in listener.deliveries {
            let Ok(request) = delivery.inspect_err(|refusal| render::error(&refusal.to_string()))
            else {
                continue;
            };
            let expected = request.batch_size();
            let unpacked = request.into_parcel().and_then(|parcel| self.unpack(parcel, globals));
            status = status.max(
                unpacked
                    .inspect_err(|error| render::error(&format!("{error:#}")))
                    .unwrap_or(Status::Unusable),
            );
            received += 1;
            if self.once && received >= expected {
                break;
            }
        }
        Ok(status)
    }

    fn unpack(&self, parcel: Parcel, globals: &Globals) -> Result<Status> {
        let Receipt { problem, is_new, cases, files, unchanged, remarks, refusals } = parcel
            .unpack(&globals.catalog()?, self.problem.as_deref(), Existing::forced(self.force))?;
        let (cases, files) = (count(cases, "case"), count(files, "other file"));
        let mut text = format!(
            "{}: added {cases} and {files}; {unchanged} already there\n",
            escaped(&problem.name)
        );
        if is_new {
            text += &prose("solve in", &shown(&problem.main()?.source.path));
        }
        text.extend(remarks.iter().map(|remark| prose("note", remark)));
        render::print(text);
        refusals.iter().for_each(|refusal| render::error(refusal));
        Ok(if refusals.is_empty() { Status::Passed } else { Status::Unusable })
    }
}
