//! Copying a submission. A script stands in for the clipboard's tool, so the real one is left alone.

#![cfg(target_os = "linux")]

use std::os::unix::fs::PermissionsExt;

use predicates::prelude::*;
use predicates::str::contains;

use crate::fixture::{Fixture, sum_workspace, summing};

fn copy(fixture: &Fixture, working_tool: &str) -> assert_cmd::assert::Assert {
    for tool in ["wl-copy", "xclip", "xsel", "clip.exe"] {
        let script = if tool == working_tool {
            "#!/bin/sh\ncat > clipboard\n"
        } else {
            "#!/bin/sh\nexit 1\n"
        };
        let path = format!("bin/{tool}");
        std::fs::set_permissions(
            fixture.write(&path, script).path(&path),
            PermissionsExt::from_mode(0o755),
        )
        .unwrap();
    }
    let path = format!("{}:{}", fixture.path("bin").display(), std::env::var("PATH").unwrap());
    fixture.harness().env("PATH", path).args(["copy", "7"]).assert()
}

#[test]
fn a_submission_that_passes_is_copied_with_its_korean_intact() {
    let (fixture, source) = (sum_workspace(), summing("// 두 수의 합"));
    fixture.problem("7-sum", "link = 'https://example.com/7'", &source);
    copy(&fixture, "xclip")
        .success()
        .stdout(contains("on the clipboard").and(contains("https://example.com/7")));
    assert_eq!(fixture.read("clipboard"), source);

    copy(&fixture, "clip.exe").success();
    let utf16: Vec<u8> =
        format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(std::fs::read(fixture.path("clipboard")).unwrap(), utf16);

    copy(&fixture, "none").success().stdout(source).stderr(contains("https://example.com/7"));
}

#[test]
fn one_that_fails_or_is_untested_is_not_copied() {
    let fixture = sum_workspace();
    for mistake in ["let numbers = &numbers[1..];", "oops"] {
        fixture.write("problems/7-sum/src/main.rs", summing(mistake));
        copy(&fixture, "xclip").code(1).stderr(contains("Nothing was copied"));
    }
    fixture
        .write("problems/7-sum/src/main.rs", summing(""))
        .remove("testdata/7-sum/small.in")
        .remove("testdata/7-sum/small.out")
        .remove("testdata/7-sum/generator.rs");
    copy(&fixture, "xclip").code(2);
    assert!(!fixture.path("clipboard").exists());
}

#[test]
fn one_that_fails_only_on_generated_inputs_is_not_copied() {
    let fixture = sum_workspace();
    fixture.write("problems/7-sum/src/main.rs", summing("assert!(numbers.len() < 3);"));
    copy(&fixture, "xclip")
        .code(1)
        .stdout(contains("RE on input"))
        .stderr(contains("Nothing was copied"));
}
