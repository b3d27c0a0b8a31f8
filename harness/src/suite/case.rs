//! Judges one case, and gathers what explains a failure.

use super::{CaseKind, CaseReport};
use crate::catalog::{Case, Input, matching_cases};
use crate::finding::fault::DataFault;
use crate::finding::{Note, Result};
use crate::judge::{Contestant, Helpers, find_defect};
use crate::model::{Locale, Verdict};
use crate::text::{self, Text};
use crate::{counterexamples, stress};

/// `on_verdict` hears of the verdict before the search for its cause, which may take seconds.
pub fn judge(
    contestant: &Contestant,
    helpers: &Helpers,
    case: &Case,
    kind: CaseKind,
    locale: Locale,
    on_verdict: impl FnOnce(Verdict),
) -> Result<CaseReport> {
    let readings = helpers.readings_of(case)?;
    let answer = match &case.answer {
        Some(path) => Some(Text::read(path)?),
        None if helpers.missing_reference().is_some() => None,
        None => Some(
            helpers
                .solve_case(&readings[0].bytes)
                .map_err(|cause| DataFault::Unanswerable { case: case.place(), cause })?,
        ),
    };
    let (input, outcome) = contestant.judge_readings(readings, answer.as_ref())?;
    on_verdict(outcome.verdict());
    let mut report = CaseReport {
        case: case.clone(),
        kind,
        size: input.bytes.len() as u64,
        is_compared: answer.is_some(),
        usage: outcome.usage,
        hint: None,
        evidence: None,
        story: None,
    };
    let Some(mut evidence) = contestant.evidence(&outcome, &input.bytes) else { return Ok(report) };

    let input_file = if let Input::File(path) = &case.input { Some(path) } else { None };
    for (text, path) in [(Some(&input), input_file), (answer.as_ref(), case.answer.as_ref())] {
        if let Some(path) = path.filter(|_| text.is_some_and(|text| text.unknown_encoding)) {
            return Err(DataFault::FailsInUnknownEncoding(path.into()).into());
        }
    }
    if outcome.verdict() != Verdict::JudgeError {
        match find_defect(helpers, &input.bytes, case.answer.as_ref().and(answer.as_ref())) {
            Ok(defect) => evidence.notes.extend(defect.map(Note::BadCase)),
            Err(fault) => evidence.notes.push(Note::CaseUnchecked(fault)),
        }
    }
    let has_ended = matches!(outcome.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError);
    if has_ended && counterexamples::was_grown(case) {
        evidence.notes.extend(stress::wide_answer(&input.bytes, answer.as_ref()));
    }
    let beyond_judge = &helpers.problem().settings.beyond_judge;
    if !beyond_judge.is_empty()
        && !matching_cases(std::slice::from_ref(case), beyond_judge).is_empty()
    {
        evidence.notes.push(Note::BeyondJudge);
    }
    // A hint guesses at the mistake, so it gives way to a known cause.
    match case.hints.best_for(locale).filter(|_| evidence.cause().is_none()).map(text::read_string)
    {
        Some(Ok(hint)) if !hint.trim().is_empty() => {
            report.hint = Some(hint.trim().chars().take(1000).collect())
        }
        Some(Err(fault)) => evidence.notes.push(Note::UnreadableHint(fault)),
        _ => {}
    }
    Ok(CaseReport { evidence: Some(Box::new(evidence)), ..report })
}
