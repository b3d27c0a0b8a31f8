//! Looks for an input on which a solution fails, and makes it small.

mod reduce;
mod search;
mod supply;
mod tally;

use std::time::{Duration, Instant};

use anyhow::Result;

use self::reduce::Reduction;
use self::search::search;
pub use self::supply::{FULL_SIZE, Order, Supply, Trial, batch};
pub use self::tally::Tally;
use crate::judge::{Contestant, Outcome, Role};

pub struct Budget {
    pub cases: usize,
    pub time: Duration,
    pub shrink_time: Duration,
    pub jobs: usize,
}

pub struct Failure {
    pub trial: Trial,
    pub outcome: Outcome,
}

pub struct Counterexample {
    pub failure: Failure,
    /// The number, from 0, and the size of the generated input that it comes from.
    pub number: usize,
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

pub fn run(contestant: &Contestant, supply: &Supply, budget: &Budget) -> Result<Run> {
    let started = Instant::now();
    let (tally, first_failure) =
        search(contestant, supply, 0..budget.cases, budget.time, budget.jobs);
    let elapsed = started.elapsed();
    let Some((number, failure)) = first_failure else {
        return Ok(Run { cases: tally.cases, elapsed, tally, counterexample: None });
    };

    let reduction = Reduction {
        contestant,
        supply,
        jobs: budget.jobs,
        deadline: Instant::now() + budget.shrink_time,
    };
    let counterexample = if contestant.helpers.has(Role::Validator) {
        reduction.shrunk_to_paper(number, failure?)?
    } else {
        reduction.smallest_nearby(number, failure?)
    };
    Ok(Run { cases: number + 1, elapsed, tally, counterexample: Some(counterexample) })
}
