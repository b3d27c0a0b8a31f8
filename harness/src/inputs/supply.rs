//! The inputs of a stress run. Each depends on the seed and its own number, and on nothing else.

use std::ops::Range;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::catalog::{Acceptance, Case, Input};
use crate::finding::fault::HelperFault;
use crate::finding::{Result, require};
use crate::judge::{FULL_SIZE, Helper, Helpers, ShapeRequest};
use crate::model::{HelperKind, Origin, Source, shown};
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

pub struct Trial {
    pub origin: Origin,
    pub input: Vec<u8>,
    pub answer: Text,
}

pub struct Supply<'a> {
    helpers: &'a Helpers<'a>,
    seed: u64,
    /// The judge's shapes; none if generator files make the inputs.
    shapes: &'a [String],
    generators: &'a [Source],
    singles: Vec<&'a Case>,
}

impl<'a> Supply<'a> {
    /// Builds the generators and the reference.
    pub fn new(helpers: &'a Helpers<'a>, seed: u64) -> Result<Self> {
        let problem = helpers.problem();
        let generators = &problem.data.helpers.generators[..];
        let is_single = |case: &&Case| matches!(case.input, Input::Generated { seed: None, .. });
        let singles: Vec<&Case> = problem.data.cases.iter().filter(is_single).collect();

        helpers.require(&[HelperKind::Generator, HelperKind::Reference])?;
        let needed = generators.iter().map(Helper::Generator).chain([Helper::Reference]);
        let needed =
            needed.chain((problem.acceptance == Acceptance::Checker).then_some(Helper::Checker));
        helpers.prepare(&needed.chain(helpers.needed_for(&singles)).collect::<Vec<_>>())?;
        let shapes =
            if generators.is_empty() { &helpers.judge()?.description()?.shapes[..] } else { &[] };
        require(!generators.is_empty() || !shapes.is_empty(), || HelperFault::NoShapes {
            problem: problem.name.clone(),
        })?;
        Ok(Self { helpers, seed, shapes, generators, singles })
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
        from_shapes(self.helpers, &requests.collect::<Vec<_>>())
    }

    fn single(&self, number: usize) -> Option<&'a Case> {
        self.singles.get(number.checked_sub(SINGLES_AFTER)?).copied()
    }

    /// Below 2^31, as generators read it into an `int`.
    fn seed_of(&self, number: usize) -> u64 {
        xxh3_64_with_seed(&(number as u64).to_le_bytes(), self.seed) >> 33
    }

    fn by_file(&self, number: usize) -> Result<Trial> {
        let (origin, input) = match self.single(number) {
            Some(case) => (Origin::Case(case.place()), self.helpers.input_of(case)),
            None => {
                let (generator, seed) =
                    (&self.generators[number % self.generators.len()], self.seed_of(number));
                (
                    Origin::Generator { file: shown(&generator.path), seed },
                    self.helpers.generate(generator, Some(seed)),
                )
            }
        };
        let on_this_input = |cause| HelperFault::OnInput { origin: origin.clone(), cause };
        let input = input.map_err(on_this_input)?.bytes;
        let answer = self.helpers.solve(&input).map_err(on_this_input)?;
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
        answer: solved.answer,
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
