//! Judges solutions on their problems' cases, in parallel, and gathers one report.

use std::collections::HashSet;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use crate::build::{Builder, CompileError};
use crate::catalog::{Acceptance, Case, Input, Problem, Selection, Solution, name};
use crate::judge::{Contestant, Evidence, Helpers, Overrides, Role};
use crate::model::{Event, Source, Status, Usage, Verdict, shown};
use crate::{parallel, text};

/// Names of problems, each with the name of a case.
pub type FailedCases = HashSet<(String, String)>;

#[derive(Default)]
pub struct Plan {
    /// The user's own file, judged in place of main.rs.
    pub attempt: Option<Source>,
    pub examples: bool,
    pub case_patterns: Vec<String>,
    pub overrides: Overrides,
    pub jobs: usize,
    /// Leave a program at its first failed case.
    pub fail_fast: bool,
    /// What to run before the rest.
    pub first: FailedCases,
}

pub struct Report<'a> {
    pub programs: Vec<ProgramReport<'a>>,
    /// Whatever could not be judged, each with its cause and what to do.
    pub faults: Vec<String>,
    pub elapsed: Duration,
}

pub struct ProgramReport<'a> {
    pub problem: &'a Problem,
    pub solution: Solution,
    pub compile_error: Option<CompileError>,
    pub cases: Vec<CaseReport<'a>>,
}

pub struct CaseReport<'a> {
    pub case: &'a Case,
    pub verdict: Verdict,
    pub usage: Usage,
    pub hint: Option<String>,
    pub evidence: Option<Box<Evidence>>,
}

impl ProgramReport<'_> {
    /// That of its first failed case, as on the judge. A program that ran no case has none.
    pub fn verdict(&self) -> Option<Verdict> {
        let mut verdicts = self.cases.iter().map(|case| case.verdict);
        let compile_error = self.compile_error.as_ref().map(|_| Verdict::CompileError);
        compile_error.or(verdicts.clone().find(|&it| it != Verdict::Accepted)).or(verdicts.next())
    }
}

impl Report<'_> {
    /// One for each case that ran, and one for each program that did not compile.
    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        self.programs.iter().flat_map(|program| {
            let compile_error = program.compile_error.as_ref().map(|_| Verdict::CompileError);
            program.cases.iter().map(|case| case.verdict).chain(compile_error)
        })
    }

    /// The cases that failed, and those of `before` whose solution did not get as far as running.
    pub fn still_failing(&self, before: &FailedCases) -> FailedCases {
        let mut failing = FailedCases::new();
        for ProgramReport { problem, compile_error, cases, .. } in &self.programs {
            let failed = cases.iter().filter(|case| case.verdict != Verdict::Accepted);
            failing.extend(failed.map(|it| (problem.name.clone(), it.case.name.clone())));
            failing.extend(
                before.iter().filter(|it| compile_error.is_some() && it.0 == problem.name).cloned(),
            );
        }
        failing
    }

    pub fn status(&self) -> Status {
        let faults = self.faults.first().map(|_| Status::Unusable);
        self.verdicts().map(Verdict::status).chain(faults).max().unwrap_or(Status::Unusable)
    }
}

/// One solution with the cases that it faces.
struct Entry<'a, 'h> {
    problem: &'a Problem,
    helpers: &'h Helpers<'h>,
    solution: Solution,
    cases: Vec<&'a Case>,
}

pub fn run<'a>(selection: &'a Selection, plan: &Plan, builder: &Builder) -> Report<'a> {
    let started = Instant::now();
    let mut faults = selection.faults.clone();
    let helpers: Vec<_> =
        selection.problems.iter().map(|problem| Helpers::new(problem, builder)).collect();
    let entries = enter(&selection.problems, &helpers, plan, &mut faults);

    let mut programs = Vec::new();
    let mut field = Vec::new();
    for (entry, built) in entries.iter().zip(build(&entries, plan)) {
        let compile_error = match built.map_err(anyhow::Error::downcast) {
            Ok(contestant) => {
                field.push((programs.len(), entry, contestant, AtomicUsize::new(usize::MAX)));
                None
            }
            Err(Ok(error)) => Some(error),
            Err(Err(error)) => {
                faults.push(format!("{error:#}"));
                continue;
            }
        };
        let (problem, solution) = (entry.problem, entry.solution.clone());
        programs.push(ProgramReport { problem, solution, compile_error, cases: Vec::new() });
    }

    let mut tasks: Vec<_> =
        field.iter().flat_map(|it| it.1.cases.iter().map(move |&case| (it, case))).collect();
    if !plan.first.is_empty() {
        tasks.sort_by_cached_key(|(it, case)| {
            !plan.first.contains(&(it.1.problem.name.clone(), case.name.clone()))
        });
    }
    let tasks: Vec<_> = tasks.into_iter().enumerate().collect();
    (builder.listener)(Event::Planned(tasks.len()));
    let results =
        parallel::map(plan.jobs, &tasks, |&(turn, ((_, entry, contestant, failed_at), case))| {
            if plan.fail_fast && failed_at.load(Relaxed) < turn {
                return None;
            }
            let result = judge_case(contestant, case);
            let verdict = result.as_ref().map_or(Verdict::JudgeError, |report| report.verdict);
            if verdict.status() == Status::Failed {
                failed_at.fetch_min(turn, Relaxed);
            }
            (builder.listener)(Event::Judged {
                problem: &entry.problem.name,
                case: &case.name,
                verdict,
            });
            Some(result)
        });

    for ((turn, ((program, _, _, failed_at), _)), result) in tasks.into_iter().zip(results) {
        match result.filter(|_| !plan.fail_fast || turn <= failed_at.load(Relaxed)) {
            Some(Ok(report)) => programs[*program].cases.push(report),
            Some(Err(error)) => faults.push(format!("{error:#}")),
            None => {}
        }
    }
    let mut seen = HashSet::new();
    faults.retain(|fault| seen.insert(fault.clone()));
    let mut report = Report { programs, faults, elapsed: started.elapsed() };
    if report.faults.is_empty() && report.verdicts().next().is_none() {
        report.faults.push(nothing_to_judge(&selection.problems));
    }
    report
}

