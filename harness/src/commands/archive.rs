//! `harness archive`: remembers a checkout of testcase.ac, or shows the one that is remembered.

use std::path::PathBuf;

use super::options::Globals;
use crate::catalog::{Archive, config};
use crate::finding::Result;
use crate::finding::fault::CatalogFault;
use crate::model::Status;
use crate::render::notice;
use crate::render::words::help;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help::ARCHIVE_PATH)]
    path: Option<PathBuf>,
    #[arg(long, conflicts_with = "path", help = help::FORGET)]
    forget: bool,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        if self.forget {
            config::set_archive(None)?;
            notice::archive_forgotten();
            return Ok(Status::Passed);
        }
        let archive = match &self.path {
            Some(path) => {
                Archive::at(path).ok_or_else(|| CatalogFault::NotAnArchive(path.into()))?
            }
            None => Archive::chosen()?.ok_or(CatalogFault::NoArchive)?,
        };
        let census = archive.census(&globals.catalog()?.languages)?;
        if self.path.is_some() {
            config::set_archive(Some(archive.folder.clone()))?;
        }
        notice::archive(&archive, &census);
        Ok(Status::Passed)
    }
}
