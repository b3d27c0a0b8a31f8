//! `harness init`: makes an empty workspace.

use std::path::PathBuf;

use anyhow::Result;

use super::options::Globals;
use crate::model::Status;
use crate::render::{self, escaped};
use crate::scaffold;

#[derive(clap::Args)]
pub struct Args {
    /// Where to make it [default: the current folder]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let root = std::path::absolute(
            self.folder.clone().or(globals.root.clone()).unwrap_or(".".into()),
        )?;
        scaffold::workspace(&root)?;
        let root = escaped(&root.to_string_lossy());
        render::print(format!(
            "Made a workspace in {root}. Start a problem there with `harness new 1000`.\n"
        ));
        Ok(Status::Passed)
    }
}
