//! A timeout in Python or Java names the line that was running.

use crate::fixture::{Fixture, Report, is_installed, place};

const PYTHON: &str = "import sys, time
mode = input()
if mode == 'compute':
    seen = list(range(300000))
    while True:
        found = -1 in seen
        str(found)
if mode == 'queue':
    queue = list(range(2000000))
    while True:
        queue.append(queue.pop(0))
if mode == 'sleep':
    time.sleep(100)
if mode == 'end':
    while sys.stdin.readline() != '0':
        pass
if mode == 'lines':
    while True:
        input()
if mode == 'engine':
    while sys.implementation.name == 'cpython': pass
print('ok')
";

const JAVA: &str = r#"import java.io.*;
import java.util.*;

class Slow {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String mode = reader.readLine();
        for (long n = 3; mode.equals("compute"); ) n = Long.toString(n * 31).hashCode();
        while (mode.equals("end")) reader.readLine();
        Scanner scanner = new Scanner(reader);
        while (mode.equals("lines")) scanner.nextInt();
    }
}
"#;

fn timeout(file: &str, source: &str, mode: &str, seconds: &str) -> Report {
    let lines = if mode == "lines" { 20_000_000 } else { 0 };
    let fixture = Fixture::with_settings("memory-limit = 512");
    fixture.write(file, source).case("a", format!("{mode}\n{}", "1\n".repeat(lines)), "ok");
    let report = fixture.judge(&["1", file, "--time-limit", seconds, "--jobs", "1"]);
    report.is(1, "a:TLE");
    report
}

#[test]
fn python_says_whether_it_computes_sleeps_or_waits_for_input() {
    if !is_installed("python3") {
        return;
    }
    for (mode, code, words) in [
        ("compute", "-1 in seen", "still computing"),
        ("queue", "pop(0)", "collections.deque"),
        ("sleep", "time.sleep", "waiting, not computing"),
        ("end", "readline", "after the input has ended"),
        ("lines", "        input()", "sys.stdin.readline"),
    ] {
        timeout("a.py", PYTHON, mode, "1").notes_on("a", &[&place("a.py", PYTHON, code), words]);
    }
}

#[test]
fn python_that_is_too_slow_is_tried_on_pypy() {
    if is_installed("python3") && is_installed("pypy3") {
        timeout("a.py", PYTHON, "engine", "1").notes_on("a", &["passes", "--language pypy"]);
        let source = format!("#!/usr/bin/env pypy3\n{}", PYTHON.replace("cpython", "pypy"));
        let on_pypy = timeout("a.py", &source, "engine", "1");
        on_pypy.notes_on("a", &[&place("a.py", &source, "implementation")]);
        assert_eq!(on_pypy.notes().len(), 1);
    }
}

#[test]
fn java_says_whether_it_computes_or_waits_for_input() {
    if !is_installed("javac") {
        return;
    }
    for (mode, code, words) in [
        ("compute", "hashCode", "still computing"),
        ("end", "\"end\"", "after the input has ended"),
        ("lines", "nextInt", "BufferedReader"),
    ] {
        let place = place("Slow.java", JAVA, code);
        timeout("Slow.java", JAVA, mode, "1").notes_on("a", &[&place, words]);
    }
}
