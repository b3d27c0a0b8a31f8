//! Importing other tools' folders.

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

fn kattis(settings: &str) -> Fixture {
    let fixture = Fixture::folder();
    fixture
        .write("Sum Up/problem.yaml", format!("name: Sum up\nlimits:\n  memory: 64\n{settings}"))
        .write("Sum Up/.timelimit", "3\n");
    fixture
        .write("Sum Up/data/sample/1.in", "1\n1\n")
        .write("Sum Up/data/sample/1.ans", "1.0001\n");
    fixture.write("Sum Up/data/secret/g/1.in", "1\n2\n").write("Sum Up/data/secret/g/1.ans", "2\n");
    fixture
}

#[test]
fn a_kattis_package_brings_its_limits_and_its_tolerance() {
    let fixture = kattis("validator_flags: float_tolerance 1e-3\n");
    import(&fixture, "Sum Up");
    fixture
        .run(&["list"])
        .stdout(predicate::str::is_match("sum-up +Sum up +3 s +64 MB +2 +floats").unwrap());
    fixture
        .write("problems/sum-up/src/main.rs", summing(""))
        .judge(&[])
        .is(0, "sample/1:AC secret/g/1:AC");
}

#[test]
fn what_cannot_be_used_is_said() {
    import(&kattis("validation: custom\n"), "Sum Up")
        .stdout(contains("output validator cannot be used"));
    for settings in ["validation: custom interactive\n", "type: [scoring, interactive]\n"] {
        let fixture = kattis(settings);
        fixture.run(&["init"]).success();
        let before = fixture.snapshot();
        fixture.run(&["import", "Sum Up"]).code(2).stderr(contains("interactive"));
        fixture.run(&["import", "testdata"]).code(2).stderr(contains("holds no cases"));
        assert_eq!(fixture.snapshot(), before);
    }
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
fn a_case_that_differs_is_kept_unless_forced() {
    let fixture = Fixture::new();
    fixture
        .case("a", "say mine", "mine")
        .pair("other/a", "say 1", "1")
        .pair("other/b", "say 2", "2");
    fixture.run(&["import", "other", "--problem", "act"]).code(2).stderr(contains("--force"));
    assert_eq!(
        [fixture.read("testdata/1-act/a.out"), fixture.read("testdata/1-act/b.out")],
        ["mine", "2\n"]
    );
    fixture.run(&["import", "other", "--problem", "act", "--force"]).success();
    assert_eq!(fixture.read("testdata/1-act/a.out"), "1\n");
}
