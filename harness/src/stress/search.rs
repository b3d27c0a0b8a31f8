//! Runs numbered inputs on several threads, and finds the first that fails.

use std::ops::Range;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::{Failure, Stress, Tally};
use crate::finding::fault::HelperFault;
use crate::finding::{Event, Reason, Result};
use crate::inputs::Trial;
use crate::parallel;

/// A worker takes as many inputs at once as it gets through in about this time.
const BATCH_TIME: Duration = Duration::from_millis(40);
const LARGEST_BATCH: usize = 64;

/// The inputs that passed, and the first that failed or could not be judged.
pub fn search(
    stress: &Stress,
    numbers: Range<usize>,
    time: Duration,
) -> (Tally, Option<Result<Failure>>) {
    let state = Mutex::new(State { next: numbers.start, ..State::default() });
    let search = Search { stress, end: numbers.end, time, started: Instant::now(), state };
    parallel::workers(stress.engine.jobs, || search.work());
    let State { tally, earliest_stop, .. } = search.state.into_inner().unwrap();
    (tally, earliest_stop.map(|stop| stop.cause))
}

struct Search<'a> {
    stress: &'a Stress<'a>,
    end: usize,
    time: Duration,
    started: Instant,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    next: usize,
    tally: Tally,
    earliest_stop: Option<Stop>,
}

/// An input that ends the search.
struct Stop {
    number: usize,
    cause: Result<Failure>,
}

impl State {
    fn stops_before(&self, number: usize) -> bool {
        self.earliest_stop.as_ref().is_some_and(|stop| stop.number < number)
    }
}

impl Search<'_> {
    /// Inputs are claimed in order and a claim is always worked off, so every input before the
    /// first failure gets run, and that failure is the same for any number of workers.
    fn work(&self) {
        let mut batch_size = 1;
        while let Some(numbers) = self.claim(batch_size) {
            let started = Instant::now();
            if let Some(stop) = self.run_batch(numbers.clone()) {
                let mut state = self.state.lock().unwrap();
                if !state.stops_before(stop.number) {
                    state.earliest_stop = Some(stop);
                }
            } else if numbers.len() == batch_size {
                let is_quick = started.elapsed() < BATCH_TIME;
                batch_size = if is_quick {
                    (batch_size * 2).min(LARGEST_BATCH)
                } else {
                    batch_size.div_ceil(2)
                };
            }
        }
    }

    fn claim(&self, at_most: usize) -> Option<Range<usize>> {
        let mut state = self.state.lock().unwrap();
        let (first, elapsed) = (state.next, self.started.elapsed());
        if state.earliest_stop.is_some()
            || first >= self.end
            || (state.tally.cases > 0 && elapsed >= self.time)
        {
            return None;
        }
        state.next += at_most.min(self.stress.supply.cheap_run(first)).min(self.end - first);
        self.stress.engine.tell(Event::Searching { passed: state.tally.cases, elapsed });
        Some(first..state.next)
    }

    fn run_batch(&self, numbers: Range<usize>) -> Option<Stop> {
        let trials = match self.stress.supply.trials(numbers.clone()) {
            Ok(trials) => trials,
            Err(fault) => return Some(Stop { number: numbers.start, cause: Err(fault) }),
        };
        for (number, trial) in numbers.zip(trials) {
            if self.state.lock().unwrap().stops_before(number) {
                break;
            }
            if let Some(cause) = self.run_one(number, trial).transpose() {
                return Some(Stop { number, cause });
            }
        }
        None
    }

    fn run_one(&self, number: usize, trial: Trial) -> Result<Option<Failure>> {
        let outcome = self.stress.contestant.judge(&trial.input, &trial.answer)?;
        match outcome.reason() {
            None => {
                self.state.lock().unwrap().tally.add(&trial.input, &trial.answer.bytes);
                Ok(None)
            }
            Some(Reason::CheckerFailed(cause)) => {
                Err(HelperFault::OnInput { origin: trial.origin, cause: *cause.clone() }.into())
            }
            Some(_) => Ok(Some(Failure { number, trial, outcome })),
        }
    }
}
