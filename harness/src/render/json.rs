//! The report as JSON. Fields may be added, and are never removed or renamed.

use std::time::Duration;

use serde::Serialize;

use crate::model::{Usage, Verdict, shown};
use crate::suite::{ProgramReport, Report};

#[derive(Serialize)]
struct Document<'a> {
    results: Vec<Entry<'a>>,
    untested: Vec<&'a str>,
    errors: &'a [String],
    exit_code: u8,
}

#[derive(Serialize)]
struct Entry<'a> {
    problem: &'a str,
    program: &'a str,
    case: Option<&'a str>,
    verdict: &'static str,
    cpu_ms: f64,
    wall_ms: f64,
    memory_kib: u64,
    path: Option<String>,
    reason: Option<&'a str>,
    hint: Option<&'a str>,
    notes: &'a [String],
}

pub fn report(report: &Report) -> String {
    let untested = report.programs.iter().filter(|program| program.verdict().is_none());
    let mut untested: Vec<_> = untested.map(|program| program.problem.name.as_str()).collect();
    untested.dedup();
    let results = report.programs.iter().flat_map(entries).collect();
    document(&Document {
        results,
        untested,
        errors: &report.faults,
        exit_code: report.status() as u8,
    })
}

pub fn document(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("a report is plain data") + "\n"
}

fn entries<'a>(program: &'a ProgramReport) -> impl Iterator<Item = Entry<'a>> {
    let entry = |verdict: Verdict, usage: Usage, reason| Entry {
        problem: &program.problem.name,
        program: &program.solution.label,
        case: None,
        verdict: verdict.code(),
        cpu_ms: milliseconds(usage.cpu),
        wall_ms: milliseconds(usage.wall),
        memory_kib: usage.memory / 1024,
        path: None,
        reason,
        hint: None,
        notes: &[],
    };
    let compile_error = program.compile_error.as_ref().map(|error| error.message.as_str());
    let compile_error =
        compile_error.map(|message| entry(Verdict::CompileError, Usage::default(), Some(message)));
    compile_error.into_iter().chain(program.cases.iter().map(move |case| Entry {
        case: Some(&case.case.name),
        path: case.case.path().map(shown),
        hint: case.hint.as_deref(),
        notes: case.evidence.as_ref().map_or(&[], |evidence| &evidence.notes),
        ..entry(
            case.verdict,
            case.usage,
            case.evidence.as_ref().map(|evidence| evidence.reason.as_str()),
        )
    }))
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1e3
}
