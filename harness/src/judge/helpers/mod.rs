//! The one client of a problem's helpers, be they files or its judge. Each is built when first
//! needed. A helper that fails is a fault, never a verdict.

mod program;
mod protocol;
mod readings;

use std::collections::HashMap;
use std::sync::OnceLock;
use std::time::Duration;

use self::program::HelperProgram;
pub use self::protocol::{BoundReach, FULL_SIZE, JudgeClient, ShapeRequest};
use super::assess::assess;
use crate::build::{BuildError, Program};
use crate::catalog::{Acceptance, Case, CheckerText, Input, Problem};
use crate::diagnose::Subject;
use crate::engine::Engine;
use crate::finding::fault::{BuildFault, HelperFault};
use crate::finding::{BrokenRule, Caveat, Fault, Reason, Result, require};
use crate::language::foreign_language;
use crate::model::{HelperKind, Source, shown};
use crate::parallel;
use crate::text::{self, Text};

/// A reference that needs more of the time limit than this leaves no room for a slower solution.
const SHARE_OF_TIME: f64 = 0.5;
/// The reference answers a smaller input about as quickly as the cache would.
const WORTH_KEEPING: usize = 100 << 10;

/// Built at most once, by whichever thread needs it first.
type Lazy<T> = OnceLock<Result<T>>;

fn force<T>(lazy: &Lazy<T>, build: impl FnOnce() -> Result<T>) -> Result<&T> {
    lazy.get_or_init(build).as_ref().map_err(Fault::clone)
}

/// One program that can be built ahead of its use.
#[derive(Clone, Copy, PartialEq)]
pub enum Helper<'a> {
    Checker,
    Validator,
    Reference,
    /// Another file of the references than the one in use, if there is one that builds.
    SecondReference,
    /// A generator file or a `singlegen*` program.
    Generator(&'a Source),
}

pub struct Helpers<'a> {
    problem: &'a Problem,
    engine: &'a Engine,
    judge: Lazy<JudgeClient>,
    checker: Lazy<HelperProgram>,
    validator: Lazy<HelperProgram>,
    reference: Lazy<HelperProgram>,
    second_reference: Lazy<HelperProgram>,
    generators: HashMap<&'a Source, Lazy<HelperProgram>>,
}

impl<'a> Helpers<'a> {
    pub fn new(problem: &'a Problem, engine: &'a Engine) -> Self {
        let singles = problem.data.cases.iter().filter_map(|case| match &case.input {
            Input::Generated { program, .. } => Some(program),
            _ => None,
        });
        let generators = singles.chain(&problem.data.helpers.generators);
        Self {
            problem,
            engine,
            judge: Lazy::new(),
            checker: Lazy::new(),
            validator: Lazy::new(),
            reference: Lazy::new(),
            second_reference: Lazy::new(),
            generators: generators.map(|source| (source, Lazy::new())).collect(),
        }
    }

