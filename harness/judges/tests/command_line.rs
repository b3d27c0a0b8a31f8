//! Drives the judges as the harness does. Every file in `src/bin` is tested, a new one included.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const COINS: &str = "16197-two-coins";
const WOLVES: &str = "16956-wolves-and-sheep";

#[derive(Debug, PartialEq)]
struct Outcome {
    code: i32,
    stdout: String,
    stderr: String,
}

fn run(judge: &str, arguments: &[&str], stdin: &str) -> Outcome {
    let program = Path::new(env!("CARGO_BIN_EXE_16197-two-coins")).with_file_name(judge);
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A judge reads all of its input before it writes, so the pipes cannot deadlock.
    child.stdin.take().unwrap().write_all(stdin.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Outcome { code: output.status.code().unwrap(), stdout, stderr }
}

fn output(judge: &str, arguments: &[&str], stdin: &str) -> String {
    let Outcome { code, stdout, stderr } = run(judge, arguments, stdin);
    assert_eq!((code, stderr.as_str()), (0, ""), "{judge} {}", arguments[0]);
    stdout
}

fn json_output(judge: &str, subcommand: &str, stdin: &str) -> Value {
    serde_json::from_str(&output(judge, &[subcommand], stdin)).unwrap()
}

/// Every judge with each of its shapes.
fn shapes() -> Vec<(String, String)> {
    let mut shapes = Vec::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/bin")).unwrap() {
        let path = file.unwrap().path();
        if path.is_dir() {
            continue;
        }
        let judge = path.file_stem().unwrap().to_str().unwrap().to_owned();
        for shape in json_output(&judge, "describe", "")["shapes"].as_array().unwrap() {
            shapes.push((judge.clone(), shape.as_str().unwrap().to_owned()));
        }
    }
    assert!(!shapes.is_empty());
    shapes
}

/// `generate` and `batch` fail if the validator rejects what a shape wrote.
fn assert_legal_and_repeatable(judge: &str, arguments: &[&str]) {
    let same = output(judge, arguments, "") == output(judge, arguments, "");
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
    let described = json_output(COINS, "describe", "");
    let second = described["shapes"][1].as_str().unwrap();
    assert_eq!(
        output(COINS, &["generate", "1"], ""),
        output(COINS, &["generate", "1", "30", second], "")
    );
}

#[test]
fn bounds_gives_the_extremes_over_all_cases() {
    let bound = |name, min, max: Option<u8>, lowest, highest| json!({ "name": name, "min": min, "max": max, "lowest": lowest, "highest": highest });
    let expected = json!([
        bound("w", 1, Some(20), 1, 3),
        bound("h", 1, Some(20), 1, 2),
        bound("the number of dirty cells", 0, Some(10), 0, 2),
        bound("the number of rooms", 1, None, 2, 2),
    ]);
    assert_eq!(json_output("4991-robot-cleaner", "bounds", "3 1\n*o*\n1 2\no\n.\n0 0\n"), expected);
}

#[test]
fn each_broken_promise_is_named_with_its_line() {
    for case in include_str!("illegal-inputs.txt").split("\n\n") {
        let (judge, rest) = case.split_once('\n').unwrap();
        let (input, complaint) = rest.split_once("=> ").unwrap();
        for subcommand in ["validate", "solve", "bounds", "replay"] {
            let stderr = format!("{}\n", complaint.trim_end());
            assert_eq!(
                run(judge, &[subcommand], input),
                Outcome { code: 1, stdout: String::new(), stderr }
            );
        }
    }
}

#[test]
fn wrong_usage_is_a_judge_error_that_names_the_cause() {
    for (arguments, cause) in [
        (&[][..], "generate SEED [SIZE] [SHAPE]"),
        (&["generate"], "expected a SEED"),
        (&["generate", "-1"], "SEED must be from 0 to"),
        (&["generate", "1", "101"], "SIZE must be from 0 to 100"),
        (&["batch", "1:30:spiral"], "SHAPE must be one of noise, thin"),
        (&["check", "a", "b", "c"], "has no checker"),
    ] {
        let outcome = run(COINS, arguments, "");
        assert!(outcome.code == 3 && outcome.stderr.contains(cause), "{arguments:?}: {outcome:?}");
    }
}

#[test]
fn check_exits_as_testlib_does() {
    assert_eq!(json_output(WOLVES, "describe", "")["checker"], true);
    assert_eq!(json_output(COINS, "describe", "")["checker"], false);
    let folder =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("check-{}", std::process::id()));
    fs::create_dir_all(&folder).unwrap();
    let paths = ["input", "output", "answer"].map(|name| folder.join(name).display().to_string());
    let check = || run(WOLVES, &["check", &paths[0], &paths[1], &paths[2]], "");
    let (pasture, answer): (&[u8], &[u8]) = (b"1 4\nS..W\n", b"1\nS.DW\n");
    let cases: [([&[u8]; 3], i32, &str); 7] = [
        ([pasture, b"1\nSD.W\n", answer], 0, ""),
        ([b"\xef\xbb\xbf1 4 \r\nS..W", b"1\nSDDW", b"\xef\xbb\xbf1\r\nS.DW"], 0, ""),
        ([pasture, b"1\nS..W\n", answer], 1, "the wolf at row 1, column 4 reaches a sheep"),
        ([pasture, b"1\nS\xffDW\n", answer], 1, "the output is not valid UTF-8"),
        ([pasture, b"1\n\n SD.W\n", answer], 2, "each row must be a line"),
        ([b"1 5\nS..W\n", answer, answer], 3, "the input is illegal: line 2"),
        ([pasture, answer, b"yes\n"], 3, "the expected answer must start with 0 or 1"),
    ];
    for (files, code, reason) in cases {
        paths.iter().zip(files).for_each(|(path, text)| fs::write(path, text).unwrap());
        let outcome = check();
        assert!(
            outcome.code == code && outcome.stderr.starts_with(reason),
            "{reason}: {outcome:?}"
        );
    }
    fs::remove_dir_all(&folder).unwrap();
    let outcome = check();
    assert!(outcome.code == 3 && outcome.stderr.starts_with("cannot read"), "{outcome:?}");
}
