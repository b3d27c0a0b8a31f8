//! The report as JUnit XML: a suite per program, and one for what could not be judged.

use std::time::Duration;

use console::strip_ansi_codes;

use super::invocation::Invocation;
use super::json::english;
use super::markup::{attribute, text};
use super::terminal;
use crate::model::{Locale, Status, Verdict};
use crate::suite::{ProgramReport, Report};

struct TestCase {
    name: String,
    time: Duration,
    status: Status,
    kind: &'static str,
    message: String,
    details: String,
}

impl TestCase {
    fn of_message(name: String, verdict: Verdict, message: &str) -> Self {
        let (message, details) =
            (message.lines().next().unwrap_or_default().into(), message.into());
        Self {
            name,
            time: Duration::ZERO,
            status: verdict.status(),
            kind: verdict.code(),
            message,
            details,
        }
    }
}

pub fn report(report: &Report, invocation: &Invocation) -> String {
    let name =
        |program: &ProgramReport| format!("{} {}", program.problem.name, program.solution.label());
    let mut suites: Vec<_> =
        report.programs.iter().map(|it| (name(it), test_cases(it, invocation))).collect();
    if !report.faults.is_empty() {
        let faults = report.faults.iter().zip(1..);
        let faults = faults.map(|(fault, number)| {
            TestCase::of_message(format!("error {number}"), Verdict::JudgeError, &english(fault))
        });
        suites.push(("harness".into(), faults.collect()));
    }

    let all = counts(suites.iter().flat_map(|(_, cases)| cases));
    let mut xml = format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {all}>\n");
    for (suite, cases) in &suites {
        let suite = attribute(suite);
        xml += &format!("  <testsuite name=\"{suite}\" {}>\n", counts(cases.iter()));
        xml.extend(cases.iter().map(|case| element(&suite, case)));
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}

fn test_cases(program: &ProgramReport, invocation: &Invocation) -> Vec<TestCase> {
    let compile_error = program.compile_error.iter().map(|error| {
        TestCase::of_message("compile".into(), Verdict::CompileError, &english(error))
    });
    let cases = program.cases.iter().map(|case| {
        let evidence = case.evidence.as_deref();
        let reason = evidence.map(|it| english(&it.reason)).unwrap_or_default();
        let details =
            evidence.map(|it| terminal::details(program, case, it, invocation, Locale::English));
        TestCase {
            time: case.usage.cpu,
            details: strip_ansi_codes(&details.unwrap_or_default()).into(),
            ..TestCase::of_message(case.case.name.clone(), case.verdict(), &reason)
        }
    });
    compile_error.chain(cases).collect()
}

fn counts<'a>(cases: impl Iterator<Item = &'a TestCase> + Clone) -> String {
    let with = |status| cases.clone().filter(|case| case.status == status).count();
    let (failures, errors) = (with(Status::Failed), with(Status::Unusable));
    let time = cases.clone().map(|case| case.time).sum::<Duration>().as_secs_f64();
    format!(
        "tests=\"{}\" failures=\"{failures}\" errors=\"{errors}\" time=\"{time:.3}\"",
        cases.count()
    )
}

fn element(suite: &str, case: &TestCase) -> String {
    let (name, time) = (attribute(&case.name), case.time.as_secs_f64());
    let open = format!("    <testcase classname=\"{suite}\" name=\"{name}\" time=\"{time:.3}\"");
    let tag = match case.status {
        Status::Passed => return open + "/>\n",
        Status::Failed => "failure",
        Status::Unusable => "error",
    };
    let (kind, message, details) = (case.kind, attribute(&case.message), text(&case.details));
    format!(
        "{open}>\n      <{tag} type=\"{kind}\" message=\"{message}\">{details}</{tag}>\n    </testcase>\n"
    )
}
