//! Stands in for a validator: learns what all of a generator's inputs have in common, and holds
//! other inputs to that. It can be too strict or too lenient, so its word is never called legal.

use std::collections::{BTreeSet, HashSet};
use std::ops::RangeInclusive;

use super::sheet::Sheet;

/// A count may differ by this much from what it counts, as for headers and a tree's edges.
const SLACK: i64 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Size {
    Lines,
    Tokens(Line),
    Characters(Line),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Line {
    Top(usize),
    Last,
}

/// A number of the first line, by its place there.
type Header = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fact {
    /// The size is the header plus this.
    Counts(Header, Size, i64),
    Fixed(Size, i64),
    /// No number below the first line is above the header.
    Caps(Header),
    NotAbove(Header, Header),
    Distinct,
    Ascending,
    Descending,
    /// The first two numbers of each row of a table differ, or have the lower first.
    PairsDiffer,
    PairsAscend,
}

pub struct Conventions {
    facts: BTreeSet<Fact>,
    headers: Vec<RangeInclusive<i64>>,
    values: Option<RangeInclusive<i64>>,
    symbols: HashSet<char>,
}

struct Reading {
    headers: Vec<i64>,
    values: Vec<i64>,
    facts: BTreeSet<Fact>,
}

impl Conventions {
    pub fn learn(samples: &[String]) -> Self {
        let readings: Vec<Reading> = samples.iter().map(|sample| Reading::of(sample)).collect();
        let all_facts = readings.iter().map(|reading| reading.facts.clone());
        let mut facts = all_facts.reduce(|common, own| &common & &own).unwrap_or_default();
        // A generator often fixes a count, which the problem leaves free.
        let counted: Vec<(Header, Size)> = (facts.iter())
            .filter_map(|fact| {
                if let Fact::Counts(header, size, _) = *fact { Some((header, size)) } else { None }
            })
            .collect();
        let has_table = samples.iter().any(|sample| sample.lines().count() > 3);
        facts.retain(|fact| match *fact {
            Fact::PairsDiffer | Fact::PairsAscend => has_table,
            Fact::Fixed(Size::Characters(_), _) => false,
            Fact::Fixed(size, _) => counted.iter().all(|&(_, other)| other != size),
            _ => true,
        });

        let width = readings.iter().map(|reading| reading.headers.len()).max().unwrap_or(0);
        let headers = (0..width).filter_map(|header| {
            let seen = span(readings.iter().filter_map(|reading| reading.headers.get(header)))?;
            let is_count = counted.iter().any(|&(other, _)| other == header);
            Some(if is_count { (*seen.start()).min(1)..=*seen.end() } else { seen })
        });
        Self {
            headers: headers.collect(),
            values: span(readings.iter().flat_map(|reading| &reading.values)),
            symbols: samples.iter().flat_map(|sample| sample.chars()).collect(),
            facts,
        }
    }

    /// Whether it knows what the first line counts, and so can tell when lines are missing.
    pub fn knows_the_counts(&self) -> bool {
        self.facts.iter().any(|fact| {
            matches!(fact, Fact::Counts(_, Size::Lines, _) | Fact::Fixed(Size::Lines, _))
        })
    }

    pub fn admits(&self, input: &str) -> bool {
        let Reading { headers, values, facts } = Reading::of(input);
        self.facts.is_subset(&facts)
            && headers.iter().zip(&self.headers).all(|(header, seen)| seen.contains(header))
            && values
                .iter()
                .all(|value| self.values.as_ref().is_some_and(|seen| seen.contains(value)))
            && input.chars().all(|symbol| self.symbols.contains(&symbol))
    }
}

fn span<'a>(numbers: impl Iterator<Item = &'a i64> + Clone) -> Option<RangeInclusive<i64>> {
    Some(*numbers.clone().min()?..=*numbers.max()?)
}

