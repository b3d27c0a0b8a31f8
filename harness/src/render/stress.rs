//! The result of a stress run, as text and as JSON.

use console::style;
use serde_json::json;

use super::failure::{self, paragraph, prose};
use super::{escaped, json};
use crate::judge::{Evidence, Preview};
use crate::model::{Bytes, count};
use crate::stress::{Counterexample, Failure, Run, Shrinking};

const COMMON_ANSWERS: usize = 12;

pub fn passed(run: &Run, seed: u64, repeat: String) -> String {
    let Run { tally, cases, elapsed, .. } = run;
    let seconds = elapsed.as_secs_f64();
    let headline = format!("No failure in {}", count(*cases, "input"));
    let mut text = format!(
        "{} ({seconds:.1} s, {:.0} a second)\n",
        style(headline).green().bold(),
        *cases as f64 / seconds
    );
    text += &prose(
        "inputs",
        &format!("{} distinct, up to {}", tally.distinct_inputs(), Bytes(tally.largest_input)),
    );

    let spread = tally.spread();
    let share = |(line, times): &(&str, usize)| {
        format!("`{}` {:.0}%", escaped(line), *times as f64 * 100.0 / *cases as f64)
    };
    let common: Vec<_> = spread.iter().take(COMMON_ANSWERS).map(share).collect();
    let distinct = format!("{} distinct; the commonest begin with", tally.distinct_answers());
    text += &paragraph(
        "answers",
        [distinct].into_iter().chain(common.chunks(6).map(|row| row.join(", "))),
    );
    text.extend(tally.warning().map(|warning| prose("warning", &warning)));
    text + &prose("seed", &seed.to_string()) + &paragraph("repeat", [repeat])
}

pub fn failed(found: &Counterexample, evidence: &Evidence, seed: u64) -> String {
    let Failure { trial, outcome } = &found.failure;
    let (before, after) = (Bytes(found.original_size), Bytes(trial.input.len() as u64));
    let size = match found.shrinking {
        Shrinking::Finished if before.0 == after.0 => {
            format!("{after}, and no smaller one was found")
        }
        Shrinking::Finished => format!("shrunk from {before} to {after}"),
        Shrinking::OutOfTime => {
            format!("shrunk from {before} to {after}; more --shrink-seconds may get further")
        }
        Shrinking::NoValidator => {
            format!("{after}, the smallest failure seen; add a validator to have it shrunk")
        }
    };
    let mut text = failure::heading(
        outcome.verdict,
        &format!("on input {} ({})", found.number + 1, trial.origin),
    );
    text += &(prose("why", &evidence.reason)
        + &prose("size", &size)
        + &failure::preview("input", &evidence.input));
    let answer = Preview::of(&trial.answer.bytes);
    text +=
        &(failure::preview("expected", &answer) + &failure::preview("actual", &evidence.output));
    let needs_a_diff = evidence.excerpt.is_some() && (answer.lines.len() > 1 || answer.size > 40);
    text += &if needs_a_diff {
        failure::findings(outcome.verdict, evidence)
    } else {
        failure::remarks(evidence)
    };
    text.trim_start().to_owned() + &prose("seed", &seed.to_string())
}

pub fn as_json(run: &Run, seed: u64, evidence: Option<&Evidence>, file: Option<String>) -> String {
    let counterexample = run.counterexample.as_ref().zip(evidence).map(|(found, evidence)| {
        let Failure { trial, outcome } = &found.failure;
        json!({
            "input": String::from_utf8_lossy(&trial.input),
            "expected": String::from_utf8_lossy(&trial.answer.bytes),
            "actual": String::from_utf8_lossy(&outcome.output),
            "verdict": outcome.verdict.code(),
            "reason": evidence.reason,
            "notes": evidence.notes,
            "origin": trial.origin,
            "original_bytes": found.original_size,
            "file": file,
        })
    });
    json::document(&json!({
        "seed": seed,
        "cases": run.cases,
        "seconds": run.elapsed.as_secs_f64(),
        "counterexample": counterexample,
        "distinct_inputs": run.tally.distinct_inputs(),
        "distinct_answers": run.tally.distinct_answers(),
        "warning": run.tally.warning(),
    }))
}

/// A solution that does not compile fails on any input, the empty one too.
pub fn compile_error_as_json(seed: u64, message: &str) -> String {
    let counterexample =
        json!({ "input": "", "expected": "", "actual": "", "verdict": "CE", "reason": message });
    json::document(
        &json!({ "seed": seed, "cases": 0, "seconds": 0.0, "counterexample": counterexample }),
    )
}
