//! Looks for an input on which a solution fails, and makes it small.

mod reduce;
mod search;
mod tally;

use std::time::{Duration, Instant};

pub use self::tally::Tally;
use crate::engine::Engine;
use crate::finding::Result;
use crate::inputs::{Supply, Trial};
use crate::judge::{Contestant, Helpers, Outcome};
use crate::model::HelperKind;

pub struct Budget {
    pub cases: usize,
    pub time: Duration,
    pub shrink_time: Duration,
}

pub struct Failure {
    /// That of the generated input which it comes from, counted from 0.
    pub number: usize,
    pub trial: Trial,
    pub outcome: Outcome,
}

impl Failure {
    pub fn size(&self) -> u64 {
        self.trial.input.len() as u64
    }
}

pub struct Counterexample {
    pub failure: Failure,
    pub original_size: u64,
    pub shrinking: Shrinking,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shrinking {
    Finished,
    OutOfTime,
    NoValidator,
}

pub struct Run {
    /// Up to and including the first that failed.
    pub cases: usize,
    /// The time of the search, without building and shrinking.
    pub elapsed: Duration,
    pub tally: Tally,
    pub counterexample: Option<Counterexample>,
}

/// One solution, and the inputs that it is to face.
pub struct Stress<'a> {
    pub engine: &'a Engine,
    pub helpers: &'a Helpers<'a>,
    pub contestant: &'a Contestant<'a>,
    pub supply: &'a Supply<'a>,
}

impl Stress<'_> {
    pub fn run(&self, budget: &Budget) -> Result<Run> {
        let started = Instant::now();
        let (tally, first_failure) = search::search(self, 0..budget.cases, budget.time);
        let elapsed = started.elapsed();
        let Some(failure) = first_failure.transpose()? else {
            return Ok(Run { cases: tally.cases, elapsed, tally, counterexample: None });
        };

        let (cases, deadline) = (failure.number + 1, Instant::now() + budget.shrink_time);
        let counterexample = if self.helpers.has(HelperKind::Validator) {
            reduce::shrink_with_retries(self, failure, deadline)?
        } else {
            reduce::smallest_nearby(self, failure, deadline)
        };
        Ok(Run { cases, elapsed, tally, counterexample: Some(counterexample) })
    }
}