fn enter<'a, 'h>(
    problems: &'a [Problem],
    helpers: &'h [Helpers<'h>],
    plan: &Plan,
    faults: &mut Vec<String>,
) -> Vec<Entry<'a, 'h>> {
    for pattern in &plan.case_patterns {
        if !problems.is_empty()
            && problems
                .iter()
                .all(|problem| problem.cases(std::slice::from_ref(pattern)).is_empty())
        {
            let names =
                problems.iter().flat_map(|problem| &problem.data.cases).map(|case| &case.name);
            faults.push(format!("no case matches `{pattern}`{}", name::suggestion(pattern, names)));
        }
    }
    let mut entries = Vec::new();
    for (problem, helpers) in problems.iter().zip(helpers) {
        faults.extend(problem.faults());
        let cases = problem.cases(&plan.case_patterns);
        if cases.is_empty() && !plan.case_patterns.is_empty() {
            continue;
        }
        let examples = if plan.examples { problem.examples() } else { Ok(Vec::new()) };
        match problem
            .solution(plan.attempt.as_ref())
            .and_then(|first| Ok([vec![first], examples?].concat()))
        {
            Ok(solutions) => entries.extend(solutions.into_iter().map(|solution| Entry {
                problem,
                helpers,
                solution,
                cases: cases.clone(),
            })),
            Err(error) => faults.push(format!("{error:#}")),
        }
    }
    entries
}

/// Builds the solutions and, beside them, the helpers that their cases will need.
fn build<'h>(entries: &[Entry<'_, 'h>], plan: &Plan) -> Vec<Result<Contestant<'h>>> {
    enum Task<'a> {
        Solution,
        Helper(Role),
        CaseMaker(&'a Source),
    }
    let mut tasks = Vec::new();
    for entry in entries.iter().filter(|entry| !entry.cases.is_empty()) {
        if entry.problem.acceptance == Acceptance::Checker {
            tasks.push((entry, Task::Helper(Role::Checker)));
        }
        for case in &entry.cases {
            if let Input::Generated { program, seed: None | Some(1) } = &case.input {
                tasks.push((entry, Task::CaseMaker(program)));
            }
        }
        if entry.cases.iter().any(|case| case.answer.is_none()) {
            tasks.push((entry, Task::Helper(Role::Reference)));
        }
    }
    tasks.extend(entries.iter().map(|entry| (entry, Task::Solution)));
    // A helper's error is kept, and reported where the helper is used.
    let built = parallel::map(plan.jobs, &tasks, |(entry, task)| match task {
        Task::Solution => Some(Contestant::build(entry.helpers, &entry.solution, plan.overrides)),
        Task::Helper(role) => entry.helpers.program(*role).ok().and(None),
        Task::CaseMaker(source) => entry.helpers.case_maker(source).ok().and(None),
    });
    built.into_iter().flatten().collect()
}

fn judge_case<'a>(contestant: &Contestant, case: &'a Case) -> Result<CaseReport<'a>> {
    let helpers = contestant.helpers;
    let input = helpers.input_of(case)?;
    let unanswerable = || format!("{} has no answer", case.place());
    let answer = match helpers.answer_of(case, &input.bytes) {
        answer if case.answer.is_none() => answer.with_context(unanswerable)?,
        answer => answer?,
    };
    let outcome = contestant.judge(&input.bytes, &answer)?;
    let mut report = CaseReport {
        case,
        verdict: outcome.verdict,
        usage: outcome.usage,
        hint: None,
        evidence: None,
    };
    if outcome.verdict == Verdict::Accepted {
        return Ok(report);
    }

    let input_file = if let Input::File(path) = &case.input { Some(path) } else { None };
    for (text, path) in [(&input, input_file), (&answer, case.answer.as_ref())] {
        if let Some(path) = path.filter(|_| text.unknown_encoding) {
            bail!("the case fails, but {}", text::unknown_encoding(path));
        }
    }
    let mut evidence = contestant.evidence(&outcome, &input.bytes);
    if outcome.verdict != Verdict::JudgeError {
        let doubt = helpers.doubt(&input.bytes, case.answer.as_ref().map(|_| &answer));
        evidence.notes.extend(doubt.unwrap_or_else(|error| {
            Some(format!("the case itself could not be checked: {error:#}"))
        }));
    }
    report.hint = case.hint.as_deref().map(read_hint).filter(|hint| !hint.is_empty());
    report.evidence = Some(Box::new(evidence));
    Ok(report)
}

fn read_hint(path: &Path) -> String {
    match text::read_string(path) {
        Ok(hint) => hint.trim().chars().take(1000).collect(),
        Err(error) => format!("{error:#}"),
    }
}

fn nothing_to_judge(problems: &[Problem]) -> String {
    match problems.first() {
        Some(problem) => format!("nothing to judge; add NAME.in and NAME.out to {}", shown(&problem.folders[0])),
        None => "nothing to judge: no problem was found; start one with `harness new NAME`, or check --testdata".into(),
    }
}
