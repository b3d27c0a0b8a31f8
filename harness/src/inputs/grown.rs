//! A problem's grown inputs with their answers: made once, checked against the references, cached.

use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::grow::{self, Grown, Plan};
use super::{Supply, Trial};
use crate::build::cache;
use crate::catalog::{Acceptance, Case, Hints, Input};
use crate::engine::Engine;
use crate::finding::fault::FileFault;
use crate::finding::{Bound, BrokenRule, Event, Result};
use crate::judge::{Helper, Helpers};
use crate::model::{HelperKind, Origin};
use crate::parallel;
use crate::text::{self, Text};

/// Part of the cache's key. Change it whenever growing would give other inputs.
const METHOD: &str = "grown-5";
const GENERATED_SAMPLES: usize = 24;
const LARGEST_SAMPLE: usize = 20 << 10;
const MAKERS: [Helper; 3] = [Helper::Validator, Helper::Reference, Helper::SecondReference];
const INDEX: &str = "index.json";

#[derive(Default, Serialize, Deserialize)]
pub struct GrownInputs {
    #[serde(skip)]
    folder: cache::Entry,
    format: Option<Format>,
    pub list: Vec<GrownInput>,
}

#[derive(Serialize, Deserialize)]
pub struct GrownInput {
    pub name: String,
    pub is_large: bool,
    pub bounds: Vec<Bound>,
    plan: Plan,
}

impl GrownInputs {
    /// A judge has shapes of its own, and nothing can be grown without a validator and a reference.
    pub fn are_possible(helpers: &Helpers) -> bool {
        helpers.problem().judge.is_none()
            && helpers.has(HelperKind::Validator)
            && helpers.has(HelperKind::Reference)
    }

    pub fn of(engine: &Engine, helpers: &Helpers) -> Result<Self> {
        helpers.prepare(&MAKERS)?;
        let folder = cache::entry(&key(helpers), |folder| {
            engine.tell(Event::Growing);
            let index = make(engine, helpers, &samples(engine, helpers), folder)?;
            fs::write(folder.join(INDEX), serde_json::to_vec(&index).expect("it is plain data"))
                .map_err(cache::unwritable)
        })?;
        let path = folder.join(INDEX);
        let index = serde_json::from_slice(&text::read_file(&path)?)
            .map_err(|error| FileFault::reading(&path)(error.into()))?;
        Ok(Self { folder, ..index })
    }

    pub fn case(&self, input: &GrownInput) -> Case {
        let file = |extension| self.folder.join(&input.name).with_extension(extension);
        Case {
            name: input.name.clone(),
            input: Input::File(file("in")),
            answer: Some(file("out")),
            hints: Hints::default(),
            is_verbatim: true,
        }
    }

    pub fn trial(&self, input: &GrownInput) -> Result<Trial> {
        let read =
            |extension| text::read_file(&self.folder.join(&input.name).with_extension(extension));
        Ok(Trial {
            origin: input.origin(),
            input: read("in")?,
            answer: Some(Text::clean(read("out")?)),
        })
    }

    /// The different bounds that the inputs with these indices reach.
    pub fn bounds_of(&self, mut indices: Vec<usize>) -> Vec<Bound> {
        // Sizes come before other numbers.
        indices.sort_by_key(|&index| (!self.list[index].is_large, index));
        let mut bounds = Vec::new();
        for bound in indices.into_iter().flat_map(|index| &self.list[index].bounds) {
            if !bounds.contains(bound) {
                bounds.push(bound.clone());
            }
        }
        bounds
    }

    /// The same shape with its sizes halved so many times. It may be illegal.
    pub fn halved(&self, input: &GrownInput, times: u32) -> Option<Vec<u8>> {
        let format = self.format.as_ref()?;
        grow::write(format, &input.plan.halved(format, times)).map(String::into_bytes)
    }
}

impl GrownInput {
    pub fn origin(&self) -> Origin {
        Origin::Grown(self.plan.filling)
    }
}

fn key(helpers: &Helpers) -> String {
    let problem = helpers.problem();
    let mut makers = MAKERS.to_vec();
    makers.extend(problem.data.helpers.generators.iter().map(Helper::Generator));
    makers.extend((problem.acceptance == Acceptance::Checker).then_some(Helper::Checker));
    let names = problem.data.cases.iter().map(|case| &case.name);
    let samples: Vec<&String> = names.filter(|name| name.starts_with("sample")).collect();
    let rules = (problem.time_limit(), problem.memory_limit(), problem.acceptance, samples);
    cache::key([METHOD, &helpers.identity(&makers), &format!("{rules:?}")].map(str::as_bytes))
}

/// Small legal inputs.
fn samples(engine: &Engine, helpers: &Helpers) -> Vec<String> {
    let on_file =
        helpers.problem().data.cases.iter().filter(|case| matches!(case.input, Input::File(_)));
    let mut inputs: Vec<Vec<u8>> = on_file
        .take(GENERATED_SAMPLES)
        .filter_map(|case| Some(helpers.input_of(case).ok()?.bytes))
        .collect();
    inputs.extend(
        Supply::fixed(helpers)
            .iter()
            .flat_map(|supply| supply.samples(GENERATED_SAMPLES, engine.jobs)),
    );
    inputs.retain(|input| input.len() <= LARGEST_SAMPLE);
    let legal = parallel::map(engine.jobs, &inputs, |input| {
        helpers.is_legal(input).then(|| String::from_utf8_lossy(input).into_owned())
    });
    legal.into_iter().flatten().collect()
}

fn make(
    engine: &Engine,
    helpers: &Helpers,
    samples: &[String],
    folder: &Path,
) -> Result<GrownInputs> {
    let validator = |input: &str| match helpers.broken_rule(input.as_bytes()) {
        Ok(None) => Ok(()),
        Ok(Some(BrokenRule::Message(message))) => Err(message),
        _ => Err(String::new()),
    };
    let Some((format, grown)) = grow::grow(samples, &validator) else {
        return Ok(GrownInputs::default());
    };
    let answers = parallel::map(engine.jobs, &grown, |it| helpers.sure_answer(it.input.as_bytes()));

    let mut list = Vec::new();
    for (Grown { plan, input, is_large, bounds }, answer) in grown.into_iter().zip(answers) {
        let Some(answer) = answer else { continue };
        let name = format!("grown-{}", list.len() + 1);
        for (extension, content) in [("in", input.as_bytes()), ("out", &answer.bytes)] {
            fs::write(folder.join(&name).with_extension(extension), content)
                .map_err(cache::unwritable)?;
        }
        list.push(GrownInput { name, is_large, bounds, plan });
    }
    Ok(GrownInputs { format: Some(format), list, ..GrownInputs::default() })
}
