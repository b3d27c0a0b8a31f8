//! The inputs of a stress run. Each depends on the seed and its own number, and on nothing else.

use std::ops::Range;

use anyhow::{Context, Result};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::catalog::{Case, Input};
use crate::judge::{Helpers, Role};
use crate::parallel;
use crate::text::Text;

/// A judge's sizes go from 0 to this, the largest legal input.
pub const FULL_SIZE: usize = 100;
/// Sizes rise through each round, and a round begins small again.
const ROUND: usize = 200;
/// The places in a round at which the medium, the large and the full-size inputs begin.
const MEDIUM: usize = 160;
const LARGE: usize = 196;
const FULL: usize = 198;
/// Inputs that `singlegen*` programs make are large, so they wait until this many others have run.
const SINGLES_AFTER: usize = 50;

pub struct Trial {
    /// The shape and size, or the generator and its seed.
    pub origin: String,
    pub input: Vec<u8>,
    pub answer: Text,
}

pub struct Supply<'a> {
    helpers: &'a Helpers<'a>,
    seed: u64,
    /// The judge's shapes; none if generator files make the inputs.
    shapes: Vec<String>,
    singles: Vec<&'a Case>,
}

impl<'a> Supply<'a> {
    /// Builds the generators and the reference.
    pub fn new(helpers: &'a Helpers<'a>, seed: u64, jobs: usize) -> Result<Self> {
        let data = &helpers.problem.data;
        let generators = (0..data.helpers.generators.len().max(1)).map(Role::Generator);
        helpers.prepare(&generators.chain([Role::Reference]).collect::<Vec<_>>(), jobs)?;
        let shapes = if data.helpers.generators.is_empty() {
            helpers.description()?.shapes
        } else {
            Vec::new()
        };
        let singles: Vec<_> = data
            .cases
            .iter()
            .filter(|case| matches!(case.input, Input::Generated { seed: None, .. }))
            .collect();
        parallel::map(jobs, &singles, |case| helpers.input_of(case).map(drop))
            .into_iter()
            .collect::<Result<()>>()?;
        Ok(Self { helpers, seed, shapes, singles })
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
        let orders = numbers.map(|number| {
            let (round, place) = (number / ROUND, number % ROUND);
            // The few full-size inputs of successive rounds go through every shape in turn.
            let shape = (place + round * (ROUND - FULL)) % self.shapes.len();
            Order {
                seed: self.seed_of(number),
                size: size(place, self.seed_of(number)),
                shape: &self.shapes[shape],
            }
        });
        batch(self.helpers, &orders.collect::<Vec<_>>())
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
            Some(case) => (case.place(), self.helpers.input_of(case)?),
            None => {
                let generators = self.helpers.problem.data.helpers.generators.len();
                let (generator, _) = self.helpers.program(Role::Generator(number % generators))?;
                let seed = self.seed_of(number).to_string();
                let input = self
                    .helpers
                    .output_of(generator, &[&seed], &[])
                    .with_context(|| format!("with the seed {seed}"))?;
                (format!("{} {seed}", generator.name), Text::clean(input))
            }
        };
        let answer = self
            .helpers
            .solve(&input.bytes)
            .with_context(|| format!("on the input of {origin}"))?;
        Ok(Trial { origin, input: input.bytes, answer })
    }
}

fn size(place: usize, seed: u64) -> usize {
    match place {
        ..MEDIUM => place * 31 / MEDIUM,
        MEDIUM..LARGE => 31 + (place - MEDIUM) * 40 / (LARGE - MEDIUM),
        LARGE..FULL => 71 + seed as usize % 29,
        FULL.. => FULL_SIZE,
    }
}

/// One input to be made by a judge.
pub struct Order<'a> {
    pub seed: u64,
    pub size: usize,
    pub shape: &'a str,
}

/// Has the judge generate and solve several inputs in one run.
pub fn batch(helpers: &Helpers, orders: &[Order]) -> Result<Vec<Trial>> {
    let words: Vec<_> =
        orders.iter().map(|Order { seed, size, shape }| format!("{seed}:{size}:{shape}")).collect();
    let arguments: Vec<&str> =
        ["batch"].into_iter().chain(words.iter().map(String::as_str)).collect();
    let printed = helpers.ask_judge(&arguments, &[])?;
    let mut rest = printed.as_slice();
    let next = |Order { size, shape, .. }: &Order| {
        let (header, body) = rest.split_at(rest.iter().position(|&byte| byte == b'\n')? + 1);
        let (input_size, answer_size) = std::str::from_utf8(header).ok()?.trim().split_once(' ')?;
        let (input, body) = body.split_at_checked(input_size.parse().ok()?)?;
        let (answer, body) = body.split_at_checked(answer_size.parse().ok()?)?;
        rest = body;
        Some(Trial {
            origin: format!("shape {shape}, size {size}"),
            input: input.into(),
            answer: Text::clean(answer.into()),
        })
    };
    orders.iter().map(next).collect::<Option<_>>().context("the judge's batch is garbled")
}
