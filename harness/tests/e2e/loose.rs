//! The user's own brute force and generator, with or without a problem.

use predicates::str::contains;

use crate::fixture::{Fixture, Report, summing};

/// Always 20 numbers, from 2 to 30.
const GENERATOR: &str = r#"fn main() {
    let seed: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let number = |index: u64| ((seed % 1009 + index * index * 7) % 29 + 2).to_string();
    println!("20\n{}", (0..20).map(number).collect::<Vec<_>>().join(" "));
}"#;
/// Counts equal numbers once.
const MISTAKE: &str =
    "let numbers: std::collections::BTreeSet<u64> = numbers.into_iter().collect();";

fn three_files() -> Fixture {
    let fixture = Fixture::folder();
    fixture
        .write("my.rs", summing(MISTAKE))
        .write("brute.rs", summing(""))
        .write("gen.rs", GENERATOR);
    fixture
}

fn stress(fixture: &Fixture, more: &[&str]) -> Report {
    let words = [
        "stress",
        "my.rs",
        "--reference",
        "brute.rs",
        "--generator",
        "gen.rs",
        "--seed",
        "1",
        "--cases",
        "20",
    ];
    fixture.judge(&[&words[..], &["--shrink-seconds", "600"], more].concat())
}

#[test]
fn three_loose_files_give_a_small_counterexample_within_the_generators_values() {
    let fixture = three_files();
    let before = fixture.snapshot();
    let found = &stress(&fixture, &[]).json["counterexample"];
    assert_eq!(found["input"], "2\n2 2\n");
    assert!(found["notes"].to_string().contains("legal was not checked"), "{found}");
    assert_eq!(fixture.snapshot(), before);
    fixture
        .run(&["stress", "my.rs", "--reference", "brute.rs"])
        .code(2)
        .stderr(contains("has no generator"));
}

#[test]
fn a_validator_and_a_checker_can_be_given_too() {
    let fixture = three_files();
    fixture
        .write("valid.rs", include_str!("../programs/sum_validator.rs"))
        .write("any.rs", "fn main() {}");
    let found = &stress(&fixture, &["--validator", "valid.rs"]).json["counterexample"];
    assert_eq!(
        (found["input"].as_str(), found["notes"].to_string()),
        (Some("2\n1 1\n"), "[]".into())
    );
    assert_eq!(stress(&fixture, &["--checker", "any.rs"]).code, 0);
}

#[test]
fn in_a_crate_examples_serve_as_brute_force_and_generator() {
    let fixture = Fixture::new();
    fixture.problem("1-act", "", &summing(MISTAKE)).case("one", "1\n5\n", "5\n");
    for (name, source) in
        [("brute-1", summing("")), ("gen-1", GENERATOR.into()), ("general", summing(""))]
    {
        fixture.write(&format!("problems/1-act/examples/{name}.rs"), source);
    }
    fixture.run(&["1"]).code(1).stdout(contains("2 2"));
    let report = fixture.judge(&["--examples", "--generated", "0"]);
    let programs: Vec<_> = report.results().iter().map(|it| &it["program"]).collect();
    assert_eq!(programs, ["main.rs", "examples/brute-1.rs", "examples/general.rs"]);
}
