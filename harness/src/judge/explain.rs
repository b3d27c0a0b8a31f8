//! Gathers what explains a contestant's failure.

use std::sync::atomic::Ordering::Relaxed;

use super::assess::Rejection;
use super::{Contestant, Evidence, Outcome, Preview, evidence};
use crate::catalog::{Acceptance, Solution};
use crate::diagnose::Failure;
use crate::finding::{Cause, Diagnosis, Habit, Note, Reason};
use crate::model::{Source, Verdict};

impl Contestant<'_> {
    /// What to show of an outcome, if it is a failure. The program may be run again, to find the
    /// line that is at fault.
    pub fn evidence(&self, outcome: &Outcome, input: &[u8]) -> Option<Evidence> {
        let Rejection { reason, excerpt } = outcome.rejection.as_ref()?;
        let diagnoses = self.diagnose(outcome, reason, input);
        let mut reason = reason.clone();
        if let Reason::Signal(signal) = &mut reason {
            // What the signal usually means is a guess, and there is better.
            signal.cause.take_if(|_| diagnoses.iter().any(Diagnosis::explains));
        }
        let mut notes: Vec<Note> = diagnoses.into_iter().map(Note::Diagnosis).collect();
        let has_many_answers =
            matches!(self.helpers.problem().acceptance, Acceptance::OneOfMany(_));
        if has_many_answers && reason.verdict() == Verdict::WrongAnswer {
            notes.push(Note::MayBeRight);
        }
        Some(Evidence {
            reason,
            input: Preview::of(input),
            output: Preview::of(&outcome.output),
            excerpt: excerpt.clone(),
            stderr: evidence::tail(&outcome.stderr),
            notes,
            has_replay: self.helpers.has_replay(),
        })
    }

    fn diagnose(&self, outcome: &Outcome, reason: &Reason, input: &[u8]) -> Vec<Diagnosis> {
        let verdict = reason.verdict();
        let Some(subject) = self.subject().filter(|_| verdict != Verdict::JudgeError) else {
            return Vec::new();
        };
        // To study a run that does not end takes seconds, so only one is studied.
        let is_endless = matches!(verdict, Verdict::TimeLimit | Verdict::OutputLimit);
        if is_endless && self.has_studied_a_timeout.swap(true, Relaxed) {
            return Vec::new();
        }
        let mut diagnoses = subject.explain(&Failure {
            reason,
            input,
            answer: outcome.missed_answer.as_ref().map(|answer| &answer.bytes[..]),
            output: &outcome.output,
            stderr: &outcome.stderr,
        });
        let another_runtime_may_pass = match diagnoses.first().map(|it| &it.cause) {
            Some(Cause::Habit(Habit::RecursionLimit { .. })) => true,
            Some(Cause::Habit(Habit::ReadsPastEnd) | Cause::Idle) => false,
            _ => verdict == Verdict::TimeLimit,
        };
        if another_runtime_may_pass && !self.has_retried.swap(true, Relaxed) {
            let mut runtimes = subject.language().after(&subject.language().retry_with).iter();
            diagnoses.extend(runtimes.find_map(|language| self.retry_as(language, outcome, input)));
        }
        diagnoses
    }

    /// Judges the same input in another language, if that is installed.
    fn retry_as(&self, language: &str, outcome: &Outcome, input: &[u8]) -> Option<Diagnosis> {
        let answer = outcome.missed_answer.as_ref()?;
        let source = Source { language: Some(language.into()), ..self.solution.source.clone() };
        let solution = Solution { source, ..self.solution.clone() };
        let other = Contestant::build(self.engine, self.helpers, &solution, self.overrides).ok()?;
        let outcome = other.judge(input, Some(answer)).ok()?;
        let (verdict, cpu) = (outcome.verdict(), outcome.usage.cpu);
        Some(Diagnosis::at(None, Cause::Retried { language: language.into(), verdict, cpu }))
    }
}
