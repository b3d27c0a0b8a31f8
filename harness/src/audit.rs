//! Checks a problem's test data against the problem's own rules.

use std::collections::{BTreeMap, HashMap};

use crate::catalog::{Acceptance, Case, Problem};
use crate::engine::Engine;
use crate::finding::fault::DataFault;
use crate::finding::{Defect, Event, Fault, Result};
use crate::judge::{BoundReach, Helper, Helpers, find_defect};
use crate::model::HelperKind;
use crate::parallel;
use crate::text::{self, Text, fingerprint};

#[derive(Clone, Copy)]
pub enum Check {
    Duplicates,
    Inputs,
    Answers,
    Bounds,
}

pub struct Audit<'a> {
    pub problem: &'a Problem,
    /// What was checked; the rest would need a helper that the problem lacks.
    pub checked: Vec<Check>,
    pub faults: Vec<Fault>,
}

struct Inspection {
    fingerprint: u64,
    defect: Option<Defect>,
    reaches: Vec<BoundReach>,
}

pub fn run<'a>(engine: &Engine, problem: &'a Problem) -> Audit<'a> {
    engine.tell(Event::Auditing { problem: &problem.name });
    let helpers = Helpers::new(problem, engine);
    let checks = [
        (Check::Duplicates, true),
        (Check::Inputs, helpers.has(HelperKind::Validator)),
        (Check::Answers, helpers.has(HelperKind::Reference)),
        (Check::Bounds, problem.judge.is_some()),
    ];
    let checked = checks
        .into_iter()
        .filter_map(|(check, is_possible)| is_possible.then_some(check))
        .collect();
    let mut faults = problem.faults();
    match inspect_all(&helpers, engine.jobs) {
        Ok(found) => faults.extend(found.into_iter().map(Fault::from)),
        Err(fault) => faults.push(fault),
    }
    Audit { problem, checked, faults }
}

fn inspect_all(helpers: &Helpers, jobs: usize) -> Result<Vec<DataFault>> {
    let Problem { name, data, folders, judge, acceptance, .. } = helpers.problem();
    let validator = helpers.has(HelperKind::Validator).then_some(Helper::Validator);
    let reference = helpers.has(HelperKind::Reference).then_some(Helper::Reference);
    helpers.prepare(&[validator.as_slice(), reference.as_slice()].concat())?;

    let mut faults = Vec::new();
    if data.cases.is_empty() {
        faults.push(DataFault::NoCases { problem: name.clone(), folder: (&folders[0]).into() });
    }
    if judge.is_some()
        && helpers.judge()?.description()?.checker
        && *acceptance != Acceptance::Checker
    {
        faults.push(DataFault::UnusedChecker { problem: name.clone() });
    }

    let mut seen = HashMap::new();
    let mut is_reached: BTreeMap<(String, i128), bool> = BTreeMap::new();
    let inspections = parallel::map(jobs, &data.cases, |case| inspect(helpers, case));
    for (case, inspection) in data.cases.iter().zip(inspections) {
        let Inspection { fingerprint, defect, reaches } = match inspection {
            Ok(inspection) => inspection,
            Err(cause) => {
                faults.push(DataFault::InCase { case: case.place(), cause });
                continue;
            }
        };
        faults.extend(defect.map(|defect| DataFault::Defect { case: case.place(), defect }));
        let twin = seen.insert(fingerprint, case.name.clone());
        faults.extend(twin.map(|twin| DataFault::Duplicate { case: case.place(), twin }));
        for BoundReach { name, min, max, lowest, highest } in reaches {
            for end in min.into_iter().chain(max) {
                *is_reached.entry((name.clone(), end)).or_default() |=
                    end == lowest || end == highest;
            }
        }
    }
    is_reached.retain(|_, is_reached| !*is_reached);
    faults.extend(is_reached.into_keys().map(|(bound, value)| DataFault::UnreachedBound {
        problem: name.clone(),
        name: bound,
        value,
    }));
    Ok(faults)
}

fn inspect(helpers: &Helpers, case: &Case) -> Result<Inspection> {
    let input = helpers.input_of(case)?.bytes;
    let stored = case.answer.as_deref().map(Text::read).transpose()?;
    let defect = find_defect(helpers, &input, stored.as_ref())?;
    let input = text::without_trailing_spaces(&input);
    let reaches = match helpers.problem().judge {
        Some(_) if defect.is_none() => helpers.judge()?.bounds(&input)?,
        _ => Vec::new(),
    };
    Ok(Inspection { fingerprint: fingerprint(&input), defect, reaches })
}
