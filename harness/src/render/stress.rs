//! The result of a stress run, as text and as JSON.

use std::path::Path;

use console::style;
use serde_json::json;

use super::failure::{self, Paragraphs};
use super::invocation::Invocation;
use super::words::{count, label, say, size, users_locale};
use super::{counterexample, escaped, json, summary};
use crate::catalog::Entry;
use crate::finding::{Caveat, CompileError};
use crate::model::{Locale, shown};
use crate::stress::{Counterexample, Failure, Run};

const COMMON_ANSWERS: usize = 12;

pub struct StressReport<'a> {
    pub entry: &'a Entry<'a>,
    pub seed: u64,
    pub run: &'a Run,
    /// Why the outputs were not compared, if they were not.
    pub caveat: Option<&'a Caveat>,
    /// Where the counterexample is.
    pub file: Option<&'a Path>,
    /// That file is one of the problem's cases.
    pub is_saved: bool,
}

impl StressReport<'_> {
    pub fn text(&self, invocation: &Invocation) -> String {
        let (locale, Entry { problem, solution }) = (users_locale(), self.entry);
        let found = self.run.counterexample.as_ref();
        let mut text = match found {
            Some(Counterexample { story, evidence, failure }) => {
                let heading = failure::heading(
                    failure.outcome.verdict(),
                    &counterexample::subject(story, locale),
                    locale,
                );
                let mut text = Paragraphs::after(heading, locale);
                counterexample::describe(&mut text, story, evidence, locale);
                text
            }
            None => passed(self.run, self.caveat, locale),
        };
        // A remembered counterexample comes from no seed.
        if self.run.cases > 0 {
            let (seed, cases) = (self.seed.to_string(), self.run.cases.to_string());
            text.prose(label::SEED, &seed);
            text.lines(
                label::REPEAT,
                [invocation.judging(
                    Some("stress"),
                    problem,
                    solution,
                    &["--seed", &seed, "--cases", &cases],
                )],
            );
        }
        if let Some((file, found)) = self.file.map(shown).zip(found) {
            text.prose(if self.is_saved { label::SAVED } else { label::FILE }, &file);
            text.lines(label::KEEP, invocation.keeping(problem).filter(|_| !self.is_saved));
            text.lines(
                label::SHOW,
                found
                    .evidence
                    .has_replay
                    .then(|| invocation.command(&["show", &problem.name, "--input", &file])),
            );
        }
        text.finish()
    }

    pub fn json(&self) -> String {
        let Self { run, seed, .. } = self;
        let counterexample =
            run.counterexample.as_ref().map(|Counterexample { failure, story, evidence }| {
                let Failure { trial, outcome, .. } = failure;
                json!({
                    "input": String::from_utf8_lossy(&trial.input),
                    "expected": trial.answer.as_ref().map(|it| String::from_utf8_lossy(&it.bytes)),
                    "actual": String::from_utf8_lossy(&outcome.output),
                    "verdict": outcome.verdict().code(),
                    "kind": evidence.reason.kind(),
                    "reason": json::english(&evidence.reason),
                    "notes": json::all_english(&evidence.notes),
                    "origin": json::english(&trial.origin),
                    "original_bytes": story.original_size,
                    "file": self.file.map(shown),
                })
            });
        json::document(&json!({
            "seed": seed,
            "cases": run.cases,
            "grown": run.grown,
            "bounds": json::all_english(&run.bounds),
            "seconds": run.elapsed.as_secs_f64(),
            "counterexample": counterexample,
            "distinct_inputs": run.tally.distinct_inputs(),
            "distinct_answers": run.tally.distinct_answers(),
            "warning": self.caveat.or(run.grown_caveat.as_ref()).map(json::english).or(run.tally.warning().as_ref().map(json::english)),
        }))
    }
}

fn passed(run: &Run, caveat: Option<&Caveat>, locale: Locale) -> Paragraphs {
    let Run { tally, cases, elapsed, .. } = run;
    let (inputs, seconds) = (count(*cases, "input"), elapsed.as_secs_f64());
    let headline = match caveat {
        None => style(say!(
            locale,
            "No failure in {inputs}",
            "입력 {cases}개에서 반례를 찾지 못했습니다"
        ))
        .green(),
        Some(_) => style(say!(
            locale,
            "No crash or timeout in {inputs}, whose outputs were not checked",
            "입력 {cases}개에서 런타임 에러나 시간 초과는 없었지만 출력은 확인하지 못했습니다"
        ))
        .yellow(),
    }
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

    if let Some(caveat) = caveat {
        text.finding(label::WARNING, caveat);
        return text;
    }

    if run.grown > 0 {
        let (grown, inputs) = (run.grown, count(run.grown, "grown input"));
        text.prose(label::RAN, &say!(locale, "{inputs} too", "키운 입력 {grown}개도 통과했습니다"));
        text.lines(label::BOUNDS, summary::bounds(&run.bounds, locale));
    }

    run.grown_caveat.iter().for_each(|caveat| text.finding(label::WARNING, caveat));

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
