//! Importing other tools' folders.

mod accounting;
mod cph;
mod kattis;
mod namesakes;

use predicates::prelude::*;
use predicates::str::contains;

use crate::checkout::checkout;
use crate::fixture::{Fixture, summing};

/// Imports twice, making sure that the second time changes nothing, and gives the first's output.
fn import(fixture: &Fixture, path: &str) -> assert_cmd::assert::Assert {
    if !fixture.path("Cargo.toml").exists() {
        fixture.run(&["init"]).success();
    }
    let first = fixture.run(&["import", path]).success();
    let after = fixture.snapshot();
    fixture.run(&["import", path]).success().stdout(contains("added 0 cases and 0 other files"));
    assert_eq!(fixture.snapshot(), after);
    first
}

/// The names in a folder, hidden ones too, with spaces between them.
fn listing(fixture: &Fixture, folder: &str) -> String {
    let entries = std::fs::read_dir(fixture.path(folder)).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| name != ".gitkeep");
    names.sort();
    names.join(" ")
}

#[test]
fn testcase_ac_brings_cases_limits_and_helpers_that_outlive_the_checkout() {
    let fixture = checkout();
    fixture.write("checkout/third_party/testlib/testlib.h", "// the header");
    fixture.write("checkout/testcase/boj/7/correct_other.cpp", "#include \"testlib.h\"");
    import(&fixture, "checkout/testcase/boj/7");
    fixture.run(&["import", "checkout/testcase/boj"]).code(2).stderr(contains("many problems"));
    std::fs::remove_dir_all(fixture.path("checkout")).unwrap();

    assert_eq!(fixture.read("testdata/7/testlib.h"), "// the header");
    fixture.run(&["list"]).stdout(predicate::str::is_match("합 \"sum\" +1.5 s +32 MB").unwrap());
    fixture.remove("testdata/7/correct_other.cpp").write("problems/7/src/main.rs", summing(""));
    fixture
        .judge(&["--generated", "5"])
        .then_generated(5)
        .is(0, "additional_1:AC sample_1:AC singlegen_many.rs:AC testcase_9:AC");
    fixture.run(&["stress", "7", "--cases", "5"]).success();
}

#[test]
fn online_judge_tools_and_boj_cli_go_into_the_problem_with_their_number() {
    let fixture = Fixture::new();
    fixture.pair("oj/1/test/sample-1", "say 1\r\n", "1\r\n").write("oj/1/test/lone.in", "");
    import(&fixture, "oj/1/test").stdout(contains("lone.in has no answer"));
    fixture
        .write("cli/1/testcases/2/input.txt", "say 2")
        .write("cli/1/testcases/2/output.txt", "2");
    import(&fixture, "cli/1");
    fixture.judge(&["1-act"]).is(0, "2:AC sample-1:AC");
}

#[test]
fn a_case_that_differs_stops_the_whole_import_unless_forced() {
    let fixture = Fixture::new();
    fixture.case("b", "say mine", "mine").write("testdata/1-act/b.hint", "Say mine.");
    let before = fixture.pair("other/a", "say 1", "1").pair("other/b", "say 2", "2").snapshot();
    fixture.run(&["import", "other", "--problem", "act"]).code(2).stderr(contains("--force"));
    assert_eq!(fixture.snapshot(), before);
    fixture.run(&["import", "other", "--problem", "act", "--force"]).success();
    assert_eq!(listing(&fixture, "testdata/1-act"), "a.in a.out b-1.in b-1.out b.hint b.in b.out");
    assert_eq!(
        ["b", "b-1"].map(|it| fixture.read(&format!("testdata/1-act/{it}.out"))),
        ["mine", "2\n"]
    );

    // Only the answer to the same input is ever replaced.
    fixture.pair("other/b", "say 2", "two").run(&["import", "other", "--problem", "act"]).code(2);
    fixture.run(&["import", "other", "--problem", "act", "--force"]).success();
    assert_eq!(fixture.read("testdata/1-act/b-1.out"), "two\n");
}

#[test]
fn an_import_that_fails_leaves_no_part_of_a_new_problem() {
    let fixture = Fixture::new();
    fixture.pair("sum/a", "1", "1").pair("sum/large/b", "2", "2");
    let before = fixture.write("testdata/sum/large", "a file in a folder's place").snapshot();
    fixture.run(&["import", "sum"]).code(2).stderr(contains("b.in"));
    assert_eq!((fixture.snapshot(), listing(&fixture, "problems")), (before, "1-act".into()));
}

#[test]
fn a_blank_last_line_survives() {
    let fixture = Fixture::folder();
    import(fixture.pair("list/empty", "0\r\n\r\n", "0\r\n"), "list");
    assert_eq!(fixture.read("testdata/list/empty.in"), "0\n\n");
}

#[test]
fn an_imported_problem_waits_for_its_solution_and_fails_no_plain_run() {
    let fixture = Fixture::new();
    fixture.case("a", "say 1", "1").pair("sum/test/three", "3\n1 2 3\n", "6\n");
    import(&fixture, "sum").stdout(contains("new sum"));
    assert_eq!(listing(&fixture, "problems/sum"), "Cargo.toml");
    fixture.judge(&[]).is(0, "a:AC");
    fixture.run(&[]).success().stdout(contains("1 problem, such as").and(contains("no solution")));
    fixture.judge(&["sum"]).is(2, "").complains(&["sum has no solution", "harness new sum"]);

    fixture.write("mine.rs", summing("")).run(&["new", "sum", "--template", "mine.rs"]).success();
    fixture.judge(&[]).is(0, "a:AC three:AC");
}

#[test]
fn cases_that_the_chosen_archive_has_too_are_copied() {
    let fixture = checkout();
    fixture.run(&["archive", "checkout"]).success();
    fixture.write("checkout/testcase/boj/7/metadata.yaml", "title: Sum\n");
    import(&fixture, "checkout/testcase/boj/7");
    assert_eq!(fixture.read("testdata/7/sample_1.out"), "3\n");
}
