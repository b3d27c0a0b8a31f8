//! `harness show`: plays how an input is solved, in the terminal or on a page.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::options::{Globals, read_input};
use crate::build::Builder;
use crate::catalog::{Case, Problem, name};
use crate::judge::Helpers;
use crate::model::{Event, Status, count, shown};
use crate::render::progress::Progress;
use crate::render::replay::{Showing, html, terminal};
use crate::render::{self, escaped};
use crate::replay::Replay;
use crate::store::{self, Existing};
use crate::text;

/// How many names of cases an error lists.
const LISTED_CASES: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// A problem's folder name, its number, or the words after the number
    problem: String,
    /// The name of one of its cases
    #[arg(conflicts_with = "input")]
    case: Option<String>,
    /// An input in place of a case; `-` is what is typed or piped in
    #[arg(long, short, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Animate the frames in place
    #[arg(long, conflicts_with = "html")]
    play: bool,
    /// Write a self-contained page instead
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Replace that page if it exists
    #[arg(long, requires = "html")]
    force: bool,
    /// Of an input with several cases, show the Nth
    #[arg(long, value_name = "N")]
    scene: Option<NonZeroUsize>,
    /// The most frames to show of a scene [default: 24, or 200 with --play]
    #[arg(long, value_name = "N", conflicts_with = "html")]
    frames: Option<NonZeroUsize>,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let catalog = globals.catalog()?;
        let problem = catalog.problem(&self.problem)?;
        ensure!(
            problem.judge.is_some(),
            "{0} has no judge, so it has no replay; add harness/judges/src/bin/{0}.rs, as \
             harness/docs/replays.md describes",
            problem.name
        );
        let source = self.source(&problem)?;

        let progress = Progress::start();
        let listener = |event: Event| progress.show(event);
        let builder = Builder::new(&catalog.languages, &listener);
        let helpers = Helpers::new(&problem, &builder);
        let offered = require_replay(&helpers);
        // The spinner must not run over what the user types.
        progress.finish();
        offered?;
        let (subject, input) = match source {
            Source::Case(case) => (case.name.clone(), helpers.input_of(case)?),
            Source::File(path) if path == Path::new("-") => {
                ("the standard input".into(), read_input(None)?)
            }
            Source::File(path) => (shown(path), read_input(Some(path))?),
        };
        let replay = fetch(&helpers, &subject, &input.bytes)?;

        let scenes = replay.scenes.len();
        if let Some(number) = self.scene.filter(|number| number.get() > scenes) {
            bail!("there is no scene {number}: {subject} has {}", count(scenes, "scene"));
        }
        let title = format!("{} {}", problem.name, problem.title());
        let scene = self.scene.map(|number| number.get() - 1);
        self.present(&Showing {
            title: title.trim_end(),
            subject: &subject,
            replay: &replay,
            scene,
        })?;
        Ok(Status::Passed)
    }

    fn source<'a>(&'a self, problem: &'a Problem) -> Result<Source<'a>> {
        if let Some(path) = &self.input {
            return Ok(Source::File(path));
        }
        let (name, all) = (&problem.name, problem.cases(&[]));
        ensure!(!all.is_empty(), "{name} has no cases; give an input with --input FILE");
        let Some(wanted) = &self.case else {
            bail!("name a case, or give --input FILE; {name} has {}", listed(&all));
        };
        match problem.cases(std::slice::from_ref(wanted))[..] {
            [case] => Ok(Source::Case(case)),
            [] if Path::new(wanted).is_file() => {
                bail!("{name} has no case `{wanted}`; to show that file, put --input before it")
            }
            [] => match name::suggestion(wanted, all.iter().map(|case| &case.name)) {
                none if none.is_empty() => {
                    bail!("{name} has no case `{wanted}`; it has {}", listed(&all))
                }
                suggestion => bail!("{name} has no case `{wanted}`{suggestion}"),
            },
            ref several => {
                bail!("`{wanted}` names {} cases; choose one of {}", several.len(), listed(several))
            }
        }
    }

    fn present(&self, showing: &Showing) -> Result<()> {
        let frames = self.frames.map(NonZeroUsize::get);
        match &self.html {
            Some(path) => {
                let page = html::page(showing)?;
                store::write(&[(path.clone(), page.as_bytes())], Existing::forced(self.force))?;
                render::print(format!("wrote {}; open it in a browser\n", escaped(&shown(path))));
            }
            None if self.play => {
                terminal::play(showing, frames).context("cannot play the replay")?
            }
            None => terminal::print(showing, frames),
        }
        Ok(())
    }
}

enum Source<'a> {
    Case(&'a Case),
    File(&'a Path),
}

fn listed(cases: &[&Case]) -> String {
    let names: Vec<&str> = cases.iter().take(LISTED_CASES).map(|case| &*case.name).collect();
    match cases.len() - names.len() {
        0 => names.join(", "),
        more => format!("{} and {more} more", names.join(", ")),
    }
}

fn require_replay(helpers: &Helpers) -> Result<()> {
    ensure!(
        helpers.description()?.replay,
        "the judge of {} has no replay; harness/docs/replays.md says how to add one",
        helpers.problem.name
    );
    Ok(())
}

fn fetch(helpers: &Helpers, subject: &str, input: &[u8]) -> Result<Replay> {
    let name = &helpers.problem.name;
    // A judge reads strictly, and spaces at line ends cannot be seen.
    let input = text::without_trailing_spaces(input);
    let json = helpers.ask_judge(&["replay"], &input).or_else(|failure| {
        match helpers.broken_rule(&input) {
            Ok(Some(rule)) => bail!("{subject} is not a legal input of {name}: {rule}"),
            _ => Err(failure),
        }
    })?;
    Replay::parse(&json).with_context(|| {
        format!(
            "the judge of {name} needs mending (see harness/docs/replays.md): its replay is garbled"
        )
    })
}
