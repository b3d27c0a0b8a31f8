//! An input's last blank line may be stray, and may be an empty list.

use crate::fixture::{Fixture, summing};

/// Sums the second line, and crashes if there is none.
const READS_TWO_LINES: &str = r#"fn main() {
    let line = std::io::stdin().lines().nth(1).unwrap().unwrap();
    println!("{}", line.split_whitespace().map(|it| it.parse::<i64>().unwrap()).sum::<i64>());
}"#;

/// Crashes on an empty line, wherever it is.
const HATES_EMPTY_LINES: &str = r#"fn main() {
    let lines: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    assert!(lines.iter().all(|line| !line.is_empty()));
    let numbers = lines[1..].iter().flat_map(|line| line.split(' '));
    println!("{}", numbers.map(|it| it.parse::<i64>().unwrap()).sum::<i64>());
}"#;

const WANTS_TWO_LINES: &str = "fn main() { assert_eq!(std::io::stdin().lines().count(), 2) }";

fn with_solutions() -> Fixture {
    let fixture = Fixture::new();
    fixture.write("two.rs", READS_TWO_LINES).write("hates.rs", HATES_EMPTY_LINES);
    fixture
}

#[test]
fn without_helpers_either_reading_passes() {
    let fixture = with_solutions();
    fixture.case("empty", "0\r\n\r\n", "0").case("stray", "2\n1 2\n\n\n", "3");
    fixture.judge(&["1", "two.rs"]).is(0, "empty:AC stray:AC");
    fixture.judge(&["1", "hates.rs"]).is(0, "empty:AC stray:AC");
    fixture.case("empty", "0\n\n", "1");
    fixture.judge(&["1", "two.rs"]).is(1, "empty:WA stray:AC");
    fixture
        .harness()
        .args(["run", "1", "two.rs"])
        .write_stdin("0\n\n")
        .assert()
        .success()
        .stdout("0\n");
}

#[test]
fn a_validator_or_a_reference_tells_data_from_a_stray_line() {
    for (file, helper) in [("validator.rs", WANTS_TWO_LINES), ("correct.rs", READS_TWO_LINES)] {
        let fixture = with_solutions();
        fixture.case("empty", "0\n\n\n", "0").case("stray", "2\n1 2\n\n", "3");
        fixture.write(&format!("testdata/1-act/{file}"), helper);
        fixture.judge(&["1", "two.rs", "--generated", "0"]).is(0, "empty:AC stray:AC");
        fixture.judge(&["1", "hates.rs", "--generated", "0"]).is(1, "empty:RE stray:AC");
    }
}

#[test]
fn what_a_generator_prints_reaches_the_solution_and_stays_in_its_counterexample() {
    let fixture = with_solutions();
    fixture.case("a", "1\n5\n", "5").write("testdata/1-act/correct.rs", summing(""));
    fixture.write("testdata/1-act/generator.rs", r#"fn main() { print!("0\r\n\r\n") }"#);
    fixture.write("testdata/1-act/validator.rs", WANTS_TWO_LINES);
    fixture.run(&["stress", "1", "two.rs", "--cases", "3"]).success();
    fixture.run(&["stress", "1", "hates.rs", "--cases", "3"]).code(1);
    let report = fixture.judge(&["1", "hates.rs", "--case", "counterexample-*"]);
    assert_eq!(report.results()[0]["verdict"], "RE");
}

#[test]
fn what_the_archive_stores_is_not_cleaned() {
    let fixture = with_solutions();
    fixture.write("testdata/1-act/metadata.yaml", "title: sum\n").case("sample_1", "0\n\n", "0");
    fixture.judge(&["1", "two.rs"]).is(0, "sample_1:AC");
    fixture.judge(&["1", "hates.rs"]).is(1, "sample_1:RE");
}

#[test]
fn add_keeps_a_blank_line_unless_it_is_known_to_be_stray() {
    let fixture = Fixture::new();
    fixture.write("answer", "0");
    let added = |name: &str| {
        let arguments = ["add", "1", name, "--output", "answer"];
        fixture.harness().args(arguments).write_stdin("0\r\n\r\n\r\n").assert().success();
        fixture.read(&format!("testdata/1-act/{name}.in"))
    };
    assert_eq!(added("unknown"), "0\n\n\n");
    fixture.write("testdata/1-act/validator.rs", WANTS_TWO_LINES);
    assert_eq!(added("known"), "0\n\n");
}

#[test]
fn a_no_break_space_that_is_data_survives() {
    let fixture = Fixture::new();
    fixture.case("a", "hex\n\u{a0}\n", "c2a00a").judge(&[]).is(0, "a:AC");
}
