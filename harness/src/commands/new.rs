//! `harness new`: starts a problem.

use super::options::{Globals, HelperOptions, SolutionOptions};
use crate::catalog::name;
use crate::finding::Result;
use crate::model::Status;
use crate::render::notice;
use crate::render::words::help;
use crate::scaffold;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help::NEW_NAME)]
    name: String,
    #[arg(long, value_name = "TEXT", help = help::TITLE)]
    title: Option<String>,
    #[arg(long, help = help::WITH_JUDGE)]
    judge: bool,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let catalog = globals.catalog()?;
        let name = name::composed(&self.name);
        let is_meant = |known: &String| *known == name || name::split(known).0 == name;
        let known =
            scaffold::namesake(&catalog, &name).filter(|known| self.judge && is_meant(known));
        let problem = match &known {
            Some(known) => catalog.problem(known)?,
            None => scaffold::archived_problem(&catalog, &name, self.title.clone())?,
        };
        let to_fill = if self.judge { scaffold::judge(&catalog, &problem)? } else { Vec::new() };
        let solution = known.is_none().then_some(problem.main()?.source.path);
        notice::started(
            &problem,
            solution.as_deref(),
            &to_fill,
            &globals.invocation(&SolutionOptions::default(), &HelperOptions::default()),
        );
        Ok(Status::Passed)
    }
}
