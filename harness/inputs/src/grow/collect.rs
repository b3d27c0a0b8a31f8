//! Chooses which inputs are grown: small ones at the extremes of their values, and large ones in the
//! fillings that suit the format.

use base::finding::Bound;
use base::model::Filling::{self, *};

use super::Grown;
use super::bounds::{self, Raised};
use super::probe::Prober;
use super::spec::{Spec, Values};
use crate::format::{Amount, FieldId, Format, Property};

/// Large inputs are made until there are this many, or this many bytes of them.
const LARGE_INPUTS: usize = 9;
const LARGE_BYTES: usize = 24 << 20;
/// How many small inputs of each random filling are made.
const ROUNDS: u64 = 10;
/// A grid has a slope only if its cells can take this many values.
const STEPS_OF_A_SLOPE: u64 = 12;
/// An input with one size alone at its bound is kept if it is this many times as short as the largest.
const SPARSE: usize = 4;

/// Collects the legal inputs that specs give.
pub struct Collector<'a> {
    pub prober: &'a Prober<'a>,
    pub grown: Vec<Grown>,
}

impl Collector<'_> {
    /// The spec with this filling, if it is legal with or without the samples' properties.
    fn filled(&self, spec: &Spec, filling: Filling, seed: u64) -> Option<Spec> {
        // A tree is a path or a star only by the properties of its edges.
        let properties_first =
            spec.has_indices() && matches!(filling, Ascending | Descending | Narrow);
        let mut specs = [properties_first, !properties_first]
            .into_iter()
            .map(|keeps_properties| Spec { filling, keeps_properties, seed, ..spec.clone() });
        specs.find(|spec| self.prober.legal(spec).is_some())
    }

    fn add(&mut self, spec: Spec, is_large: bool, bounds: &[Bound]) -> Option<()> {
        let input = self.prober.legal(&spec)?;
        let (input, bounds) = (input.to_string(), bounds.to_vec());
        let new = Grown { spec: Some(spec), input, is_large, bounds };
        match self.grown.iter_mut().find(|known| known.input == new.input) {
            // Where an input is a few numbers, a small one is at the bounds already.
            Some(same) if same.bounds.is_empty() && !new.bounds.is_empty() => *same = new,
            Some(_) => {}
            None => self.grown.push(new),
        }
        Some(())
    }

    pub fn small_inputs(&mut self, small: &Spec, bounds: &[Bound]) {
        let sizes = small.sizes(self.prober.format);
        let smallest = bounds::lower(self.prober, small, &sizes, 0);
        let extremes =
            [&smallest, small].into_iter().flat_map(|spec| [(spec, Lowest, 0), (spec, Highest, 0)]);
        let random = (1..=ROUNDS).flat_map(|seed| [(small, Crowded, seed), (small, Random, seed)]);
        for (spec, filling, seed) in extremes.chain(random) {
            let reached = if filling == Highest { bounds } else { &[] };
            self.filled(spec, filling, seed).and_then(|spec| self.add(spec, false, reached));
        }
        let is_free = |id: &FieldId| {
            small.ranges[*id].values == Values::Numbers
                && !self.prober.format.grammar.is_count(*id)
                && !sizes.contains(id)
        };
        for id in (0..small.ranges.len()).filter(is_free).take(4).collect::<Vec<_>>() {
            let (low, high) = (small.ranges[id].low, small.ranges[id].high);
            for (filling, value) in [(Crowded, high), (Random, low)] {
                self.add(Spec { filling, ..small.with_outlier(id, value) }, false, &[]);
            }
        }
    }

    pub fn large_inputs(&mut self, small: &Spec) {
        let grammar = &self.prober.format.grammar;
        let mut sizes = small.sizes(self.prober.format);
        let cases = grammar.case_count();
        sizes.retain(|&id| Some(id) != cases && !self.prober.is_assumed(small, id));
        let mut shapes = vec![bounds::raise(self.prober, small, &sizes)];
        // A size that cannot be at its bound with the others gets a turn alone, and so does the
        // length of the words in a table.
        let is_cut_short = |&id: &FieldId| {
            let range = small.ranges[id];
            range.values == Values::Words
                && !sizes.contains(&id)
                && !self.prober.is_assumed(small, id)
                && self.prober.stated(small, id).is_some_and(|stated| stated.high > range.high)
        };
        let lengths = (0..small.ranges.len()).filter(is_cut_short);
        for id in sizes.iter().copied().skip(1).rev().chain(lengths) {
            if !shapes[0].fields.contains(&id) && !self.prober.has_spent(50) {
                shapes.push(bounds::raise(self.prober, small, &[id]));
            }
        }
        // Each of many cases is short, but a size that only limits indices costs no room.
        let limits = sizes
            .iter()
            .filter(|&&id| !grammar.is_count(id) && small.ranges[id].values == Values::Numbers);
        let short =
            limits.fold(small.clone(), |spec, &id| spec.pinned(id, shapes[0].spec.ranges[id].high));
        let cases = cases.filter(|&id| !self.prober.is_assumed(small, id));
        shapes.extend(cases.map(|id| bounds::raise(self.prober, &short, &[id])));
        shapes.extend(cases.and_then(|id| bounds::fill_cases(self.prober, &shapes[0], id)));
        shapes.retain(|shape| shape.spec != *small || !shape.bounds.is_empty());

        for shape in &shapes {
            self.add(shape.spec.clone(), true, &shape.bounds);
        }
        let Some(main) = shapes.first() else { return };
        self.filled_inputs(small, main);
        self.sparse_inputs(small, main);
    }

    /// The largest input again, in each filling that suits it.
    fn filled_inputs(&mut self, small: &Spec, main: &Raised) {
        let widest = has_ranges(self.prober.format, small).then_some(&Widest);
        for &filling in widest.into_iter().chain(fillings(self.prober.format, small)) {
            let large: Vec<usize> = self
                .grown
                .iter()
                .filter(|grown| grown.is_large)
                .map(|grown| grown.input.len())
                .collect();
            if large.len() >= LARGE_INPUTS || large.iter().sum::<usize>() >= LARGE_BYTES {
                break;
            }
            // What is legal when small usually is when large, and costs far less to try.
            let Some(tried) = self.filled(small, filling, small.seed) else { continue };
            let spec = Spec { ranges: main.spec.ranges.clone(), ..tried };
            if self.add(spec.clone(), true, &main.bounds).is_none() && !spec.keeps_properties {
                self.add(Spec { keeps_properties: true, ..spec }, true, &main.bounds);
            }
        }
    }

    /// With every size at its bound a graph is dense, and no way through it is long. These inputs
    /// have one size at its bound, and the others low. They are short, so they cost little.
    fn sparse_inputs(&mut self, small: &Spec, main: &Raised) {
        let bound_of = |id: FieldId| {
            let reached =
                main.bounds.iter().filter(|bound| bound.value == main.spec.ranges[id].high);
            Vec::from_iter(reached.take(1).cloned())
        };
        if let Some((vertices, edges)) = graph_sizes(self.prober.format, small) {
            let count = (main.spec.ranges[vertices].high - 1).min(main.spec.ranges[edges].high);
            let chain = main.spec.pinned(vertices, count + 1).pinned(edges, count);
            let bounds = if count + 1 == main.spec.ranges[vertices].high {
                bound_of(vertices)
            } else {
                Vec::new()
            };
            self.add(Spec { filling: Chain, keeps_properties: true, ..chain }, true, &bounds);
        }
        let longest = self.grown.iter().map(|grown| grown.input.len()).max().unwrap_or(0);
        for &id in main.fields.iter().filter(|_| main.fields.len() > 1) {
            let alone = small.pinned(id, main.spec.ranges[id].high);
            if super::write(self.prober.format, &alone)
                .is_some_and(|text| text.len() * SPARSE <= longest)
            {
                self.add(alone, true, &bound_of(id));
            }
        }
    }
}

