//! From the first failure to the smallest that can be had in time.

use std::time::Instant;

use super::{Budget, Failure, SMALL_ENOUGH, Stop, Stress};
use crate::finding::fault::HelperFault;
use crate::finding::{Event, Result};
use crate::inputs::shrink::{self, Guessing};
use crate::inputs::{Conventions, Trial};
use crate::model::{HelperKind, Limits, Verdict};
use crate::parallel;

/// How many more inputs are searched for failures that shrink further, and how many are shrunk.
const RETRY_INPUTS: usize = 1000;
const RETRIES: usize = 5;
/// Where there is no validator, this many inputs show what the generator keeps to.
const SAMPLES: usize = 60;

pub struct Shrunk {
    pub failure: Failure,
    pub original_size: u64,
}

/// Shrinking can stop at a large input that no single edit improves, while another failure has
/// the same cause in a form that does come apart.
pub fn shrink_with_retries(stress: &Stress, first: Failure, deadline: Instant) -> Result<Shrunk> {
    let conventions =
        (!stress.helpers.has(HelperKind::Validator)).then(|| learn(stress, &first.trial));
    let mut next = first.number;
    let end = next.unwrap_or(0) + RETRY_INPUTS;
    let mut best = shrink(stress, first, conventions.as_ref(), deadline)?;
    for _ in 0..RETRIES {
        let time = deadline.saturating_duration_since(Instant::now());
        let Some(last) = next.filter(|_| best.failure.size() >= SMALL_ENOUGH && !time.is_zero())
        else {
            break;
        };
        let budget = Budget { at_least: 0, at_most: end, time };
        let Some(Stop { number, cause: Ok(failure) }) =
            stress.search(last + 1, &budget, &|_, _, _| ())
        else {
            break;
        };
        next = Some(number);
        if failure.outcome.verdict() == best.failure.outcome.verdict() {
            let other = shrink(stress, failure, conventions.as_ref(), deadline).ok();
            best = other.filter(|other| other.failure.size() < best.failure.size()).unwrap_or(best);
        }
    }
    Ok(best)
}

fn learn(stress: &Stress, failed: &Trial) -> Conventions {
    stress.engine.tell(Event::StudyingGenerator);
    let numbers: Vec<usize> = (0..SAMPLES).collect();
    let samples = parallel::map(stress.engine.jobs, &numbers, |&number| {
        stress.supply.generated(number).1.ok()
    });
    let samples = samples.into_iter().flatten().chain([failed.input.clone()]);
    Conventions::learn(
        &samples.map(|input| String::from_utf8_lossy(&input).into()).collect::<Vec<_>>(),
    )
}

/// `conventions` stand in for a validator that the problem lacks.
fn shrink(
    stress: &Stress,
    failure: Failure,
    conventions: Option<&Conventions>,
    deadline: Instant,
) -> Result<Shrunk> {
    let Stress { engine, helpers, contestant, supply, .. } = stress;
    let (Trial { origin, input, .. }, verdict) = (&failure.trial, failure.outcome.verdict());
    if conventions.is_none() {
        if let Some(rule) = helpers.broken_rule(input)? {
            return Err(HelperFault::IllegalInput { origin: origin.clone(), rule }.into());
        }
    }
    let is_allowed = |input: &[u8]| match conventions {
        Some(conventions) => conventions.admits(&String::from_utf8_lossy(input)),
        None => helpers.broken_rule(input) == Ok(None),
    };
    let is_slow = verdict == Verdict::TimeLimit;
    let still_fails = |input: &[u8]| {
        let trial =
            is_allowed(input).then(|| supply.trial(origin.clone(), input.into()).ok())??;
        let limits = contestant.limits_for(trial.answer.as_ref());
        // An input that is only just too slow would pass on the next try.
        let limits =
            Limits { time: limits.time.mul_f64(if is_slow { 1.25 } else { 1.0 }), ..limits };
        let outcome = contestant.judge_under(limits, input, trial.answer.as_ref()).ok()?;
        (outcome.verdict() == verdict).then_some(Failure { number: failure.number, trial, outcome })
    };
    let on_progress = |size: usize| engine.tell(Event::Shrinking { verdict, size: size as u64 });
    let jobs = if is_slow { 1 } else { engine.jobs };
    let guessing = if conventions.is_none_or(Conventions::knows_the_counts) {
        Guessing::Freely
    } else {
        Guessing::Never
    };
    let smallest = shrink::shrink(input, guessing, jobs, deadline, still_fails, on_progress);
    Ok(Shrunk { original_size: failure.size(), failure: smallest.unwrap_or(failure) })
}
