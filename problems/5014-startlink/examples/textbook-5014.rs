//! # BOJ 5014: 스타트링크 (Startlink)
//!
//! <https://www.acmicpc.net/problem/5014>
//!
//! **Task.** An elevator serves floors 1 to F with two buttons: up U floors and down D floors.
//! Find the fewest presses from floor S to floor G.
//!
//! **Idea.** Floors are the nodes of a graph and presses are its edges. Every press costs the same,
//! so a breadth-first search reaches each floor by a shortest route. This is the textbook version;
//! `src/main.rs` needs no search.
//!
//! **Cost.** O(F) time and memory.

use std::collections::VecDeque;
use std::error::Error;
use std::io;
use std::ops::RangeInclusive;
use std::str::SplitAsciiWhitespace;

type Floor = usize;

struct Elevator {
    top: Floor,
    up: usize,
    down: usize,
}

const MAX_FLOORS: usize = 1_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let mut input = Input(text.split_ascii_whitespace());
    let top = input.number("the top floor F", 1..=MAX_FLOORS)?;
    let start = input.number("the start floor S", 1..=top)?;
    let goal = input.number("the goal floor G", 1..=top)?;
    let up = input.number("the step up U", 0..=MAX_FLOORS)?;
    let down = input.number("the step down D", 0..=MAX_FLOORS)?;

    match fewest_presses(&Elevator { top, up, down }, start, goal) {
        Some(presses) => println!("{presses}"),
        None => println!("use the stairs"),
    }
    Ok(())
}

fn fewest_presses(elevator: &Elevator, start: Floor, goal: Floor) -> Option<usize> {
    let mut seen = vec![false; elevator.top + 1];
    seen[start] = true;
    let mut queue = VecDeque::from([(start, 0)]);

    while let Some((floor, presses)) = queue.pop_front() {
        if floor == goal {
            return Some(presses);
        }
        // A ride below the building saturates to floor 0, which does not exist either.
        for next in [floor + elevator.up, floor.saturating_sub(elevator.down)] {
            if (1..=elevator.top).contains(&next) && !seen[next] {
                seen[next] = true;
                queue.push_back((next, presses + 1));
            }
        }
    }
    None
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
