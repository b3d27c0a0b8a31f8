//! From the first failure to the smallest that can be had in time.

use std::collections::HashSet;
use std::time::Instant;

use super::{Budget, Failure, SMALL_ENOUGH, Stop, Stress};
use crate::finding::fault::HelperFault;
use crate::finding::{Event, Result};
use crate::inputs::shrink::{self, Guessing};
use crate::inputs::{Format, Trial};
use crate::model::{HelperKind, Verdict};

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
    let legality = Legality::of(stress, &first.trial);
    let mut next = first.number;
    let end = next.unwrap_or(0) + RETRY_INPUTS;
    let mut best = shrink(stress, first, &legality, deadline)?;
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
            let other = shrink(stress, failure, &legality, deadline).ok();
            best = other.filter(|other| other.failure.size() < best.failure.size()).unwrap_or(best);
        }
    }
    Ok(best)
}

/// What tells the edits that may be kept from those that may not.
enum Legality {
    Validator,
    /// Without a validator: what the generator's inputs have in common.
    Format(Format),
    /// They have no format that can be told, so only counted cuts are made, and no new symbol is used.
    Symbols(HashSet<u8>),
}

impl Legality {
    fn of(stress: &Stress, failed: &Trial) -> Self {
        if stress.helpers.has(HelperKind::Validator) {
            return Self::Validator;
        }
        stress.engine.tell(Event::StudyingGenerator);
        let mut samples = stress.supply.samples(SAMPLES, stress.engine.jobs);
        samples.push(failed.input.clone());
        let texts: Vec<String> =
            samples.iter().map(|input| String::from_utf8_lossy(input).into()).collect();
        Format::learn(&texts)
            .map_or_else(|| Self::Symbols(samples.into_iter().flatten().collect()), Self::Format)
    }
}

fn shrink(
    stress: &Stress,
    failure: Failure,
    legality: &Legality,
    deadline: Instant,
) -> Result<Shrunk> {
    let Stress { engine, helpers, supply, .. } = stress;
    let (Trial { origin, input, .. }, verdict) = (&failure.trial, failure.outcome.verdict());
    if let Legality::Validator = legality {
        if let Some(rule) = helpers.broken_rule(input)? {
            return Err(HelperFault::IllegalInput { origin: origin.clone(), rule }.into());
        }
    }
    let is_allowed = |input: &[u8]| match legality {
        Legality::Validator => helpers.is_legal(input),
        Legality::Format(format) => format.admits(&String::from_utf8_lossy(input)),
        Legality::Symbols(symbols) => input.iter().all(|byte| symbols.contains(byte)),
    };
    let is_slow = verdict == Verdict::TimeLimit;
    let still_fails = |input: &[u8]| {
        let mut trial =
            is_allowed(input).then(|| supply.trial(origin.clone(), input.into()).ok())??;

        // An input that is only just too slow would pass on the next try.
        let outcome = stress.attempt(&mut trial, if is_slow { 1.25 } else { 1.0 }).ok()?;
        (outcome.verdict() == verdict).then_some(Failure { number: failure.number, trial, outcome })
    };
    let on_progress = |size: usize| engine.tell(Event::Shrinking { verdict, size: size as u64 });
    let jobs = if is_slow { 1 } else { engine.jobs };
    let guessing =
        if let Legality::Symbols(_) = legality { Guessing::Never } else { Guessing::Freely };
    let smallest = shrink::shrink(input, guessing, jobs, deadline, still_fails, on_progress);
    Ok(Shrunk { original_size: failure.size(), failure: smallest.unwrap_or(failure) })
}
