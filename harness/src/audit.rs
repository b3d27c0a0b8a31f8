//! Checks a problem's test data against the problem's own rules.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::catalog::{Acceptance, Case};
use crate::judge::{Helpers, Role};
use crate::model::{Event, shown};
use crate::parallel;
use crate::text::{self, fingerprint};

pub struct Audit {
    /// What was checked; the rest would need a helper that the problem lacks.
    pub checked: Vec<&'static str>,
    pub findings: Vec<String>,
}

/// A stated bound, and how near one input comes to its ends.
#[derive(Deserialize)]
struct Reach {
    name: String,
    min: Option<i128>,
    max: Option<i128>,
    lowest: i128,
    highest: i128,
}

struct Inspection {
    fingerprint: u64,
    doubt: Option<String>,
    reaches: Vec<Reach>,
}

pub fn run(helpers: &Helpers, jobs: usize) -> Audit {
    let problem = helpers.problem;
    (helpers.builder.listener)(Event::Doing(format!("auditing {}", problem.name)));
    let checks = [
        ("duplicates", true),
        ("inputs", helpers.has(Role::Validator)),
        ("answers", helpers.has(Role::Reference)),
        ("bounds", problem.judge.is_some()),
    ];
    let checked = checks
        .into_iter()
        .filter_map(|(check, is_possible)| is_possible.then_some(check))
        .collect();
    let mut findings = problem.faults();
    if let Err(error) = inspect_all(helpers, jobs, &mut findings) {
        findings.push(format!("{error:#}"));
    }
    Audit { checked, findings }
}

fn inspect_all(helpers: &Helpers, jobs: usize, findings: &mut Vec<String>) -> Result<()> {
    let problem = helpers.problem;
    let roles: Vec<_> =
        [Role::Validator, Role::Reference].into_iter().filter(|&role| helpers.has(role)).collect();
    helpers.prepare(&roles, jobs)?;
    if problem.data.cases.is_empty() {
        findings.push(format!(
            "{} has no cases; add some to {}",
            problem.name,
            shown(&problem.folders[0])
        ));
    }
    if problem.judge.is_some()
        && helpers.description()?.checker
        && problem.acceptance != Acceptance::Checker
    {
        findings.push(format!(
            "the judge of {} has a checker; set compare = \"checker\" in its Cargo.toml",
            problem.name
        ));
    }

    let mut seen = HashMap::new();
    let mut ends: BTreeMap<(String, i128), bool> = BTreeMap::new();
    let inspections = parallel::map(jobs, &problem.data.cases, |case| inspect(helpers, case));
    for (case, inspection) in problem.data.cases.iter().zip(inspections) {
        let place = case.place();
        let Inspection { fingerprint, doubt, reaches } = match inspection {
            Ok(inspection) => inspection,
            Err(error) => {
                findings.push(format!("{place}: {error:#}"));
                continue;
            }
        };
        findings.extend(doubt.map(|doubt| format!("{place}: {doubt}")));
        let twin = seen.insert(fingerprint, &case.name);
        findings.extend(
            twin.map(|twin| format!("{place} has the same input as {twin}; remove one of them")),
        );
        for Reach { name, min, max, lowest, highest } in reaches {
            for end in min.into_iter().chain(max) {
                *ends.entry((name.clone(), end)).or_default() |= end == lowest || end == highest;
            }
        }
    }
    let unreached = ends.into_iter().filter(|&(_, is_reached)| !is_reached);
    findings.extend(unreached.map(|((name, end), _)| {
        format!("no case of {} has {name} = {end}; add one", problem.name)
    }));
    Ok(())
}

fn inspect(helpers: &Helpers, case: &Case) -> Result<Inspection> {
    let input = helpers.input_of(case)?.bytes;
    let stored = case.answer.as_deref().map(text::Text::read).transpose()?;
    let doubt = helpers.doubt(&input, stored.as_ref())?;
    let input = text::without_trailing_spaces(&input);
    let reaches = match helpers.problem.judge {
        Some(_) if doubt.is_none() => {
            serde_json::from_slice(&helpers.ask_judge(&["bounds"], &input)?)
                .context("the judge's bounds are garbled")?
        }
        _ => Vec::new(),
    };
    Ok(Inspection { fingerprint: fingerprint(&input), doubt, reaches })
}
