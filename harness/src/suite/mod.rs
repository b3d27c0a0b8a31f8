//! Judges solutions on their problems' cases, in parallel, and gathers one report.

mod case;
mod generated;
mod remarks;
mod report;
mod totals;

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

pub use self::remarks::{Remark, Scrutiny};
pub use self::report::{CaseId, CaseKind, CaseReport, Coverage, ProgramReport, Report};
pub use self::totals::Totals;
use crate::build::BuildError;
use crate::catalog::{Acceptance, Case, Entry, Input, matching_cases};
use crate::compare::Comparison;
use crate::engine::Engine;
use crate::finding::{Caveat, Event, Result};
use crate::judge::{Contestant, Helper, Helpers, Overrides};
use crate::model::{Status, Verdict};
use crate::stress::Budget;
use crate::{counterexamples, diagnose, parallel};

/// So few cases prove as little as samples do, whatever they are called.
const FEW_CASES: usize = 3;
/// More timeouts than this cost seconds each, and tell nothing new.
const ENOUGH_TIMEOUTS: usize = 2;

#[derive(Default)]
pub struct Plan {
    pub case_patterns: Vec<String>,
    pub overrides: Overrides,
    /// Leave a program at its first failed case.
    pub fail_fast: bool,
    /// Leave a program that keeps running out of time.
    pub leaves_slow: bool,
    /// How many generated inputs follow the cases, if not as many as is usual.
    pub generated: Option<usize>,
    pub scrutiny: Scrutiny,
    /// What to run before the rest.
    pub failed_before: HashSet<CaseId>,
}

/// An entry with the cases that it faces.
struct Assignment<'a> {
    /// Its place among the entries.
    index: usize,
    entry: &'a Entry<'a>,
    helpers: &'a Helpers<'a>,
    cases: Vec<(Case, CaseKind)>,
    generated: Option<Budget>,
}

impl<'a> Assignment<'a> {
    fn new(index: usize, entry: &'a Entry<'a>, helpers: &'a Helpers<'a>, plan: &Plan) -> Self {
        let patterns = &plan.case_patterns;
        let generated = generated::budget(helpers, plan.generated).filter(|_| patterns.is_empty());
        let remembered =
            if plan.generated == Some(0) { Vec::new() } else { counterexamples::recall(entry) };
        let remembered = matching_cases(&remembered, patterns)
            .into_iter()
            .map(|case| (case.clone(), CaseKind::Remembered));
        let stored = entry.problem.cases(patterns).into_iter().filter_map(|case| {
            match generated::covers(case) {
                true => generated.is_none().then(|| (case.clone(), CaseKind::Generated)),
                false => Some((case.clone(), CaseKind::Stored)),
            }
        });
        Self { index, entry, helpers, cases: remembered.chain(stored).collect(), generated }
    }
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
    kind: CaseKind,
    failed_before: bool,
}

impl Task<'_> {
    fn follows_a_failure(&self) -> bool {
        self.candidate.first_failure.load(Relaxed) < self.turn
    }
}

pub fn run<'a>(engine: &Engine, entries: &[Entry<'a>], plan: &Plan) -> Report<'a> {
    thread::scope(|scope| {
        // No verdict waits for the checked build. On two cores it would slow the judge's build by
        // a fifth, so there it is made when it is needed.
        if plan.scrutiny != Scrutiny::Failures && engine.jobs > 2 {
            scope.spawn(|| {
                entries
                    .iter()
                    .for_each(|it| diagnose::prepare(&engine.builder, &it.solution.source))
            });
        }
        judge_all(engine, entries, plan)
    })
}

fn judge_all<'a>(engine: &Engine, entries: &[Entry<'a>], plan: &Plan) -> Report<'a> {
    let helpers: HashMap<&String, Helpers> = entries
        .iter()
        .map(|entry| (&entry.problem.name, Helpers::new(entry.problem, engine)))
        .collect();
    let mut assignments: Vec<Assignment> = entries
        .iter()
        .enumerate()
        .map(|(index, entry)| Assignment::new(index, entry, &helpers[&entry.problem.name], plan))
        .collect();

    assignments.retain(|it| plan.case_patterns.is_empty() || !it.cases.is_empty());

    let mut report = Report::default();
    let mut candidates = Vec::new();
    let builds = build(engine, &assignments, plan);
    for (assignment, built) in assignments.iter().zip(builds) {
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
        report.programs.push(ProgramReport::new(&entries[assignment.index], compile_error));
    }

    let tasks = schedule(&candidates, &plan.failed_before);
    engine.tell(Event::Planned { cases: tasks.len() });
    let is_wanted = |task: &Task| !(plan.fail_fast && task.follows_a_failure());
    let is_too_slow =
        |task: &Task| plan.leaves_slow && task.candidate.contestant.timeouts() >= ENOUGH_TIMEOUTS;
    let results = parallel::map(engine.jobs, &tasks, |task| {
        (is_wanted(task) && !is_too_slow(task)).then(|| perform(engine, task))
    });
    for (task, result) in tasks.iter().zip(results) {
        match result.filter(|_| is_wanted(task)) {
            Some(result) if is_stale(task, &result) => {
                task.case.path().into_iter().for_each(counterexamples::forget)
            }
            Some(Ok(case)) => report.programs[task.candidate.index].add(case),
            Some(Err(fault)) => report.faults.push(fault),
            None if is_wanted(task) => report.programs[task.candidate.index].left += 1,
            None => {}
        }
    }
    if let ([program], Scrutiny::Passes) = (&report.programs[..], plan.scrutiny) {
        if program.verdict() == Some(Verdict::Accepted) {
            engine.tell(Event::StoredPassed { cases: program.cases.len() });
        }
    }
    for Candidate { assignment, contestant, index, .. } in &candidates {
        let program = &mut report.programs[*index];
        if let Some(budget) = &assignment.generated {
            report.faults.extend(
                generated::follow(engine, assignment.helpers, contestant, budget, program).err(),
            );
        }
        add_caveats(program, assignment.helpers, plan);
        remarks::add(program, contestant, assignment.helpers, plan);
    }
    report
}

