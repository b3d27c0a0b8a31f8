//! Drives the judges as the harness does. Every judge in `src/bin` is tested, a new one included.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use judges::testing::{Outcome, assert_korean};
use serde_json::Value;

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/bin");

/// The name of every judge, be it a folder or one file.
fn judges() -> Vec<String> {
    let paths = fs::read_dir(SOURCES).unwrap().map(|entry| entry.unwrap().path());
    let sources = paths.filter(|path| {
        path.join("main.rs").exists() || path.extension().is_some_and(|it| it == "rs")
    });
    let names: Vec<String> =
        sources.map(|path| path.file_stem().unwrap().to_str().unwrap().into()).collect();
    assert!(!names.is_empty());
    names
}

/// Cargo builds the judges into the folder above this test's own.
fn program(judge: &str) -> PathBuf {
    std::env::current_exe().unwrap().parent().unwrap().with_file_name(judge)
}

/// `language` is the value of `HARNESS_LANG`. The locale is Korean, which must decide nothing.
fn run(language: Option<&str>, judge: &str, arguments: &[&str], stdin: &str) -> Outcome {
    let mut command = Command::new(program(judge));
    command.env("LC_ALL", "ko_KR.UTF-8").env_remove("HARNESS_LANG");
    command.envs(language.map(|language| ("HARNESS_LANG", language)));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A judge reads all of its input before it writes, so the pipes cannot deadlock.
    child.stdin.take().unwrap().write_all(stdin.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Outcome { code: output.status.code().unwrap(), stdout, stderr }
}

fn output_in(language: Option<&str>, judge: &str, arguments: &[&str], stdin: &str) -> String {
    let Outcome { code, stdout, stderr } = run(language, judge, arguments, stdin);
    assert_eq!((code, stderr.as_str()), (0, ""), "{judge} {}", arguments[0]);
    stdout
}

fn output(judge: &str, arguments: &[&str], stdin: &str) -> String {
    output_in(None, judge, arguments, stdin)
}

fn description(judge: &str) -> Value {
    serde_json::from_str(&output(judge, &["describe"], "")).unwrap()
}

fn shapes_of(judge: &str) -> Vec<String> {
    serde_json::from_value(description(judge)["shapes"].take()).unwrap()
}

/// Every judge with each of its shapes.
fn shapes() -> Vec<(String, String)> {
    let mut shapes = Vec::new();
    for judge in judges() {
        shapes.extend(shapes_of(&judge).into_iter().map(|shape| (judge.clone(), shape)));
    }
    assert!(!shapes.is_empty());
    shapes
}

/// `generate` and `batch` fail if the validator rejects what a shape wrote. The second run is in
/// Korean, as neither inputs nor answers may depend on the language.
fn assert_legal_and_repeatable(judge: &str, arguments: &[&str]) {
    let same = output(judge, arguments, "") == output_in(Some("ko"), judge, arguments, "");
    assert!(same, "{judge} {arguments:?}");
}

#[test]
fn every_shape_is_legal_and_repeatable_at_small_and_medium_sizes() {
    for (judge, shape) in shapes() {
        let requests: Vec<_> =
            (0..=30).chain([31, 50, 70]).map(|size| format!("{size}:{size}:{shape}")).collect();
        let requests = requests.iter().map(String::as_str);
        assert_legal_and_repeatable(&judge, &Vec::from_iter(["batch"].into_iter().chain(requests)));
    }
}

#[test]
fn each_judges_first_shape_is_legal_and_repeatable_at_full_size() {
    let mut shapes = shapes();
    shapes.dedup_by(|(judge, _), (before, _)| judge == before);
    for (judge, shape) in shapes {
        assert_legal_and_repeatable(&judge, &["generate", "1", "100", &shape]);
    }
}

#[test]
fn every_shape_is_legal_and_repeatable_at_large_sizes() {
    for (judge, shape) in shapes() {
        for size in ["71", "99", "100"] {
            assert_legal_and_repeatable(&judge, &["generate", size, size, &shape]);
        }
    }
}

#[test]
fn a_batch_holds_what_generate_and_solve_print() {
    for (judge, shape) in shapes() {
        let input = output(&judge, &["generate", "18446744073709551615", "30", &shape], "");
        let answer = output(&judge, &["solve"], &input);
        let pair = format!("{} {}\n{input}{answer}", input.len(), answer.len());
        let request = format!("{}:30:{shape}", u64::MAX);
        assert_eq!(output(&judge, &["batch", &request, &request], ""), pair.repeat(2));
    }
}

#[test]
fn the_seed_picks_the_shape_and_the_size_is_30_by_default() {
    for judge in judges() {
        if let Some(second) = shapes_of(&judge).get(1) {
            let spelled_out = output(&judge, &["generate", "1", "30", second], "");
            assert_eq!(output(&judge, &["generate", "1"], ""), spelled_out);
        }
    }
}

#[test]
fn each_broken_promise_is_named_with_its_line_in_both_languages() {
    let mut tried = 0;
    for judge in judges() {
        let file = PathBuf::from_iter([SOURCES, &judge, "illegal-inputs.txt"]);
        if file.exists() {
            let text = fs::read_to_string(file).unwrap();
            let lines: Vec<&str> = text.trim_start_matches('\u{feff}').lines().collect();
            for case in lines.split(|line| line.is_empty()).filter(|case| !case.is_empty()) {
                assert_rejected(&judge, case);
                tried += 1;
            }
        }
    }
    assert!(tried > 0);
}

/// A `case` is the lines of an input, and then the complaint in English and in Korean.
fn assert_rejected(judge: &str, case: &[&str]) {
    let (input, complaints) = case.split_at(case.len().saturating_sub(2));
    let input: String = input.iter().flat_map(|line| [line, "\n"]).collect();
    let complaints: Vec<&str> =
        complaints.iter().filter_map(|line| line.strip_prefix("=> ")).collect();
    let [english, korean] = complaints[..] else {
        panic!("{judge}: end {case:?} with two lines of `=> `, in English and then in Korean")
    };
    assert_korean(korean.split_once("번째 줄: ").expect("the second complaint is in Korean").1);

    let replay = (description(judge)["replay"] == true).then_some("replay");
    for subcommand in ["validate", "solve", "bounds"].into_iter().chain(replay) {
        for (language, complaint) in [(None, english), (Some("en"), english), (Some("ko"), korean)]
        {
            let stderr = format!("{}\n", complaint.trim_end());
            let expected = Outcome { code: 1, stdout: String::new(), stderr };
            assert_eq!(run(language, judge, &[subcommand], &input), expected, "{judge}");
        }
    }
}

#[test]
fn wrong_usage_is_a_judge_error_that_names_the_cause() {
    for judge in judges() {
        let shapes = shapes_of(&judge).join(", ");
        let [known, korean_known] = match shapes.as_str() {
            "" => ["cannot generate inputs".into(), "입력을 만들 수 없습니다".into()],
            _ => [format!("SHAPE must be one of {shapes}"), format!("`{shapes}` 중 하나")],
        };
        let has_checker = description(&judge)["checker"].as_bool().unwrap();
        for (arguments, cause, korean_cause) in [
            (&[][..], "generate SEED [SIZE] [SHAPE]", "조건에 맞는 입력을 출력합니다"),
            (&["generate"], "expected a SEED", "SEED 값이 필요합니다"),
            (&["generate", "-1"], "SEED must be from 0 to", "SEED 값은 0 이상"),
            (&["generate", "1", "101"], "SIZE must be from 0 to 100", "SIZE 값은 0 이상 100 이하"),
            (&["batch", "1:30:no such shape"], &known, &korean_known),
            match has_checker {
                true => (&["check", "a", "b", "c"], "cannot read a", "a 파일을 읽을 수 없습니다"),
                false => (&["check", "a", "b", "c"], "has no checker", "체커가 없습니다"),
            },
        ] {
            for (language, cause) in [(None, cause), (Some("ko"), korean_cause)] {
                let outcome = run(language, &judge, arguments, "");
                let is_named = outcome.code == 3 && outcome.stderr.contains(cause);
                assert!(is_named, "{judge} {arguments:?}: {outcome:?}");
            }
        }
    }
}

#[test]
fn the_korean_help_explains_every_subcommand() {
    let judge = &judges()[0];
    let [english, korean] = ["en", "ko"].map(|it| output_in(Some(it), judge, &["help"], ""));
    assert_eq!(english.lines().count(), korean.lines().count());
    let subcommands = english.lines().zip(korean.lines()).take_while(|(line, _)| !line.is_empty());
    for (english, korean) in subcommands {
        let (synopsis, meaning) = korean.split_once("  ").unwrap();
        assert_eq!(english.split_once("  ").unwrap().0, synopsis);
        assert_korean(meaning);
    }
}
