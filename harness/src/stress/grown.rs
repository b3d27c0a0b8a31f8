//! Runs a solution on grown inputs. A WA or an RE is made small, and a TLE is measured.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::{Counterexample, Failure, Stress};
use crate::finding::{Caveat, Diagnosis, Event, Growth, Note, Result};
use crate::inputs::{GrownInput, GrownInputs, Trial};
use crate::judge::Outcome;
use crate::model::{Limits, Status, Verdict};
use crate::parallel;
use crate::text::Text;

/// After this long, the small inputs that are left are passed over. The large ones never are.
const SMALL_TIME: Duration = Duration::from_secs(3);
const ALWAYS_TRIED: usize = 12;
/// Sizes are halved up to this many times.
const HALVINGS: u32 = 20;
/// A time says something of growth once it is this far above that of starting the program.
const MEASURABLE: Duration = Duration::from_millis(40);
/// Timing goes on until a run takes this long.
const LONG_ENOUGH: Duration = Duration::from_millis(700);

/// Hears of each input that passes, with its index in the list.
type OnPass<'a> = &'a (dyn Fn(usize, &Trial, &Outcome) + Sync);

pub struct GrownRun {
    /// The first failure, and the index of the input that it comes from.
    pub found: Option<(usize, Counterexample)>,
    /// Why another output than the reference's was not counted as a failure.
    pub caveat: Option<Caveat>,
}

impl Stress<'_> {
    pub fn run_grown(&self, grown: &GrownInputs, on_pass: OnPass) -> Result<GrownRun> {
        let first_bug = OnceLock::new();
        let (started, earliest) = (Instant::now(), AtomicUsize::new(usize::MAX));
        let inputs: Vec<(usize, &GrownInput)> = grown.list.iter().enumerate().collect();
        let failures = parallel::map(self.engine.jobs, &inputs, |&(index, input)| -> Result<_> {
            let is_late =
                !input.is_large && index >= ALWAYS_TRIED && started.elapsed() > SMALL_TIME;
            if is_late || earliest.load(Relaxed) < index {
                return Ok(None);
            }
            self.engine.tell(Event::TryingGrown { done: index, all: inputs.len() });
            let trial = grown.trial(input)?;
            let answer = trial.answer.as_ref();
            let outcome = if input.is_large || !input.bounds.is_empty() {
                self.contestant.judge(&trial.input, answer)?
            } else {
                self.contestant.judge_quickly(
                    self.contestant.limits_for(answer),
                    &trial.input,
                    answer,
                )?
            };
            match outcome.verdict().status() {
                Status::Passed => on_pass(index, &trial, &outcome),
                Status::Failed => {
                    let failure = Failure { number: None, trial, outcome };
                    if let Some(bug) = self.bug_behind_answer(&failure) {
                        first_bug.get_or_init(|| bug);
                        return Ok(None);
                    }
                    earliest.fetch_min(index, Relaxed);
                    return Ok(Some((index, failure)));
                }
                // The checker was not written with such an input in mind.
                Status::Unusable => {}
            }
            Ok(None)
        });
        let caveat = first_bug.into_inner().map(|bug| Caveat::FaultyReference(Box::new(bug)));
        let Some((index, failure)) =
            failures.into_iter().find_map(Result::transpose).transpose()?
        else {
            return Ok(GrownRun { found: None, caveat });
        };
        let found = self.explain_grown(grown, &grown.list[index], failure)?;
        Ok(GrownRun { found: Some((index, found)), caveat })
    }

    fn explain_grown(
        &self,
        grown: &GrownInputs,
        input: &GrownInput,
        failure: Failure,
    ) -> Result<Counterexample> {
        let (verdict, original_size) = (failure.outcome.verdict(), failure.size());
        if let Verdict::TimeLimit | Verdict::MemoryLimit = verdict {
            let mut found = self.unshrunk(failure);
            found.evidence.notes.extend(
                (verdict == Verdict::TimeLimit).then(|| self.growth(grown, input)).flatten(),
            );
            return Ok(found);
        }
        // Cutting a tree or a permutation seldom leaves one, but the same plan can be written smaller.
        let mut smaller = self.doubling_inputs(grown, input).filter_map(|(_, text)| {
            let trial = Trial {
                origin: input.origin(),
                answer: Some(self.helpers.sure_answer(&text)?),
                input: text,
            };
            let outcome = self.contestant.judge(&trial.input, trial.answer.as_ref()).ok()?;
            (outcome.verdict() == verdict).then_some(Failure { number: None, trial, outcome })
        });
        let mut found = self.reduce(smaller.next().unwrap_or_else(|| failure.clone()))?;
        found.story.original_size = original_size;
        // Shrinking may have strayed from the solution's fault to one of the reference's.
        if self.bug_behind_answer(&found.failure).is_some() {
            found = self.unshrunk(failure);
        }
        let Trial { input, answer, .. } = &found.failure.trial;
        found.evidence.notes.extend(wide_answer(input, answer.as_ref()));
        Ok(found)
    }

    /// What the reference's checked build finds on the input of a WA. The reference has been tried
    /// on the problem's own inputs, but on a grown one it may overflow or read junk, and end well.
    fn bug_behind_answer(&self, failure: &Failure) -> Option<Diagnosis> {
        if failure.outcome.verdict() != Verdict::WrongAnswer {
            return None;
        }
        let reference = self.helpers.lone_reference()?;
        let inspection = reference.inspect(&failure.trial.input, reference.full_checking_time())?;
        inspection.diagnoses.into_iter().find(Diagnosis::explains)
    }

    /// The legal inputs of the same shape, from the smallest up to half its size, each with how
    /// often it is halved.
    fn doubling_inputs(
        &self,
        grown: &GrownInputs,
        input: &GrownInput,
    ) -> impl Iterator<Item = (u32, Vec<u8>)> {
        let mut previous = Vec::new();
        (1..=HALVINGS).rev().filter_map(move |times| {
            let text = grown.halved(input, times).filter(|text| *text != previous)?;
            previous.clone_from(&text);
            (self.helpers.broken_rule(&text) == Ok(None)).then_some((times, text))
        })
    }

    /// Times the solution at doubling sizes. It says nothing unless two doublings in a row agree.
    pub fn growth(&self, grown: &GrownInputs, input: &GrownInput) -> Option<Note> {
        self.engine.tell(Event::MeasuringGrowth);
        let limits = Limits {
            time: self.contestant.limits.time.min(LONG_ENOUGH * 8),
            ..self.contestant.limits_for(None)
        };
        let mut timings: Vec<(u32, Duration)> = Vec::new();
        for (times, text) in self.doubling_inputs(grown, input) {
            let Some(outcome) =
                self.contestant.run(&text, limits).ok().filter(|it| it.reason().is_none())
            else {
                break;
            };
            timings.push((times, outcome.usage.cpu));
            if outcome.usage.cpu >= LONG_ENOUGH && factor(&timings).is_some() {
                break;
            }
        }
        let (factor, &(times, last)) = (factor(&timings)?, timings.last()?);
        let estimate = Duration::try_from_secs_f64(
            (last - start_up(&timings)).as_secs_f64() * factor.powi(times as i32),
        )
        .ok()?;
        let (size, limit) = (input.bounds.first()?.clone(), self.contestant.limits.time);
        (estimate > limit).then(|| {
            Note::Growth(Growth {
                tenfold_factor: (factor * 10.0).round() as u32,
                size,
                estimate,
                limit,
            })
        })
    }
}

