//! Runs numbered inputs on several threads, and finds the first that fails.

use std::ops::Range;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::{Failure, Supply, Tally, Trial};
use crate::judge::{Contestant, Outcome};
use crate::model::{Event, Verdict};
use crate::parallel;

/// A worker takes as many inputs at once as it gets through in about this time.
const BATCH_TIME: Duration = Duration::from_millis(40);

/// The inputs that passed, and the number of the first that failed or could not be judged.
pub fn search(
    contestant: &Contestant,
    supply: &Supply,
    numbers: Range<usize>,
    time: Duration,
    jobs: usize,
) -> (Tally, Option<(usize, Result<Failure>)>) {
    let state = Mutex::new(State { next: numbers.start, ..State::default() });
    let search =
        Search { contestant, supply, end: numbers.end, time, started: Instant::now(), state };
    parallel::workers(jobs, || search.work());
    let State { tally, first_failure, .. } = search.state.into_inner().unwrap();
    (tally, first_failure)
}

struct Search<'a> {
    contestant: &'a Contestant<'a>,
    supply: &'a Supply<'a>,
    end: usize,
    time: Duration,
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
            || first >= self.end
            || (state.tally.cases > 0 && elapsed >= self.time)
        {
            return None;
        }
        state.next += at_most.min(self.supply.cheap_run(first)).min(self.end - first);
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
