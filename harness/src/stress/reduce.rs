//! From the first failure to the smallest that can be had in time.

use std::time::Instant;

use super::search::search;
use super::{Counterexample, Failure, Shrinking, Stress};
use crate::finding::fault::HelperFault;
use crate::finding::{Event, Result};
use crate::inputs::{Trial, shrink};
use crate::model::{Limits, Verdict};
use crate::parallel;

/// An input of fewer bytes can be worked through by hand.
const SMALL_ENOUGH: u64 = 160;
/// How many more inputs are searched for failures that shrink further, and how many are shrunk.
const RETRY_INPUTS: usize = 1000;
const RETRIES: usize = 5;
/// Where no validator allows shrinking, this many more inputs are tried for a smaller failure.
const NEARBY: usize = 200;

/// Shrinking can stop at a large input that no single edit improves, while another failure has
/// the same cause in a form that does come apart.
pub fn shrink_with_retries(
    stress: &Stress,
    first: Failure,
    deadline: Instant,
) -> Result<Counterexample> {
    let mut untried = first.number + 1..first.number + RETRY_INPUTS;
    let mut best = shrink(stress, first, deadline)?;
    for _ in 0..RETRIES {
        let time = deadline.saturating_duration_since(Instant::now());
        if best.failure.size() < SMALL_ENOUGH || time.is_zero() {
            break;
        }
        let (_, Some(Ok(failure))) = search(stress, untried.clone(), time) else { break };
        untried.start = failure.number + 1;
        if failure.outcome.verdict() == best.failure.outcome.verdict() {
            let other = shrink(stress, failure, deadline).ok();
            best = other.filter(|other| other.failure.size() < best.failure.size()).unwrap_or(best);
        }
    }
    Ok(best)
}

fn shrink(stress: &Stress, failure: Failure, deadline: Instant) -> Result<Counterexample> {
    let Stress { engine, helpers, contestant, .. } = stress;
    let (Trial { origin, input, .. }, verdict) = (&failure.trial, failure.outcome.verdict());
    if let Some(rule) = helpers.broken_rule(input)? {
        return Err(HelperFault::IllegalInput { origin: origin.clone(), rule }.into());
    }
    let is_slow = verdict == Verdict::TimeLimit;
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
            .filter(|it| it.verdict() == verdict)?;
        let trial = Trial { origin: origin.clone(), input: input.into(), answer };
        Some(Failure { number: failure.number, trial, outcome })
    };
    let on_progress = |size: usize| engine.tell(Event::Shrinking { verdict, size: size as u64 });
    let jobs = if is_slow { 1 } else { engine.jobs };
    let smallest = shrink::shrink(input, jobs, deadline, still_fails, on_progress);
    let shrinking =
        if Instant::now() < deadline { Shrinking::Finished } else { Shrinking::OutOfTime };
    Ok(Counterexample {
        original_size: failure.size(),
        failure: smallest.unwrap_or(failure),
        shrinking,
    })
}

pub fn smallest_nearby(stress: &Stress, first: Failure, deadline: Instant) -> Counterexample {
    stress.engine.tell(Event::SeekingSmallerFailure);
    let numbers: Vec<usize> = (first.number + 1..).take(NEARBY).collect();
    let failures = parallel::map(stress.engine.jobs, &numbers, |&number| {
        let trials = (Instant::now() < deadline).then(|| stress.supply.trials(number..number + 1));
        let trial =
            trials?.ok()?.pop().filter(|trial| trial.input.len() < first.trial.input.len())?;
        let outcome = stress.contestant.judge(&trial.input, &trial.answer).ok()?;
        (outcome.verdict() == first.outcome.verdict()).then_some(Failure { number, trial, outcome })
    });
    let failure = failures.into_iter().flatten().min_by_key(Failure::size).unwrap_or(first);
    Counterexample { original_size: failure.size(), failure, shrinking: Shrinking::NoValidator }
}
