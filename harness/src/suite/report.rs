//! What came of judging solutions.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Remark;
use crate::catalog::{Case, Entry, Problem, Solution};
use crate::finding::{Bound, Caveat, CompileError, Diagnosis, Fault};
use crate::judge::Evidence;
use crate::model::{Usage, Verdict};
use crate::stress::Story;

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
}

pub struct ProgramReport<'a> {
    pub problem: &'a Problem,
    pub solution: Solution,
    pub compile_error: Option<CompileError>,
    pub cases: Vec<CaseReport>,
    /// How many runs ended well with no answer to be compared with. They have no verdict.
    pub uncompared: usize,
    /// How many cases were not run, as it kept running out of time.
    pub left: usize,
    pub caveats: Vec<Caveat>,
    pub remarks: Vec<Remark>,
    /// The bounds that grown inputs have reached.
    pub bounds: Vec<Bound>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CaseKind {
    Stored,
    /// An earlier run's counterexample.
    Remembered,
    Generated,
    /// Made by the harness, at the bounds that the validator allows.
    Grown,
}

pub struct CaseReport {
    pub case: Case,
    pub kind: CaseKind,
    /// Of the input, in bytes.
    pub size: u64,
    /// There was an answer for the output.
    pub is_compared: bool,
    pub usage: Usage,
    pub hint: Option<String>,
    /// A case that passed has none.
    pub evidence: Option<Box<Evidence>>,
    /// A counterexample that this run has found has one.
    pub story: Option<Box<Story>>,
}

/// What verdicts rest on.
#[derive(Clone, Copy, Default)]
pub struct Coverage {
    pub stored: usize,
    pub remembered: usize,
    pub generated: usize,
    pub grown: usize,
    pub uncompared: usize,
    pub largest_input: u64,
}

impl Coverage {
    pub fn add(&mut self, program: &ProgramReport) {
        self.uncompared += program.uncompared;
        for case in &program.cases {
            self.largest_input = self.largest_input.max(case.size);
            *match case.kind {
                CaseKind::Stored => &mut self.stored,
                CaseKind::Remembered => &mut self.remembered,
                CaseKind::Generated => &mut self.generated,
                CaseKind::Grown => &mut self.grown,
            } += 1;
        }
    }
}

impl CaseReport {
    pub fn verdict(&self) -> Verdict {
        self.evidence.as_ref().map_or(Verdict::Accepted, |evidence| evidence.reason.verdict())
    }
}

impl<'a> ProgramReport<'a> {
    pub fn new(entry: &Entry<'a>, compile_error: Option<CompileError>) -> Self {
        let Entry { problem, solution } = entry.clone();
        Self {
            problem,
            solution,
            compile_error,
            cases: Vec::new(),
            uncompared: 0,
            left: 0,
            caveats: Vec::new(),
            remarks: Vec::new(),
            bounds: Vec::new(),
        }
    }

    /// A run that only did not crash is counted, and is never an AC.
    pub fn add(&mut self, case: CaseReport) {
        if case.is_compared || case.evidence.is_some() {
            self.cases.push(case);
        } else {
            self.uncompared += 1;
        }
    }

    /// One for each case that ran, or one for a program that did not compile.
    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        let compile_error = self.compile_error.as_ref().map(|_| Verdict::CompileError);
        self.cases.iter().map(CaseReport::verdict).chain(compile_error)
    }

    /// That of its first failed case, as on the judge. A program that ran no case has none.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdicts().find(|&verdict| verdict != Verdict::Accepted).or(self.verdicts().next())
    }

    pub fn has_failed(&self) -> bool {
        self.verdicts().any(|verdict| verdict != Verdict::Accepted)
    }

    pub fn failures(&self) -> impl Iterator<Item = (&CaseReport, &Evidence)> {
        self.cases.iter().filter_map(|case| Some((case, case.evidence.as_deref()?)))
    }

    pub fn warnings(&self) -> impl Iterator<Item = &Diagnosis> {
        self.remarks.iter().flat_map(|remark| &remark.warnings)
    }

    pub fn coverage(&self) -> Coverage {
        let mut coverage = Coverage::default();
        coverage.add(self);
        coverage
    }
}

impl Report<'_> {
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
}
