//! Every way of being wrong, by a program that really is.

use crate::fixture::{ACTOR, Fixture};

fn line_of(code: &str) -> usize {
    ACTOR.lines().position(|line| line.contains(code)).unwrap() + 1
}

#[test]
fn cpu_time_is_judged_and_waiting_has_a_backstop() {
    let fixture = Fixture::new();
    fixture.case("nap", "nap 400", "ok").case("sleep", "sleep", "ok").case("spin", "spin", "ok");
    let report = fixture.judge(&["--time-limit", "0.2", "--jobs", "1"]);
    report
        .is(1, "nap:AC sleep:TLE spin:TLE")
        .explains("sleep", "sleeps or waits")
        .explains("spin", "CPU time");
}

#[test]
fn a_case_that_runs_over_beside_others_is_tried_again_alone() {
    for (jobs, code, verdicts) in [("2", 0, "a:AC b:AC"), ("1", 1, "a:TLE b:AC")] {
        let fixture = Fixture::new();
        fixture
            .case("a", format!("slow-once {}", fixture.path("marker").display()), "ok")
            .case("b", "nap 300", "ok");
        fixture.judge(&["--time-limit", "0.5", "--jobs", jobs]).is(code, verdicts);
    }
}

#[test]
fn peak_memory_is_the_solutions_own_and_unread_input_blocks_nothing() {
    let fixture = Fixture::new();
    fixture
        .case("1-large", format!("say ok\n{}\n", "x".repeat(60 << 20)), "ok")
        .case("2-small", "say ok", "ok");
    fixture.case("3-grown", "grow 40", "ok");
    fixture
        .judge(&["--memory-limit", "16", "--jobs", "1"])
        .is(1, "1-large:AC 2-small:AC 3-grown:MLE");
}

#[test]
fn runaway_allocation_is_mle() {
    let fixture = Fixture::with_settings("memory-limit = 32");
    fixture.case("at-once", "ask-too-much", "").case("bit-by-bit", "hog", "");
    fixture
        .judge(&[])
        .is(1, "at-once:MLE bit-by-bit:MLE")
        .explains("bit-by-bit", "more than 48 MB");
}

#[test]
fn large_but_legal_uses_of_memory_pass() {
    let fixture = Fixture::new();
    fixture
        .case("deep", "recurse 1000000", "1000000")
        .case("thread", "big-stack", "ok")
        .case("vec", "grow 136", "ok");
    let report = fixture.judge(&["--memory-limit", "256", "--time-limit", "20"]);
    assert!(
        report.is(0, "deep:AC thread:AC vec:AC").case("vec")["memory_kib"].as_u64()
            >= Some(136 << 10)
    );
}

#[test]
fn endless_printing_is_ole() {
    let fixture = Fixture::new();
    fixture.case("stdout", "flood", "");
    fixture.judge(&["--time-limit", "20"]).is(1, "stdout:OLE").explains("stdout", "4 MB to stdout");
}

#[test]
fn no_amount_of_stderr_fails_a_program_but_by_its_time() {
    let fixture = Fixture::new();
    fixture
        .case("noisy", "grumble 100000000", "ok")
        .judge(&["--time-limit", "20"])
        .is(0, "noisy:AC");
    fixture.case("noisy", "flood-stderr", "").judge(&["--time-limit", "1"]).is(1, "noisy:TLE");
}

#[test]
fn endless_printing_too_slow_to_reach_the_cap_is_ole_too() {
    Fixture::new().case("a", "trickle", "").judge(&["--time-limit", "0.2"]).is(1, "a:OLE");
}

#[test]
fn the_cap_grows_with_the_answer() {
    let fixture = Fixture::new();
    fixture.case("long", "count 3000000", "7\n".repeat(3_000_000)).judge(&[]).is(0, "long:AC");
}

#[test]
fn a_runtime_error_says_why() {
    let fixture = Fixture::with_settings("memory-limit = 64");
    fixture.case("abort", "abort", "").case("exit", "exit 3", "ok").case("panic", "panic 5", "");
    fixture.case("recursion", "recurse 4000000000", "");
    let report = fixture.judge(&["--time-limit", "20"]);
    report.is(1, "abort:RE exit:RE panic:RE recursion:RE");
    report
        .explains("abort", if cfg!(unix) { "SIGABRT" } else { "abort" })
        .explains("exit", "code 3");
    report
        .explains("panic", &format!("main.rs:{}:", line_of("\"panic\" =>")))
        .explains("panic", "index out of bounds");
    report.explains("recursion", "stack overflow");
}

#[test]
fn a_wrong_answer_by_overflow_names_the_line() {
    let fixture = Fixture::new();
    fixture.case("plain", "say 1", "2").case("wraps", "overflow 100", "300");
    let report = fixture.judge(&[]);
    report.is(1, "plain:WA wraps:WA").explains("wraps", "an integer overflows");
    report.explains("wraps", &format!("main.rs:{}:", line_of("\"overflow\" =>")));
    assert_eq!(report.case("plain")["notes"], serde_json::json!([]));
}

#[test]
fn output_that_is_not_utf8_is_wa() {
    Fixture::new()
        .case("a", "bytes 255 254", "\u{fffd}\u{fffd}")
        .judge(&[])
        .is(1, "a:WA")
        .explains("a", "not valid UTF-8");
}

#[cfg(target_os = "linux")]
#[test]
fn the_memory_of_children_adds_up() {
    let source = r#"fn main() {
        if std::env::args().len() > 1 {
            let _kept = std::hint::black_box(vec![1u8; 24 << 20]);
            return std::thread::sleep(std::time::Duration::from_secs(20));
        }
        let start = |_| std::process::Command::new(std::env::current_exe().unwrap()).arg("child").spawn().unwrap();
        [1, 2, 3, 4].map(start).iter_mut().for_each(|child| drop(child.wait()));
    }"#;
    let fixture = Fixture::new();
    fixture.problem("1-act", "", source).case("a", "", "");
    fixture.judge(&["--memory-limit", "64", "--time-limit", "30"]).is(1, "a:MLE");
}

/// The solution lowers its own priority on the one core that the harness and a spinner have.
#[cfg(target_os = "linux")]
#[test]
fn waiting_for_a_core_is_not_sleeping() {
    use std::process::Command;

    use crate::fixture::{KilledOnDrop, Report};
    let source = r#"extern "C" { fn nice(by: i32) -> i32; }
    fn main() {
        unsafe { nice(19) };
        let started = std::time::Instant::now();
        while started.elapsed().as_millis() < 1700 {}
    }"#;
    let fixture = Fixture::new();
    fixture
        .problem("1-act", "", source)
        .case("a", "", "")
        .judge(&["--time-limit", "5"])
        .is(0, "a:AC");

    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let cores = status.split_once("Cpus_allowed_list:").unwrap().1.trim_start();
    let core = cores.split(|c: char| !c.is_ascii_digit()).next().unwrap();
    let _spinner = KilledOnDrop(
        Command::new("taskset")
            .args(["-c", core, "sh", "-c", "while :; do :; done"])
            .spawn()
            .unwrap(),
    );
    let plain = crate::fixture::raw_harness_in(fixture.root());
    let mut pinned = assert_cmd::Command::new("taskset");
    pinned
        .args(["-c", core])
        .arg(plain.get_program())
        .args(["--time-limit", "0.2"])
        .current_dir(fixture.root());
    pinned.envs(plain.get_envs().filter_map(|(name, value)| Some((name, value?))));
    Report::of(&mut pinned).is(0, "a:AC");
}
