//! The report as text: a line per program, the failures in detail, a summary.

use std::collections::BTreeMap;

use console::style;

use super::failure::{self, Paragraphs};
use super::invocation::Invocation;
use super::table::table;
use super::words::{Words, count, label, say, users_locale};
use super::{escaped, megabytes, milliseconds};
use crate::catalog::SolutionKind;
use crate::judge::Evidence;
use crate::model::{Locale, Status, Verdict, shown};
use crate::suite::{CaseReport, ProgramReport, Report};

/// A program's further failures get a line each.
const DETAILED_FAILURES: usize = 3;

pub fn report(report: &Report, invocation: &Invocation) {
    let locale = users_locale();
    let names_programs =
        report.programs.iter().any(|program| program.solution.kind != SolutionKind::Main);
    let rows: Vec<_> =
        report.programs.iter().map(|program| row(program, names_programs, locale)).collect();
    let mut text = table("<<<<>>>", &rows);
    for program in &report.programs {
        text += &failures(program, invocation, locale);
    }
    super::print(text + if rows.is_empty() { "" } else { "\n" });
    super::errors(&report.faults);
    if !rows.is_empty() {
        super::print(summary(report, locale));
    }
}

fn row(program: &ProgramReport, names_programs: bool, locale: Locale) -> Vec<String> {
    let ProgramReport { problem, solution, cases, .. } = program;
    let mut row = vec![
        program.verdict().map_or(style("--").yellow().to_string(), |it| super::verdict(it, locale)),
        escaped(&problem.name),
        escaped(problem.title()),
        if names_programs { escaped(&solution.label()) } else { String::new() },
    ];
    let (passed, all) = (cases.len() - program.failures().count(), cases.len());
    let usages = || cases.iter().map(|case| case.usage);
    match (usages().map(|usage| usage.cpu).max(), usages().map(|usage| usage.memory).max()) {
        (Some(cpu), Some(memory)) => row.extend([
            say!(locale, "{passed}/{all} cases", "{passed}/{all} 통과"),
            milliseconds(cpu),
            megabytes(memory),
        ]),
        _ => {
            row.extend(program.verdict().is_none().then(|| say!(locale, "untested", "채점 안 함")))
        }
    }
    row
}

fn failures(program: &ProgramReport, invocation: &Invocation, locale: Locale) -> String {
    if let Some(error) = &program.compile_error {
        return format!("\n{}", failure::compile_error(error, locale));
    }
    let mut failures = program.failures();
    let detailed = failures.by_ref().take(DETAILED_FAILURES);
    let mut text: String = detailed
        .map(|(case, evidence)| {
            format!("\n{}", details(program, case, evidence, invocation, locale))
        })
        .collect();
    let listed: Vec<_> = failures.collect();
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

pub fn details(
    program: &ProgramReport,
    case: &CaseReport,
    evidence: &Evidence,
    invocation: &Invocation,
    locale: Locale,
) -> String {
    let ProgramReport { problem, solution, .. } = program;
    let name = &case.case.name;
    let subject = match solution.kind {
        SolutionKind::Main => case.case.place(),
        _ => format!("{} ({})", case.case.place(), solution.label()),
    };
    let mut text = Paragraphs::after(failure::heading(case.verdict(), &subject, locale), locale);
    text.finding(label::WHY, &evidence.reason);
    case.hint.iter().for_each(|hint| text.prose(label::HINT, hint));
    text.preview(label::INPUT, &evidence.input);
    text.output(evidence);
    text.stderr_and_notes(evidence);

    let (joined, path) = (format!("--case={name}"), shown(&solution.source.path));
    let mut rerun = if name.starts_with('-') {
        vec![&*problem.name, &joined]
    } else {
        vec![&*problem.name, "--case", name]
    };
    if solution.kind != SolutionKind::Main {
        rerun.extend(["--solution", &path]);
    }
    text.lines(label::RERUN, [invocation.judging(&rerun)]);
    text.lines(
        label::SHOW,
        evidence.has_replay.then(|| invocation.command(&["show", &problem.name, name])),
    );
    text.finish()
}

fn summary(report: &Report, locale: Locale) -> String {
    let mut tally: BTreeMap<Verdict, usize> = BTreeMap::new();
    report.verdicts().for_each(|verdict| *tally.entry(verdict).or_default() += 1);
    let passed = tally.remove(&Verdict::Accepted).unwrap_or(0);
    let failed: usize = tally.values().sum();
    let mut text =
        say!(locale, "{passed} passed, {failed} failed", "{passed}개 통과, {failed}개 실패");
    if !tally.is_empty() {
        let kind = |(verdict, times): (&Verdict, &usize)| {
            say!(locale, "{times} {}", "{} {times}개", verdict.code())
        };
        text += &format!(" ({})", tally.iter().map(kind).collect::<Vec<_>>().join(", "));
    }
    match report.programs.iter().filter(|program| program.verdict().is_none()).count() {
        0 => {}
        untested => text += &say!(locale, ", {untested} untested", ", {untested}개 채점 안 함"),
    }
    if let faults @ 1.. = report.faults.len() {
        let errors = count(faults, "error");
        text += &say!(locale, ", {errors}", ", 오류 {faults}개");
    }
    let text =
        if report.status() == Status::Passed { style(text).green() } else { style(text).red() };
    say!(locale, "{} in {:.1} s\n", "{} ({:.1}초)\n", text.bold(), report.elapsed.as_secs_f64())
}
