//! The inputs of a stress run. Each depends on the seed and its own number, and on nothing else.

use std::ops::Range;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::kept::Kept;
use crate::catalog::{Acceptance, Case, Input};
use crate::finding::fault::HelperFault;
use crate::finding::{Caveat, Result, require};
use crate::judge::{FULL_SIZE, Helper, Helpers, ShapeRequest};
use crate::model::{HelperKind, Origin, Source, shown};
use crate::parallel;
use crate::text::Text;

/// The largest of a judge's sizes that are small enough for paper, and that are medium.
const PAPER_SIZE: usize = 30;
const MEDIUM_SIZE: usize = 70;
/// Sizes rise through each round, and a round begins small again.
const ROUND: usize = 200;
/// The places in a round at which the medium, the large and the full-size inputs begin.
const MEDIUM: usize = 160;
const LARGE: usize = 196;
const FULL: usize = 198;
/// Inputs that `singlegen*` programs make are large, so they wait until this many others have run.
const SINGLES_AFTER: usize = 50;

#[derive(Clone)]
pub struct Trial {
    pub origin: Origin,
    pub input: Vec<u8>,
    /// None where there is no reference, and only a crash or a timeout can show.
    pub answer: Option<Text>,
}

pub struct Supply<'a> {
    helpers: &'a Helpers<'a>,
    /// Without one, the seeds of each generator count up from 1.
    seed: Option<u64>,
    pub why_unanswered: Option<Caveat>,
    /// The judge's shapes; none if generator files make the inputs.
    shapes: &'a [String],
    generators: &'a [Source],
    singles: Vec<&'a Case>,
    kept: Option<Kept>,
}

impl<'a> Supply<'a> {
    /// For a stress run: inputs by this seed, with the `singlegen*` inputs among them.
    pub fn seeded(helpers: &'a Helpers<'a>, seed: u64) -> Result<Self> {
        let is_single = |case: &&Case| matches!(case.input, Input::Generated { seed: None, .. });
        Self::new(
            helpers,
            Some(seed),
            helpers.problem().data.cases.iter().filter(is_single).collect(),
        )
    }

    /// For judging: the same inputs each time. A difference that proves nothing is not looked for.
    pub fn fixed(helpers: &'a Helpers<'a>) -> Result<Self> {
        let mut supply = Self::new(helpers, None, Vec::new())?;
        if let Acceptance::OneOfMany(_) = helpers.problem().acceptance {
            supply.why_unanswered.get_or_insert(Caveat::NoChecker);
        }
        if supply.why_unanswered.is_none() && !supply.generators.is_empty() {
            let makers: Vec<Helper> = supply
                .generators
                .iter()
                .map(Helper::Generator)
                .chain([Helper::Reference])
                .collect();
            supply.kept = Some(Kept::load(&helpers.identity(&makers)));
        }
        Ok(supply)
    }

    /// Builds the helpers that it needs, side by side.
    fn new(helpers: &'a Helpers<'a>, seed: Option<u64>, singles: Vec<&'a Case>) -> Result<Self> {
        let problem = helpers.problem();
        if !helpers.has(HelperKind::Generator) && seed.is_some() {
            helpers.require(&[HelperKind::Generator, HelperKind::Reference])?;
        }
        let generators = &problem.data.helpers.generators[..];
        let mut needed: Vec<Helper> = generators.iter().map(Helper::Generator).collect();
        needed.extend(helpers.needed_for(singles.iter().copied()));
        needed.extend((problem.acceptance == Acceptance::Checker).then_some(Helper::Checker));
        needed.push(Helper::Reference);
        helpers.prepare(&needed).ok();
        let why_unanswered = helpers.missing_reference();
        needed.retain(|helper| why_unanswered.is_none() || matches!(helper, Helper::Generator(_)));
        helpers.prepare(&needed)?;

        let uses_judge = generators.is_empty() && problem.judge.is_some();
        let shapes = if uses_judge { &helpers.judge()?.description()?.shapes[..] } else { &[] };
        require(!uses_judge || !shapes.is_empty(), || HelperFault::NoShapes {
            problem: problem.name.clone(),
        })?;
        Ok(Self { helpers, seed, why_unanswered, shapes, generators, singles, kept: None })
    }

    /// How many inputs from `first` on are cheap enough to be made in one go.
    pub fn cheap_run(&self, first: usize) -> usize {
        let is_cheap = |number: &usize| number % ROUND < LARGE && self.single(*number).is_none();
        if self.shapes.is_empty() { 1 } else { (first..).take_while(is_cheap).count().max(1) }
    }