/// Whether a remembered input no longer suits the problem, whose helpers may have changed.
fn is_stale(task: &Task, result: &Result<CaseReport>) -> bool {
    let blames_the_case =
        |case: &CaseReport| case.evidence.as_ref().is_some_and(|it| it.blames_the_case());
    task.kind == CaseKind::Remembered && result.as_ref().is_ok_and(blames_the_case)
}

/// Caveats are about passing, so a program that fails keeps none.
fn add_caveats(program: &mut ProgramReport, helpers: &Helpers, plan: &Plan) {
    if program.has_failed() {
        return program.caveats.clear();
    }
    let unanswered = (program.uncompared > 0).then(|| helpers.missing_reference()).flatten();
    program.caveats.extend(unanswered.filter(|caveat| !program.caveats.contains(caveat)));

    let is_sample = |it: &CaseReport| it.case.name.starts_with("sample");
    let is_slight = program.cases.len() <= FEW_CASES || program.cases.iter().all(is_sample);
    let could_be_more = |it: &CaseReport| {
        matches!(it.kind, CaseKind::Stored | CaseKind::Remembered)
            && !matches!(it.case.input, Input::Empty)
    };
    let is_all_there_is = program.problem.judge.is_none() && plan.case_patterns.is_empty();
    if is_all_there_is
        && is_slight
        && !program.cases.is_empty()
        && program.cases.iter().all(could_be_more)
    {
        program.caveats.insert(0, Caveat::SamplesOnly);
    }
    if let Acceptance::Compare(Comparison::Float { absolute, relative }) =
        program.problem.acceptance
    {
        let tolerance = absolute.max(relative);
        program
            .caveats
            .splice(..0, (tolerance >= 1.0).then_some(Caveat::LooseTolerance(tolerance)));
    }
}

/// Builds the solutions and, beside them, the helpers that their cases will need.
fn build<'a>(
    engine: &'a Engine,
    assignments: &'a [Assignment<'a>],
    plan: &Plan,
) -> Vec<Result<Contestant<'a>, BuildError>> {
    enum Build<'a> {
        Helper(&'a Helpers<'a>, Helper<'a>),
        Solution(&'a Assignment<'a>),
    }
    let mut builds = Vec::new();
    for Assignment { helpers, cases, generated, .. } in assignments {
        let mut needed = helpers.needed_for(cases.iter().map(|(case, _)| case));
        // A core that would only wait for the one slow build makes the generator that comes next.
        let is_slow = |helper: &&Helper| !matches!(helper, Helper::Generator(it) if engine.builder.builds_at_once(it));
        if needed.iter().filter(is_slow).count() == 1 && generated.is_some() && engine.jobs > 1 {
            needed.extend(helpers.problem().data.helpers.generators.first().map(Helper::Generator));
        }
        builds.extend(needed.into_iter().map(|helper| Build::Helper(helpers, helper)));
    }
    builds.extend(assignments.iter().map(Build::Solution));

    let built = parallel::map(engine.jobs, &builds, |build| match build {
        Build::Solution(it) => {
            Some(Contestant::build(engine, it.helpers, &it.entry.solution, plan.overrides))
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
        tasks.extend(cases.iter().map(|(case, kind)| Task {
            turn: 0,
            candidate,
            case,
            kind: *kind,
            failed_before: failed_before.contains(&CaseId::of(entry.problem, case)),
        }));
    }
    tasks.sort_by_key(|task| !task.failed_before);
    tasks.into_iter().enumerate().map(|(turn, task)| Task { turn, ..task }).collect()
}

fn perform(engine: &Engine, task: &Task) -> Result<CaseReport> {
    let Candidate { assignment, contestant, first_failure, .. } = task.candidate;
    let (problem, case) = (&assignment.entry.problem.name, &task.case.name);
    let tell = |verdict| {
        engine.tell(Event::Judged { problem, case, verdict, failed_before: task.failed_before })
    };
    let result =
        case::judge(contestant, assignment.helpers, task.case, task.kind, engine.locale, tell);
    if result.as_ref().is_ok_and(|case| case.verdict().status() == Status::Failed) {
        first_failure.fetch_min(task.turn, Relaxed);
    }
    result
}
