//! Judges solutions on their problems' cases, in parallel, and gathers one report.

mod case;
mod report;

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

pub use self::report::{CaseId, CaseReport, ProgramReport, Report};
use crate::build::BuildError;
use crate::catalog::{Case, Entry};
use crate::engine::Engine;
use crate::finding::{Event, Result};
use crate::judge::{Contestant, Helper, Helpers, Overrides};
use crate::model::{Status, Verdict};
use crate::parallel;

#[derive(Default)]
pub struct Plan {
    pub case_patterns: Vec<String>,
    pub overrides: Overrides,
    /// Leave a program at its first failed case.
    pub fail_fast: bool,
    /// What to run before the rest.
    pub failed_before: HashSet<CaseId>,
}

/// An entry with the cases that it faces.
struct Assignment<'a> {
    entry: &'a Entry<'a>,
    helpers: &'a Helpers<'a>,
    cases: Vec<&'a Case>,
}

/// An assignment whose solution has been built.
struct Candidate<'a> {
    assignment: &'a Assignment<'a>,
    contestant: Contestant<'a>,
    /// Its place in the report.
    index: usize,
    /// The turn of its earliest task that has failed.
    first_failure: AtomicUsize,
}

/// One case of one candidate. Tasks start in the order of their turns.
struct Task<'a> {
    turn: usize,
    candidate: &'a Candidate<'a>,
    case: &'a Case,
    failed_before: bool,
}

impl Task<'_> {
    fn follows_a_failure(&self) -> bool {
        self.candidate.first_failure.load(Relaxed) < self.turn
    }
}

pub fn run<'a>(engine: &Engine, entries: &[Entry<'a>], plan: &Plan) -> Report<'a> {
    let started = Instant::now();
    let helpers: HashMap<&String, Helpers> = entries
        .iter()
        .map(|entry| (&entry.problem.name, Helpers::new(entry.problem, engine)))
        .collect();
    let assign = |entry| Assignment {
        entry,
        helpers: &helpers[&entry.problem.name],
        cases: entry.problem.cases(&plan.case_patterns),
    };
    let assignments: Vec<Assignment> = entries.iter().map(assign).collect();

    let mut report = Report::default();
    let mut candidates = Vec::new();
    let builds = build(engine, &assignments, plan.overrides);
    for ((entry, assignment), built) in entries.iter().zip(&assignments).zip(builds) {
        let compile_error = match built {
            Ok(contestant) => {
                let (index, first_failure) = (report.programs.len(), usize::MAX.into());
                candidates.push(Candidate { assignment, contestant, index, first_failure });
                None
            }
            Err(BuildError::Source(error)) => Some(error),
            Err(BuildError::Other(fault)) => {
                report.faults.push(fault);
                continue;
            }
        };
        let (problem, solution) = (entry.problem, entry.solution.clone());
        report.programs.push(ProgramReport { problem, solution, compile_error, cases: Vec::new() });
    }

    let tasks = schedule(&candidates, &plan.failed_before);
    engine.tell(Event::Planned { cases: tasks.len() });
    let is_wanted = |task: &Task| !(plan.fail_fast && task.follows_a_failure());
    let results =
        parallel::map(engine.jobs, &tasks, |task| is_wanted(task).then(|| perform(engine, task)));
    for (task, result) in tasks.iter().zip(results) {
        match result.filter(|_| is_wanted(task)) {
            Some(Ok(case)) => report.programs[task.candidate.index].cases.push(case),
            Some(Err(fault)) => report.faults.push(fault),
            None => {}
        }
    }
    Report { elapsed: started.elapsed(), ..report }
}

/// Builds the solutions and, beside them, the helpers that their cases will need.
fn build<'a>(
    engine: &'a Engine,
    assignments: &[Assignment<'a>],
    overrides: Overrides,
) -> Vec<Result<Contestant<'a>, BuildError>> {
    enum Build<'a, 'b> {
        Helper(&'a Helpers<'a>, Helper<'a>),
        Solution(&'b Assignment<'a>),
    }
    let mut builds = Vec::new();
    for Assignment { helpers, cases, .. } in assignments {
        builds.extend(
            helpers.needed_for(cases).into_iter().map(|helper| Build::Helper(helpers, helper)),
        );
    }
    builds.extend(assignments.iter().map(Build::Solution));
    let built = parallel::map(engine.jobs, &builds, |build| match build {
        Build::Solution(it) => {
            Some(Contestant::build(engine, it.helpers, &it.entry.solution, overrides))
        }
        Build::Helper(helpers, helper) => {
            // A helper's fault is kept, and reported where the helper is used.
            helpers.prepare(&[*helper]).ok();
            None
        }
    });
    built.into_iter().flatten().collect()
}

fn schedule<'a>(candidates: &'a [Candidate<'a>], failed_before: &HashSet<CaseId>) -> Vec<Task<'a>> {
    let mut tasks = Vec::new();
    for candidate in candidates {
        let Assignment { entry, cases, .. } = candidate.assignment;
        tasks.extend(cases.iter().map(|&case| Task {
            turn: 0,
            candidate,
            case,
            failed_before: failed_before.contains(&CaseId::of(entry.problem, case)),
        }));
    }
    tasks.sort_by_key(|task| !task.failed_before);
    tasks.into_iter().enumerate().map(|(turn, task)| Task { turn, ..task }).collect()
}

fn perform(engine: &Engine, task: &Task) -> Result<CaseReport> {
    let Candidate { assignment, contestant, first_failure, .. } = task.candidate;
    let result = case::judge(contestant, assignment.helpers, task.case, engine.locale);
    let verdict = result.as_ref().map_or(Verdict::JudgeError, CaseReport::verdict);
    if verdict.status() == Status::Failed {
        first_failure.fetch_min(task.turn, Relaxed);
    }
    engine.tell(Event::Judged {
        problem: &assignment.entry.problem.name,
        case: &task.case.name,
        verdict,
        failed_before: task.failed_before,
    });
    result
}
