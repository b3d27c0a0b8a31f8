//! `harness import`: brings in a problem from a folder, or from the browser.

use std::path::PathBuf;

use super::options::Globals;
use crate::finding::Result;
use crate::finding::fault::ImportFault;
use crate::import::{Listener, Package};
use crate::model::Status;
use crate::render::words::help;
use crate::render::{self, notice};
use crate::store::Existing;

#[derive(clap::Args)]
pub struct Args {
    #[arg(required_unless_present = "listen", help = help::IMPORT_PATH)]
    path: Option<PathBuf>,
    #[arg(long, value_name = "NAME", help = help::IMPORT_INTO)]
    problem: Option<String>,
    #[arg(long, help = help::REPLACE_DIFFERING)]
    force: bool,
    #[arg(long, conflicts_with = "path", help = help::LISTEN)]
    listen: bool,
    #[arg(long, conflicts_with = "path", value_name = "N", help = help::PORT)]
    port: Option<u16>,
    #[arg(long, conflicts_with = "path", help = help::ONCE)]
    once: bool,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let catalog = globals.catalog()?;
        catalog.require_workspace()?;
        match &self.path {
            Some(path) => self.store(Package::read(path, &catalog)?, globals),
            None => self.listen(globals),
        }
    }

    fn listen(&self, globals: &Globals) -> Result<Status> {
        let listener = Listener::start(self.port)?;
        notice::listening(listener.port);
        let (mut status, mut received) = (Status::Passed, 0);
        for delivery in listener.deliveries {
            let Ok(request) = delivery.map_err(ImportFault::Refused).inspect_err(render::error)
            else {
                continue;
            };
            let expected = request.batch_size();
            let stored = request.into_package().and_then(|package| self.store(package, globals));
            status = status.max(stored.inspect_err(render::error).unwrap_or(Status::Unusable));
            received += 1;
            if self.once && received >= expected {
                break;
            }
        }
        Ok(status)
    }

    fn store(&self, package: Package, globals: &Globals) -> Result<Status> {
        let imported = package.store(
            &globals.catalog()?,
            self.problem.as_deref(),
            Existing::forced(self.force),
        )?;
        notice::imported(&imported);
        Ok(if imported.refusals.is_empty() { Status::Passed } else { Status::Unusable })
    }
}
