//! Runs numbered inputs on several threads, and finds the first that fails.

use std::ops::Range;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::{Failure, Stress};
use crate::finding::fault::HelperFault;
use crate::finding::{Event, Reason, Result};
use crate::inputs::Trial;
use crate::judge::Outcome;
use crate::parallel;

/// A worker takes as many inputs at once as it gets through in about this time.
const BATCH_TIME: Duration = Duration::from_millis(40);
const LARGEST_BATCH: usize = 64;

/// A search goes up to the input numbered `at_most`, or for `time` once it is past `at_least`.
#[derive(Clone, Copy)]
pub struct Budget {
    pub at_least: usize,
    pub at_most: usize,
    pub time: Duration,
}

/// The input that ends a search, by failing or by a fault of the helpers.
pub struct Stop {
    pub number: usize,
    pub cause: Result<Failure>,
}

/// Hears of each input that passes, with its number.
type OnPass<'a> = &'a (dyn Fn(usize, &Trial, &Outcome) + Sync);

impl Stress<'_> {
    /// Runs the inputs from the one numbered `first` on.
    pub fn search(&self, first: usize, budget: &Budget, on_pass: OnPass) -> Option<Stop> {
        let state = Mutex::new(State { next: first, earliest_stop: None });
        let search = Search { stress: self, budget, on_pass, started: Instant::now(), state };
        parallel::workers(self.engine.jobs, || search.work());
        search.state.into_inner().unwrap().earliest_stop
    }
}

struct Search<'a> {
    stress: &'a Stress<'a>,
    budget: &'a Budget,
    on_pass: OnPass<'a>,
    started: Instant,
    state: Mutex<State>,
}

struct State {
    next: usize,
    earliest_stop: Option<Stop>,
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
        let is_late = first >= self.budget.at_least && elapsed >= self.budget.time;
        if state.earliest_stop.is_some() || first >= self.budget.at_most || is_late {
            return None;
        }
        state.next +=
            at_most.min(self.stress.supply.cheap_run(first)).min(self.budget.at_most - first);
        self.stress.engine.tell(Event::Searching { passed: first, elapsed });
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

    fn run_one(&self, number: usize, mut trial: Trial) -> Result<Option<Failure>> {
        let outcome = self.stress.attempt(&mut trial, 1.0)?;
        match outcome.reason() {
            None => {
                (self.on_pass)(number, &trial, &outcome);
                Ok(None)
            }
            Some(Reason::CheckerFailed(cause)) => {
                Err(HelperFault::OnInput { origin: trial.origin, cause: *cause.clone() }.into())
            }
            Some(_) => Ok(Some(Failure { number: Some(number), trial, outcome })),
        }
    }
}
