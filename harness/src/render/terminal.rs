//! The report as text: a line per program, the failures in detail, a summary.

use std::collections::BTreeMap;

use console::style;

use super::failure::{self, paragraph, prose};
use super::invocation::Invocation;
use super::table::table;
use super::{escaped, megabytes, milliseconds};
use crate::model::{Status, Verdict, count, shown};
use crate::suite::{CaseReport, ProgramReport, Report};

/// A program's further failures get a line each.
const DETAILED_FAILURES: usize = 3;
const LISTED_FAULTS: usize = 20;

pub fn report(report: &Report, invocation: &Invocation) {
    let names_programs = report.programs.iter().any(|program| program.solution.label != "main.rs");
    let rows: Vec<_> = report.programs.iter().map(|program| row(program, names_programs)).collect();
    let mut text = table("<<<<>>>", &rows);
    for program in &report.programs {
        text += &failures(program, invocation);
    }
    super::print(text + if rows.is_empty() { "" } else { "\n" });
    faults(&report.faults);
    if !rows.is_empty() {
        super::print(summary(report));
    }
}

/// A case that failed in the last round, shown as soon as it has run again.
pub fn retried(problem: &str, case: &str, verdict: Verdict) -> String {
    format!(
        "{} {} {}, which failed before\n",
        super::verdict(verdict),
        escaped(problem),
        escaped(case)
    )
}

pub fn faults(faults: &[String]) {
    faults.iter().take(LISTED_FAULTS).for_each(|fault| super::error(fault));
    if faults.len() > LISTED_FAULTS {
        super::error(&format!("and {} more", faults.len() - LISTED_FAULTS));
    }
}

fn row(program: &ProgramReport, names_programs: bool) -> Vec<String> {
    let ProgramReport { problem, solution, cases, .. } = program;
    let mut row = vec![
        program.verdict().map_or(style("--").yellow().to_string(), super::verdict),
        escaped(&problem.name),
        escaped(problem.title()),
        if names_programs { escaped(&solution.label) } else { String::new() },
    ];
    let passed = cases.iter().filter(|case| case.verdict == Verdict::Accepted).count();
    let usages = || cases.iter().map(|case| case.usage);
    match (usages().map(|usage| usage.cpu).max(), usages().map(|usage| usage.memory).max()) {
        (Some(cpu), Some(memory)) => row.extend([
            format!("{passed}/{} cases", cases.len()),
            milliseconds(cpu),
            megabytes(memory),
        ]),
        _ => row.extend(program.verdict().is_none().then(|| "untested".into())),
    }
    row
}

fn failures(program: &ProgramReport, invocation: &Invocation) -> String {
    if let Some(error) = &program.compile_error {
        return failure::compile_error(error);
    }
    let failed: Vec<_> =
        program.cases.iter().filter(|case| case.verdict != Verdict::Accepted).collect();
    let (detailed, listed) = failed.split_at(failed.len().min(DETAILED_FAILURES));
    let mut text: String = detailed.iter().map(|case| details(program, case, invocation)).collect();
    if !listed.is_empty() {
        let more = count(listed.len(), "more failure");
        text += &format!(
            "\n{more} of {}; --case NAME shows one in detail:\n",
            escaped(&program.problem.name)
        );
    }
    for case in listed {
        let Some(evidence) = &case.evidence else { continue };
        let reason = evidence.reason.lines().next().unwrap_or_default();
        text += &format!(
            "{} {}: {}\n",
            super::verdict(case.verdict),
            escaped(&case.case.place()),
            escaped(reason)
        );
        text.extend(evidence.notes.iter().map(|note| prose("note", note)));
    }
    text
}

pub fn details(program: &ProgramReport, case: &CaseReport, invocation: &Invocation) -> String {
    let Some(evidence) = &case.evidence else { return String::new() };
    let (problem, label, name) = (program.problem, &program.solution.label, &case.case.name);
    let subject = if label == "main.rs" {
        case.case.place()
    } else {
        format!("{} ({label})", case.case.place())
    };
    let mut text = failure::heading(case.verdict, &subject) + &prose("why", &evidence.reason);
    text.extend(case.hint.iter().map(|hint| prose("hint", hint)));
    text += &failure::preview("input", &evidence.input);
    text += &failure::findings(case.verdict, evidence);

    let (joined, path) = (format!("--case={name}"), shown(&program.solution.source.path));
    let mut rerun = if name.starts_with('-') {
        vec![&*problem.name, &joined]
    } else {
        vec![&*problem.name, "--case", name]
    };
    if label.starts_with("examples/")
        && !invocation.solution.iter().any(|word| word == "--solution")
    {
        rerun.extend(["--solution", &path]);
    }
    text += &paragraph("rerun", [invocation.judging(&rerun)]);
    if evidence.has_replay {
        text += &paragraph("show", [invocation.command(&["show", &problem.name, name])]);
    }
    text
}

fn summary(report: &Report) -> String {
    let mut tally: BTreeMap<Verdict, usize> = BTreeMap::new();
    report.verdicts().for_each(|verdict| *tally.entry(verdict).or_default() += 1);
    let passed = tally.remove(&Verdict::Accepted).unwrap_or(0);
    let mut text = format!("{passed} passed, {} failed", tally.values().sum::<usize>());
    if !tally.is_empty() {
        let kinds: Vec<_> =
            tally.iter().map(|(verdict, times)| format!("{times} {}", verdict.code())).collect();
        text += &format!(" ({})", kinds.join(", "));
    }
    match report.programs.iter().filter(|program| program.verdict().is_none()).count() {
        0 => {}
        untested => text += &format!(", {untested} untested"),
    }
    if !report.faults.is_empty() {
        text += &format!(", {}", count(report.faults.len(), "error"));
    }
    let text =
        if report.status() == Status::Passed { style(text).green() } else { style(text).red() };
    format!("{} in {:.1} s\n", text.bold(), report.elapsed.as_secs_f64())
}
