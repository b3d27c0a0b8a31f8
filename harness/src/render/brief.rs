//! A failure as the short report shows it: the input, both answers, the cause and one next step.

use base::finding::{Mismatch, Note, Reason};
use base::model::{CaseKind, Locale, Origin, shown};
use catalog::{Case, Input};
use judging::judge::{FailureDetails, Preview};
use judging::report::CaseReport;

use super::failure::Paragraphs;
use super::words::{Words, label, say};

/// The user's own cases are named by their files. No other name has a path or a helper's file in it.
pub fn name(report: &CaseReport, locale: Locale) -> String {
    let case = &report.case;
    match (report.kind, &case.input) {
        _ if report.discovery.is_some() => say!(locale, "counterexample", "반례"),
        (CaseKind::Remembered, _) => say!(locale, "earlier counterexample", "지난번 반례"),
        (CaseKind::Stored, _) if is_users_own(report) => case.place(),
        (CaseKind::Stored, Input::File(_) | Input::Text(_)) => match sample_number(case) {
            Some(number) => say!(locale, "sample {number}", "예제 {number}"),
            None => say!(locale, "case {}", "케이스 {}", case.name),
        },
        _ => say!(locale, "generated input", "생성한 입력"),
    }
}

/// The name and, for an input that is too long to show, what kind of input it is.
pub fn subject(report: &CaseReport, details: &FailureDetails, locale: Locale) -> String {
    let name = name(report, locale);
    match &report.origin {
        _ if details.short_input.is_some() => name,
        Origin::Grown(Some(filling)) => format!("{name} ({})", filling.words(locale)),
        Origin::Shape { name: shape, .. } => format!("{name} ({shape})"),
        _ => name,
    }
}

pub fn is_users_own(report: &CaseReport) -> bool {
    report.kind == CaseKind::Stored && report.discovery.is_none() && !report.case.is_verbatim
}

fn sample_number(case: &Case) -> Option<u32> {
    let own_name = case.name.rsplit('/').next()?;
    own_name.strip_prefix("sample")?.trim_start_matches(['-', '_']).parse().ok()
}

pub fn describe(
    text: &mut Paragraphs,
    case: &CaseReport,
    details: &FailureDetails,
    locale: Locale,
) {
    let is_input_whole = input(text, details);
    if !is_input_whole && !is_users_own(case) {
        let own_file = case.case.path().filter(|_| matches!(case.case.input, Input::File(_)));
        let file = case.copy.as_deref().or(own_file);
        file.iter().for_each(|file| text.prose(label::FILE, &shown(file)));
    }
    outcome(text, details);
    if let Some(call) = details.call.as_ref().filter(|call| call.printed.size > 0) {
        text.preview(label::PRINTED, &call.printed);
    }
    if !has_line_of_crash(details) {
        text.stderr(details);
    }
    notes(text, details, locale);
    case.hint.iter().for_each(|hint| text.prose(label::HINT, hint));
}

/// Shows the input, and tells whether all of it was shown.
fn input(text: &mut Paragraphs, details: &FailureDetails) -> bool {
    match (&details.call, &details.short_input) {
        (Some(call), _) => {
            text.input(&details.input, Some(call));
            call.arguments.iter().all(|(_, value)| value.is_whole)
        }
        (None, Some(input)) if !input.is_empty() => {
            text.prose(label::INPUT, input);
            true
        }
        (None, _) => {
            text.preview(label::INPUT, &details.input);
            details.input.size == 0
        }
    }
}

/// What the solution did, and what it should have done.
fn outcome(text: &mut Paragraphs, details: &FailureDetails) {
    let FailureDetails { reason, answer, output, .. } = details;
    let is_compared = details.excerpt.is_some()
        || matches!(reason, Reason::WrongResult(_) | Reason::Checker { .. } | Reason::NotUtf8);
    if !is_compared {
        return text.finding(label::WHY, reason);
    }
    let is_plain = is_plain_to_see(details);
    if details.call.is_some() {
        answer.iter().for_each(|answer| text.value(label::EXPECTED_RESULT, answer));
        text.value(label::RETURNED, output);
    } else if is_plain || details.excerpt.is_none() {
        answer.iter().for_each(|answer| text.preview(label::EXPECTED, answer));
        text.preview(label::ACTUAL, output);
    } else {
        text.output(details);
    }
    if !is_plain {
        text.finding(label::WHY, reason);
    }
}

/// Whether the two answers, one above the other, show the difference with no diff and no words.
pub fn is_plain_to_see(details: &FailureDetails) -> bool {
    let differs_in_values = match &details.reason {
        Reason::Mismatch(Mismatch::Layout { .. } | Mismatch::Line { .. }) => false,
        Reason::Mismatch(_) | Reason::WrongResult(_) => true,
        _ => false,
    };
    differs_in_values && details.answer.as_ref().is_some_and(is_short) && is_short(&details.output)
}

/// Whether an answer is short enough to be compared by eye.
pub fn is_short(answer: &Preview) -> bool {
    const BYTES: u64 = 40;
    answer.lines.len() <= 1 && answer.size <= BYTES
}

/// With the line known, a traceback on stderr would only say the same again.
fn has_line_of_crash(details: &FailureDetails) -> bool {
    match &details.reason {
        Reason::Panic(_) => true,
        Reason::Exception(exception) => exception.place.is_some(),
        _ => false,
    }
}

pub fn notes(text: &mut Paragraphs, details: &FailureDetails, locale: Locale) {
    for note in &details.notes {
        let without_file = match note {
            Note::AnsweredBy(_) => say!(
                locale,
                "the answer is the one that was recorded when this input was found",
                "이 입력을 찾았을 때 기록해 둔 답과 비교했습니다"
            ),
            Note::Borrowed(_) => borrowed_answers(locale),
            Note::SoleReference(_) => say!(
                locale,
                "the answer comes from one reference solution, which can be wrong; if you work out another answer, use --reference FILE",
                "정답 코드 하나로 구한 답이라 드물게 틀릴 수 있습니다. 직접 구한 답과 다르면 --reference FILE로 다른 코드를 지정하세요"
            ),
            _ => {
                text.note(note);
                continue;
            }
        };
        text.prose(label::NOTE, &without_file);
    }
}

pub fn borrowed_answers(locale: Locale) -> String {
    say!(
        locale,
        "the problem has no reference, so the answers come from an accepted solution in a backup",
        "이 문제에는 정답 코드가 없어서, 백업에 있는 맞은 풀이의 답과 비교했습니다"
    )
}
