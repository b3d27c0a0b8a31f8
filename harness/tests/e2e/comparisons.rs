//! What counts as the right output: the manifest's comparison, or a checker.

use crate::fixture::Fixture;

#[test]
fn the_manifest_chooses_the_comparison() {
    for (settings, verdicts) in [
        ("", "close:WA layout:PE same:AC spaces:AC wrapped:PE"),
        ("compare = 'unwrapped'", "close:WA layout:PE same:AC spaces:AC wrapped:AC"),
        ("compare = 'tokens'", "close:WA layout:AC same:AC spaces:AC wrapped:AC"),
        ("compare = 'exact'", "close:WA layout:PE same:AC spaces:PE wrapped:PE"),
        ("compare = { absolute = 0.01 }", "close:AC layout:AC same:AC spaces:AC wrapped:AC"),
        ("compare = { relative = 0.001 }", "close:WA layout:AC same:AC spaces:AC wrapped:AC"),
    ] {
        let fixture = Fixture::with_settings(settings);
        for (name, output) in [
            ("same", "1 2"),
            ("spaces", "1 2 \t"),
            ("layout", "1  2"),
            ("wrapped", "1\n2"),
            ("close", "1 2.005"),
        ] {
            fixture.case(name, format!("echo\n{output}\n"), "1 2\n");
        }
        fixture.judge(&[]).is(i32::from(verdicts.contains("WA")), verdicts);
    }
}

#[test]
fn exact_takes_a_faithful_copy_of_an_answer_without_a_final_newline() {
    Fixture::with_settings("compare = 'exact'").case("a", "bytes 55", "7").judge(&[]).is(0, "a:AC");
}

/// Does what the solution's output says, after making sure that its three files are the clean ones.
const CHECKER: &str = r#"
fn main() {
    let files: Vec<String> = std::env::args().skip(1).map(|path| std::fs::read_to_string(path).unwrap()).collect();
    assert!(files[0].starts_with("say ") && !files[0].contains('\r') && files[2] == "any answer\n");
    eprintln!("the output is {}", files[1].trim());
    match files[1].trim() {
        "crash" => std::process::abort(),
        "hang" => std::thread::sleep(std::time::Duration::from_secs(600)),
        code => std::process::exit(code.parse().unwrap()),
    }
}
"#;

#[test]
fn a_checker_beside_the_cases_gives_the_verdict_and_the_reason() {
    let fixture = Fixture::new();
    fixture.write("testdata/1-act/checker.rs", CHECKER);
    for code in ["0", "1", "2"] {
        fixture.case(code, format!("\u{feff}say {code}\r\n"), "\u{feff}any\u{a0}answer\r\n\r\n");
    }
    fixture.judge(&[]).is(1, "0:AC 1:WA 2:PE").explains("1", "the output is 1");
}

#[test]
fn a_checker_that_fails_is_a_judge_error() {
    let fixture = Fixture::with_settings("time-limit = 0.05");
    fixture.write("testdata/1-act/checker.rs", CHECKER);
    for action in ["3", "crash", "hang"] {
        fixture.case(action, format!("say {action}"), "any answer");
    }
    fixture
        .judge(&[])
        .is(2, "3:JE crash:JE hang:JE")
        .explains("3", "checker.rs failed")
        .explains("hang", "still running");
}

#[test]
fn a_checker_that_is_missing_or_does_not_compile_is_a_judge_error() {
    let fixture = Fixture::with_settings("compare = 'checker'");
    fixture.case("a", "say 1", "1").judge(&[]).is(2, "a:JE").explains("a", "has no checker");
    fixture
        .write("testdata/1-act/checker.rs", "fn main() {")
        .judge(&[])
        .is(2, "a:JE")
        .explains("a", "does not compile");
}

#[test]
fn under_a_tolerance_long_integers_must_be_equal() {
    let fixture = Fixture::with_settings("compare = { absolute = 1e-6 }");
    fixture.case("a", "say 9007199254740992", "9007199254740993").judge(&[]).is(1, "a:WA");
}

#[test]
fn a_checker_that_compares_bytes_takes_a_faithful_copy_on_any_system() {
    let checker = "fn main() {
        let read = |index| std::fs::read(std::env::args().nth(index).unwrap()).unwrap();
        std::process::exit(i32::from(read(2) != read(3)));
    }";
    let fixture = Fixture::new();
    fixture.write("testdata/1-act/checker.rs", checker);
    fixture.case("crlf", "bytes 49 13 10 50 13 10", "1\r\n2\r\n").case(
        "no-break",
        "bytes 194 160 49",
        "\u{a0}1",
    );
    fixture.case("unended", "bytes 49", "1").case("wrong", "bytes 49 32 10", "1\n");
    fixture.judge(&[]).is(1, "crlf:AC no-break:AC unended:AC wrong:WA");
}

#[test]
fn a_tolerance_that_has_lost_its_minus_gets_a_warning() {
    for (tolerance, warns) in
        [("absolute = 1e6", true), ("relative = 1e6", true), ("absolute = 1e-6", false)]
    {
        let fixture = Fixture::with_settings(&format!("compare = {{ {tolerance} }}"));
        let report = fixture.case("a", "say 1", "1").judge(&[]);
        let notes = report.is(0, "a:AC").json["programs"][0]["notes"].to_string();
        assert_eq!(notes.contains("1e6 lets wrong numbers pass; if 1e-6"), warns, "{notes}");
    }
}
