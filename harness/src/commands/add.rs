//! `harness add`: stores a case, or writes the answers that are missing.

use std::path::{Path, PathBuf};

use super::options::{Globals, read_input};
use super::setup::Setup;
use crate::build::cache;
use crate::catalog::{Case, CasePart, classify, name};
use crate::finding::fault::{CommandFault, DataFault};
use crate::finding::{Defect, Result, require};
use crate::judge::{Helper, Helpers, Preview, find_defect};
use crate::model::{HelperKind, Status};
use crate::render::notice::{self, AddedCase};
use crate::render::words::help;
use crate::render::{self, Format};
use crate::scaffold::is_portable;
use crate::store::{self, Existing};
use crate::text::Text;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help::PROBLEM)]
    problem: String,
    #[arg(required_unless_present = "fill", help = help::CASE_NAME)]
    name: Option<String>,
    #[arg(long, short, value_name = "FILE", help = help::PASTED_INPUT)]
    input: Option<PathBuf>,
    #[arg(long, short, value_name = "FILE", help = help::ANSWER)]
    output: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", help = help::HINT)]
    hint: Option<String>,
    #[arg(long, help = help::REPLACE_CASE)]
    force: bool,
    #[arg(long, conflicts_with_all = ["name", "input", "output", "hint", "force"], help = help::FILL)]
    fill: bool,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let Setup { catalog, engine, progress } = Setup::new(globals, Format::Text)?;
        let problem = catalog.problem(&self.problem)?;
        let helpers = Helpers::new(&problem, &engine);
        if self.fill && problem.data.unanswered.is_empty() {
            progress.suspend(notice::nothing_to_fill);
            return Ok(Status::Passed);
        }

        // Whatever can go wrong does so before the user has pasted anything.
        if self.output.is_none() {
            let advice =
                if self.fill { CommandFault::CannotFill } else { CommandFault::AnswerNeeded };
            helpers.prepare(&[Helper::Reference]).map_err(advice)?;
        }
        if helpers.has(HelperKind::Validator) {
            helpers.prepare(&[Helper::Validator])?;
        }
        progress.finish();
        match &self.name {
            Some(name) => self.add(&helpers, &name::composed(name)).map(|()| Status::Passed),
            None => Ok(fill(&helpers)),
        }
    }

    fn add(&self, helpers: &Helpers, name: &str) -> Result<()> {
        let name = classify(name).map_or(name, |(stem, _)| stem);
        require(name.split('/').all(is_portable), || CommandFault::NotAPlainCaseName(name.into()))?;
        for part in [CasePart::Input, CasePart::Answer] {
            Existing::forced(self.force).allows(&helpers.problem().case_file(name, part))?;
        }
        let given = self.output.as_deref().map(Text::read).transpose()?;

        let input = read_input(self.input.as_deref())?.bytes;
        require(!input.is_empty() || self.input.is_some(), || CommandFault::NoInputCame)?;
        let added =
            self.store(helpers, name, &input, given).map_err(|cause| {
                match cache::keep("input.txt", &input) {
                    Ok(kept) if self.input.is_none() => {
                        CommandFault::NotAdded { kept: kept.into(), cause }.into()
                    }
                    _ => cause,
                }
            })?;
        notice::added(&added);
        Ok(())
    }

    fn store(
        &self,
        helpers: &Helpers,
        name: &str,
        input: &[u8],
        given: Option<Text>,
    ) -> Result<AddedCase> {
        let defect = require_legal(helpers, input, given.as_ref())?;
        let is_from_reference = given.is_none();
        let answer = given.map_or_else(|| helpers.solve(input), Ok)?.bytes;
        let hint = self.hint.as_ref().map(|hint| format!("{}\n", hint.trim()));

        let path = |part| helpers.problem().case_file(name, part);
        let mut files = vec![(path(CasePart::Input), input), (path(CasePart::Answer), &*answer)];
        files.extend(hint.as_ref().map(|hint| (path(CasePart::Hint), hint.as_bytes())));
        store::write(&files, Existing::forced(self.force))?;
        Ok(AddedCase {
            input: path(CasePart::Input),
            answer: Preview::of(&answer),
            is_from_reference,
            defect,
        })
    }
}

/// Refuses an illegal input, and gives what may be wrong with the answer.
fn require_legal(helpers: &Helpers, input: &[u8], answer: Option<&Text>) -> Result<Option<Defect>> {
    match find_defect(helpers, input, answer)? {
        Some(Defect::IllegalInput(rule)) => Err(CommandFault::IllegalInput(rule).into()),
        other => Ok(other),
    }
}

fn fill(helpers: &Helpers) -> Status {
    let answer = |case: &Case| -> Result<PathBuf> {
        let input = helpers.input_of(case)?.bytes;
        require_legal(helpers, &input, None)?;
        let stem = name::file_name(Path::new(&case.name));
        let answer = case.path().expect("it is a file").with_file_name(format!("{stem}.out"));
        store::write(&[(answer.clone(), &helpers.solve(&input)?.bytes)], Existing::Keep)?;
        Ok(answer)
    };
    let mut status = Status::Passed;
    for case in &helpers.problem().data.unanswered {
        match answer(case) {
            Ok(answer) => notice::wrote(&answer),
            Err(cause) => {
                render::error(&DataFault::InCase { case: case.place(), cause });
                status = Status::Unusable;
            }
        }
    }
    status
}
