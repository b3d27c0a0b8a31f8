//! After the stored cases: generated inputs with fixed seeds, then grown ones, and a small form of what fails.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::{CaseKind, CaseReport, ProgramReport};
use crate::catalog::{Case, Entry, Input};
use crate::counterexamples;
use crate::engine::Engine;
use crate::finding::{Caveat, Event, Result};
use crate::inputs::{GrownInputs, Supply, Trial};
use crate::judge::{Contestant, Helpers, Outcome};
use crate::model::{HelperKind, Origin, Verdict};
use crate::stress::{Budget, Counterexample, GrownRun, SHRINK_TIME, SMALL_ENOUGH, Stop, Stress};

const BY_DEFAULT: Budget = Budget { at_least: 30, at_most: 100, time: Duration::from_secs(3) };
/// After this many inputs that the helpers fail on, they are given up.
const MOST_SKIPPED: usize = 10;

/// An input of this size says something of the running time, even if it reaches no known bound.
const LARGE: u64 = 100 << 10;

/// How many generated inputs follow the cases of this problem, if any inputs do.
pub fn budget(helpers: &Helpers, asked_for: Option<usize>) -> Option<Budget> {
    let exactly = |count| Budget { at_least: count, at_most: count, time: Duration::MAX };
    match asked_for {
        Some(0) => None,
        Some(count) if helpers.has(HelperKind::Generator) => Some(exactly(count)),
        None if helpers.problem().data.helpers.has(HelperKind::Generator) => Some(BY_DEFAULT),
        _ => GrownInputs::are_possible(helpers).then_some(exactly(0)),
    }
}

/// Adds to `report`, which has the stored cases. A helper that fails leaves a caveat, as it says
/// nothing against the solution.
pub fn follow(
    engine: &Engine,
    helpers: &Helpers,
    contestant: &Contestant,
    budget: &Budget,
    report: &mut ProgramReport,
) -> Result<()> {
    let smallest_failure = report.failures().map(|(case, _)| case).min_by_key(|case| case.size);
    // A failure that is small, or that needs its size, is best shown as it is.
    let may_be_smaller = |case: &&CaseReport| {
        let is_sound = case.evidence.as_ref().is_some_and(|evidence| !evidence.blames_the_case());
        is_sound
            && case.size >= SMALL_ENOUGH
            && matches!(case.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError)
    };
    let large_failure = match smallest_failure {
        Some(case) if !may_be_smaller(&case) && !is_slow_again(case) => return Ok(()),
        other => other.map(|case| case.case.clone()),
    };
    let supply = match Supply::fixed(helpers) {
        Ok(supply) => supply,
        Err(fault) => {
            report.caveats.push(Caveat::NotGenerated(fault));
            return Ok(());
        }
    };
    report.caveats.extend(supply.why_unanswered.clone());

    let stress = Stress { engine, helpers, contestant, supply: &supply, shrink_time: SHRINK_TIME };
    if let Some(slow) = report.cases.iter_mut().find(|case| is_slow_again(case)) {
        return measure_again(&stress, slow);
    }
    let found = match search(&stress, budget, report) {
        None if large_failure.is_some() => large_failure.and_then(|case| stress.reduce_case(&case)),
        None => {
            if let inputs @ 1.. = report.coverage().generated {
                engine.tell(Event::GeneratedPassed { inputs });
            }
            try_grown(&stress, report)?
        }
        found => found,
    };
    if let Some(Counterexample { failure, story, evidence }) = found {
        let entry = Entry { problem: report.problem, solution: report.solution.clone() };
        let file = counterexamples::remember(&entry, &failure.trial)?;
        report.cases.push(CaseReport {
            evidence: Some(evidence.into()),
            story: Some(story.into()),
            ..passed(counterexamples::as_case(file), &failure.trial, &failure.outcome)
        });
    }
    Ok(())
}

fn is_slow_again(case: &CaseReport) -> bool {
    case.kind == CaseKind::Remembered && case.verdict() == Verdict::TimeLimit
}

