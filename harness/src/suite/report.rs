//! What came of judging solutions.

use std::collections::HashSet;
use std::time::Duration;

use crate::catalog::{Case, Problem, Solution};
use crate::finding::fault::CatalogFault;
use crate::finding::{CompileError, Fault};
use crate::judge::Evidence;
use crate::model::{Status, Usage, Verdict};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CaseId {
    pub problem: String,
    pub case: String,
}

impl CaseId {
    pub fn of(problem: &Problem, case: &Case) -> Self {
        Self { problem: problem.name.clone(), case: case.name.clone() }
    }
}

#[derive(Default)]
pub struct Report<'a> {
    pub programs: Vec<ProgramReport<'a>>,
    /// Whatever could not be judged.
    pub faults: Vec<Fault>,
    pub elapsed: Duration,
}

pub struct ProgramReport<'a> {
    pub problem: &'a Problem,
    pub solution: Solution,
    pub compile_error: Option<CompileError>,
    pub cases: Vec<CaseReport>,
}

pub struct CaseReport {
    pub case: Case,
    pub usage: Usage,
    pub hint: Option<String>,
    /// A case that passed has none.
    pub evidence: Option<Box<Evidence>>,
}

impl CaseReport {
    pub fn verdict(&self) -> Verdict {
        self.evidence.as_ref().map_or(Verdict::Accepted, |evidence| evidence.reason.verdict())
    }
}

impl ProgramReport<'_> {
    /// One for each case that ran, or one for a program that did not compile.
    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        let compile_error = self.compile_error.as_ref().map(|_| Verdict::CompileError);
        self.cases.iter().map(CaseReport::verdict).chain(compile_error)
    }

    /// That of its first failed case, as on the judge. A program that ran no case has none.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdicts().find(|&verdict| verdict != Verdict::Accepted).or(self.verdicts().next())
    }

    pub fn failures(&self) -> impl Iterator<Item = (&CaseReport, &Evidence)> {
        self.cases.iter().filter_map(|case| Some((case, case.evidence.as_deref()?)))
    }
}

impl Report<'_> {
    /// Puts `earlier` faults before its own, each once. To have judged nothing is a fault too.
    pub fn with_faults(mut self, mut earlier: Vec<Fault>) -> Self {
        earlier.append(&mut self.faults);
        let mut seen = HashSet::new();
        earlier.retain(|fault| seen.insert(fault.clone()));
        if earlier.is_empty() && self.verdicts().next().is_none() {
            let folder = self.programs.first().map(|it| (&it.problem.folders[0]).into());
            earlier.push(
                folder
                    .map_or(CatalogFault::NoProblems, |folder| CatalogFault::NothingToJudge {
                        folder,
                    })
                    .into(),
            );
        }
        Self { faults: earlier, ..self }
    }

    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        self.programs.iter().flat_map(ProgramReport::verdicts)
    }

    /// The cases that failed, and those of `before` whose solution did not get as far as running.
    pub fn still_failing(&self, before: &HashSet<CaseId>) -> HashSet<CaseId> {
        let mut failing = HashSet::new();
        for program in &self.programs {
            failing.extend(
                program.failures().map(|(failed, _)| CaseId::of(program.problem, &failed.case)),
            );
            if program.compile_error.is_some() {
                failing
                    .extend(before.iter().filter(|id| id.problem == program.problem.name).cloned());
            }
        }
        failing
    }

    pub fn status(&self) -> Status {
        let faults = self.faults.first().map(|_| Status::Unusable);
        self.verdicts().map(Verdict::status).chain(faults).max().unwrap_or(Status::Unusable)
    }
}
