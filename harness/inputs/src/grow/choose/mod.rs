//! Chooses what stands in each field of a case, by the spec and by the field's properties.

mod pairs;

use std::collections::BTreeSet;

use base::model::Filling;
use fastrand::Rng;

use super::LARGEST_INPUT;
use super::cell::Cell;
use super::fill::Filler;
use super::order;
use super::spec::{Range, Spec, Values};
use crate::format::{Amount, Block, FieldId, Format, Operation, Property};
use crate::sheet::integer;

static NO_PROPERTIES: BTreeSet<Property> = BTreeSet::new();

/// Its methods give nothing where a count is impossible, or the values would be too large.
pub struct Chooser<'a> {
    format: &'a Format,
    spec: &'a Spec,
    /// The values of each field in the current case.
    cells: Vec<Vec<Cell<'a>>>,
    /// Each field has its own generator, so that its values do not depend on how many the others
    /// have.
    rngs: Vec<Rng>,
    has_graph: bool,
}

impl<'a> Chooser<'a> {
    pub fn new(format: &'a Format, spec: &'a Spec) -> Self {
        let mut rng = Rng::with_seed(spec.seed);
        let rngs = spec.ranges.iter().map(|_| rng.fork()).collect();
        Self { format, spec, cells: vec![Vec::new(); spec.ranges.len()], rngs, has_graph: false }
    }

    pub fn begin_case(&mut self) {
        self.has_graph = false;
    }

    pub fn cells(&self, id: FieldId) -> &[Cell<'a>] {
        &self.cells[id]
    }

    pub fn number(&self, id: FieldId) -> Option<i64> {
        self.cells[id].first()?.number()
    }

    pub fn columns(&mut self, columns: &[FieldId], rows: usize) -> Option<()> {
        for (place, &id) in columns.iter().enumerate() {
            self.cells[id] = self.values(id, &[rows], 1)?;
            if place > 0 {
                self.relate(id, rows);
            }
        }
        if self.spec.filling == Filling::Widest {
            self.widen_ranges(columns, rows)?;
        }
        columns.iter().try_for_each(|&id| self.set_outlier(id))
    }

    /// Makes the first half of a row's indices low, and the second half high. They differ a little
    /// from row to row, so that no answer can be reused.
    fn widen_ranges(&mut self, columns: &[FieldId], rows: usize) -> Option<()> {
        let indices = self.spec.indices_among(columns);
        for (place, &id) in indices.iter().enumerate() {
            let (low, high) = self.range(id)?;
            let (is_start, play) =
                (2 * place + 1 < indices.len(), (high.abs_diff(low) / 50) as i64);
            let index = |_| {
                let inwards = self.rngs[id].i64(0..=play);
                Cell::Number(if is_start { low + inwards } else { high - inwards })
            };
            self.cells[id] = (0..rows).map(index).collect();
        }
        Some(())
    }

    /// Chooses the arguments of the operations that the rows name.
    pub fn operations(&mut self, block: &Block) -> Option<()> {
        if let Some(Amount::Sum(first, second)) = block.rows {
            let mut names = Vec::new();
            for (operation, count) in block.operations.iter().zip([first, second]) {
                let count = self.number(count)?.try_into().ok()?;
                names.extend(std::iter::repeat_n(Cell::word(operation.name.clone()), count));
            }
            self.rngs[block.singles[0]].shuffle(&mut names);
            self.cells[block.singles[0]] = names;
        }
        let has_outlier = |operation: &&Operation| {
            self.spec.outlier.is_some_and(|outlier| operation.arguments.contains(&outlier.field))
        };
        if let Some(needed) = block.operations.iter().find(has_outlier) {
            let names = &mut self.cells[block.singles[0]];
            if !names.iter().any(|name| name.is(&needed.name)) {
                *names.first_mut()? = Cell::word(needed.name.clone());
            }
        }
        block.operations.iter().try_for_each(|operation| {
            let names = self.cells[block.singles[0]].iter();
            self.columns(
                &operation.arguments,
                names.filter(|name| name.is(&operation.name)).count(),
            )
        })?;
        order::sort_across_operations(self.format, block, &mut self.cells);
        Some(())
    }

    /// Chooses the values of the field with which rows end, in lists of these lengths and in rows
    /// of this width.
    pub fn tail(&mut self, id: FieldId, lists: &[usize], width: usize) -> Option<()> {
        self.cells[id] = self.values(id, lists, width)?;
        self.set_outlier(id)
    }

