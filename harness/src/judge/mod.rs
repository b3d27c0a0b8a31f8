//! Judges one program on one input: runs it, and gives the verdict with its reason.

mod assess;
mod crash;
mod evidence;
mod helpers;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;

use self::assess::Assessment;
pub use self::evidence::{Evidence, Preview};
pub use self::helpers::{Helpers, Role};
use crate::build::Program;
use crate::catalog::Solution;
use crate::compare::Excerpt;
use crate::model::{Bytes, Limits, MB, Source, Usage, Verdict};
use crate::process::{self, End, Execution, Job, Resource};
use crate::text::Text;

/// A program may print this much, plus twice the size of the answer.
const OUTPUT_CAP: u64 = 4 * MB;

/// Limits from the command line. They are final: no language gets extra on top.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub time: Option<Duration>,
    pub memory: Option<u64>,
}

/// A solution that has been built, with the problem that it is held to.
pub struct Contestant<'a> {
    pub helpers: &'a Helpers<'a>,
    pub program: Program,
    pub limits: Limits,
    source: Source,
    with_overflow_checks: OnceLock<Option<Program>>,
    /// It has run out of time with the machine to itself, so a first try in company is wasted.
    is_slow: AtomicBool,
}

pub struct Outcome {
    pub verdict: Verdict,
    pub reason: String,
    pub usage: Usage,
    pub output: Vec<u8>,
    pub stderr: String,
    excerpt: Option<Excerpt>,
}

impl<'a> Contestant<'a> {
    /// A failure of the source itself is a `CompileError`.
    pub fn build(
        helpers: &'a Helpers<'a>,
        solution: &Solution,
        overrides: Overrides,
    ) -> Result<Self> {
        Ok(Self::new(helpers, solution, helpers.builder.build(&solution.source)?, overrides))
    }

    pub fn new(
        helpers: &'a Helpers<'a>,
        solution: &Solution,
        program: Program,
        overrides: Overrides,
    ) -> Self {
        let time = overrides.time.unwrap_or(program.allowance.time(solution.time_limit));
        let memory =
            overrides.memory.unwrap_or(program.allowance.memory(helpers.problem.memory_limit()));
        // A little under the memory limit, so that endless recursion is named for what it is.
        let stack = (memory - (memory / 8).min(8 * MB)).max(8 * MB);
        Self {
            helpers,
            program,
            limits: Limits { time, memory, stack, output: OUTPUT_CAP },
            source: solution.source.clone(),
            with_overflow_checks: OnceLock::new(),
            is_slow: AtomicBool::new(false),
        }
    }

    /// The limits on a case whose answer has this size.
    pub fn limits_for(&self, answer: &Text) -> Limits {
        Limits { output: OUTPUT_CAP + 2 * answer.bytes.len() as u64, ..self.limits }
    }

    /// Runs the program. The verdict is `Accepted` if it ends well, whatever it prints.
    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Outcome> {
        let command = self.program.command(limits.memory, &[]);
        let job = Job { stdin: input, ..Job::new(&command, limits) };
        let is_late = |run: &Execution| {
            matches!(run.end, End::Exceeded(Resource::CpuTime | Resource::WallTime))
        };
        let mut run = if self.is_slow.load(Relaxed) {
            process::run_alone(&job)?
        } else {
            process::run(&job)?
        };
        if is_late(&run) && run.had_company {
            run = process::run_alone(&job)?;
        }
        self.is_slow.fetch_or(is_late(&run), Relaxed);

        let stderr = self.program.readable(&run.stderr);
        let crash = crash::explain(&run, &limits, &stderr, &self.program.name);
        let (verdict, reason) = crash.unwrap_or((Verdict::Accepted, String::new()));
        Ok(Outcome { verdict, reason, usage: run.usage, output: run.stdout, stderr, excerpt: None })
    }

    pub fn judge(&self, input: &[u8], answer: &Text) -> Result<Outcome> {
        self.judge_under(self.limits_for(answer), input, answer)
    }

    pub fn judge_under(&self, limits: Limits, input: &[u8], answer: &Text) -> Result<Outcome> {
        let run = self.run(input, limits)?;
        let Assessment { verdict, reason, excerpt } = match run.verdict {
            Verdict::Accepted => self.helpers.assess(input, &run.output, answer),
            // Printing line by line can be too slow to reach the cap in time.
            Verdict::TimeLimit if run.output.len() > 2 * answer.bytes.len() + (64 << 10) => {
                let (printed, expected) =
                    (Bytes(run.output.len() as u64), Bytes(answer.bytes.len() as u64));
                let reason = format!(
                    "had printed {printed} when its time ran out; the answer has {expected}"
                );
                Assessment::plain(Verdict::OutputLimit, reason)
            }
            _ => return Ok(run),
        };
        Ok(Outcome { verdict, reason, excerpt, ..run })
    }

    /// What to show of a failure. A wrong answer is run once more, to look for an overflow.
    pub fn evidence(&self, outcome: &Outcome, input: &[u8]) -> Evidence {
        let mut notes = Vec::new();
        if outcome.verdict == Verdict::WrongAnswer {
            notes.extend(self.overflow(input));
            let unjust = "this problem has many right answers and no checker, so the output may yet be right";
            notes.extend(self.helpers.problem.lacks_checker.then(|| unjust.into()));
        }
        Evidence {
            reason: outcome.reason.chars().take(1000).collect(),
            input: Preview::of(input),
            output: Preview::of(&outcome.output),
            excerpt: outcome.excerpt.clone(),
            stderr: evidence::tail(&outcome.stderr),
            notes,
            has_replay: self.helpers.description().is_ok_and(|judge| judge.replay),
        }
    }

    fn overflow(&self, input: &[u8]) -> Option<String> {
        let checked = self
            .with_overflow_checks
            .get_or_init(|| self.helpers.builder.build_checked(&self.source));
        let checked = checked.as_ref()?;
        let limits = Limits {
            time: self.limits.time * 2,
            output: crate::text::MAX_FILE_SIZE,
            ..self.limits
        };
        let command = checked.command(limits.memory, &[]);
        let run = process::run(&Job { stdin: input, ..Job::new(&command, limits) }).ok()?;
        let panic = crash::panic(&checked.readable(&run.stderr))
            .filter(|it| it.ends_with("with overflow"))?;
        Some(panic.replacen("panicked", "an integer overflows", 1))
    }
}
