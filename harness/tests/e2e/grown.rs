//! Inputs grown to the problem's bounds, which catch what only size can show.

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::json;

use crate::fixture::{Fixture, Report, sum_workspace, summing};

/// The generator of `7-sum` makes at most 40 numbers. This validator allows 20,000, and says so.
fn bounded() -> Fixture {
    let bound = r#"let count: i64 = input.lines().next().unwrap().parse().unwrap();
        if !(1..=20_000).contains(&count) {
            eprintln!("Integer parameter [name=N] equals to {count}, violates the range [1, 20000]");
            std::process::exit(3);
        }
        let [count"#;
    let fixture = sum_workspace();
    fixture.write(
        "testdata/7-sum/validator.rs",
        include_str!("../programs/sum_validator.rs").replace("let [count", bound),
    );
    fixture
}

fn judge(fixture: &Fixture, mistake: &str, options: &[&str]) -> Report {
    fixture
        .write("problems/7-sum/src/main.rs", summing(mistake))
        .judge(&[&["7", "--generated", "1"], options].concat())
}

#[test]
fn a_pass_names_the_bounds_that_were_reached_in_judging_stress_and_bench() {
    let fixture = bounded();
    let report = judge(&fixture, "", &[]);
    assert_eq!((report.code, &report.json["programs"][0]["bounds"]), (0, &json!(["N = 20,000"])));
    // 20,000 times 999 with a space, and the first line.
    assert_eq!(report.json["programs"][0]["largest_input_bytes"], 80_006);
    for command in [&["--generated", "1"][..], &["stress", "7", "--cases", "1"]] {
        fixture
            .run(command)
            .success()
            .stdout(contains("grown inputs").and(contains("reached N = 20,000")));
    }
    fixture.run(&["bench", "7", "--runs", "1"]).success().stdout(contains("grown-"));
    judge(&fixture, "", &["--case", "small"]).is(0, "small:AC");
}

#[test]
fn a_short_array_is_caught_and_shrunk() {
    let fixture = bounded();
    let report = judge(&fixture, "assert!(numbers.len() <= 50);", &[]);
    let found = report.results().last().unwrap();
    assert_eq!(
        (report.code, &found["verdict"], &found["source"]),
        (1, &json!("RE"), &json!("grown"))
    );
    assert!(std::fs::read_to_string(found["path"].as_str().unwrap()).unwrap().starts_with("51\n"));
    fixture
        .run(&["stress", "7", "--cases", "1", "--seed", "1"])
        .code(1)
        .stdout(contains("RE on an input grown"));
}

#[test]
fn an_answer_beyond_32_bits_is_said_to_be_perhaps_against_the_statement() {
    for (answer, is_doubted) in [(2_147_483_647_u64, false), (2_147_483_648, true)] {
        let fixture = bounded();
        let twist =
            format!("let numbers = if numbers.len() > 50 {{ vec![{answer}] }} else {{ numbers }};");
        let report = judge(fixture.write("testdata/7-sum/correct.rs", summing(&twist)), "", &[]);
        let found = report.results().last().unwrap();
        assert_eq!(found["verdict"], "WA");
        assert_eq!(found["notes"].to_string().contains("32 bits"), is_doubted, "{found}");

        let again = judge(&fixture, "", &[]);
        let first = again.results().first().unwrap();
        assert!(first["case"].as_str().unwrap().starts_with("counterexample-grown-"), "{first}");
        assert_eq!(first["notes"].to_string().contains("32 bits"), is_doubted, "{first}");
    }
}

#[test]
fn what_is_too_slow_only_at_full_size_is_tle_and_its_input_is_kept() {
    let report = judge(
        &bounded(),
        "while std::hint::black_box(numbers.len() == 20_000) {}",
        &["--time-limit", "0.2"],
    );
    let found = report.results().last().unwrap();
    assert_eq!((&found["verdict"], &found["notes"]), (&json!("TLE"), &json!([])), "{found}");
    assert!(
        std::fs::read_to_string(found["path"].as_str().unwrap()).unwrap().starts_with("20000\n")
    );
}

#[test]
fn an_input_on_which_the_references_fail_or_differ_is_not_used() {
    for (file, flaw) in [
        ("correct.rs", "assert!(numbers.len() <= 50);"),
        ("correct2.rs", "let numbers = &numbers[..numbers.len().min(50)];"),
    ] {
        let fixture = bounded();
        // Only zeros have the same sum in both references.
        let report = judge(
            fixture.write(&format!("testdata/7-sum/{file}"), summing(flaw)),
            "assert!(numbers.len() <= 50 || numbers.iter().all(|&it| it == 0));",
            &[],
        );
        assert_eq!(report.code, 0, "{file}: {:#}", report.results().last().unwrap());
    }
}

#[test]
fn an_answer_that_comes_of_a_bug_in_the_only_reference_fails_no_solution() {
    // In the judge's build this wraps round in silence, from 33 numbers of 999 on.
    let narrow = "let numbers = if numbers.len() <= 50 { numbers } else {
        vec![numbers.iter().fold(0, |sum: i16, &it| sum + it as i16) as u64] };";
    let fixture = bounded();
    fixture.write("testdata/7-sum/correct.rs", summing(narrow));
    let report = judge(&fixture, "", &[]);
    let notes = report.json["programs"][0]["notes"].to_string();
    assert_eq!(report.code, 0, "{:#}", report.results().last().unwrap());
    assert!(notes.contains("the reference has a bug") && notes.contains("correct.rs:8"), "{notes}");
    fixture
        .run(&["stress", "7", "--cases", "1"])
        .success()
        .stdout(contains("the reference has a bug"));

    // A crash does not rest on the answer.
    let report = judge(&fixture, "assert!(numbers.iter().sum::<u64>() < 99_999);", &[]);
    assert_eq!((report.code, &report.results().last().unwrap()["verdict"]), (1, &json!("RE")));
}

#[test]
fn where_nothing_can_be_grown_the_summary_says_that_time_is_untested() {
    let fixture = sum_workspace();
    fixture.remove("testdata/7-sum/validator.rs");
    fixture
        .run(&["--generated", "5"])
        .success()
        .stdout(contains("nothing here tests the running time"));
}
