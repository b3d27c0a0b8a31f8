//! `harness add`: stores a case, or writes the answers that are missing.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::options::{Globals, read_input};
use crate::build::{Builder, cache};
use crate::catalog::{Role as File, classify, name};
use crate::judge::{Helpers, Role};
use crate::model::{Event, Status, shown};
use crate::render::failure::{preview, prose};
use crate::render::progress::Progress;
use crate::render::{self, escaped};
use crate::scaffold::is_portable;
use crate::store::{self, Existing};
use crate::text::Text;

#[derive(clap::Args)]
pub struct Args {
    /// A problem's folder name, its number, or the words after the number
    problem: String,
    /// The case's name: best, what it tests
    #[arg(required_unless_present = "fill")]
    name: Option<String>,
    /// The input [default: what is pasted or piped in]
    #[arg(long, short, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The answer [default: the reference's]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// A line to show when the case fails
    #[arg(long, value_name = "TEXT")]
    hint: Option<String>,
    /// Replace a case of that name
    #[arg(long)]
    force: bool,
    /// Have the reference write the .out of every input that lacks one
    #[arg(long, conflicts_with_all = ["name", "input", "output", "hint", "force"])]
    fill: bool,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let catalog = globals.catalog()?;
        let problem = catalog.problem(&self.problem)?;
        let progress = Progress::start();
        let listener = |event: Event| progress.show(event);
        let builder = Builder::new(&catalog.languages, &listener);
        let helpers = Helpers::new(&problem, &builder);
        if self.fill && problem.data.unanswered.is_empty() {
            progress.print("Every input has its answer.\n");
            return Ok(Status::Passed);
        }

        // Whatever can go wrong does so before the user has pasted anything.
        if self.output.is_none() {
            let advice = if self.fill {
                "write each .out by hand"
            } else {
                "give the answer with --output FILE"
            };
            helpers
                .program(Role::Reference)
                .with_context(|| format!("{advice}, as no reference can"))?;
        }
        if helpers.has(Role::Validator) {
            helpers.program(Role::Validator)?;
        }
        progress.finish();
        match &self.name {
            Some(name) => self.add(&helpers, &name::composed(name)).map(|()| Status::Passed),
            None => Ok(fill(&helpers)),
        }
    }

    fn add(&self, helpers: &Helpers, name: &str) -> Result<()> {
        let name = classify(name).map_or(name, |(stem, _)| stem);
        ensure!(
            name.split('/').all(is_portable),
            "`{name}` is not a plain file name; use one such as needs-eleven-presses"
        );
        let path = |role| helpers.problem.case_file(name, role);
        let existing = Existing::forced(self.force);
        [File::Input, File::Answer]
            .into_iter()
            .try_for_each(|role| existing.allows(&path(role)))?;
        let given = self.output.as_deref().map(Text::read).transpose()?;

        let input = read_input(self.input.as_deref())?.bytes;
        ensure!(
            !input.is_empty() || self.input.is_some(),
            "no input came; paste it, pipe it in, or name it with --input FILE"
        );
        let store = || {
            check_legality(helpers, &input)?;
            let doubt = given
                .as_ref()
                .map(|given| helpers.doubt(&input, Some(given)))
                .transpose()?
                .flatten();
            let answer = given.clone().map_or_else(|| helpers.solve(&input), Ok)?.bytes;
            let hint = self.hint.as_ref().map(|hint| format!("{}\n", hint.trim()));
            let mut files = vec![(path(File::Input), &*input), (path(File::Answer), &*answer)];
            files.extend(hint.as_ref().map(|hint| (path(File::Hint), hint.as_bytes())));
            store::write(&files, existing).map(|()| (answer, doubt))
        };
        let (answer, doubt) = store().map_err(|error| match cache::keep("input.txt", &input) {
            Ok(kept) if self.input.is_none() => error
                .context(format!("nothing was added, and the input is kept in {}", shown(&kept))),
            _ => error,
        })?;

        let source = if given.is_some() { "as given" } else { "from the reference" };
        let mut text =
            format!("Added {}, with the answer {source}.\n", escaped(&shown(&path(File::Input))));
        text += &preview("answer", &crate::judge::Preview::of(&answer));
        text.extend(doubt.map(|doubt| prose("warning", &doubt)));
        render::print(text);
        Ok(())
    }
}

fn check_legality(helpers: &Helpers, input: &[u8]) -> Result<()> {
    match helpers.doubt(input, None)? {
        Some(broken_rule) => bail!("{broken_rule}; mend it and try again"),
        None => Ok(()),
    }
}

fn fill(helpers: &Helpers) -> Status {
    let answer = |path: &Path| {
        let input = Text::read(path)?.bytes;
        check_legality(helpers, &input)?;
        let file = name::file_name(path);
        let (stem, _) = classify(&file).context("it is no input")?;
        let answer = path.with_file_name(format!("{stem}.out"));
        store::write(&[(answer.clone(), &helpers.solve(&input)?.bytes)], Existing::Keep)
            .map(|()| answer)
    };
    let mut status = Status::Passed;
    for input in &helpers.problem.data.unanswered {
        match answer(input) {
            Ok(answer) => render::print(format!("Wrote {}\n", escaped(&shown(&answer)))),
            Err(error) => {
                render::error(&format!("{}: {error:#}", shown(input)));
                status = Status::Unusable;
            }
        }
    }
    status
}