/// A remembered timeout that is one of the grown inputs is told how far off it is now.
fn measure_again(stress: &Stress, slow: &mut CaseReport) -> Result<()> {
    let (Ok(Some(grown)), Some(evidence)) = (stress.grown_inputs(), &mut slow.evidence) else {
        return Ok(());
    };
    let input = stress.helpers.input_of(&slow.case)?.bytes;
    let same = grown.list.iter().find(|it| grown.trial(it).is_ok_and(|trial| trial.input == input));
    evidence.notes.extend(same.and_then(|same| stress.growth(&grown, same)));
    Ok(())
}

/// Records the grown inputs that pass, up to the first counterexample.
fn try_grown(stress: &Stress, report: &mut ProgramReport) -> Result<Option<Counterexample>> {
    let grown = match stress.grown_inputs() {
        Ok(grown) => grown.unwrap_or_default(),
        Err(fault) => {
            report.caveats.push(Caveat::NotGrown(fault));
            return Ok(None);
        }
    };
    let passes = Mutex::new(BTreeMap::new());
    let record = |index: usize, trial: &Trial, outcome: &Outcome| {
        passes
            .lock()
            .unwrap()
            .insert(index, passed(grown.case(&grown.list[index]), trial, outcome));
    };
    let GrownRun { found, caveat } = stress.run_grown(&grown, &record)?;
    report.caveats.extend(caveat);
    let (end, found) = found.unzip();
    let mut passes = passes.into_inner().unwrap();
    passes.retain(|&index, _| end.is_none_or(|end| index < end));
    report.bounds = grown.bounds_of(passes.keys().copied().collect());
    report.cases.extend(passes.into_values());

    let has_large = report.problem.judge.is_some() || report.coverage().largest_input >= LARGE;
    let is_only_doubt = report.caveats.is_empty() && report.bounds.is_empty() && !has_large;
    report.caveats.extend(is_only_doubt.then_some(Caveat::NothingLarge));
    Ok(found)
}

/// Records the inputs that pass, up to the first counterexample.
fn search(stress: &Stress, budget: &Budget, report: &mut ProgramReport) -> Option<Counterexample> {
    let (started, passes) = (Instant::now(), Mutex::new(Vec::new()));
    let record = |number: usize, trial: &Trial, outcome: &Outcome| {
        passes
            .lock()
            .unwrap()
            .push((number, passed(stress.supply.as_case(number), trial, outcome)));
    };
    let (mut next, mut skipped) = (0, Vec::new());
    let found = loop {
        let budget = Budget { time: budget.time.saturating_sub(started.elapsed()), ..*budget };
        let Some(Stop { number, cause }) = stress.search(next, &budget, &record) else {
            break None;
        };
        // Other workers may have got further, and how far is a matter of chance.
        passes.lock().unwrap().retain(|(other, _)| *other < number);
        match cause.and_then(|failure| stress.reduce(failure)) {
            Ok(found) => break Some(found),
            Err(fault) => skipped.push(fault),
        }
        next = number + 1;
        if skipped.len() == MOST_SKIPPED {
            break None;
        }
    };
    let mut passes = passes.into_inner().unwrap();
    passes.sort_by_key(|(number, _)| *number);
    passes.into_iter().for_each(|(_, case)| report.add(case));
    report.caveats.extend(
        skipped
            .first()
            .map(|first| Caveat::InputsSkipped { count: skipped.len(), first: first.clone() }),
    );
    found
}

fn passed(case: Case, trial: &Trial, outcome: &Outcome) -> CaseReport {
    CaseReport {
        case,
        kind: if let Origin::Grown(_) = trial.origin {
            CaseKind::Grown
        } else {
            CaseKind::Generated
        },
        size: trial.input.len() as u64,
        is_compared: trial.answer.is_some(),
        usage: outcome.usage,
        hint: None,
        evidence: None,
        story: None,
    }
}

/// Whether a case is one that `follow` would generate again.
pub fn covers(case: &Case) -> bool {
    matches!(case.input, Input::Generated { seed: Some(_), .. })
}
