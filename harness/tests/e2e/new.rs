//! Starting workspaces, problems and judges.

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;

use crate::fixture::{Fixture, repository};

fn initialised() -> Fixture {
    let fixture = Fixture::folder();
    fixture.run(&["init"]).success();
    fixture
}

fn cargo(fixture: &Fixture) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(fixture.root()).env_remove("CARGO_TARGET_DIR");
    cargo
}

#[test]
fn a_new_workspace_takes_a_problem_helpers_a_case_and_a_stress() {
    let fixture = initialised();
    fixture.run(&["new", "1000-a-plus-b", "--judge"]).success().stdout(contains("correct.rs"));
    fixture.run(&["--generated", "0"]).code(2).stdout(contains("untested"));
    fixture.harness().args(["add", "1000", "first"]).write_stdin("20 22").assert().success();
    assert_eq!(fixture.read("testdata/1000-a-plus-b/first.out"), "42\n");
    fixture.judge(&["--generated", "5"]).then_generated(5).is(0, "first:AC");
    fixture.run(&["stress", "1000", "--cases", "20"]).success().stdout(contains("hardly").not());
    assert!(
        fixture
            .read("problems/1000-a-plus-b/Cargo.toml")
            .contains("https://www.acmicpc.net/problem/1000")
    );
}

#[test]
fn any_names_and_titles_leave_a_workspace_that_builds_without_a_warning() {
    let fixture = initialised();
    let title = "say \"hi\" \\ '''\n[x]\u{7f}\u{202e} 두 동전";
    for name in ["1260", "미로", "탐색", "my_problem", "my-problem"] {
        fixture.run(&["new", name, "--title", title]).success();
    }
    cargo(&fixture)
        .args(["check", "--offline"])
        .assert()
        .success()
        .stderr(contains("warning").not());
    let manifest: toml::Table = toml::from_str(&fixture.read("problems/1260/Cargo.toml")).unwrap();
    assert_eq!(manifest["package"]["metadata"]["judge"]["title"].as_str(), Some(title));
}

#[test]
fn bad_and_taken_names_are_refused_and_change_nothing() {
    let fixture = initialised();
    fixture.run(&["new", "1260-dfs"]).success();
    let before = fixture.snapshot();
    for name in [
        "../escape",
        "a/b",
        ".hidden",
        "two words",
        "",
        "nul",
        "build",
        "1260-dfs",
        "1260",
        "1260-other",
    ] {
        fixture.run(&["new", name]).code(2).stderr(contains("name"));
    }
    fixture.run(&["init"]).code(2).stderr(contains("Cargo.toml exists"));
    assert_eq!(fixture.snapshot(), before);
}

#[test]
fn with_a_judges_crate_the_judge_is_one_file_that_works_at_once() {
    let fixture = initialised();
    let library = repository().join("harness/judges");
    let sources = walkdir::WalkDir::new(library.join("src"))
        .into_iter()
        .filter_entry(|entry| entry.file_name() != "bin");
    let sources = sources.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file());
    for file in sources.chain([library.join("Cargo.toml")]) {
        fixture.write(
            file.strip_prefix(repository()).unwrap().to_str().unwrap(),
            std::fs::read(&file).unwrap(),
        );
    }
    fixture.write(
        "Cargo.toml",
        "[workspace]\nmembers = ['problems/*', 'harness/judges']\nresolver = '3'\n",
    );
    fixture.write("Cargo.lock", std::fs::read(repository().join("Cargo.lock")).unwrap());

    fixture.run(&["new", "1000"]).success();
    fixture.run(&["new", "1000", "--judge"]).success().stdout(contains("main.rs"));
    fixture.run(&["new", "1000", "--judge"]).code(2).stderr(contains("already has a judge"));
    let mut harness = fixture.harness();
    harness.env("CARGO_NET_OFFLINE", "true").env_remove("CARGO_TARGET_DIR");
    harness
        .args(["stress", "1000", "--cases", "20"])
        .assert()
        .success()
        .stdout(contains("No failure in 20 inputs"));
}