fn fillings(format: &Format, small: &Spec) -> &'static [Filling] {
    let grammar = &format.grammar;
    let grid = grammar.blocks().find(|block| block.is_grid()).and_then(|grid| grid.tail);
    let has_operations = grammar.blocks().any(|block| !block.operations.is_empty());
    match grid.map(|(cells, _)| (small.ranges[cells], &format.fields[cells])) {
        Some((range, _))
            if range.values == Values::Numbers
                && range.high.abs_diff(range.low) >= STEPS_OF_A_SLOPE =>
        {
            &[Slope, WindingSlope, Highest, Lowest, Crowded, Ascending]
        }
        Some((range, field))
            if range.values == Values::Seen && field.common.len() as u64 >= STEPS_OF_A_SLOPE =>
        {
            &[Slope, Open, Snake, Highest, Lowest, Crowded, Ascending]
        }
        Some(_) => &[Open, Snake, Highest, Blocked, InvertedSnake, Lowest, Crowded, Ascending],
        None if has_parallel_edges(format, small) => {
            &[Narrow, Funnel, Ascending, Highest, Descending, Lowest, Crowded]
        }
        None if small.has_indices() => &[Narrow, Ascending, Highest, Descending, Lowest, Crowded],
        None if has_operations => &[Descending, Ascending, Highest, Lowest, Crowded],
        None => &[Ascending, Highest, Descending, Lowest, Crowded],
    }
}

/// Whether some table has the corners of a rectangle, or two indices that are always in order and
/// may be equal, as the ends of an edge seldom are.
fn has_ranges(format: &Format, spec: &Spec) -> bool {
    let are_ends = |columns: &[FieldId]| match spec.indices_among(columns)[..] {
        [_, end] => {
            let properties = &format.fields[end].properties;
            properties.contains(&Property::NotBelow) && !properties.contains(&Property::Differs)
        }
        [_, _, _, _] => true,
        _ => false,
    };
    format.grammar.blocks().filter(|block| block.rows.is_some()).any(|block| {
        are_ends(&block.singles)
            || block.operations.iter().any(|operation| are_ends(&operation.arguments))
    })
}

/// The fields that count the vertices and the edges, if a table begins with two vertices.
fn graph_sizes(format: &Format, spec: &Spec) -> Option<(FieldId, FieldId)> {
    format.grammar.blocks().find_map(|block| {
        let [from, to, ..] = block.singles[..] else { return None };
        match (spec.ranges[from].values, spec.ranges[to].values, block.rows?) {
            (
                Values::Indices(vertices, _),
                Values::Indices(..),
                Amount::Linear { field: edges, times: 1, plus: 0 },
            ) if edges != vertices => Some((vertices, edges)),
            _ => None,
        }
    })
}

/// Whether there is a table of weighted edges, in which the samples join some two vertices twice.
fn has_parallel_edges(format: &Format, spec: &Spec) -> bool {
    let is_vertex = |id: FieldId| spec.is_index(id);
    format.grammar.blocks().any(|block| match block.singles[..] {
        [from, to, weight] if block.rows.is_some() => {
            [from, to, weight].map(is_vertex) == [true, true, false]
                && !format.fields[to].properties.contains(&Property::DistinctPairs)
        }
        _ => false,
    })
}
