//! From the first failure to the smallest that can be had in time.

use std::time::Instant;

use anyhow::{Result, bail};

use super::{Counterexample, Failure, Shrinking, Supply, Trial, search};
use crate::judge::Contestant;
use crate::model::{Bytes, Event, Limits, Verdict};
use crate::{parallel, shrink};

/// An input of fewer bytes can be worked through by hand.
const PAPER_SIZE: usize = 160;
/// How many more inputs are searched for failures that shrink further, and how many are shrunk.
const SECOND_CHANCES: usize = 1000;
const SECOND_FAILURES: usize = 5;
/// Where no validator allows shrinking, this many more inputs are tried for a smaller failure.
const NEARBY: usize = 200;

pub struct Reduction<'a> {
    pub contestant: &'a Contestant<'a>,
    pub supply: &'a Supply<'a>,
    pub jobs: usize,
    pub deadline: Instant,
}

impl Reduction<'_> {
    /// Shrinking can stop at a large input that no single edit improves, while another failure
    /// has the same cause in a form that does come apart.
    pub fn shrunk_to_paper(&self, first: usize, failure: Failure) -> Result<Counterexample> {
        let size = |found: &Counterexample| found.failure.trial.input.len();
        let (mut best, mut next) = (self.shrunk(first, failure)?, first + 1);
        for _ in 0..SECOND_FAILURES {
            let time = self.deadline.saturating_duration_since(Instant::now());
            if size(&best) < PAPER_SIZE || time.is_zero() {
                break;
            }
            let (_, found) =
                search(self.contestant, self.supply, next..first + SECOND_CHANCES, time, self.jobs);
            let Some((number, Ok(failure))) = found else { break };
            next = number + 1;
            if failure.outcome.verdict == best.failure.outcome.verdict {
                best = self
                    .shrunk(number, failure)
                    .ok()
                    .filter(|other| size(other) < size(&best))
                    .unwrap_or(best);
            }
        }
        Ok(best)
    }

    fn shrunk(&self, number: usize, failure: Failure) -> Result<Counterexample> {
        let (contestant, helpers) = (self.contestant, self.contestant.helpers);
        let (Trial { origin, input, .. }, verdict) = (&failure.trial, failure.outcome.verdict);
        if let Some(rule) = helpers.broken_rule(input)? {
            bail!(
                "the input of {origin} is not legal, so mend the generator or the validator: {rule}"
            );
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
                .filter(|it| it.verdict == verdict)?;
            Some(Failure {
                trial: Trial { origin: origin.clone(), input: input.into(), answer },
                outcome,
            })
        };
        let show = |size: usize| {
            self.tell(format!("{}; shrinking, now {}", verdict.code(), Bytes(size as u64)))
        };
        let smallest = shrink::shrink(
            input,
            if is_slow { 1 } else { self.jobs },
            self.deadline,
            still_fails,
            show,
        );
        let shrinking =
            if Instant::now() < self.deadline { Shrinking::Finished } else { Shrinking::OutOfTime };
        let original_size = input.len() as u64;
        Ok(Counterexample {
            failure: smallest.unwrap_or(failure),
            number,
            original_size,
            shrinking,
        })
    }

    pub fn smallest_nearby(&self, number: usize, first: Failure) -> Counterexample {
        self.tell("looking for a smaller failure".into());
        let size = |failure: &Failure| failure.trial.input.len();
        let numbers: Vec<usize> = (number + 1..).take(NEARBY).collect();
        let failures = parallel::map(self.jobs, &numbers, |&number| {
            let trials =
                (Instant::now() < self.deadline).then(|| self.supply.trials(number..number + 1));
            let trial = trials?.ok()?.pop().filter(|trial| trial.input.len() < size(&first))?;
            let outcome = self.contestant.judge(&trial.input, &trial.answer).ok()?;
            (outcome.verdict == first.outcome.verdict)
                .then_some((number, Failure { trial, outcome }))
        });
        let smallest = failures.into_iter().flatten().min_by_key(|(_, failure)| size(failure));
        let (number, failure) = smallest.unwrap_or((number, first));
        Counterexample {
            original_size: size(&failure) as u64,
            failure,
            number,
            shrinking: Shrinking::NoValidator,
        }
    }

    fn tell(&self, news: String) {
        (self.contestant.helpers.builder.listener)(Event::Doing(news));
    }
}
