//! What users wrote for commit 2a0b5e6 keeps working. `tests/released/` is such a workspace.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};

use crate::fixture::{Fixture, Report, repository, stdout};

/// A copy of the workspace, whose judge is built with today's library.
fn released() -> Fixture {
    let (fixture, frozen) = (Fixture::folder(), repository().join("harness/tests/released"));
    let entries = walkdir::WalkDir::new(&frozen).into_iter().map(Result::unwrap);
    for file in entries.filter(|entry| entry.file_type().is_file()) {
        let name = file.path().strip_prefix(&frozen).unwrap().to_str().unwrap();
        fixture.write(name, fs::read(file.path()).unwrap());
    }
    let library = json!(repository().join("harness/judges"));
    let manifest = format!(
        "[package]\nname = \"released-judges\"\nedition = \"2024\"\n\n\
         [dependencies]\njudges = {{ path = {library} }}\n"
    );
    fixture.write("harness/judges/Cargo.toml", manifest);
    fixture.write("Cargo.lock", fs::read(repository().join("Cargo.lock")).unwrap());
    fixture
}

/// The library is built once for all runs of these tests, from crates that Cargo already has.
fn harness(fixture: &Fixture, line: &str) -> Command {
    let mut harness = fixture.harness();
    harness
        .args(line.split(' '))
        .env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("released"))
        .env("CARGO_NET_OFFLINE", "true");
    harness
}

fn report(fixture: &Fixture, line: &str) -> Report {
    Report::of(&mut harness(fixture, line))
}

/// The object has these fields, and may have more. A type's name stands for any value of that type.
#[track_caller]
fn has_fields(object: &Value, fields: Value) {
    for (name, wanted) in fields.as_object().unwrap() {
        let is_right = object.get(name).is_some_and(|found| match wanted.as_str() {
            Some("<number>") => found.is_number(),
            Some("<string>") => found.is_string(),
            Some("<array>") => found.is_array(),
            _ => found == wanted,
        });
        assert!(is_right, "{name} is not {wanted} in {object:#}");
    }
}

/// One test, as copies of the workspace that build the judge at once would undo each other's builds.
#[test]
fn a_judge_in_one_file_serves_every_command() {
    let fixture = released();
    judge_checks_outputs(&fixture);
    judge_generates_inputs(&fixture);
    judge_replays(&fixture);
    judge_audits(&fixture);
}

fn judge_checks_outputs(fixture: &Fixture) {
    let right = report(fixture, "test way-out");
    right.is(0, "column:AC corner:AC walled:AC");
    has_fields(&right.json, json!({ "untested": [], "errors": [], "exit_code": 0 }));

    let line = "1 --solution attempts/gives-up.rs";
    let (wrong, hint) = (report(fixture, line), "Either way round the corner is right.");
    wrong.is(1, "column:WA corner:WA walled:AC");
    has_fields(&wrong.json, json!({ "exit_code": 1 }));
    has_fields(
        wrong.case("corner"),
        json!({
            "problem": "1-way-out", "program": "<string>", "path": "<string>", "notes": "<array>",
            "cpu_ms": "<number>", "wall_ms": "<number>", "memory_kib": "<number>",
            "reason": "that is no shortest way to row 2, column 2", "hint": hint,
        }),
    );
    // What exists in one language is shown in every language.
    let in_korean = harness(fixture, line).env("HARNESS_LANG", "ko").assert().code(1);
    in_korean.stdout(contains(hint).and(contains("that is no shortest way")));

    let examples = report(fixture, "1 --examples --case corner");
    examples.is(1, "corner:AC corner:TLE");
    assert!(examples.results()[1]["reason"].to_string().contains("0.125 s"), "{:#}", examples.json);
}

