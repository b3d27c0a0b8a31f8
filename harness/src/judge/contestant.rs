//! A built solution, held to a problem's limits and answers.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::assess::{Rejection, assess};
use super::{Evidence, Helpers, Preview, crash, evidence};
use crate::build::{BuildError, Program};
use crate::catalog::{Acceptance, Solution};
use crate::engine::Engine;
use crate::finding::{Note, Reason, Result};
use crate::model::{Limits, MB, Source, Usage, Verdict};
use crate::process::{self, End, Execution, Job, Resource};
use crate::text::{MAX_FILE_SIZE, Text};

/// A program may print this much, plus twice the size of the answer.
const OUTPUT_CAP: u64 = 4 * MB;

/// The cap where there is no answer whose size could set it.
const OUTPUT_CAP_WITHOUT_ANSWER: u64 = 64 * MB;

/// Limits from the command line. They are final: no language gets extra on top.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub time: Option<Duration>,
    pub memory: Option<u64>,
}

pub struct Contestant<'a> {
    engine: &'a Engine,
    helpers: &'a Helpers<'a>,
    program: Program,
    pub limits: Limits,
    source: Source,
    with_overflow_checks: OnceLock<Option<Program>>,
    /// It has run out of time with the machine to itself, so a first try beside others is wasted.
    is_slow: AtomicBool,
}

pub struct Outcome {
    pub rejection: Option<Rejection>,
    pub usage: Usage,
    pub output: Vec<u8>,
    pub stderr: String,
}

impl Outcome {
    pub fn reason(&self) -> Option<&Reason> {
        self.rejection.as_ref().map(|rejection| &rejection.reason)
    }

    pub fn verdict(&self) -> Verdict {
        self.reason().map_or(Verdict::Accepted, Reason::verdict)
    }
}

impl<'a> Contestant<'a> {
    pub fn build(
        engine: &'a Engine,
        helpers: &'a Helpers<'a>,
        solution: &Solution,
        overrides: Overrides,
    ) -> Result<Self, BuildError> {
        Ok(Self::new(engine, helpers, solution, engine.builder.build(&solution.source)?, overrides))
    }

    pub fn new(
        engine: &'a Engine,
        helpers: &'a Helpers<'a>,
        solution: &Solution,
        program: Program,
        overrides: Overrides,
    ) -> Self {
        let time = overrides.time.unwrap_or(program.allowance.time(solution.time_limit));
        let memory =
            overrides.memory.unwrap_or(program.allowance.memory(helpers.problem().memory_limit()));
        // A little under the memory limit, so that endless recursion is named for what it is.
        let stack = (memory - (memory / 8).min(8 * MB)).max(8 * MB);
        Self {
            engine,
            helpers,
            program,
            limits: Limits { time, memory, stack, output: OUTPUT_CAP },
            source: solution.source.clone(),
            with_overflow_checks: OnceLock::new(),
            is_slow: AtomicBool::new(false),
        }
    }

    /// The limits on a case whose answer has this size.
    pub fn limits_for(&self, answer: Option<&Text>) -> Limits {
        let output =
            answer.map_or(OUTPUT_CAP_WITHOUT_ANSWER, |it| OUTPUT_CAP + 2 * it.bytes.len() as u64);
        Limits { output, ..self.limits }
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
        if is_late(&run) && run.ran_beside_others {
            run = process::run_alone(&job)?;
        }
        self.is_slow.fetch_or(is_late(&run), Relaxed);

        let stderr = self.program.readable(&run.stderr);
        let rejection =
            crash::explain(&run, &limits, &stderr, &self.program.name).map(Rejection::from);
        Ok(Outcome { rejection, usage: run.usage, output: run.stdout, stderr })
    }

    /// Without an answer, only a run that ends badly is rejected.
    pub fn judge(&self, input: &[u8], answer: Option<&Text>) -> Result<Outcome> {
        self.judge_under(self.limits_for(answer), input, answer)
    }

    pub fn judge_under(
        &self,
        limits: Limits,
        input: &[u8],
        answer: Option<&Text>,
    ) -> Result<Outcome> {
        let run = self.run(input, limits)?;
        let Some(answer) = answer else { return Ok(run) };
        let (printed, expected) = (run.output.len() as u64, answer.bytes.len() as u64);
        let rejection = match run.verdict() {
            Verdict::Accepted => assess(self.helpers, input, &run.output, answer)
                .unwrap_or_else(|fault| Some(Reason::CheckerFailed(fault.into()).into())),
            // Printing line by line can be too slow to reach the cap in time.
            Verdict::TimeLimit if printed > 2 * expected + (64 << 10) => {
                Some(Reason::SlowFlood { printed, expected }.into())
            }
            _ => return Ok(run),
        };
        Ok(Outcome { rejection, ..run })
    }

    /// What to show of an outcome, if it is a failure. A wrong answer is run once more, to look
    /// for an overflow.
    pub fn evidence(&self, outcome: &Outcome, input: &[u8]) -> Option<Evidence> {
        let Rejection { reason, excerpt } = outcome.rejection.as_ref()?;
        let mut notes = Vec::new();
        if reason.verdict() == Verdict::WrongAnswer {
            notes.extend(self.overflow(input));
            if let Acceptance::OneOfMany(_) = self.helpers.problem().acceptance {
                notes.push(Note::MayBeRight);
            }
        }
        Some(Evidence {
            reason: reason.clone(),
            input: Preview::of(input),
            output: Preview::of(&outcome.output),
            excerpt: excerpt.clone(),
            stderr: evidence::tail(&outcome.stderr),
            notes,
            has_replay: self.helpers.has_replay(),
        })
    }

    fn overflow(&self, input: &[u8]) -> Option<Note> {
        let checked = self
            .with_overflow_checks
            .get_or_init(|| self.engine.builder.build_checked(&self.source));
        let checked = checked.as_ref()?;
        let limits = Limits { time: self.limits.time * 2, output: MAX_FILE_SIZE, ..self.limits };
        let command = checked.command(limits.memory, &[]);
        let run = process::run(&Job { stdin: input, ..Job::new(&command, limits) }).ok()?;
        let panic = crash::panic(&checked.readable(&run.stderr))?;
        panic.message.ends_with("with overflow").then_some(Note::Overflow(panic))
    }
}
