//! Says why a program did not end well.

use crate::model::{Bytes, Limits, Verdict};
use crate::process::{End, Execution, Resource, describe_signal};

/// What runtimes print when an allocation fails.
const OUT_OF_MEMORY: [&str; 6] = [
    "memory allocation of ",
    "std::bad_alloc",
    "MemoryError",
    "java.lang.OutOfMemoryError",
    "heap out of memory",
    "Array buffer allocation failed",
];

const STACK_OVERFLOW: [&str; 3] = [
    "has overflowed its stack",
    "java.lang.StackOverflowError",
    "Maximum call stack size exceeded",
];

/// The verdict and its reason, unless the program exited with 0 within its limits.
/// `stderr` is the program's, already naming the user's file `source`.
pub fn explain(
    run: &Execution,
    limits: &Limits,
    stderr: &str,
    source: &str,
) -> Option<(Verdict, String)> {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| stderr.contains(phrase));
    let seconds = limits.time.as_secs_f64();
    let flood =
        |stream| format!("printed more than the cap of {} to {stream}", Bytes(limits.output));
    let crash = match run.end {
        End::Exit(0) => return None,
        End::Exceeded(Resource::Stdout) => return Some((Verdict::OutputLimit, flood("stdout"))),
        End::Exceeded(Resource::Stderr) => return Some((Verdict::OutputLimit, flood("stderr"))),
        End::Exceeded(Resource::Memory) => {
            return Some((
                Verdict::MemoryLimit,
                format!("used more than {} of memory", Bytes(limits.memory)),
            ));
        }
        End::Exceeded(Resource::CpuTime) => {
            return Some((Verdict::TimeLimit, format!("used more than {seconds} s of CPU time")));
        }
        End::Exceeded(Resource::WallTime) => {
            let (wall, cpu) = (limits.wall_time().as_secs_f64(), run.usage.cpu.as_millis());
            let reason = format!(
                "still running after {wall} s, with {cpu} ms of CPU time: it sleeps or waits"
            );
            return Some((Verdict::TimeLimit, reason));
        }
        _ if says(&OUT_OF_MEMORY) => {
            return Some((
                Verdict::MemoryLimit,
                format!("an allocation failed; the limit is {}", Bytes(limits.memory)),
            ));
        }
        _ if says(&STACK_OVERFLOW) => "stack overflow: the recursion is endless or too deep".into(),
        End::Signal(signal) if run.usage.memory >= limits.stack / 10 * 9 => {
            let name = describe_signal(signal);
            let name = name.split(',').next().unwrap_or_default();
            format!(
                "stack overflow, most likely ({name} with the stack's {} used up)",
                Bytes(limits.stack)
            )
        }
        End::Signal(signal) => {
            panic(stderr).unwrap_or(format!("killed by {}", describe_signal(signal)))
        }
        End::Exit(code) => panic(stderr)
            .or_else(|| exception(stderr, source))
            .unwrap_or(format!("exited with code {code}")),
    };
    Some((Verdict::RuntimeError, crash))
}

/// `panicked at main.rs:3:5: attempt to add with overflow`
pub fn panic(stderr: &str) -> Option<String> {
    let mut lines = stderr[stderr.find("panicked at ")?..].lines();
    Some(format!("{} {}", lines.next()?, lines.next().unwrap_or_default()))
}

/// An uncaught exception of Python, Java or Node.js, with the line of `source` that raised it.
pub fn exception(stderr: &str, source: &str) -> Option<String> {
    let line_number =
        |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok();
    let (what, line) = if stderr.contains("Traceback (most recent call last)") {
        let innermost =
            stderr.rsplit_once(&format!("{source}\", line ")).and_then(|it| line_number(it.1));
        (stderr.trim_end().lines().last()?, innermost)
    } else {
        let java = stderr
            .split_once("Exception in thread \"")
            .and_then(|it| it.1.split_once("\" ")?.1.lines().next());
        let node = || {
            stderr
                .lines()
                .rfind(|line| line.contains("Error"))
                .filter(|_| stderr.contains("\nNode.js v"))
        };
        (
            java.or_else(node)?,
            stderr.split_once(&format!("{source}:")).and_then(|it| line_number(it.1)),
        )
    };
    Some(line.map_or(what.into(), |line| format!("at {source}:{line}: {what}")))
}
