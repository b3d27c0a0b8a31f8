//! What a command that runs programs starts from.

use std::sync::Arc;

use super::options::Globals;
use crate::build::BuildError;
use crate::catalog::Catalog;
use crate::engine::Engine;
use crate::finding::{Event, Result};
use crate::model::Status;
use crate::render::progress::Progress;
use crate::render::words::users_locale;
use crate::render::{self, Format, failure};

pub struct Setup {
    pub catalog: Catalog,
    pub engine: Engine,
    pub progress: Arc<Progress>,
}

impl Setup {
    pub fn new(globals: &Globals, format: Format) -> Result<Self> {
        let catalog = globals.catalog()?;
        let progress = Arc::new(Progress::start(format));
        let shown_by = progress.clone();
        let listener = Arc::new(move |event: Event| shown_by.show(event));
        let engine =
            Engine::new(catalog.languages.clone(), listener, globals.jobs(), format.locale());
        Ok(Self { catalog, engine, progress })
    }

    /// Shows a solution's compile error on stderr, and passes any other failure on.
    pub fn report_unbuilt(&self, error: BuildError) -> Result<Status> {
        match error {
            BuildError::Source(error) => {
                self.progress
                    .suspend(|| render::eprint(failure::compile_error(&error, users_locale())));
                Ok(Status::Failed)
            }
            BuildError::Other(fault) => Err(fault),
        }
    }
}