fn judge_generates_inputs(fixture: &Fixture) {
    let right = report(fixture, "stress 1 --seed 1 --cases 200");
    assert_eq!(right.code, 0, "{:#}", right.json);
    has_fields(
        &right.json,
        json!({
            "seed": 1, "cases": 200, "seconds": "<number>", "counterexample": null,
            "distinct_inputs": "<number>", "distinct_answers": "<number>", "warning": null,
        }),
    );

    let wrong = report(fixture, "stress 1 --seed 1 --cases 200 --solution attempts/gives-up.rs");
    assert_eq!(wrong.code, 1, "{:#}", wrong.json);
    has_fields(
        &wrong.json["counterexample"],
        json!({
            "verdict": "WA", "input": "<string>", "expected": "<string>", "actual": "-1\n",
            "reason": "<string>", "notes": "<array>", "origin": "<string>",
            "original_bytes": "<number>", "file": "<string>",
        }),
    );
}

fn judge_replays(fixture: &Fixture) {
    for (line, parts) in [
        ("show 1 corner", ["S walker", "1 of 2, goal 2", "Step 2: down to row 2, column 2."]),
        ("show 1 walled", ["Within 2 steps.", "S ~ ~ # . E", "There is no way."]),
    ] {
        let shown = stdout(&harness(fixture, line).assert().success());
        assert!(parts.iter().all(|part| shown.contains(part)), "{shown}");
    }
    harness(fixture, "show 1 corner --html way.html").assert().success();
    assert!(fixture.read("way.html").contains("Step 1: right to row 1, column 2."));
}

fn judge_audits(fixture: &Fixture) {
    let clean = harness(fixture, "audit").assert().success();
    clean.stdout(contains("clean").count(3).and(contains("duplicates, inputs, answers, bounds")));

    fixture.remove("testdata/1-way-out/column.in").remove("testdata/1-way-out/column.out");
    fixture.pair("testdata/1-way-out/tiny", "1 1\nS\n", "-1\n");
    let faulty = harness(fixture, "audit 1").assert().code(2);
    faulty.stderr(contains("has R = 6").and(contains("line 1: one cell is too few")));
}

#[test]
fn manifests_are_read_as_they_were() {
    let fixture = released();
    let listed = stdout(&harness(&fixture, "list").assert().success());
    let rows = listed.lines().skip(1).map(|row| Vec::from_iter(row.split_whitespace()).join(" "));
    assert_eq!(
        Vec::from_iter(rows),
        [
            "1-way-out 출구 찾기 7.5 s 128 MB 3 checker kit stored cases",
            "2-third 2 s 64 MB 2 floats stored cases",
            "3-split 2 s 256 MB 2 checker checker, validator, generator, reference generated inputs",
        ]
    );
    report(&fixture, "third").is(0, "large:AC small:AC");
}

#[test]
fn a_language_table_is_obeyed() {
    let fixture = released();
    for language in ["", " --language ox2021", " --language patois"] {
        report(&fixture, &format!("2 --solution attempts/third.ox{language}"))
            .is(1, "large:WA small:AC")
            .explains("large", "overflow");
    }
    let absent = harness(&fixture, "2 --solution attempts/third.absent").assert().code(2);
    absent.stderr(contains("install the absent interpreter"));
}

#[test]
fn helper_files_check_generate_answer_and_validate() {
    let fixture = released();
    report(&fixture, "3-split --generated 5").then_generated(5).is(0, "singlegen.rs:AC ten:AC");
    report(&fixture, "3 --solution attempts/gives-up.rs --case ten")
        .is(1, "ten:PE")
        .explains("ten", "two parts are wanted");

    let wrong =
        report(&fixture, "stress 3 --seed 1 --cases 50 --solution attempts/split-below-50.rs");
    assert_eq!(wrong.code, 1, "{:#}", wrong.json);
    has_fields(
        &wrong.json["counterexample"],
        json!({
            "verdict": "WA", "input": "50\n", "expected": "1 49\n", "actual": "1 48\n",
            "reason": "the parts do not make the sum",
        }),
    );

    fixture.pair("testdata/3-split/one", "1\n", "0 1\n");
    harness(&fixture, "audit 3").assert().code(2).stderr(contains("must be from 2 to 1000"));
}
