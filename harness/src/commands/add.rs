//! `harness add`: stores a case, or writes the answers that are missing.

use std::io::{IsTerminal, stdin};
use std::path::{Path, PathBuf};

use super::options::{Globals, HelperOptions, read_input};
use super::setup::Setup;
use crate::build::cache;
use crate::catalog::{Case, CasePart, classify, name};
use crate::counterexamples;
use crate::finding::fault::{CommandFault, DataFault};
use crate::finding::{Defect, Result, require};
use crate::judge::{Helper, Helpers, Preview, find_defect};
use crate::model::{HelperKind, Status};
use crate::render::notice::{self, AddedCase};
use crate::render::words::help;
use crate::render::{self, Format};
use crate::scaffold::is_portable;
use crate::store::{self, Batch, Existing};
use crate::text::Text;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help::PROBLEM)]
    problem: Option<String>,
    #[arg( help = help::CASE_NAME)]
    name: Option<String>,
    #[arg(long, short, value_name = "FILE", help = help::PASTED_INPUT)]
    input: Option<PathBuf>,
    #[arg(long, short, value_name = "FILE", help = help::ANSWER)]
    output: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", help = help::HINT)]
    hint: Option<String>,
    #[arg(long, conflicts_with = "input", help = help::LAST)]
    last: bool,
    #[arg(long, help = help::REPLACE_CASE)]
    force: bool,
    #[arg(long, conflicts_with_all = ["name", "input", "output", "hint", "force", "last"], help = help::FILL)]
    fill: bool,
    #[command(flatten)]
    helpers: HelperOptions,
}

enum Answer {
    Given(Text),
    Pasted { has_reference: bool },
    FromReference,
}

impl Answer {
    /// The user's own answer, if there is to be one.
    fn given(self) -> Result<Option<Text>> {
        match self {
            Self::Given(text) => Ok(Some(text)),
            Self::FromReference => Ok(None),
            Self::Pasted { has_reference } => {
                notice::ask_for_answer(has_reference);
                let pasted =
                    Some(Text::read_stdin()?).filter(|it| !it.bytes.trim_ascii().is_empty());
                require(pasted.is_some() || has_reference, || CommandFault::NoAnswerCame)?;
                Ok(pasted)
            }
        }
    }
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let Setup { catalog, engine, progress } = Setup::new(globals, &self.helpers, Format::Text)?;
        let (problem, name) =
            catalog.problem_and_name(self.problem.as_deref(), self.name.as_deref())?;
        let helpers = Helpers::new(&problem, &engine);
        if self.fill && problem.data.unanswered.is_empty() {
            progress.suspend(notice::nothing_to_fill);
            return Ok(Status::Passed);
        }

        // Whatever can go wrong does so before the user has pasted anything.
        let can_paste_answer = stdin().is_terminal() && !self.fill;
        let reference =
            if self.output.is_none() { helpers.prepare(&[Helper::Reference]) } else { Ok(()) };
        let has_reference = match reference {
            Err(cause) if self.fill => return Err(CommandFault::CannotFill(cause).into()),
            Err(cause) if !can_paste_answer => return Err(CommandFault::AnswerNeeded(cause).into()),
            built => built.is_ok(),
        };
        if helpers.has(HelperKind::Validator) {
            helpers.prepare(&[Helper::Validator])?;
        }
        progress.finish();
        if self.fill {
            return Ok(fill(&helpers));
        }

        // A nameless paste is a sample from the statement, which comes with its answer.
        let is_sample = name.is_none() && self.input.is_none() && !self.last;
        let answer = match &self.output {
            Some(file) => Answer::Given(Text::read(file)?),
            None if can_paste_answer && (is_sample || !has_reference) => {
                Answer::Pasted { has_reference }
            }
            None => Answer::FromReference,
        };
        let name = name.map_or_else(
            || problem.free_case_name(if self.last { "stress" } else { "sample" }),
            name::composed,
        );
        self.add(&helpers, &name, answer).map(|()| Status::Passed)
    }

    fn add(&self, helpers: &Helpers, name: &str, answer: Answer) -> Result<()> {
        let problem = helpers.problem();
        let name = classify(name).map_or(name, |(stem, _)| stem);
        require(name.split('/').all(is_portable), || CommandFault::NotAPlainCaseName(name.into()))?;
        for part in [CasePart::Input, CasePart::Answer] {
            Existing::forced(self.force).allows(&problem.case_file(name, part))?;
        }
        let none = || CommandFault::NoCounterexample { problem: problem.name.clone() };
        let counterexample =
            self.last.then(|| counterexamples::last(problem).ok_or_else(none)).transpose()?;

        let file = counterexample.as_deref().or(self.input.as_deref());
        // Where nothing tells whether a blank line is data, it is kept.
        let mut readings = helpers.readings(read_input(file)?, None);
        let input = readings.pop().expect("every text has a reading").bytes;
        require(!input.is_empty() || file.is_some(), || CommandFault::NoInputCame)?;
        let added = answer.given().and_then(|given| self.store(helpers, name, &input, given));
        let added = added.map_err(|cause| match cache::keep("input.txt", &input) {
            Ok(kept) if file.is_none() => {
                CommandFault::NotAdded { kept: kept.into(), cause }.into()
            }
            _ => cause,
        })?;
        counterexample.as_deref().into_iter().for_each(counterexamples::forget);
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
        let mut batch = Batch::new(Existing::forced(self.force));
        if self.force {
            // They speak of the case that is replaced.
            for stem in [name, &format!("{name}.ko")] {
                batch.remove(&helpers.problem().case_file(stem, CasePart::Hint))?;
            }
        }
        batch.write(&path(CasePart::Input), input)?;
        batch.write(&path(CasePart::Answer), &answer)?;
        if let Some(hint) = hint {
            batch.write(&path(CasePart::Hint), hint.as_bytes())?;
        }
        batch.commit()?;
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
