//! # BOJ 2251: 물통 (Water Jugs)
//!
//! <https://www.acmicpc.net/problem/2251>
//!
//! **Task.** Jug C starts full, A and B empty. A pour ends when its source is empty or its target
//! is full. List every amount that C can hold while A is empty.
//!
//! **Idea.** No water is lost, so the amounts in A and B decide the amount in C. Visit every
//! reachable pair breadth first, trying all six pours from each.
//!
//! **Cost.** O(AB) time and memory for the table of pairs. Only O(A + B + C) of them can be
//! reached, because every pour leaves a jug empty or full.

use std::collections::{BTreeSet, VecDeque};
use std::error::Error;
use std::io;
use std::ops::RangeInclusive;
use std::str::SplitAsciiWhitespace;

/// An index into `Litres`.
type Jug = usize;
/// An amount for each jug.
type Litres = [usize; 3];

const A: Jug = 0;
const B: Jug = 1;
const C: Jug = 2;
const POURS: [(Jug, Jug); 6] = [(A, B), (A, C), (B, A), (B, C), (C, A), (C, B)];

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let mut input = Input(text.split_ascii_whitespace());
    let capacity = [
        input.number("the capacity A", 1..=200)?,
        input.number("the capacity B", 1..=200)?,
        input.number("the capacity C", 1..=200)?,
    ];

    let amounts: Vec<String> = amounts_in_c(capacity).iter().map(usize::to_string).collect();
    println!("{}", amounts.join(" "));
    Ok(())
}

/// Every amount that C can hold while A is empty, in ascending order.
fn amounts_in_c(capacity: Litres) -> BTreeSet<usize> {
    let mut amounts = BTreeSet::new();
    let mut seen = vec![vec![false; capacity[B] + 1]; capacity[A] + 1];
    seen[0][0] = true;
    let mut queue = VecDeque::from([[0, 0, capacity[C]]]);

    while let Some(water) = queue.pop_front() {
        if water[A] == 0 {
            amounts.insert(water[C]);
        }
        for (source, target) in POURS {
            let next = pour(water, source, target, capacity);
            if !seen[next[A]][next[B]] {
                seen[next[A]][next[B]] = true;
                queue.push_back(next);
            }
        }
    }
    amounts
}

fn pour(mut water: Litres, source: Jug, target: Jug, capacity: Litres) -> Litres {
    let poured = water[source].min(capacity[target] - water[target]);
    water[source] -= poured;
    water[target] += poured;
    water
}

/// The words of the input that are still unread. Any run of spaces and line ends separates two.
struct Input<'a>(SplitAsciiWhitespace<'a>);

impl Input<'_> {
    fn number(&mut self, name: &str, legal: RangeInclusive<usize>) -> Result<usize, String> {
        let word = self.0.next().ok_or_else(|| format!("the input ends too soon: add {name}"))?;
        match word.parse() {
            Ok(number) if legal.contains(&number) => Ok(number),
            _ => Err(format!("{name} must be a number in {legal:?}, not `{word}`")),
        }
    }
}
