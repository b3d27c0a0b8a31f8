//! The repository's own submissions and test data.

use std::fs;

use predicates::str::contains;

use crate::fixture::{Fixture, Report, harness_in, repository, stdout};

#[test]
fn every_submission_and_example_passes_every_case() {
    let report = Report::of(harness_in(repository()).arg("--examples"));
    let failed: Vec<_> =
        report.results().iter().filter(|result| result["verdict"] != "AC").collect();
    assert_eq!((report.code, failed), (0, vec![]), "{:#}", report.json["errors"]);

    let files =
        walkdir::WalkDir::new(repository().join("testdata")).into_iter().map(Result::unwrap);
    let inputs = files.filter(|file| file.path().extension().is_some_and(|it| it == "in")).count();
    let judged = report.results().iter().filter(|result| result["program"] == "main.rs").count();
    assert!(judged >= inputs && inputs > 0, "{judged} of {inputs} cases were judged");
}

/// A small legal input of each problem, and its answer by the rules.
const SMALL: [(&str, &str, &str); 10] = [
    ("16197", "1 3\noo.\n", "1\n"),
    ("13460", "3 5\n#####\n#BRO#\n#####\n", "-1\n"),
    ("16956", "1 2\nSW\n", "0\n"),
    ("5014", "10 1 7 3 1\n", "2\n"),
    ("9376", "2\n2 2\n$$\n**\n3 4\n****\n*$$#\n****\n", "0\n1\n"),
    ("2251", "1 1 2\n", "1 2\n"),
    ("16932", "2 2\n1 0\n0 1\n", "3\n"),
    ("1600", "1\n3 2\n0 1 1\n1 1 0\n", "1\n"),
    ("4991", "3 1\no.*\n2 2\nox\nx*\n0 0\n", "2\n-1\n"),
    ("2151", "2\n#!\n*#\n", "1\n"),
];

fn solutions(number: &str) -> Vec<std::path::PathBuf> {
    let crates =
        fs::read_dir(repository().join("problems")).unwrap().map(|entry| entry.unwrap().path());
    let mut crates = crates
        .filter(|it| it.file_name().unwrap().to_str().unwrap().split('-').next() == Some(number));
    let files = walkdir::WalkDir::new(crates.next().unwrap())
        .into_iter()
        .map(|file| file.unwrap().into_path());
    files.filter(|file| file.extension().is_some_and(|it| it == "rs")).collect()
}

/// The harness cleans what it feeds a solution, so these run the bare executables.
#[test]
fn submissions_read_untidy_input_and_refuse_broken_input() {
    let fixture = Fixture::folder();
    let executable = fixture.path(&format!("Main{}", std::env::consts::EXE_SUFFIX));
    for (number, input, answer) in SMALL {
        for source in solutions(number) {
            let mut rustc = assert_cmd::Command::new("rustc");
            rustc
                .args(["--edition", "2021", "--crate-name", "main", "-o"])
                .arg(&executable)
                .arg(&source)
                .assert()
                .success();
            let run = |input: &str| {
                let run = assert_cmd::Command::new(&executable).write_stdin(input).assert();
                run.append_context("source", source.display().to_string())
                    .append_context("input", format!("{input:?}"))
            };
            for untidy in ["\n", "\r\n", " \n", " \r\n\r\n"] {
                let untidy = input.replace('\n', untidy);
                run(&untidy).success().stdout(answer);
                run(untidy.trim_end()).success().stdout(answer);
            }
            let cuts =
                input.trim_end().match_indices([' ', '\n']).map(|(at, _)| input[..at].to_owned());
            for broken in cuts.chain([String::new(), format!("many{}", &input[1..])]) {
                run(&broken).code(1).stderr(contains("Error"));
            }
        }
    }
}

#[test]
fn a_failure_and_a_counterexample_print_a_show_command_that_works() {
    let fixture = Fixture::folder();
    let wrong = fixture.write("wrong.rs", "fn main() {}").path("wrong.rs");
    for command in ["test", "stress"] {
        let run = harness_in(repository())
            .args([command, "2251", "--solution"])
            .arg(&wrong)
            .assert()
            .code(1);
        let text = stdout(&run);
        let show = text
            .lines()
            .find_map(|line| line.split_once("cargo run -p harness -- show "))
            .unwrap()
            .1;
        harness_in(repository())
            .arg("show")
            .args(shlex::split(show).unwrap())
            .assert()
            .success()
            .stdout(contains("2251-water-jugs"));
    }
}

#[test]
fn the_wolves_checker_takes_any_valid_fencing_and_explains_the_rest() {
    let fixture = Fixture::folder();
    fixture.pair("data/16956/pen", "2 5\nS....\n....W\n", "1\nSDDDD\nDDDDW\n");
    let judge = |fencing: &str| {
        fixture.write("mine.rs", format!("fn main() {{ print!({fencing:?}); }}"));
        fixture.judge(&[
            "16956",
            "--solution",
            "mine.rs",
            "--testdata",
            "data",
            "--root",
            repository().to_str().unwrap(),
        ])
    };
    judge("1\nSD...\nD...W\n").is(0, "pen:AC");
    judge("1\nSD...\n....W\n")
        .is(1, "pen:WA")
        .explains("pen", "the wolf at row 2, column 5 reaches a sheep");
}
