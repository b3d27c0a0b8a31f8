//! Two columns whose values belong together.

use base::model::Filling;
use fastrand::Rng;

use super::Chooser;
use crate::format::{FieldId, Property};
use crate::grow::cell::Cell;
use crate::grow::fill::Filler;
use crate::grow::order;

impl Chooser<'_> {
    /// Makes a column and the one before it the edges of a graph, the ends of ranges, or points.
    pub(super) fn relate(&mut self, id: FieldId, rows: usize) -> Option<()> {
        let (mut filler, before) = (self.filler(id), id.checked_sub(1)?);
        let [differs, ascends, descends, are_pairs_distinct, are_all_distinct] = [
            Property::Differs,
            Property::NotBelow,
            Property::NotAbove,
            Property::DistinctPairs,
            Property::DistinctTogether,
        ]
        .map(|property| filler.properties.contains(&property));
        // Drawing a later pair again would undo what the columns before it have been made.
        let is_first_pair = self.format.grammar.columns_beside(id).first() == Some(&before);
        let (are_pairs_distinct, are_all_distinct) =
            (are_pairs_distinct && is_first_pair, are_all_distinct && is_first_pair);
        let (first, second) = (self.range(before)?, self.range(id)?);
        let are_indices = [before, id].iter().all(|&column| self.spec.is_index(column));
        let (low, high) = (first.0.min(second.0), first.1.max(second.1));
        let (shared_low, shared_high) = (first.0.max(second.0), first.1.min(second.1));
        let is_table = !self.format.grammar.is_single(id);
        let is_ordered = (ascends || descends) && shared_low < shared_high;
        let is_narrow = self.spec.filling == Filling::Narrow && are_indices && is_table;
        let is_funnel = self.spec.filling == Filling::Funnel && are_indices && is_table;
        let is_chain = self.spec.filling == Filling::Chain && are_indices && is_table;
        let differs = differs || is_narrow || is_chain;
        // Statements seldom say whether a way may lead from a place to itself, so the samples decide.
        let are_apart = differs && is_ordered
            || are_indices && (differs || filler.field.properties.contains(&Property::Differs));
        if !(is_ordered || are_apart || is_funnel || are_pairs_distinct && is_table) {
            return None;
        }

        let arrange = |(a, b): (i64, i64)| match a == b && are_apart {
            true if b < high => (a, b + 1),
            true => (a - 1, b),
            false if is_ordered => (a.min(b), a.max(b)),
            false => (a, b),
        };
        let has_room_for_all =
            shared_low < shared_high && shared_high.abs_diff(shared_low) >= 2 * rows as u64;
        let mut pairs: Vec<(i64, i64)> = if is_funnel {
            Filler::funnel(rows, low, high)
        } else if differs && are_indices && low < high && is_table {
            let edges =
                filler.edges(rows, low, high, !std::mem::replace(&mut self.has_graph, true));
            let may_turn = is_narrow && !ascends && !descends;
            let turn = |(a, b)| if may_turn && filler.rng.bool() { (b, a) } else { (a, b) };
            edges.into_iter().map(turn).collect()
        } else if is_table && is_ordered && are_all_distinct && has_room_for_all {
            let ends = filler.distinct(2 * rows, shared_low, shared_high);
            ends.chunks(2).map(|ends| arrange((ends[0], ends[1]))).collect()
        } else {
            let numbers = |id: FieldId| self.cells[id].iter().filter_map(Cell::number);
            let mut pairs: Vec<_> = numbers(before).zip(numbers(id)).map(arrange).collect();
            if are_pairs_distinct {
                let draw = |rng: &mut Rng| {
                    arrange((rng.i64(first.0..=first.1), rng.i64(second.0..=second.1)))
                };
                filler.part_equal_pairs(&mut pairs, draw);
            }
            pairs
        };
        let descends = descends && (is_ordered || differs && are_indices && is_table);
        let (lower, higher) = if descends { (id, before) } else { (before, id) };
        if order::is_kept(self.format, lower) {
            pairs.sort_by_key(|&(a, _)| a);
        } else if order::is_kept(self.format, higher) {
            pairs.sort_by_key(|&(_, b)| b);
        }
        (pairs.len() == rows).then(|| {
            (self.cells[lower], self.cells[higher]) =
                pairs.iter().map(|&(a, b)| (Cell::Number(a), Cell::Number(b))).unzip()
        })
    }
}
