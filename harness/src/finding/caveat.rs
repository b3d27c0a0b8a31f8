//! What a run did not cover.

use super::{Diagnosis, Fault};
use crate::model::ShownPath;

/// Why passing proves less than it seems to.
#[derive(Clone, Debug, PartialEq)]
pub enum Caveat {
    SamplesOnly,
    /// A tolerance of 1 or more, which is mostly a lost minus sign.
    LooseTolerance(f64),
    /// `folder` is where the user's own reference would go.
    NoReference {
        folder: ShownPath,
    },
    /// The reference is in a language that the table lacks.
    ForeignReference {
        file: ShownPath,
        language: &'static str,
    },
    /// The reference's compiler is not installed.
    UnbuiltReference(Fault),
    /// The problem has many right answers and no checker.
    NoChecker,
    NotGenerated(Fault),
    NotGrown(Fault),
    /// On a grown input the solution and the reference differ, and the reference has this bug.
    FaultyReference(Box<Diagnosis>),
    /// No input reaches a bound, or is large.
    NothingLarge,
    /// The generator, the reference or the checker failed on some inputs, or they were illegal.
    InputsSkipped {
        count: usize,
        first: Fault,
    },
}

/// Why a file in a folder of solutions is not judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LeftOut {
    NoNumber,
    UnknownNumber,
    OtherSite(&'static str),
    Language(&'static str),
    Helper,
    Unreadable,
    /// Of a problem's folder, in a run of the whole workspace.
    NoSolution,
}
