//! `harness new`: starts a problem.

use anyhow::Result;

use super::options::{Globals, SolutionOptions};
use crate::catalog::{Settings, name};
use crate::model::{Status, shown};
use crate::render::failure::{paragraph, prose};
use crate::render::{self, escaped};
use crate::scaffold;

#[derive(clap::Args)]
pub struct Args {
    /// The folder name, such as 1260-dfs-and-bfs or just 1260
    name: String,
    /// The title that reports show
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Also add a judge to fill in; this works for an existing problem too
    #[arg(long)]
    judge: bool,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let catalog = globals.catalog()?;
        let name = name::composed(&self.name);
        let mut text = String::new();
        let problem = match scaffold::namesake(&catalog, &name) {
            Some(known)
                if self.judge
                    && [known.as_str(), name::split(&known).0].contains(&name.as_str()) =>
            {
                catalog.problem(&known)?
            }
            _ => {
                let problem = scaffold::problem(
                    &catalog,
                    &name,
                    Settings { title: self.title.clone(), ..Settings::default() },
                )?;
                text += &format!("Started {}.\n", escaped(&problem.name));
                text += &prose("solve in", &shown(&problem.main()?.source.path));
                text += &prose("cases in", &shown(&problem.folders[0]));
                problem
            }
        };
        if self.judge {
            let files = scaffold::judge(&catalog, &problem)?;
            text += &paragraph("fill in", files.iter().map(|file| escaped(&shown(file))));
        }
        let watch =
            globals.invocation(&SolutionOptions::default()).command(&[&problem.name, "--watch"]);
        render::print(text + &paragraph("judge", [watch]));
        Ok(Status::Passed)
    }
}