impl Reading {
    fn of(input: &str) -> Self {
        let sheet = Sheet::new(input);
        let numbers = |line| sheet.numbers(line).map(|(_, value)| value).collect();
        let mut rows: Vec<Vec<i64>> = (0..sheet.lines.len()).map(numbers).collect();
        let headers = if rows.is_empty() { Vec::new() } else { rows.remove(0) };
        let values = rows.concat();

        let mut facts = BTreeSet::new();
        for (size, amount) in sizes(&sheet) {
            facts.insert(Fact::Fixed(size, amount));
            let gaps = headers.iter().map(|header| amount.saturating_sub(*header)).enumerate();
            let slack = if size == Size::Lines { -SLACK..=SLACK } else { -1..=1 };
            facts.extend(
                gaps.filter(|(_, gap)| slack.contains(gap))
                    .map(|(header, gap)| Fact::Counts(header, size, gap)),
            );
        }
        for (header, limit) in headers.iter().enumerate().take(8) {
            facts.extend(values.iter().all(|value| value <= limit).then_some(Fact::Caps(header)));
            let lower = headers.iter().enumerate().take(8).filter(|(_, other)| *other <= limit);
            facts.extend(lower.map(|(other, _)| Fact::NotAbove(other, header)));
        }
        let pairs = |holds: fn(i64, i64) -> bool| {
            rows.iter().all(|row| row.len() < 2 || holds(row[0], row[1]))
        };
        for (fact, holds) in [
            (Fact::Distinct, values.iter().collect::<HashSet<_>>().len() == values.len()),
            (Fact::Ascending, values.is_sorted()),
            (Fact::Descending, values.iter().rev().is_sorted()),
            (Fact::PairsDiffer, pairs(|a, b| a != b)),
            (Fact::PairsAscend, pairs(|a, b| a <= b)),
        ] {
            facts.extend(holds.then_some(fact));
        }
        Self { headers, values, facts }
    }
}

fn sizes(sheet: &Sheet) -> Vec<(Size, i64)> {
    let mut sizes = vec![(Size::Lines, sheet.lines.len() as i64)];
    // Only the first two lines of a table are sure to be there, however short it gets.
    let top = sheet.lines.iter().take(2).enumerate().map(|(index, text)| (Line::Top(index), text));
    for (line, text) in top.chain(sheet.lines.last().map(|text| (Line::Last, text))) {
        sizes.push((Size::Tokens(line), text.split_whitespace().count() as i64));
        if line != Line::Top(0) && !text.contains(' ') {
            sizes.push((Size::Characters(line), text.chars().count() as i64));
        }
    }
    sizes
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    fn learnt(generate: impl Fn(&mut Rng) -> String) -> Conventions {
        let mut rng = Rng::with_seed(1);
        Conventions::learn(&(0..60).map(|_| generate(&mut rng)).collect::<Vec<_>>())
    }

    #[track_caller]
    fn assert_admits_only(conventions: &Conventions, good: &str, bad: &[&str]) {
        assert!(conventions.admits(good), "{good}");
        for input in bad {
            assert!(!conventions.admits(input), "{input}");
        }
    }

    fn list(numbers: impl Iterator<Item = i64>) -> String {
        let numbers: Vec<String> = numbers.map(|number| number.to_string()).collect();
        format!("{}\n{}\n", numbers.len(), numbers.join(" "))
    }

    #[test]
    fn a_fixed_count_may_fall_but_must_stay_true() {
        let conventions = learnt(|rng| list((0..20).map(|_| rng.i64(2..=30))));
        assert_admits_only(
            &conventions,
            "2\n2 2\n",
            &["3\n2 2\n", "2\n1 2\n", "1\n", "0\n\n", "1\n2\n2\n"],
        );
    }

    #[test]
    fn order_and_distinctness_are_kept() {
        let conventions =
            learnt(|rng| list((0..rng.i64(5..9)).map(|index| index * 10 + rng.i64(0..10))));
        assert_admits_only(&conventions, "2\n10 20\n", &["2\n10 10\n", "2\n20 10\n"]);
    }

    #[test]
    fn edges_stay_within_the_vertices_and_are_no_loops() {
        let conventions = learnt(|rng| {
            let (vertices, edges) = (rng.u32(2..9), rng.usize(1..12));
            let edge = |_| {
                let from = rng.u32(1..=vertices);
                format!("{from} {}\n", from % vertices + 1)
            };
            format!("{vertices} {edges}\n{}", (0..edges).map(edge).collect::<String>())
        });
        assert_admits_only(
            &conventions,
            "2 1\n1 2\n",
            &["2 1\n1 3\n", "2 1\n1 1\n", "2 2\n1 2\n", "2 1\n0 1\n", "2 1\n1\n"],
        );
    }
}