    /// The inputs with these numbers, which `cheap_run` must allow.
    pub fn trials(&self, numbers: Range<usize>) -> Result<Vec<Trial>> {
        if self.shapes.is_empty() || self.single(numbers.start).is_some() {
            return numbers.map(|number| self.by_file(number)).collect();
        }
        let requests = numbers.map(|number| {
            let (round, place) = (number / ROUND, number % ROUND);
            // The few full-size inputs of successive rounds go through every shape in turn.
            let shape = (place + round * (ROUND - FULL)) % self.shapes.len();
            ShapeRequest {
                seed: self.seed_of(number),
                size: size(place, self.seed_of(number)),
                shape: &self.shapes[shape],
            }
        });
        let trials = from_shapes(self.helpers, &requests.collect::<Vec<_>>())?;
        if self.helpers.problem().data.helpers.has(HelperKind::Reference) {
            return trials.into_iter().map(|it| self.trial(it.origin, it.input)).collect();
        }
        Ok(trials)
    }

    fn by_file(&self, number: usize) -> Result<Trial> {
        if let Some((input, answer)) = self.kept.as_ref().and_then(|kept| kept.get(number)) {
            return Ok(Trial { origin: self.origin(number), input, answer: Some(answer) });
        }
        let trial = self.trial(self.origin(number), self.generated(number)?)?;
        if let Some((kept, answer)) = self.kept.as_ref().zip(trial.answer.as_ref()) {
            kept.add(number, &trial.input, answer);
        }
        Ok(trial)
    }

    fn single(&self, number: usize) -> Option<&'a Case> {
        self.singles.get(number.checked_sub(SINGLES_AFTER)?).copied()
    }

    /// Below 2^31, as generators read it into an `int`.
    fn seed_of(&self, number: usize) -> u64 {
        match self.seed {
            Some(seed) => xxh3_64_with_seed(&(number as u64).to_le_bytes(), seed) >> 33,
            None => (number / self.generators.len().max(1)) as u64 + 1,
        }
    }

    /// The input with this number as a case, under the name by which results know it.
    pub fn as_case(&self, number: usize) -> Case {
        match self.generators {
            [] => Case::unanswered(format!("generated-{}", number + 1), Input::Empty),
            _ => Case::seeded(self.generator_of(number), self.seed_of(number)),
        }
    }

    fn generator_of(&self, number: usize) -> &Source {
        &self.generators[number % self.generators.len()]
    }

    fn origin(&self, number: usize) -> Origin {
        match self.single(number) {
            Some(case) => Origin::Case(case.place()),
            None => Origin::Generator {
                file: shown(&self.generator_of(number).path),
                seed: self.seed_of(number),
            },
        }
    }

    /// The input with this number, where files make the inputs.
    fn generated(&self, number: usize) -> Result<Vec<u8>> {
        let input = match self.single(number) {
            Some(case) => self.helpers.input_of(case),
            None => self.helpers.generate(self.generator_of(number), Some(self.seed_of(number))),
        };
        let on_this_input =
            |cause| HelperFault::OnInput { origin: self.origin(number), cause }.into();
        input.map(|input| input.bytes).map_err(on_this_input)
    }

    /// The first inputs that the generator files make, without those on which they fail.
    pub fn samples(&self, count: usize, jobs: usize) -> Vec<Vec<u8>> {
        let numbers: Vec<usize> = (0..count).filter(|_| !self.generators.is_empty()).collect();
        parallel::map(jobs, &numbers, |&number| self.generated(number).ok())
            .into_iter()
            .flatten()
            .collect()
    }

    /// Any input, with the reference's answer if one is to be had. It may come from a warm runner.
    pub fn trial(&self, origin: Origin, input: Vec<u8>) -> Result<Trial> {
        let answer =
            self.why_unanswered.is_none().then(|| self.helpers.solve_quickly(&input)).transpose();
        let answer =
            answer.map_err(|cause| HelperFault::OnInput { origin: origin.clone(), cause })?;
        Ok(Trial { origin, input, answer })
    }
}

/// The size of the input at this place of a round.
fn size(place: usize, seed: u64) -> usize {
    match place {
        ..MEDIUM => place * (PAPER_SIZE + 1) / MEDIUM,
        MEDIUM..LARGE => {
            PAPER_SIZE + 1 + (place - MEDIUM) * (MEDIUM_SIZE - PAPER_SIZE) / (LARGE - MEDIUM)
        }
        LARGE..FULL => MEDIUM_SIZE + 1 + seed as usize % (FULL_SIZE - MEDIUM_SIZE - 1),
        FULL.. => FULL_SIZE,
    }
}

/// Has the judge make these inputs.
pub fn from_shapes(helpers: &Helpers, requests: &[ShapeRequest]) -> Result<Vec<Trial>> {
    let solved = helpers.judge()?.batch(requests)?;
    let trials = requests.iter().zip(solved).map(|(request, solved)| Trial {
        origin: Origin::Shape { name: request.shape.into(), size: request.size },
        input: solved.input,
        answer: Some(solved.answer),
    });
    Ok(trials.collect())
}

#[cfg(test)]
mod tests {
    use judges::Dice;

    use super::*;

    #[test]
    fn the_size_tiers_are_those_of_the_judges_library() {
        let theirs = [Dice::PAPER, Dice::MEDIUM, Dice::LARGEST].map(usize::from);
        assert_eq!([PAPER_SIZE, MEDIUM_SIZE, FULL_SIZE], theirs);
    }
}
