//! However a run ends, no process and no file is left.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use crate::fixture::{Fixture, KilledOnDrop, raw_harness_in};

#[track_caller]
fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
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

/// A harness in a process group of its own, as a terminal sends Ctrl-C to the whole group.
fn start(fixture: &Fixture, arguments: &[&str]) -> KilledOnDrop {
    let mut command = raw_harness_in(fixture.root());
    command.args(arguments).stdout(Stdio::null()).stderr(Stdio::null()).process_group(0);
    // A shell's background job starts with Ctrl-C ignored, and would pass that on.
    // SAFETY: `signal` may be called between fork and exec.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        });
    }
    KilledOnDrop(command.spawn().unwrap())
}

fn end_by(harness: &mut KilledOnDrop, signal: libc::c_int) {
    // SAFETY: it takes no pointer, and the group's leader is our child and not yet reaped.
    assert_eq!(unsafe { libc::killpg(harness.0.id() as libc::pid_t, signal) }, 0);
    eventually("the harness ends", || harness.0.try_wait().unwrap().is_some());
    assert_eq!(harness.0.wait().unwrap().signal(), Some(signal));
}

/// Sends a harness one signal, and no other, while its solution runs.
fn ends_and_leaves_nothing_after(signal: libc::c_int) {
    let fixture = tracing("spin-with-child");
    let mut harness = start(&fixture, &["--time-limit", "600"]);
    eventually("the solution starts", || {
        fixture.path("trace").metadata().is_ok_and(|file| file.len() > 0)
    });
    assert!(!is_cleaned_up(&fixture));

    end_by(&mut harness, signal);
    eventually("everything is gone", || is_cleaned_up(&fixture));
}

#[test]
fn ctrl_c_ends_the_harness_and_leaves_nothing() {
    ends_and_leaves_nothing_after(libc::SIGINT);
}

#[test]
fn ctrl_c_during_an_import_leaves_all_of_it_or_nothing() {
    const CASES: usize = 3000;
    let fixture = Fixture::new();
    for case in 0..CASES {
        fixture.pair(&format!("many/{case}"), case.to_string(), "1");
    }
    let before = fixture.case("a", "say 1", "1").snapshot().len();
    let mut harness = start(&fixture, &["import", "many"]);
    eventually("it writes", || fixture.path("testdata").read_dir().unwrap().count() > 1);
    end_by(&mut harness, libc::SIGINT);

    let after = fixture.snapshot();
    assert!(after.keys().all(|path| !path.to_string_lossy().contains(".harness-")));
    assert!([0, 2 * CASES + 1].contains(&(after.len() - before)), "{}", after.len() - before);
}

#[test]
fn sigkill_leaves_nothing() {
    ends_and_leaves_nothing_after(libc::SIGKILL);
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
    let entries = std::fs::read_dir(cache.root()).unwrap().map(|it| it.unwrap().file_name());
    assert_eq!(entries.filter(|name| name != ".measured").count(), 1);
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