    pub fn problem(&self) -> &'a Problem {
        self.problem
    }

    pub fn has(&self, kind: HelperKind) -> bool {
        self.problem.judge.is_some() || self.problem.data.helpers.has(kind)
    }

    /// Names all the kinds that are missing at once.
    pub fn require(&self, kinds: &[HelperKind]) -> Result<()> {
        let missing: Vec<HelperKind> =
            kinds.iter().copied().filter(|&kind| !self.has(kind)).collect();
        require(missing.is_empty(), || HelperFault::Missing {
            problem: self.problem.name.clone(),
            kinds: missing,
            folder: (&self.problem.folders[0]).into(),
        })
    }

    /// Why no reference can be had on this machine. One that is merely broken is a fault instead.
    pub fn missing_reference(&self) -> Option<Caveat> {
        if !self.has(HelperKind::Reference) {
            let file = self.problem.data.helpers.foreign_reference.as_ref();
            let foreign = file.and_then(|file| {
                Some(Caveat::ForeignReference {
                    file: file.into(),
                    language: foreign_language(file)?,
                })
            });
            return foreign
                .or(Some(Caveat::NoReference { folder: (&self.problem.folders[0]).into() }));
        }
        let fault = self.program(Helper::Reference).err()?;
        let lacks_compiler = matches!(&fault, Fault::Build(it) if matches!(**it, BuildFault::NoCompiler { .. } | BuildFault::UnknownLanguage { .. }));
        lacks_compiler.then_some(Caveat::UnbuiltReference(fault))
    }

    /// What it takes to make these cases and to judge outputs on them.
    pub fn needed_for<'c>(&self, cases: impl IntoIterator<Item = &'c Case>) -> Vec<Helper<'c>> {
        let mut needed = Vec::new();
        for case in cases {
            let checker =
                (self.problem.acceptance == Acceptance::Checker).then_some(Helper::Checker);
            let reference = case.answer.is_none().then_some(Helper::Reference);
            let generator = match &case.input {
                Input::Generated { program, .. } => Some(Helper::Generator(program)),
                _ => None,
            };
            for helper in [checker, generator, reference].into_iter().flatten() {
                if !needed.contains(&helper) {
                    needed.push(helper);
                }
            }
        }
        needed
    }

    /// Builds these side by side.
    pub fn prepare(&self, helpers: &[Helper]) -> Result<()> {
        parallel::map(self.engine.jobs, helpers, |&helper| self.program(helper).map(drop))
            .into_iter()
            .collect()
    }

    /// Changes whenever one of these may do something else, so it can name what they have made.
    pub fn identity(&self, helpers: &[Helper]) -> String {
        let identity =
            |&helper| self.program(helper).map(HelperProgram::identity).unwrap_or_default();
        helpers.iter().map(identity).collect::<Vec<_>>().join(" ")
    }

    /// The judge, for what only a judge can do.
    pub fn judge(&self) -> Result<&JudgeClient> {
        force(&self.judge, || {
            let missing = || HelperFault::NoJudge { problem: self.problem.name.clone() };
            let binary = self.problem.judge.as_ref().ok_or_else(missing)?;
            Ok(JudgeClient::new(self.limited(self.engine.builder.build_judge(binary)?)))
        })
    }

    pub fn has_replay(&self) -> bool {
        self.judge().and_then(JudgeClient::description).is_ok_and(|judge| judge.replay)
    }

    /// Why the checker rejects an output, if it does.
    pub fn check(&self, input: &[u8], output: &[u8], answer: &[u8]) -> Result<Option<Reason>> {
        let checker = self.program(Helper::Checker)?;
        match self.problem.data.helpers.checkers.first().map(|file| file.expects) {
            Some(CheckerText::Trimmed) => {
                let [output, answer] = [output, answer].map(text::without_trailing_spaces);
                checker.check(input, output.trim_ascii_end(), answer.trim_ascii_end())
            }
            Some(CheckerText::AsPrinted) | None => checker.check(input, output, answer),
        }
    }

    /// The rule that an input breaks, if any. Spaces at line ends break none, as they are unseen.
    pub fn broken_rule(&self, input: &[u8]) -> Result<Option<BrokenRule>> {
        let validator = self.program(Helper::Validator)?;
        if validator.quickly_accepts(input) == Some(true) {
            return Ok(None);
        }
        let Some(rule) = validator.validate(input)? else { return Ok(None) };
        match text::without_trailing_spaces(input) {
            trimmed if trimmed == input => Ok(Some(rule)),
            trimmed => validator.validate(&trimmed),
        }
    }

    /// For choosing among inputs, where a refusal is not reported and so need not be a fresh one.
    pub fn is_legal(&self, input: &[u8]) -> bool {
        let validator = self.program(Helper::Validator).ok().filter(|it| it.can_run_warm());
        let quickly =
            validator.and_then(|it| it.quickly_accepts(&text::without_trailing_spaces(input)));
        match quickly {
            Some(true) => true,
            Some(false) if text::without_trailing_spaces(input) == input => false,
            _ => self.broken_rule(input) == Ok(None),
        }
    }

    /// The reference's answer.
    pub fn solve(&self, input: &[u8]) -> Result<Text> {
        let reference = self.program(Helper::Reference)?;
        // A judge reads strictly.
        let trimmed = reference.is_judge().then(|| text::without_trailing_spaces(input));
        reference.output(&[], trimmed.as_deref().unwrap_or(input)).map(Text::clean)
    }

    /// An answer for searching with. If `may_solve_warm`, no failure may rest on it.
    pub fn solve_quickly(&self, input: &[u8]) -> Result<Text> {
        if !self.may_solve_warm() {
            return self.solve(input);
        }
        self.program(Helper::Reference)?.quick_output(&[], input).map(Text::clean)
    }

    pub fn may_solve_warm(&self) -> bool {
        self.problem.data.helpers.has(HelperKind::Reference)
            && self.program(Helper::Reference).is_ok_and(HelperProgram::can_run_warm)
    }

    /// The answer to an input that may be beyond what the statement allows. The reference must give
    /// it well inside the problem's limits, and a second reference, if there is one, must agree.
    pub fn sure_answer(&self, input: &[u8]) -> Option<Text> {
        let (first, second) =
            (self.program(Helper::Reference).ok()?, self.program(Helper::SecondReference).ok()?);
        let answer =
            Text::clean(first.held_to(self.problem, SHARE_OF_TIME).output(&[], input).ok()?);
        let other = match second.name() == first.name() {
            // A checker may refuse even the reference's own answer.
            true => answer.bytes.clone(),
            false => second.held_to(self.problem, 1.0).output(&[], input).ok()?,
        };
        assess(self, input, &other, &answer).ok()?.is_none().then_some(answer)
    }

    /// The reference as a source to be checked, if there is no second one to bear its answers out.
    pub fn lone_reference(&self) -> Option<Subject<'a>> {
        let (first, second) =
            (self.program(Helper::Reference).ok()?, self.program(Helper::SecondReference).ok()?);
        let mut files = self.problem.data.helpers.references.iter();
        let source = files.find(|source| shown(&source.path) == first.name())?;
        first.as_subject(&self.engine.builder, source).filter(|_| first.name() == second.name())
    }

    /// What a generator file prints for a seed, or a `singlegen*` program for none.
    pub fn generate(&self, generator: &Source, seed: Option<u64>) -> Result<Text> {
        let generator = self.program(Helper::Generator(generator))?;
        let printed = match seed {
            Some(seed) => generator.quick_output(&[&seed.to_string()], &[])?,
            None => generator.kept_output(&[])?,
        };
        Ok(self.generated_input(printed))
    }

    /// As `solve`, for a case that will be judged again. A large one's answer is kept.
    pub fn solve_case(&self, input: &[u8]) -> Result<Text> {
        let reference = self.program(Helper::Reference)?;
        if input.len() < WORTH_KEEPING || reference.is_judge() {
            return self.solve(input);
        }
        reference.kept_output(input).map(Text::clean)
    }

    pub fn answer_of(&self, case: &Case, input: &[u8]) -> Result<Text> {
        case.answer.as_deref().map_or_else(|| self.solve_case(input), Text::read)
    }

    fn program(&self, helper: Helper) -> Result<&HelperProgram> {
        let files = &self.problem.data.helpers;
        match helper {
            Helper::Checker => force(&self.checker, || {
                self.build_one(
                    HelperKind::Checker,
                    files.checkers.iter().map(|it| &it.source).collect(),
                )
            }),
            Helper::Validator => force(&self.validator, || {
                self.build_one(HelperKind::Validator, files.validators.iter().collect())
            }),
            Helper::Reference => force(&self.reference, || {
                self.build_one(HelperKind::Reference, files.references.iter().collect())
            }),
            Helper::SecondReference => force(&self.second_reference, || {
                let files = self.quickest_first(files.references.iter().collect());
                // Where the quickest does not build, the one in use is found again, which does no harm.
                let second = files.iter().skip(1).find_map(|file| self.build(file).ok());
                second.map_or_else(|| self.program(Helper::Reference).cloned(), Ok)
            }),
            Helper::Generator(source) => force(&self.generators[source], || self.build(source)),
        }
    }

    /// Of several files, takes one that builds here, and a compiled one before a script. With no
    /// file, the judge stands in.
    fn build_one(&self, kind: HelperKind, files: Vec<&Source>) -> Result<HelperProgram> {
        self.require(&[kind])?;
        let files = self.quickest_first(files);
        let Some((quickest, others)) = files.split_first() else {
            return Ok(self.judge()?.acting_as(kind));
        };
        self.build(quickest)
            .or_else(|fault| others.iter().find_map(|file| self.build(file).ok()).ok_or(fault))
    }

    fn quickest_first<'s>(&self, mut files: Vec<&'s Source>) -> Vec<&'s Source> {
        files.sort_by_key(|file| self.engine.builder.allowance(file).time(Duration::from_secs(1)));
        files
    }

    fn build(&self, source: &Source) -> Result<HelperProgram> {
        Ok(self.limited(self.engine.builder.build(source).map_err(BuildError::into_fault)?))
    }

    fn limited(&self, program: Program) -> HelperProgram {
        HelperProgram::new(program, self.problem, self.engine.locale)
    }
}
