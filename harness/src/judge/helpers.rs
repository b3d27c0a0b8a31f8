//! A problem's checker, validator, reference and generators, from its files or else its judge.
//! Each is built when first needed. A helper that fails is a judge error, never a verdict.

use std::collections::HashMap;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use serde::Deserialize;

use super::crash;
use crate::build::{Builder, Program};
use crate::catalog::{Input, Problem};
use crate::model::{Limits, MB, Source, Verdict, shown};
use crate::parallel;
use crate::process::{self, End, Execution, Job};
use crate::text::{self, MAX_FILE_SIZE, Text};

/// A program that is built at most once, by whichever thread needs it first.
#[derive(Default)]
pub struct Lazy(OnceLock<Result<Program, String>>);

impl Lazy {
    pub fn get(&self, build: impl FnOnce() -> Result<Program>) -> Result<&Program> {
        let built = self.0.get_or_init(|| build().map_err(|error| format!("{error:#}")));
        built.as_ref().map_err(|message| anyhow!("{message}"))
    }
}

/// What a judge says of itself.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Description {
    pub shapes: Vec<String>,
    pub checker: bool,
    pub replay: bool,
}

#[derive(Clone, Copy)]
pub enum Role {
    Checker,
    Validator,
    Reference,
    Generator(usize),
}

pub struct Helpers<'a> {
    pub problem: &'a Problem,
    pub builder: &'a Builder<'a>,
    judge: Lazy,
    checker: Lazy,
    validator: Lazy,
    reference: Lazy,
    /// Generators and `singlegen*` programs.
    case_makers: HashMap<&'a Source, Lazy>,
}

impl<'a> Helpers<'a> {
    pub fn new(problem: &'a Problem, builder: &'a Builder<'a>) -> Self {
        let singles = problem.data.cases.iter().filter_map(|case| match &case.input {
            Input::Generated { program, .. } => Some(program),
            _ => None,
        });
        let case_makers = singles
            .chain(&problem.data.helpers.generators)
            .map(|it| (it, Lazy::default()))
            .collect();
        let [judge, checker, validator, reference] = Default::default();
        Self { problem, builder, judge, checker, validator, reference, case_makers }
    }

    /// The files that could fill a role, and how to name the role: as a file and as a subcommand.
    fn candidates(&self, role: Role) -> (&'a [Source], &Lazy, &'static str, &'static str) {
        let files = &self.problem.data.helpers;
        match role {
            Role::Checker => (&files.checkers, &self.checker, "checker", "check"),
            Role::Validator => (&files.validators, &self.validator, "validator", "validate"),
            Role::Reference => (&files.references, &self.reference, "correct", "solve"),
            Role::Generator(index) => match files.generators.get(index) {
                Some(generator) => (
                    std::slice::from_ref(generator),
                    &self.case_makers[generator],
                    "generator",
                    "generate",
                ),
                None => (&[], &self.judge, "generator", "generate"),
            },
        }
    }

    pub fn has(&self, role: Role) -> bool {
        self.problem.judge.is_some() || !self.candidates(role).0.is_empty()
    }

    /// Builds the helper if that has not happened yet, and gives its subcommand if it is the judge.
    pub fn program(&self, role: Role) -> Result<(&Program, Option<&'static str>)> {
        let (sources, lazy, stem, subcommand) = self.candidates(role);
        if !self.has(role) {
            let what = if stem == "correct" { "reference solution" } else { stem };
            let file = self.problem.folders[0].join(stem);
            bail!(
                "{} has no {what}; add {}.py, or the same in another language",
                self.problem.name,
                shown(&file)
            );
        }
        if sources.is_empty() {
            return Ok((self.judge()?, Some(subcommand)));
        }
        Ok((lazy.get(|| self.build_quickest(sources))?, None))
    }

    /// Of several references, takes one that builds here, and a compiled one before a script.
    fn build_quickest(&self, sources: &[Source]) -> Result<Program> {
        let slowness = |source: &&Source| {
            let language = self.builder.languages.by_extension(&source.path);
            language.map(|language| language.allowance.time(Duration::from_secs(1)))
        };
        let mut sources: Vec<&Source> = sources.iter().collect();
        sources.sort_by_key(slowness);
        let first = self.builder.build(sources[0]);
        first.or_else(|error| {
            sources[1..].iter().find_map(|source| self.builder.build(source).ok()).ok_or(error)
        })
    }

    /// Builds the helpers side by side. One that is missing is reported before any is built.
    pub fn prepare(&self, roles: &[Role], jobs: usize) -> Result<()> {
        let missing = roles.iter().filter(|&&role| !self.has(role));
        let missing: Vec<_> =
            missing.filter_map(|&role| Some(self.program(role).err()?.to_string())).collect();
        ensure!(missing.is_empty(), missing.join("\n"));
        parallel::map(jobs, roles, |&role| self.program(role).map(drop)).into_iter().collect()
    }

    pub fn case_maker(&self, source: &Source) -> Result<&Program> {
        self.case_makers[source].get(|| self.builder.build(source))
    }

    pub fn judge(&self) -> Result<&Program> {
        let name = &self.problem.name;
        let binary = self
            .problem
            .judge
            .as_ref()
            .with_context(|| format!("{name} has no judge in harness/judges"))?;
        self.judge.get(|| self.builder.build_judge(binary))
    }

