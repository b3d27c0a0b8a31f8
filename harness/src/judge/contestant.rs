//! A built solution, held to a problem's limits and answers.

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::assess::{Rejection, assess};
use super::{Helpers, crash};
use crate::build::{BuildError, Program};
use crate::catalog::Solution;
use crate::diagnose::{self, Subject};
use crate::engine::Engine;
use crate::finding::{Reason, Result};
use crate::model::{Limits, MB, Usage, Verdict};
use crate::process::{self, End, Execution, Job, Resource};
use crate::text::Text;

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
    pub(super) engine: &'a Engine,
    pub(super) helpers: &'a Helpers<'a>,
    program: Program,
    pub limits: Limits,
    pub(super) solution: Solution,
    pub(super) overrides: Overrides,
    subject: Option<Subject<'a>>,
    pub(super) has_studied_a_timeout: AtomicBool,
    /// It has been tried in another language.
    pub(super) has_retried: AtomicBool,
    /// How many runs have been out of time. The first of them had the machine to itself.
    timeouts: Mutex<usize>,
}

#[derive(Clone)]
pub struct Outcome {
    pub rejection: Option<Rejection>,
    pub usage: Usage,
    pub output: Vec<u8>,
    pub stderr: String,
    /// The answer, kept only where the run was rejected.
    pub(super) missed_answer: Option<Text>,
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
        match engine.builder.build(&solution.source) {
            Ok(program) => Ok(Self::new(engine, helpers, solution, program, overrides)),
            Err(BuildError::Source(mut error)) => {
                let diagnosis = diagnose::compile_error(&engine.builder, &solution.source, &error);
                error.diagnosis = diagnosis.map(Box::new);
                Err(BuildError::Source(error))
            }
            Err(other) => Err(other),
        }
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
        let limits = Limits { time, memory, stack, output: OUTPUT_CAP };
        Self {
            engine,
            helpers,
            subject: Subject::new(&engine.builder, &solution.source, &program, limits),
            program,
            limits,
            solution: solution.clone(),
            overrides,
            has_studied_a_timeout: AtomicBool::new(false),
            has_retried: AtomicBool::new(false),
            timeouts: Mutex::new(0),
        }
    }

    /// For diagnosis. A ready executable has no source to speak of.
    pub fn subject(&self) -> Option<&Subject<'a>> {
        self.subject.as_ref()
    }

    pub fn timeouts(&self) -> usize {
        *self.timeouts.lock().unwrap()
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
        let mut run = process::run(&job)?;
        if is_late(&run) {
            // Other programs slow a run down, so no solution fails before one timeout is its own.
            let mut timeouts = self.timeouts.lock().unwrap();
            if *timeouts == 0 && run.ran_beside_others {
                run = process::run_alone(&job)?;
            }
            *timeouts += usize::from(is_late(&run));
        }

        let stderr = self.program.readable(&run.stderr);
        let rejection =
            crash::explain(&run, &limits, &stderr, &self.program.name).map(Rejection::from);
        Ok(Outcome { rejection, usage: run.usage, output: run.stdout, stderr, missed_answer: None })
    }

    /// Without an answer, only a run that ends badly is rejected.
    pub fn judge(&self, input: &[u8], answer: Option<&Text>) -> Result<Outcome> {
        self.judge_under(self.limits_for(answer), input, answer)
    }

    /// An input that can be read in several ways is passed by passing one of them. Of the failures,
    /// a crash says least, as it is what a wrong reading gives.
    pub fn judge_readings(
        &self,
        readings: Vec<Text>,
        answer: Option<&Text>,
    ) -> Result<(Text, Outcome)> {
        let mut failures = Vec::new();
        for reading in readings {
            let outcome = self.judge(&reading.bytes, answer)?;
            if outcome.reason().is_none() {
                return Ok((reading, outcome));
            }
            failures.push((reading, outcome));
        }
        let is_crash = |(_, outcome): &(Text, Outcome)| outcome.verdict() == Verdict::RuntimeError;
        Ok(failures.into_iter().min_by_key(is_crash).expect("every text has a reading"))
    }

    /// As `judge_under`, except that a warm runner may find a pass, which then has no usage.
    pub fn judge_quickly(
        &self,
        limits: Limits,
        input: &[u8],
        answer: Option<&Text>,
    ) -> Result<Outcome> {
        let job = Job { stdin: input, ..Job::new(&[], limits) };
        let passes = |run: &Execution| {
            let is_right =
                |answer| matches!(assess(self.helpers, input, &run.stdout, answer), Ok(None));
            run.end == End::Exit(0) && answer.is_none_or(is_right)
        };
        match self.program.warm.as_ref().and_then(|warm| warm.run(&[], &job)).filter(passes) {
            Some(Execution { stdout: output, usage, .. }) => Ok(Outcome {
                rejection: None,
                usage,
                output,
                stderr: String::new(),
                missed_answer: None,
            }),
            None => self.judge_under(limits, input, answer),
        }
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
            _ => return Ok(Outcome { missed_answer: Some(answer.clone()), ..run }),
        };
        Ok(Outcome { missed_answer: rejection.as_ref().map(|_| answer.clone()), rejection, ..run })
    }
}
