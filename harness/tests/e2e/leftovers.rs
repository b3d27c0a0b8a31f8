//! However a run ends, no process and no file is left.

use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use crate::fixture::{Fixture, raw_harness_in};

#[track_caller]
fn eventually(what: &str, holds: impl Fn() -> bool) {
    for _ in 0..3000 {
        if holds() {
            return;
        }
        thread::sleep(Duration::from_millis(20));
    }
    panic!("never happened: {what}");
}

/// Whether the solution, its child and its scratch folder, as the actor noted them, are all gone.
fn is_cleaned_up(fixture: &Fixture) -> bool {
    let trace = fixture.read("trace");
    let [solution, child, scratch] = trace.lines().collect::<Vec<_>>()[..] else {
        panic!("{trace}")
    };
    let is_alive = |pid: &str| {
        Command::new("sh")
            .args(["-c", &format!("kill -0 {pid}")])
            .output()
            .unwrap()
            .status
            .success()
    };
    !is_alive(solution) && !is_alive(child) && !Path::new(scratch).exists()
}

fn tracing(action: &str) -> Fixture {
    let fixture = Fixture::new();
    fixture.case("a", format!("{action} {}", fixture.path("trace").display()), "ok");
    fixture
}

#[test]
fn a_child_that_holds_stdout_blocks_nothing_and_is_killed() {
    let fixture = tracing("leave-child");
    fixture.judge(&[]).is(0, "a:AC");
    assert!(is_cleaned_up(&fixture));
}

#[test]
fn a_timeout_leaves_nothing() {
    let fixture = tracing("spin-with-child");
    fixture.judge(&["--time-limit", "0.2"]).is(1, "a:TLE");
    assert!(is_cleaned_up(&fixture));
}

#[test]
fn ctrl_c_and_sigkill_leave_nothing() {
    for signal in ["INT", "KILL"] {
        let fixture = tracing("spin-with-child");
        let mut command = raw_harness_in(fixture.root());
        // A terminal sends Ctrl-C to the whole group.
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut harness =
            command.args(["--time-limit", "600"]).stderr(Stdio::null()).spawn().unwrap();
        eventually("the solution starts", || {
            fixture.path("trace").metadata().is_ok_and(|file| file.len() > 0)
        });
        assert!(!is_cleaned_up(&fixture));

        let kill = format!("kill -{signal} -{}", harness.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        // A shell's background job starts with Ctrl-C ignored, and passes that on.
        thread::sleep(Duration::from_millis(200));
        harness.kill().unwrap();
        harness.wait().unwrap();
        eventually("everything is gone", || is_cleaned_up(&fixture));
    }
}

#[test]
fn each_case_starts_in_an_empty_folder_that_is_not_the_users() {
    let fixture = Fixture::new();
    let before = fixture.case("a", "litter", "ok").case("b", "litter", "ok").snapshot();
    fixture.judge(&["--jobs", "1"]).is(0, "a:AC b:AC");
    assert_eq!(fixture.snapshot(), before);
}

#[test]
fn runs_at_once_share_a_cold_cache_in_peace() {
    let (fixture, cache) = (Fixture::new(), Fixture::folder());
    fixture.case("a", "litter", "ok").case("b", "say 1", "1");
    let run = || fixture.harness().env("HARNESS_CACHE_DIR", cache.root()).assert().success();
    thread::scope(|scope| {
        [scope.spawn(run), scope.spawn(run)].map(|run| drop(run.join().unwrap()))
    });
    assert_eq!(std::fs::read_dir(cache.root()).unwrap().count(), 1);
}

#[test]
fn a_reader_that_leaves_causes_no_panic() {
    let fixture = Fixture::new();
    fixture.case("a", "say 1", "2");
    let mut harness = raw_harness_in(fixture.root())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(harness.stdout.take());
    let output = harness.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(!String::from_utf8_lossy(&output.stderr).contains("panicked"));
}
