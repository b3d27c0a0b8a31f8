//! Looks for an input on which a solution fails, and makes it small.

mod supply;
mod tally;

use std::ops::Range;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

pub use self::supply::{FULL_SIZE, Order, Supply, Trial, batch};
pub use self::tally::Tally;
use crate::judge::{Contestant, Outcome, Role};
use crate::model::{Bytes, Event, Limits, Verdict};
use crate::{parallel, shrink};

/// A worker takes as many inputs at once as it gets through in about this time.
const BATCH_TIME: Duration = Duration::from_millis(40);
/// Where no validator allows shrinking, this many more inputs are tried for a smaller failure.
const FURTHER_TRIALS: usize = 200;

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
    /// The size of the input on which the solution first failed.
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
    let search =
        Search { contestant, supply, budget, started: Instant::now(), state: Mutex::default() };
    parallel::workers(budget.jobs, || search.work());
    let elapsed = search.started.elapsed();
    let State { tally, first_failure, .. } = search.state.into_inner().unwrap();
    let Some((number, failure)) = first_failure else {
        return Ok(Run { cases: tally.cases, elapsed, tally, counterexample: None });
    };

    let failure = failure?;
    let original_size = failure.trial.input.len() as u64;
    let (failure, shrinking) = if contestant.helpers.has(Role::Validator) {
        shrunk(contestant, failure, budget)?
    } else {
        (smallest_nearby(contestant, supply, number, failure, budget), Shrinking::NoValidator)
    };
    let counterexample = Some(Counterexample { failure, original_size, shrinking });
    Ok(Run { cases: number + 1, elapsed, tally, counterexample })
}

struct Search<'a> {
    contestant: &'a Contestant<'a>,
    supply: &'a Supply<'a>,
    budget: &'a Budget,
    started: Instant,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    next: usize,
    tally: Tally,
    first_failure: Option<(usize, Result<Failure>)>,
}

impl Search<'_> {
    /// Inputs are claimed in order and a claim is always worked off, so every input before the
    /// first failure gets run, and that failure is the same for any number of workers.
    fn work(&self) {
        let mut appetite = 1;
        while let Some(numbers) = self.claim(appetite) {
            let started = Instant::now();
            if let Some((number, failure)) = self.first_failure(numbers.clone()) {
                let first = &mut self.state.lock().unwrap().first_failure;
                if first.as_ref().is_none_or(|(earlier, _)| number < *earlier) {
                    *first = Some((number, failure));
                }
            } else if numbers.len() == appetite {
                appetite = if started.elapsed() < BATCH_TIME {
                    (appetite * 2).min(64)
                } else {
                    appetite.div_ceil(2)
                };
            }
        }
    }

    fn claim(&self, at_most: usize) -> Option<Range<usize>> {
        let mut state = self.state.lock().unwrap();
        let (first, elapsed) = (state.next, self.started.elapsed());
        if state.first_failure.is_some()
            || first >= self.budget.cases
            || (first > 0 && elapsed >= self.budget.time)
        {
            return None;
        }
        state.next += at_most.min(self.supply.cheap_run(first)).min(self.budget.cases - first);
        let news = format!("{} inputs passed in {} s", state.tally.cases, elapsed.as_secs());
        (self.contestant.helpers.builder.listener)(Event::Doing(news));
        Some(first..state.next)
    }

    fn first_failure(&self, numbers: Range<usize>) -> Option<(usize, Result<Failure>)> {
        let trials = match self.supply.trials(numbers.clone()) {
            Ok(trials) => trials,
            Err(error) => return Some((numbers.start, Err(error))),
        };
        for (number, trial) in numbers.zip(trials) {
            match self.contestant.judge(&trial.input, &trial.answer) {
                Ok(outcome) if outcome.verdict == Verdict::Accepted => {}
                outcome => {
                    return Some((number, outcome.and_then(|outcome| blame(trial, outcome))));
                }
            }
            let mut state = self.state.lock().unwrap();
            state.tally.add(&trial.input, &trial.answer.bytes);
            if state.first_failure.as_ref().is_some_and(|(earlier, _)| *earlier < number) {
                break;
            }
        }
        None
    }
}

/// A checker's failure is not the solution's.
fn blame(trial: Trial, outcome: Outcome) -> Result<Failure> {
    if outcome.verdict == Verdict::JudgeError {
        bail!("on the input of {}: {}", trial.origin, outcome.reason);
    }
    Ok(Failure { trial, outcome })
}

fn shrunk(
    contestant: &Contestant,
    failure: Failure,
    budget: &Budget,
) -> Result<(Failure, Shrinking)> {
    let helpers = contestant.helpers;
    let Failure { trial: Trial { origin, input, .. }, outcome: Outcome { verdict, .. } } = &failure;
    if let Some(rule) = helpers.broken_rule(input)? {
        bail!("the input of {origin} is not legal, so mend the generator or the validator: {rule}");
    }
    let is_slow = *verdict == Verdict::TimeLimit;
    let still_fails = |input: &[u8]| {
        helpers.broken_rule(input).ok()?.is_none().then_some(())?;
        let answer = helpers.solve(input).ok()?;
        let limits = contestant.limits_for(&answer);
        // An input that is only just too slow would pass on the next try.
        let limits =
            Limits { time: limits.time.mul_f64(if is_slow { 1.25 } else { 1.0 }), ..limits };
        let outcome = contestant
            .judge_under(limits, input, &answer)
            .ok()
            .filter(|it| it.verdict == *verdict)?;
        Some(Failure {
            trial: Trial { origin: origin.clone(), input: input.into(), answer },
            outcome,
        })
    };
    let show = |size: usize| {
        (helpers.builder.listener)(Event::Doing(format!(
            "{}; shrinking, now {}",
            verdict.code(),
            Bytes(size as u64)
        )))
    };
    let deadline = Instant::now() + budget.shrink_time;
    let smallest =
        shrink::shrink(input, if is_slow { 1 } else { budget.jobs }, deadline, still_fails, show);
    let shrinking =
        if Instant::now() < deadline { Shrinking::Finished } else { Shrinking::OutOfTime };
    Ok((smallest.unwrap_or(failure), shrinking))
}

fn smallest_nearby(
    contestant: &Contestant,
    supply: &Supply,
    number: usize,
    first: Failure,
    budget: &Budget,
) -> Failure {
    (contestant.helpers.builder.listener)(Event::Doing("looking for a smaller failure".into()));
    let deadline = Instant::now() + budget.shrink_time;
    let numbers: Vec<usize> = (number + 1..).take(FURTHER_TRIALS).collect();
    let failures = parallel::map(budget.jobs, &numbers, |&number| {
        let trial =
            (Instant::now() < deadline).then(|| supply.trials(number..number + 1))?.ok()?.pop()?;
        let outcome = (trial.input.len() < first.trial.input.len())
            .then(|| contestant.judge(&trial.input, &trial.answer))?
            .ok()?;
        (outcome.verdict == first.outcome.verdict).then_some(Failure { trial, outcome })
    });
    failures.into_iter().flatten().min_by_key(|failure| failure.trial.input.len()).unwrap_or(first)
}
