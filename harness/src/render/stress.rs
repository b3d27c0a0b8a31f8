//! The result of a stress run, as text and as JSON.

use std::path::Path;

use console::style;
use serde_json::json;

use super::failure::{self, Paragraphs};
use super::invocation::Invocation;
use super::words::{Words, count, label, say, size, users_locale};
use super::{escaped, json};
use crate::catalog::{Entry, SolutionKind};
use crate::finding::CompileError;
use crate::judge::{Evidence, Preview};
use crate::model::{Locale, shown};
use crate::stress::{Counterexample, Failure, Run, Shrinking};

const COMMON_ANSWERS: usize = 12;

pub struct StressReport<'a> {
    pub entry: &'a Entry<'a>,
    pub seed: u64,
    pub run: &'a Run,
    /// These two are there if the run has a counterexample.
    pub evidence: Option<&'a Evidence>,
    pub file: Option<&'a Path>,
    /// That file is one of the problem's cases.
    pub is_saved: bool,
}

impl StressReport<'_> {
    pub fn text(&self, invocation: &Invocation) -> String {
        let (locale, problem) = (users_locale(), &self.entry.problem.name);
        let mut text = match self.run.counterexample.as_ref().zip(self.evidence) {
            Some((found, evidence)) => counterexample(found, evidence, locale),
            None => passed(self.run, locale),
        };
        let (seed, cases) = (self.seed.to_string(), self.run.cases.to_string());
        let path = shown(&self.entry.solution.source.path);
        let mut repeat = vec!["stress", problem, "--seed", &seed, "--cases", &cases];
        if self.entry.solution.kind != SolutionKind::Main {
            repeat.extend(["--solution", &path]);
        }
        text.prose(label::SEED, &seed);
        text.lines(label::REPEAT, [invocation.judging(&repeat)]);
        if let Some((file, evidence)) = self.file.map(shown).zip(self.evidence) {
            if self.is_saved {
                text.prose(label::SAVED, &file);
            } else {
                text.prose(
                    label::FILE,
                    &say!(
                        locale,
                        "{file} (--save makes it a case)",
                        "{file} (--save를 붙이면 케이스로 저장합니다)"
                    ),
                );
            }
            text.lines(
                label::SHOW,
                evidence
                    .has_replay
                    .then(|| invocation.command(&["show", problem, "--input", &file])),
            );
        }
        text.finish()
    }

    pub fn json(&self) -> String {
        let Self { run, seed, .. } = self;
        let counterexample =
            run.counterexample.as_ref().zip(self.evidence).map(|(found, evidence)| {
                let Failure { trial, outcome, .. } = &found.failure;
                json!({
                    "input": String::from_utf8_lossy(&trial.input),
                    "expected": String::from_utf8_lossy(&trial.answer.bytes),
                    "actual": String::from_utf8_lossy(&outcome.output),
                    "verdict": outcome.verdict().code(),
                    "kind": evidence.reason.kind(),
                    "reason": json::english(&evidence.reason),
                    "notes": json::all_english(&evidence.notes),
                    "origin": json::english(&trial.origin),
                    "original_bytes": found.original_size,
                    "file": self.file.map(shown),
                })
            });
        json::document(&json!({
            "seed": seed,
            "cases": run.cases,
            "seconds": run.elapsed.as_secs_f64(),
            "counterexample": counterexample,
            "distinct_inputs": run.tally.distinct_inputs(),
            "distinct_answers": run.tally.distinct_answers(),
            "warning": run.tally.warning().as_ref().map(json::english),
        }))
    }
}

fn passed(run: &Run, locale: Locale) -> Paragraphs {
    let Run { tally, cases, elapsed, .. } = run;
    let (inputs, seconds) = (count(*cases, "input"), elapsed.as_secs_f64());
    let headline =
        style(say!(locale, "No failure in {inputs}", "입력 {cases}개에서 반례를 찾지 못했습니다"))
            .green()
            .bold();
    let rate = *cases as f64 / seconds;
    let opening = say!(
        locale,
        "{headline} ({seconds:.1} s, {rate:.0} a second)\n",
        "{headline} ({seconds:.1}초, 초당 {rate:.0}개)\n"
    );
    let mut text = Paragraphs::after(opening, locale);
    text.prose(
        label::INPUTS,
        &say!(
            locale,
            "{} distinct, up to {}",
            "{}가지, 최대 {}",
            tally.distinct_inputs(),
            size(tally.largest_input, locale)
        ),
    );

    let share = |(line, times): &(&str, usize)| {
        format!("`{}` {:.0}%", escaped(line), *times as f64 * 100.0 / *cases as f64)
    };
    let common: Vec<_> = tally.spread().iter().take(COMMON_ANSWERS).map(share).collect();
    let distinct = say!(
        locale,
        "{} distinct; the commonest begin with",
        "{}가지. 자주 나온 정답의 첫 줄:",
        tally.distinct_answers()
    );
    text.lines(
        label::ANSWERS,
        [distinct].into_iter().chain(common.chunks(6).map(|row| row.join(", "))),
    );
    tally.warning().iter().for_each(|warning| text.finding(label::WARNING, warning));
    text
}

fn counterexample(found: &Counterexample, evidence: &Evidence, locale: Locale) -> Paragraphs {
    let Failure { number, trial, outcome } = &found.failure;
    let subject = say!(
        locale,
        "on input {} ({})",
        "반례: {}번째 입력 ({})",
        number + 1,
        trial.origin.words(locale)
    );
    let mut text = Paragraphs::after(failure::heading(outcome.verdict(), &subject, locale), locale);
    text.finding(label::WHY, &evidence.reason);
    text.prose(label::SIZE, &shrinking(found, locale));
    text.preview(label::INPUT, &evidence.input);
    let answer = Preview::of(&trial.answer.bytes);
    text.preview(label::EXPECTED, &answer);
    text.preview(label::ACTUAL, &evidence.output);
    if evidence.excerpt.is_some() && (answer.lines.len() > 1 || answer.size > 40) {
        text.output(evidence);
    }
    text.stderr_and_notes(evidence);
    text
}

fn shrinking(found: &Counterexample, locale: Locale) -> String {
    let (before, after) = (size(found.original_size, locale), size(found.failure.size(), locale));
    match found.shrinking {
        Shrinking::Finished if found.original_size == found.failure.size() => say!(
            locale,
            "{after}, and no smaller one was found",
            "{after}. 더 작은 반례는 찾지 못했습니다"
        ),
        Shrinking::Finished => {
            say!(locale, "shrunk from {before} to {after}", "{before}에서 {after}로 줄였습니다")
        }
        Shrinking::OutOfTime => say!(
            locale,
            "shrunk from {before} to {after}; more --shrink-seconds may get further",
            "{before}에서 {after}로 줄였습니다. --shrink-seconds를 늘리면 더 줄어들 수 있습니다"
        ),
        Shrinking::NoValidator => say!(
            locale,
            "{after}, the smallest failure seen; add a validator to have it shrunk",
            "{after}. 찾은 것 중 가장 작은 반례입니다. 더 줄이려면 입력 검증기를 추가하세요"
        ),
    }
}

/// A solution that does not compile fails on any input, the empty one too.
pub fn compile_error_as_json(seed: u64, error: &CompileError) -> String {
    let counterexample = json!({
        "input": "",
        "expected": "",
        "actual": "",
        "verdict": "CE",
        "kind": CompileError::KIND,
        "reason": json::english(error),
    });
    json::document(
        &json!({ "seed": seed, "cases": 0, "seconds": 0.0, "counterexample": counterexample }),
    )
}
