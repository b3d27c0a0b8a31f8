//! The specification of a grown input, from which it can be written again: a range for each field,
//! and a way to fill them.

use base::model::Filling;
use serde::{Deserialize, Serialize};

use crate::format::{FieldId, Format, Property};

const DIFFERENT_CASES: usize = 2000;

/// Where the values of a field come from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Values {
    Numbers,
    /// Numbers that are also at most the value of a single field plus this.
    Indices(FieldId, i64),
    /// New words from the samples' letters. The range is that of their lengths.
    Words,
    /// The values that the samples have.
    Seen,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Range {
    pub values: Values,
    pub low: i64,
    pub high: i64,
}

/// One value, or one length, that is set apart from its field's range.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlier {
    pub field: FieldId,
    pub value: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spec {
    pub ranges: Vec<Range>,
    pub filling: Filling,
    /// Whether the values keep the properties that they have in all samples, or only follow the
    /// filling.
    pub keeps_properties: bool,
    pub outlier: Option<Outlier>,
    /// After this many cases, the same come again.
    pub different_cases: usize,
    pub seed: u64,
}

impl Spec {
    /// The spec that is closest to the samples. Single numbers have their values in `sample`.
    pub fn like(format: &Format, sample: &[Option<i64>], seed: u64) -> Self {
        let range = |id: FieldId| {
            let field = &format.fields[id];
            let caps = field.properties.iter().filter_map(|property| {
                if let Property::AtMost(other, plus) = *property {
                    Some((other, plus))
                } else {
                    None
                }
            });
            // Of several limits that the samples keep to, the real one is mostly the lowest.
            let cap = caps
                .min_by_key(|&(other, plus)| sample[other].map(|limit| limit.saturating_add(plus)));
            let is_text = format.grammar.is_text(id);
            match (sample[id], field.numbers.filter(|_| !is_text), cap) {
                (Some(value), Some(_), _) => {
                    Range { values: Values::Numbers, low: value, high: value }
                }
                (_, Some((low, high)), Some((other, plus))) => {
                    Range { values: Values::Indices(other, plus), low, high }
                }
                (_, Some((low, high)), None) => Range { values: Values::Numbers, low, high },
                (_, None, _) => Range { values: Values::Seen, low: 0, high: 0 },
            }
        };
        Self {
            ranges: (0..format.fields.len()).map(range).collect(),
            filling: Filling::Random,
            keeps_properties: true,
            outlier: None,
            different_cases: DIFFERENT_CASES,
            seed,
        }
    }

    /// The single fields that decide how large an input is: counts, numbers of vertices, lengths.
    pub fn sizes(&self, format: &Format) -> Vec<FieldId> {
        let is_cap = |id: FieldId| {
            self.ranges
                .iter()
                .any(|range| matches!(range.values, Values::Indices(other, _) if other == id))
        };
        let is_size = |&id: &FieldId| {
            format.grammar.is_count(id) || is_cap(id) || self.ranges[id].values == Values::Words
        };
        (0..self.ranges.len()).filter(|&id| format.grammar.is_single(id)).filter(is_size).collect()
    }

    pub fn is_index(&self, id: FieldId) -> bool {
        matches!(self.ranges[id].values, Values::Indices(..))
    }

    pub fn has_indices(&self) -> bool {
        (0..self.ranges.len()).any(|id| self.is_index(id))
    }

    pub fn indices_among(&self, fields: &[FieldId]) -> Vec<FieldId> {
        fields.iter().copied().filter(|&id| self.is_index(id)).collect()
    }

    pub fn with(&self, id: FieldId, low: i64, high: i64) -> Self {
        let mut spec = self.clone();
        spec.ranges[id] = Range { low, high, ..spec.ranges[id] };
        spec
    }

    pub fn pinned(&self, id: FieldId, value: i64) -> Self {
        self.with(id, value, value)
    }

    pub fn with_outlier(&self, field: FieldId, value: i64) -> Self {
        Self { outlier: Some(Outlier { field, value }), ..self.clone() }
    }

    /// The same spec with short words in its lists, and with three-digit numbers where they may
    /// repeat, so that more of them fit into a file.
    pub fn with_short_values(&self, format: &Format) -> Self {
        let mut spec = self.clone();
        for (id, range) in spec.ranges.iter_mut().enumerate() {
            let may_repeat = !format.fields[id].properties.contains(&Property::Distinct);
            if range.values == Values::Numbers
                && !format.grammar.is_single(id)
                && may_repeat
                && range.low < 999
                && range.high > -999
            {
                (range.low, range.high) = (range.low.max(-999), range.high.min(999));
            }
            if range.values == Values::Words && !format.grammar.is_single(id) {
                range.high = range.high.min(range.low.max(10));
            }
        }
        spec
    }

    /// The same shape with every size halved so many times. If there is no size, the single
    /// numbers are halved.
    pub fn halved(&self, format: &Format, times: u32) -> Self {
        let mut halved = self.sizes(format);
        if halved.is_empty() {
            halved.extend((0..self.ranges.len()).filter(|&id| {
                format.grammar.is_single(id) && self.ranges[id].values == Values::Numbers
            }));
        }
        halved.into_iter().fold(self.clone(), |spec, id| {
            let Range { low, high, .. } = self.ranges[id];
            let least = format.fields[id].numbers.map_or(1, |(seen, _)| seen.max(1));
            let high = (high >> times).max(least).min(high);
            spec.with(id, low.min(high), high)
        })
    }
}
