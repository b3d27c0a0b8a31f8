//! Looks for an input on which a solution fails, and makes it small.

mod grown;
mod reduce;
mod search;
mod tally;

use std::sync::Mutex;
use std::time::{Duration, Instant};

pub use self::grown::{GrownRun, wide_answer};
pub use self::search::{Budget, Stop};
pub use self::tally::Tally;
use crate::catalog::Case;
use crate::engine::Engine;
use crate::finding::fault::HelperFault;
use crate::finding::{Bound, Caveat, Note, Result};
use crate::inputs::{GrownInputs, Supply, Trial};
use crate::judge::{Contestant, Evidence, Helper, Helpers, Outcome, Preview};
use crate::model::{HelperKind, Limits, Origin, Status};

pub const SHRINK_TIME: Duration = Duration::from_secs(15);
/// An input of fewer bytes can be worked through by hand.
pub const SMALL_ENOUGH: u64 = 160;

#[derive(Clone)]
pub struct Failure {
    /// That of the generated input which it comes from, counted from 0, if it comes from one.
    pub number: Option<usize>,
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
    pub story: Story,
    pub evidence: Evidence,
}

/// How a counterexample came to be: all that a report keeps of it besides the evidence.
#[derive(Clone)]
pub struct Story {
    pub number: Option<usize>,
    pub origin: Origin,
    pub original_size: u64,
    pub answer: Option<Preview>,
    /// The shrinker has had its turn.
    pub is_shrunk: bool,
    /// The shrinker's time ran out.
    pub is_cut_short: bool,
}

#[derive(Default)]
pub struct Run {
    /// Up to and including the first that failed.
    pub cases: usize,
    /// The time of the search, without building and shrinking.
    pub elapsed: Duration,
    pub tally: Tally,
    /// How many grown inputs passed, and the bounds that they reach.
    pub grown: usize,
    pub bounds: Vec<Bound>,
    pub grown_caveat: Option<Caveat>,
    pub counterexample: Option<Counterexample>,
}

/// One solution, and the inputs that it is to face.
pub struct Stress<'a> {
    pub engine: &'a Engine,
    pub helpers: &'a Helpers<'a>,
    pub contestant: &'a Contestant<'a>,
    pub supply: &'a Supply<'a>,
    pub shrink_time: Duration,
}

impl Stress<'_> {
    /// Tries the `remembered` counterexamples, then generated inputs.
    pub fn run(&self, remembered: &[Case], budget: &Budget) -> Result<Run> {
        if let Some(found) = remembered.iter().find_map(|case| self.reduce_case(case)) {
            return Ok(Run { counterexample: Some(found), ..Run::default() });
        }
        let (started, tally) = (Instant::now(), Mutex::new(Tally::default()));
        let stop = self.search(0, budget, &|_, trial, _| tally.lock().unwrap().add(trial));
        let (elapsed, tally) = (started.elapsed(), tally.into_inner().unwrap());
        let mut run = Run { cases: tally.cases, elapsed, tally, ..Run::default() };
        if let Some(Stop { number, cause }) = stop {
            return Ok(Run {
                cases: number + 1,
                counterexample: Some(self.reduce(cause?)?),
                ..run
            });
        }
        if let Some(grown) = self.grown_inputs()? {
            let passes = Mutex::new(Vec::new());
            let GrownRun { found, caveat } =
                self.run_grown(&grown, &|index, _, _| passes.lock().unwrap().push(index))?;
            let passes = passes.into_inner().unwrap();
            (run.grown, run.bounds) = (passes.len(), grown.bounds_of(passes));
            run.grown_caveat = caveat;
            run.counterexample = found.map(|(_, found)| found);
        }
        Ok(run)
    }

    pub fn grown_inputs(&self) -> Result<Option<GrownInputs>> {
        let are_possible =
            GrownInputs::are_possible(self.helpers) && self.supply.why_unanswered.is_none();
        are_possible.then(|| GrownInputs::of(self.engine, self.helpers)).transpose()
    }

    /// The counterexample that a case shrinks to, if the solution fails on it and it is legal.
    pub fn reduce_case(&self, case: &Case) -> Option<Counterexample> {
        let input = self.helpers.input_of(case).ok()?.bytes;
        let mut trial = self.supply.trial(Origin::Case(case.place()), input).ok()?;
        let outcome = self.attempt(&mut trial, 1.0).ok()?;
        let fails = outcome.verdict().status() == Status::Failed;
        fails.then(|| self.reduce(Failure { number: None, trial, outcome }).ok())?
    }

    /// Runs the solution with this share of its time. Warm runners may find a pass, but a failure
    /// is that of a fresh process, against a fresh process's answer.
    fn attempt(&self, trial: &mut Trial, share_of_time: f64) -> Result<Outcome> {
        let judge = |trial: &Trial| {
            let limits = self.contestant.limits_for(trial.answer.as_ref());
            let limits = Limits { time: limits.time.mul_f64(share_of_time), ..limits };
            self.contestant.judge_quickly(limits, &trial.input, trial.answer.as_ref())
        };
        let outcome = judge(trial)?;
        if outcome.reason().is_none() || trial.answer.is_none() || !self.helpers.may_solve_warm() {
            return Ok(outcome);
        }
        let on_this_input = |cause| HelperFault::OnInput { origin: trial.origin.clone(), cause };
        let fresh = self.helpers.solve(&trial.input).map_err(on_this_input)?;
        let is_confirmed = trial.answer.as_ref().is_some_and(|warm| warm.bytes == fresh.bytes);
        trial.answer = Some(fresh);
        if is_confirmed { Ok(outcome) } else { judge(trial) }
    }

    /// Shrinks a failure, and explains what is left. An illegal input is a fault.
    pub fn reduce(&self, failure: Failure) -> Result<Counterexample> {
        // Building is no part of the time for shrinking.
        if self.helpers.has(HelperKind::Validator) {
            self.helpers.prepare(&[Helper::Validator])?;
        }
        let deadline = Instant::now() + self.shrink_time;
        let reduce::Shrunk { failure, original_size } =
            reduce::shrink_with_retries(self, failure, deadline)?;
        let mut found = self.unshrunk(failure);
        found.story = Story {
            original_size,
            is_shrunk: true,
            is_cut_short: Instant::now() >= deadline,
            ..found.story
        };
        Ok(found)
    }

    fn unshrunk(&self, failure: Failure) -> Counterexample {
        let Failure { number, trial, outcome } = &failure;
        let story = Story {
            number: *number,
            origin: trial.origin.clone(),
            original_size: failure.size(),
            answer: trial.answer.as_ref().map(|answer| Preview::of(&answer.bytes)),
            is_shrunk: false,
            is_cut_short: false,
        };
        let mut evidence =
            self.contestant.evidence(outcome, &trial.input).expect("it is a failure");
        evidence
            .notes
            .extend((!self.helpers.has(HelperKind::Validator)).then_some(Note::LegalityUnchecked));
        Counterexample { failure, story, evidence }
    }
}
