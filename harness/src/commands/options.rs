//! Options that several commands share.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::build::CompileError;
use crate::catalog::{Catalog, Selection};
use crate::judge::{Contestant, Helpers, Overrides};
use crate::model::{self, MB, Source, shown};
use crate::render;
use crate::render::invocation::Invocation;
use crate::text::Text;

#[derive(clap::Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Globals {
    /// The workspace [default: the nearest from the current folder upward]
    #[arg(long, global = true, value_name = "DIR")]
    pub root: Option<PathBuf>,
    /// Use DIR, with a folder per problem, in place of testdata/
    #[arg(long, global = true, value_name = "DIR")]
    pub testdata: Option<PathBuf>,
    /// How many programs run at once [default: one per core]
    #[arg(long, short, global = true, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Globals {
    pub fn catalog(&self) -> Result<Catalog> {
        Catalog::open(self.root.as_deref(), self.testdata.as_deref())
    }

    /// The problems for a command that runs no solution, and so needs no crates under `--testdata`.
    pub fn select(&self, catalog: &Catalog, selectors: &[String]) -> Result<Selection> {
        if self.testdata.is_none() {
            catalog.require_workspace()?;
        }
        Ok(catalog.select(selectors, self.testdata.is_none()))
    }

    pub fn jobs(&self) -> usize {
        self.jobs
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, |jobs| jobs.get().min(256))
    }

    pub fn invocation(&self, solution: &SolutionOptions) -> Invocation {
        let path = |path: &Option<PathBuf>| path.as_ref().map(|path| path.display().to_string());
        Invocation {
            places: words([("--root", path(&self.root)), ("--testdata", path(&self.testdata))]),
            solution: words([
                ("--solution", path(&solution.solution)),
                ("--language", solution.language.clone()),
                ("--time-limit", solution.time_limit.map(|time| time.as_secs_f64().to_string())),
                (
                    "--memory-limit",
                    solution.memory_limit.map(|bytes| (bytes as f64 / MB as f64).to_string()),
                ),
            ]),
        }
    }
}

fn words<const N: usize>(options: [(&str, Option<String>); N]) -> Vec<String> {
    options.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?])).flatten().collect()
}

#[derive(clap::Args, Default, PartialEq)]
pub struct SolutionOptions {
    /// Use FILE in place of main.rs: Rust, C, C++, Python, Java, JavaScript or an executable
    #[arg(long, short, value_name = "FILE")]
    pub solution: Option<PathBuf>,
    /// The language of that file, such as pypy or cpp17 [default: by its extension]
    #[arg(long, requires = "solution", value_name = "NAME")]
    language: Option<String>,
    /// CPU time for a case, with no extra for any language [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Peak memory, with no extra for any language [default: the problem's]
    #[arg(long, value_name = "MB", value_parser = megabytes)]
    memory_limit: Option<u64>,
}

impl SolutionOptions {
    pub fn attempt(&self) -> Result<Option<Source>> {
        let Some(path) = &self.solution else { return Ok(None) };
        ensure!(
            path.is_file(),
            "{} is not a file; --solution needs a source file or an executable",
            shown(path)
        );
        Ok(Some(Source { path: path.clone(), language: self.language.clone() }))
    }

    pub fn overrides(&self) -> Overrides {
        Overrides { time: self.time_limit, memory: self.memory_limit }
    }

    /// Builds the chosen solution. The inner error is the solution's own fault.
    pub fn contestant<'a>(
        &self,
        helpers: &'a Helpers<'a>,
    ) -> Result<Result<Contestant<'a>, CompileError>> {
        let solution = helpers.problem.solution(self.attempt()?.as_ref())?;
        let built = Contestant::build(helpers, &solution, self.overrides());
        built.map(Ok).or_else(|error| error.downcast().map(Err))
    }

    /// The problems to judge this solution on.
    pub fn select(&self, catalog: &Catalog, selectors: &[String]) -> Result<Selection> {
        let needs_crate = self.solution.is_none();
        if selectors.is_empty() && needs_crate {
            catalog.require_workspace()?;
        } else if selectors.is_empty() {
            ensure!(
                catalog.candidates(false).len() <= 1,
                "name the problem that the file solves: harness PROBLEM --solution FILE"
            );
        }
        Ok(catalog.select(selectors, needs_crate))
    }
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum TextOrJson {
    #[default]
    Text,
    Json,
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    model::time_limit(text.parse().map_err(|_| "give a number of seconds, such as 0.5")?)
}

fn megabytes(text: &str) -> Result<u64, String> {
    model::memory_limit(text.parse().map_err(|_| "give a number of MB, such as 256")?)
}

/// Reads `--input`: the file, or else what is typed, pasted or piped in.
pub fn read_input(file: Option<&Path>) -> Result<Text> {
    if let Some(file) = file.filter(|&file| file != Path::new("-")) {
        return Text::read(file);
    }
    if std::io::IsTerminal::is_terminal(&std::io::stdin()) {
        render::eprint(format!(
            "Type or paste the input, then press {}.\n",
            crate::process::END_OF_INPUT
        ));
    }
    Text::read_stdin()
}