/// The note on a grown input whose answer needs more than 32 bits, though the input does not.
pub fn wide_answer(input: &[u8], answer: Option<&Text>) -> Option<Note> {
    let is_wide = |text: &[u8]| {
        let text = String::from_utf8_lossy(text);
        text.split_whitespace().any(|it| it.parse::<i128>().is_ok() && it.parse::<i32>().is_err())
    };
    (is_wide(&answer?.bytes) && !is_wide(input)).then_some(Note::WideAnswer)
}

fn start_up(timings: &[(u32, Duration)]) -> Duration {
    timings.iter().map(|(_, time)| *time).min().unwrap_or_default()
}

/// What a doubling multiplies the time by, if the last two doublings agree within a third.
fn factor(timings: &[(u32, Duration)]) -> Option<f64> {
    let &[.., (earliest, first), (_, second), (latest, third)] = timings else { return None };
    let [first, second, third] = [first, second, third].map(|time| time - start_up(timings));
    let (earlier, later) = (second.div_duration_f64(first), third.div_duration_f64(second));
    let is_steady =
        earliest == latest + 2 && first >= MEASURABLE && (0.75..=1.33).contains(&(later / earlier));
    is_steady.then(|| (earlier * later).sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn factor_of(milliseconds: [u64; 4]) -> Option<f64> {
        factor(&(1..=4).rev().zip(milliseconds.map(Duration::from_millis)).collect::<Vec<_>>())
    }

    #[test]
    fn growth_is_stated_only_from_times_that_are_long_and_steady() {
        assert_eq!(factor_of([20, 70, 220, 820]), Some(4.0));
        assert_eq!(factor_of([20, 25, 40, 100]), None);
        assert_eq!(factor_of([20, 70, 120, 820]), None);
    }
}
