//! Findings that change no verdict and no exit code.

use super::{Diagnosis, Exception, Fault, Growth, Panic, Reason};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Note {
    Diagnosis(Diagnosis),
    /// The problem has many right answers and no checker.
    MayBeRight,
    BadCase(Defect),
    /// The manifest lists the case under `beyond-judge`.
    BeyondJudge,
    /// A counterexample of a problem that has no validator.
    LegalityUnchecked,
    /// A grown input's answer passes 32 bits. Statements often rule that out, and validators cannot.
    WideAnswer,
    Growth(Growth),
    CaseUnchecked(Fault),
    UnreadableHint(Fault),
    FewDistinctInputs {
        distinct: usize,
    },
    SameAnswer {
        percent: usize,
    },
}

/// What is wrong with a case itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Defect {
    IllegalInput(BrokenRule),
    /// The reference's answer is another, and is this one line.
    OtherAnswer(String),
    /// Held against the reference's answer, the stored one fails.
    WrongAnswer(Box<Reason>),
}

/// How a validator refused an input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum BrokenRule {
    Message(String),
    Panic(Panic),
    Exception(Exception),
    Silent { validator: String },
}
