//! The report as JSON. Fields may be added, and are never removed or renamed.

use std::time::Duration;

use serde::Serialize;

use super::words::Words;
use crate::finding::CompileError;
use crate::model::{Locale, Usage, Verdict, shown};
use crate::suite::{ProgramReport, Report};

#[derive(Serialize)]
struct Document<'a> {
    results: Vec<Entry<'a>>,
    untested: Vec<&'a str>,
    errors: Vec<String>,
    exit_code: u8,
}

#[derive(Serialize)]
struct Entry<'a> {
    problem: &'a str,
    program: String,
    case: Option<&'a str>,
    verdict: &'static str,
    cpu_ms: f64,
    wall_ms: f64,
    memory_kib: u64,
    path: Option<String>,
    kind: Option<&'static str>,
    reason: Option<String>,
    hint: Option<&'a str>,
    notes: Vec<String>,
}

pub fn report(report: &Report) -> String {
    let untested = report.programs.iter().filter(|program| program.verdict().is_none());
    let mut untested: Vec<_> = untested.map(|program| program.problem.name.as_str()).collect();
    untested.dedup();
    let results = report.programs.iter().flat_map(entries).collect();
    document(&Document {
        results,
        untested,
        errors: all_english(&report.faults),
        exit_code: report.status() as u8,
    })
}

pub fn document(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("a report is plain data") + "\n"
}

pub fn english(finding: &impl Words) -> String {
    finding.words(Locale::English)
}

pub fn all_english(findings: &[impl Words]) -> Vec<String> {
    findings.iter().map(english).collect()
}

fn entries<'a>(program: &'a ProgramReport) -> impl Iterator<Item = Entry<'a>> {
    let entry = |verdict: Verdict, usage: Usage| Entry {
        problem: &program.problem.name,
        program: program.solution.label(),
        case: None,
        verdict: verdict.code(),
        cpu_ms: milliseconds(usage.cpu),
        wall_ms: milliseconds(usage.wall),
        memory_kib: usage.memory / 1024,
        path: None,
        kind: None,
        reason: None,
        hint: None,
        notes: Vec::new(),
    };
    let compile_error = program.compile_error.as_ref().map(|error| Entry {
        kind: Some(CompileError::KIND),
        reason: Some(english(error)),
        ..entry(Verdict::CompileError, Usage::default())
    });
    compile_error.into_iter().chain(program.cases.iter().map(move |case| {
        let evidence = case.evidence.as_deref();
        Entry {
            case: Some(&case.case.name),
            path: case.case.path().map(shown),
            kind: evidence.map(|evidence| evidence.reason.kind()),
            reason: evidence.map(|evidence| english(&evidence.reason)),
            hint: case.hint.as_deref(),
            notes: evidence.map(|evidence| all_english(&evidence.notes)).unwrap_or_default(),
            ..entry(case.verdict(), case.usage)
        }
    }))
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1e3
}