    fn filler(&mut self, id: FieldId) -> Filler<'a> {
        let field = &self.format.fields[id];
        let properties =
            if self.spec.keeps_properties { &field.properties } else { &NO_PROPERTIES };
        let Spec { filling, seed: shared_seed, .. } = *self.spec;
        Filler { rng: self.rngs[id].fork(), shared_seed, filling, field, properties }
    }

    fn range(&self, id: FieldId) -> Option<(i64, i64)> {
        let Range { values, low, high } = self.spec.ranges[id];
        let high = if let Values::Indices(other, plus) = values {
            self.number(other)?.checked_add(plus)?.min(high)
        } else {
            high
        };
        Some((low.min(high), high))
    }

    /// The values of a field, for lists of these lengths, which stand in rows of this width.
    fn values(&mut self, id: FieldId, lists: &[usize], width: usize) -> Option<Vec<Cell<'a>>> {
        let (mut filler, (low, high), count) =
            (self.filler(id), self.range(id)?, lists.iter().sum());
        let is_single = self.format.grammar.is_single(id);
        let repeated = filler.properties.iter().find_map(|property| {
            if let Property::Repeats(other) = property { Some(*other) } else { None }
        });
        let latest = filler.properties.iter().find_map(|property| {
            if let Property::AtMostIndex(plus) = property { Some(*plus) } else { None }
        });
        let tree = filler.properties.iter().rev().find_map(|property| match *property {
            Property::Parents { first, lists_root } => {
                Some((first, if lists_root { first } else { first - 1 }))
            }
            _ => None,
        });
        let is_picture = matches!(
            filler.filling,
            Filling::Open | Filling::Blocked | Filling::Snake | Filling::InvertedSnake
        );
        let is_slope = matches!(filler.filling, Filling::Slope | Filling::WindingSlope);
        let is_few_symbols =
            filler.field.common.len() <= 10 && high.abs_diff(low) < 10 && lists.len() > 1;

        let mut cells = match (self.spec.ranges[id].values, repeated, latest) {
            (Values::Seen | Values::Words, Some(other), _) => {
                self.repeats(&mut filler, other, count)
            }
            (Values::Seen, ..) => filler.seen(count, width),
            (Values::Words, ..) => {
                has_room_for(count, low / 2 + high / 2).then(|| filler.words(count, low, high))?
            }
            (Values::Numbers, ..)
                if is_few_symbols
                    && (is_picture
                        || filler
                            .properties
                            .iter()
                            .any(|property| matches!(property, Property::Exactly(..)))) =>
            {
                filler.seen(count, width)
            }
            (Values::Numbers, ..) if is_slope && lists.len() > 1 => {
                filler.slope(count, width, low, high).into_iter().map(Cell::Number).collect()
            }
            (Values::Indices(..), _, None) if tree.is_some() => {
                let ((first, root), (no_parent, _)) = (tree?, filler.field.numbers?);
                let parent = |vertex: i64| {
                    if vertex == root { no_parent } else { filler.parent(root, vertex - 1) }
                };
                (first..).take(count).map(parent).map(Cell::Number).collect()
            }
            (Values::Indices(..), _, Some(plus)) => {
                let root = if filler
                    .properties
                    .iter()
                    .any(|property| matches!(property, Property::First(_)))
                {
                    (low + 1).max(plus)
                } else {
                    low
                };
                (plus..)
                    .take(count)
                    .map(|latest| Cell::Number(filler.parent(root, latest.min(high))))
                    .collect()
            }
            _ => {
                // A lone number is mostly a parameter, which asks for most work at its highest.
                if is_single
                    && !matches!(
                        filler.filling,
                        Filling::Random | Filling::Crowded | Filling::Touching | Filling::Lowest
                    )
                {
                    // Of the single vertices of a chain, the first is its start and the next its goal.
                    let is_first = !(0..id).any(|other| {
                        self.format.grammar.is_single(other) && self.spec.is_index(other)
                    });
                    let is_start = self.spec.is_index(id)
                        && (filler.filling == Filling::Funnel
                            || filler.filling == Filling::Chain && is_first);
                    filler.filling = if is_start { Filling::Lowest } else { Filling::Highest };
                }
                lists
                    .iter()
                    .flat_map(|&length| filler.numbers(length, low, high))
                    .map(Cell::Number)
                    .collect()
            }
        };
        if order::is_kept(self.format, id) {
            order::sort_lists(&mut cells, lists);
        }
        filler.keep_places(&mut cells, width);
        Some(cells)
    }

    /// Values of another field or, where the samples have them, their numbers from 1.
    fn repeats(&self, filler: &mut Filler, other: FieldId, count: usize) -> Vec<Cell<'a>> {
        let source = &self.cells[other];
        let has_numbers = filler.field.common.iter().any(|(value, _)| integer(value).is_some());
        let indices = filler.numbers(count, 0, source.len().max(1) as i64 - 1);
        let value = |index: i64| match source.get(index as usize) {
            Some(word) if !has_numbers || filler.rng.bool() => word.clone(),
            _ => Cell::Number(index + 1),
        };
        indices.into_iter().map(value).collect()
    }

    /// A high outlier stands last and a low one first, where a sorted list would have them.
    fn set_outlier(&mut self, id: FieldId) -> Option<()> {
        let Some(value) =
            self.spec.outlier.filter(|outlier| outlier.field == id).map(|outlier| outlier.value)
        else {
            return Some(());
        };
        let cell = match self.spec.ranges[id].values {
            Values::Words if !has_room_for(1, value) => return None,
            Values::Words => self.filler(id).words(1, value, value).pop()?,
            _ => Cell::Number(value),
        };
        let low = self.spec.ranges[id].low;
        let is_low = value < low || value == low && order::is_kept(self.format, id);
        *(if is_low { self.cells[id].first_mut() } else { self.cells[id].last_mut() })? = cell;
        Some(())
    }
}

/// Whether so many words of this length fit into an input.
fn has_room_for(words: usize, length: i64) -> bool {
    usize::try_from(length).is_ok_and(|length| words.saturating_mul(length) <= LARGEST_INPUT)
}
