//! Kattis and ICPC problem packages.

use predicates::prelude::*;
use predicates::str::contains;

use super::{import, listing};
use crate::fixture::{Fixture, summing};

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

/// The verdicts of a right sum, which is 1e-4 from the sample's answer and 1e-2 from the secret one.
fn verdicts_with(files: &[(&str, &str)], is_mixed: bool) -> String {
    let fixture = kattis("");
    fixture.write("Sum Up/data/secret/g/1.ans", "2.01\n");
    for (file, text) in files {
        fixture.write(&format!("Sum Up/data/{file}"), text);
    }
    let said = crate::fixture::stdout(&import(&fixture, "Sum Up"));
    assert_eq!(said.contains("not all compared"), is_mixed, "{said}");
    fixture.write("problems/sum-up/src/main.rs", summing("")).judge(&[]).verdicts()
}

#[test]
fn a_tolerance_comes_from_the_nearest_file_that_states_one() {
    let loose = "output_validator_args: [float_tolerance, '1E-1']";
    let tight = "output_validator_args: [float_tolerance, '1e-3']";
    let legacy = "output_validator_flags: { name: default, flags: float_tolerance 0.1 }";
    let (both, sample) = ("sample/1:AC secret/g/1:AC", "sample/1:AC secret/g/1:WA");
    assert_eq!(verdicts_with(&[("test_group.yaml", loose)], false), both);
    assert_eq!(verdicts_with(&[("testdata.yaml", legacy)], false), both);
    for nearer in ["secret/test_group.yaml", "secret/g/test_group.yaml", "secret/g/1.yaml"] {
        assert_eq!(verdicts_with(&[("test_group.yaml", loose), (nearer, tight)], true), sample);
    }
    let two_groups = [
        ("test_group.yaml", loose),
        ("secret/h/test_group.yaml", tight),
        ("secret/h/1.in", "1\n3\n"),
        ("secret/h/1.ans", "3\n"),
    ];
    assert_eq!(verdicts_with(&two_groups, true), format!("{sample} secret/h/1:AC"));
}

#[test]
fn a_tolerance_that_an_existing_manifest_lacks_is_pointed_out() {
    let fixture = kattis("");
    import(&fixture, "Sum Up");
    fixture.write("Sum Up/data/test_group.yaml", "output_validator_args: [float_tolerance, '0.5']");
    import(&fixture, "Sum Up").stdout(contains("absolute").and(contains("0.5")));
}

#[test]
fn limits_that_are_not_stated_are_assumed_aloud() {
    let fixture = kattis("");
    import(&fixture, "Sum Up").stdout(contains("states no").not());
    let fixture = kattis("");
    fixture.write("Sum Up/problem.yaml", "name: Sum up\n").remove("Sum Up/.timelimit");
    import(&fixture, "Sum Up").stdout(contains("no time limit").and(contains("no memory limit")));
    fixture.run(&["list"]).stdout(predicate::str::is_match("2 s +2048 MB").unwrap());
}

#[test]
fn a_grader_is_noted_and_submissions_that_need_it_are_no_references() {
    let fixture = kattis("");
    fixture.write("Sum Up/submissions/accepted/a.py", "def add(numbers): return sum(numbers)");
    fixture.write("Sum Up/include/python3/main.py", "import a");
    import(&fixture, "Sum Up").stdout(contains("include/"));
    assert_eq!(listing(&fixture, "testdata/sum-up"), "sample secret");
}

#[test]
fn letter_case_is_noted_where_kattis_would_ignore_it() {
    let note = || contains("ignores letter case");
    let answer = "Sum Up/data/sample/1.ans";
    import(kattis("").write(answer, "Yes\n"), "Sum Up").stdout(note());
    import(kattis("").write(answer, "2E-1\n"), "Sum Up").stdout(note().not());
    let strict = kattis("validator_flags: case_sensitive\n");
    import(strict.write(answer, "Yes\n"), "Sum Up").stdout(note().not());
}
