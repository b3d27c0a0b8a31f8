//! Runs one helper, and reads its exit code by testlib's conventions.

use std::fs;
use std::time::Duration;

use crate::build::{Builder, Program, cache};
use crate::catalog::Problem;
use crate::diagnose::Subject;
use crate::finding::fault::HelperFault;
use crate::finding::{BrokenRule, Fault, Reason, Result};
use crate::judge::crash::{self, clipped};
use crate::model::{Limits, Locale, MB, Source, Verdict};
use crate::process::{self, End, Execution, Job};
use crate::text::{self, MAX_FILE_SIZE};

#[derive(Clone)]
pub struct HelperProgram {
    program: Program,
    /// What makes a judge act as this helper.
    subcommand: Option<&'static str>,
    limits: Limits,
    locale: Locale,
}

impl HelperProgram {
    /// Helpers are plain rather than fast, so they get far more than a solution.
    pub fn new(program: Program, problem: &Problem, locale: Locale) -> Self {
        let time = program.allowance.time(problem.time_limit()) * 5 + Duration::from_secs(2);
        let memory = (problem.memory_limit() * 2).max(2048 * MB);
        let limits = Limits { time, memory, stack: 1024 * MB, output: MAX_FILE_SIZE };
        Self { program, subcommand: None, limits, locale }
    }

    /// With the limits of a solution, and only this share of its time.
    pub fn held_to(&self, problem: &Problem, share_of_time: f64) -> Self {
        let time = self.program.allowance.time(problem.time_limit()).mul_f64(share_of_time);
        let memory = self.program.allowance.memory(problem.memory_limit());
        Self { limits: Limits { time, memory, ..self.limits }, ..self.clone() }
    }

    pub fn with_subcommand(&self, subcommand: &'static str) -> Self {
        Self { subcommand: Some(subcommand), ..self.clone() }
    }

    pub fn name(&self) -> &str {
        &self.program.name
    }

    pub fn identity(&self) -> String {
        self.program.identity()
    }

    /// `source` is what it was built from.
    pub fn as_subject<'a>(&self, builder: &'a Builder, source: &Source) -> Option<Subject<'a>> {
        Subject::new(builder, source, &self.program, self.limits)
    }

    pub fn is_judge(&self) -> bool {
        self.subcommand.is_some()
    }

    /// What it prints, provided that it ends well.
    pub fn output(&self, arguments: &[&str], stdin: &[u8]) -> Result<Vec<u8>> {
        let run = self.run(arguments, stdin, &[])?;
        if run.end == End::Exit(0) { Ok(run.stdout) } else { Err(self.failure(&run)) }
    }

    /// As `output`, but kept in the cache for as long as the program and its input stay the same.
    pub fn kept_output(&self, stdin: &[u8]) -> Result<Vec<u8>> {
        const FILE: &str = "output";
        let key = cache::key([FILE.as_bytes(), self.identity().as_bytes(), stdin]);
        let entry = cache::entry(&key, |folder| {
            fs::write(folder.join(FILE), self.output(&[], stdin)?).map_err(cache::unwritable)
        })?;
        text::read_file(&entry.join(FILE))
    }

    pub fn can_run_warm(&self) -> bool {
        self.program.warm.is_some()
    }

    /// As `output`, but from a warm runner where it can be.
    pub fn quick_output(&self, arguments: &[&str], stdin: &[u8]) -> Result<Vec<u8>> {
        let run = self.run_warm(arguments, stdin).filter(|run| run.end == End::Exit(0));
        run.map_or_else(|| self.output(arguments, stdin), |run| Ok(run.stdout))
    }

    /// Whether it takes an input as a validator, if a warm runner can tell.
    pub fn quickly_accepts(&self, input: &[u8]) -> Option<bool> {
        self.run_warm(&[], input).map(|run| run.end == End::Exit(0))
    }

    /// Runs it as a checker.
    pub fn check(&self, input: &[u8], output: &[u8], answer: &[u8]) -> Result<Option<Reason>> {
        let files = [("input", input), ("output", output), ("answer", answer)];
        let run = self.run(&files.map(|(name, _)| name), &[], &files)?;
        let said =
            self.program.readable(if run.stderr.is_empty() { &run.stdout } else { &run.stderr });
        let verdict = match run.end {
            End::Exit(0) => return Ok(None),
            // An uncaught exception also exits with 1.
            End::Exit(1) if crash::exception(&said, self.name()).is_none() => Verdict::WrongAnswer,
            End::Exit(2) => Verdict::PresentationError,
            _ => return Err(self.failure(&run)),
        };
        Ok(Some(Reason::Checker { verdict, message: clipped(said.trim()) }))
    }

    /// Runs it as a validator.
    pub fn validate(&self, input: &[u8]) -> Result<Option<BrokenRule>> {
        let run = self.run(&[], input, &[])?;
        let said = self.program.readable(&run.stderr);
        // A validator file may refuse by a failed assertion; a judge that panics is broken.
        let refuses = match run.end {
            End::Exit(0) => return Ok(None),
            End::Exit(code) => code == 1 || !self.is_judge(),
            End::Signal(_) => said.contains("Assertion"),
            End::Exceeded(_) => false,
        };
        if !refuses {
            return Err(self.failure(&run));
        }
        let rule = (crash::panic(&said).map(BrokenRule::Panic))
            .or_else(|| crash::exception(&said, self.name()).map(BrokenRule::Exception))
            .or_else(|| said.trim().lines().next().map(clipped).map(BrokenRule::Message));
        Ok(Some(rule.unwrap_or_else(|| BrokenRule::Silent { validator: self.name().into() })))
    }

    fn run_warm(&self, arguments: &[&str], stdin: &[u8]) -> Option<Execution> {
        let environment = &[(Locale::VARIABLE, self.locale.code())];
        self.program
            .warm
            .as_ref()?
            .run(arguments, &Job { stdin, environment, ..Job::new(&[], self.limits) })
    }

    fn run(&self, arguments: &[&str], stdin: &[u8], files: &[(&str, &[u8])]) -> Result<Execution> {
        let arguments = [self.subcommand.as_slice(), arguments].concat();
        let command = self.program.command(self.limits.memory, &arguments);
        let environment = &[(Locale::VARIABLE, self.locale.code())];
        process::run(&Job { stdin, files, environment, ..Job::new(&command, self.limits) })
    }

    fn failure(&self, run: &Execution) -> Fault {
        let said = self.program.readable(&run.stderr);
        let reason = crash::explain(run, &self.limits, &said, self.name())
            .expect("only a run that ends badly is a failure");
        let last_words =
            said.trim().lines().last().filter(|_| matches!(reason, Reason::ExitCode(_)));
        HelperFault::Failed {
            program: self.name().into(),
            reason,
            last_words: last_words.map(clipped),
        }
        .into()
    }
}
