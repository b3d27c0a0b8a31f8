//! A program's failed cases and counterexamples, each with the commands that follow from it.

use super::failure::{self, Paragraphs};
use super::invocation::Invocation;
use super::words::{Words, count, label, say};
use super::{counterexample, escaped};
use crate::catalog::SolutionKind;
use crate::judge::Evidence;
use crate::model::{Locale, shown};

use crate::suite::{CaseKind, CaseReport, ProgramReport};

/// A program's further failures get a line each.
const DETAILED_FAILURES: usize = 3;

/// A counterexample comes first. It stands for the large cases that it was made small from.
fn by_usefulness<'a>(program: &'a ProgramReport) -> Vec<(&'a CaseReport, &'a Evidence)> {
    let mut failures: Vec<_> = program.failures().collect();
    failures.sort_by_key(|(case, _)| case.story.is_none());
    failures
}

pub fn best_failure(program: &ProgramReport, invocation: &Invocation, locale: Locale) -> String {
    let compile_error =
        program.compile_error.as_ref().map(|error| failure::compile_error(error, locale));
    let first = || {
        by_usefulness(program)
            .first()
            .map(|(case, evidence)| one(program, case, evidence, invocation, locale))
    };
    compile_error.or_else(first).map(|text| format!("\n{text}")).unwrap_or_default()
}

pub fn failures(program: &ProgramReport, invocation: &Invocation, locale: Locale) -> String {
    let mut text = best_failure(program, invocation, locale);
    let failures = by_usefulness(program);
    let has_counterexample =
        failures.first().is_some_and(|(case, _)| case.kind != CaseKind::Stored);
    let (detailed, listed) = failures.split_at(failures.len().min(if has_counterexample {
        1
    } else {
        DETAILED_FAILURES
    }));
    for (case, evidence) in detailed.iter().skip(1) {
        text += &format!("\n{}", one(program, case, evidence, invocation, locale));
    }
    if !listed.is_empty() {
        let (problem, amount) = (escaped(&program.problem.name), listed.len());
        let more = count(amount, "more failure");
        text += &say!(
            locale,
            "\n{more} of {problem}; --case NAME shows one in detail:\n",
            "\n{problem} 문제에서 틀린 케이스가 {amount}개 더 있습니다. 자세히 보려면 --case NAME을 쓰세요:\n"
        );
    }
    for (case, evidence) in listed {
        let reason = evidence.reason.words(locale);
        let reason = escaped(reason.lines().next().unwrap_or_default());
        let line = format!(
            "{} {}: {reason}\n",
            super::verdict(case.verdict(), locale),
            escaped(&case.case.place())
        );
        let mut notes = Paragraphs::after(line, locale);
        evidence.notes.iter().for_each(|note| notes.finding(label::NOTE, note));
        text += &notes.finish();
    }
    text
}

pub fn one(
    program: &ProgramReport,
    case: &CaseReport,
    evidence: &Evidence,
    invocation: &Invocation,
    locale: Locale,
) -> String {
    let ProgramReport { problem, solution, .. } = program;
    let (name, place) = (&case.case.name, case.case.place());
    let subject = match (&case.story, case.kind) {
        (Some(story), _) => counterexample::subject(story, locale),
        (None, CaseKind::Remembered) => say!(locale, "on an earlier counterexample", "지난번 반례"),
        (None, _) => place.clone(),
    };
    let subject = match solution.kind {
        SolutionKind::Main if case.kind == CaseKind::Stored => subject,
        _ => format!("{subject} ({})", shown(&solution.source.path)),
    };
    let mut text = Paragraphs::after(failure::heading(case.verdict(), &subject, locale), locale);
    if let Some(story) = &case.story {
        counterexample::describe(&mut text, story, evidence, locale);
    } else {
        text.finding(label::WHY, &evidence.reason);
        case.hint.iter().for_each(|hint| text.prose(label::HINT, hint));
        text.preview(label::INPUT, &evidence.input);
        text.output(evidence);
        text.stderr_and_notes(evidence);
    }

    let joined = format!("--case={name}");
    let only_this = if name.starts_with('-') { vec![&*joined] } else { vec!["--case", name] };
    let is_counterexample = case.story.is_some() || case.kind == CaseKind::Remembered;
    text.lines(label::FILE, is_counterexample.then(|| escaped(&place)));
    text.lines(label::RERUN, [invocation.judging(None, problem, solution, &only_this)]);
    text.lines(label::KEEP, case.story.as_ref().and_then(|_| invocation.keeping(problem)));
    let shown_input = if is_counterexample { vec!["--input", &place] } else { vec![&**name] };
    text.lines(
        label::SHOW,
        evidence
            .has_replay
            .then(|| invocation.command(&[&["show", &problem.name], &shown_input[..]].concat())),
    );
    text.finish()
}