    /// Runs a subcommand of the judge, and gives what it prints.
    pub fn ask_judge(&self, arguments: &[&str], stdin: &[u8]) -> Result<Vec<u8>> {
        self.output_of(self.judge()?, arguments, stdin)
    }

    pub fn description(&self) -> Result<Description> {
        serde_json::from_slice(&self.ask_judge(&["describe"], &[])?)
            .context("the judge's description is garbled")
    }

    /// The verdict on an output, and the checker's reason.
    pub fn check(&self, input: &[u8], output: &[u8], answer: &[u8]) -> Result<(Verdict, String)> {
        let (checker, subcommand) = self.program(Role::Checker)?;
        let trimmed = self
            .problem
            .trims_for_checker
            .then(|| [output, answer].map(text::without_trailing_spaces));
        let [output, answer] = trimmed
            .as_ref()
            .map_or([output, answer], |both| both.each_ref().map(|it| it.trim_ascii_end()));
        let files = [("input", input), ("output", output), ("answer", answer)];
        let arguments: Vec<&str> =
            subcommand.into_iter().chain(files.map(|(name, _)| name)).collect();
        let run = self.run(checker, &arguments, &[], &files)?;
        let said = checker.readable(if run.stderr.is_empty() { &run.stdout } else { &run.stderr });
        let verdict = match run.end {
            End::Exit(0) => Verdict::Accepted,
            // An uncaught exception also exits with 1.
            End::Exit(1) if crash::exception(&said, &checker.name).is_none() => {
                Verdict::WrongAnswer
            }
            End::Exit(2) => Verdict::PresentationError,
            _ => return Err(self.failure(checker, &run)),
        };
        Ok((verdict, said.trim().into()))
    }

    /// The rule that an input breaks, if any. Spaces at line ends break none, as they are unseen.
    pub fn broken_rule(&self, input: &[u8]) -> Result<Option<String>> {
        let Some(rule) = self.broken_rule_strictly(input)? else { return Ok(None) };
        match text::without_trailing_spaces(input) {
            trimmed if trimmed == input => Ok(Some(rule)),
            trimmed => self.broken_rule_strictly(&trimmed),
        }
    }

    fn broken_rule_strictly(&self, input: &[u8]) -> Result<Option<String>> {
        let (validator, subcommand) = self.program(Role::Validator)?;
        let run = self.run(validator, subcommand.as_slice(), input, &[])?;
        let said = validator.readable(&run.stderr);
        // A validator file may refuse by a failed assertion; a judge that panics is broken.
        let refuses = match run.end {
            End::Exit(0) => return Ok(None),
            End::Exit(code) => code == 1 || subcommand.is_none(),
            End::Signal(_) => said.contains("Assertion"),
            End::Exceeded(_) => false,
        };
        if !refuses {
            return Err(self.failure(validator, &run));
        }
        let rule = crash::panic(&said).or_else(|| crash::exception(&said, &validator.name));
        let rule = rule.or_else(|| said.trim().lines().next().map(String::from));
        Ok(Some(rule.unwrap_or(format!("{} refuses it", validator.name))))
    }

    /// The reference's answer.
    pub fn solve(&self, input: &[u8]) -> Result<Text> {
        let (reference, subcommand) = self.program(Role::Reference)?;
        let solve = |input| self.output_of(reference, subcommand.as_slice(), input);
        // A judge reads strictly.
        let trimmed = subcommand.map(|_| text::without_trailing_spaces(input));
        Ok(Text::clean(solve(trimmed.as_deref().unwrap_or(input))?))
    }

    /// What a helper prints, provided that it ends well.
    pub fn output_of(
        &self,
        program: &Program,
        arguments: &[&str],
        stdin: &[u8],
    ) -> Result<Vec<u8>> {
        let run = self.run(program, arguments, stdin, &[])?;
        if run.end == End::Exit(0) { Ok(run.stdout) } else { Err(self.failure(program, &run)) }
    }

    fn run(
        &self,
        program: &Program,
        arguments: &[&str],
        stdin: &[u8],
        files: &[(&str, &[u8])],
    ) -> Result<Execution> {
        let limits = self.limits(program);
        process::run(&Job {
            stdin,
            files,
            ..Job::new(&program.command(limits.memory, arguments), limits)
        })
    }

    /// Helpers are plain rather than fast, so they get far more than a solution.
    fn limits(&self, program: &Program) -> Limits {
        let time = program.allowance.time(self.problem.time_limit()) * 5 + Duration::from_secs(2);
        let memory = (self.problem.memory_limit() * 2).max(2048 * MB);
        Limits { time, memory, stack: 1024 * MB, output: MAX_FILE_SIZE }
    }

    fn failure(&self, program: &Program, run: &Execution) -> Error {
        let said = program.readable(&run.stderr);
        let (_, cause) = crash::explain(run, &self.limits(program), &said, &program.name).unzip();
        let cause = cause.unwrap_or_default();
        match said.trim().lines().last() {
            Some(last) if cause.starts_with("exited") => {
                anyhow!("{} failed: {cause}: {last}", program.name)
            }
            _ => anyhow!("{} failed: {cause}", program.name),
        }
    }
}
