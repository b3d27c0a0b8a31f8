//! # BOJ 5014: 스타트링크 (Startlink)
//!
//! <https://www.acmicpc.net/problem/5014>
//!
//! **Task.** An elevator serves floors 1 to F with two buttons: up U floors and down D floors.
//! Find the fewest presses from floor S to floor G.
//!
//! **Idea.** Say the goal lies above; if not, turn the building upside down. The presses must
//! satisfy `ups * U = G - S + downs * D`, and the fewest `downs` give the fewest presses. What is
//! left is whether some order of them stays inside the building.
//!
//! - If U + D <= F, one does: wherever up does not fit, down does.
//! - If U + D > F, no floor allows both, so the ride is forced. On a dial of U + D marks, up U and
//!   down D are the same turn. The ride works if it ends before the dial shows a missing floor.
//!
//! Both questions ask when a dial first shows a low mark, which Euclid's algorithm answers.
//!
//! **Cost.** O(log(U + D)) time and memory.

use std::error::Error;
use std::io;
use std::ops::RangeInclusive;

/// Counted from 1.
type Floor = u64;

struct Elevator {
    top: Floor,
    up: u64,
    down: u64,
}

/// After `n` turns it shows `(start + n * turn) % marks`.
struct Dial {
    marks: u64,
    start: u64,
    turn: u64,
}

const MAX_FLOORS: u64 = 1_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let mut input = Input(&text);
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

fn fewest_presses(elevator: &Elevator, start: Floor, goal: Floor) -> Option<u64> {
    let &Elevator { top, up, down } = elevator;
    if goal < start {
        let upside_down = Elevator { top, up: down, down: up };
        return fewest_presses(&upside_down, top + 1 - start, top + 1 - goal);
    }
    let climb = goal - start;
    if up == 0 {
        return (climb == 0).then_some(0);
    }
    // The ups must make up for the climb and the downs exactly, with a remainder of 0.
    let downs = turns_until_below(1, Dial { marks: up, start: climb, turn: down })?;
    let presses = downs + (climb + downs * down) / up;

    // The missing floors `top + 1..=up + down` are the dial's lowest marks, and floor 1 is next.
    let missing = (up + down).saturating_sub(top);
    let ride = Dial { marks: up + down, start: missing + start - 1, turn: up };
    let stuck = turns_until_below(missing, ride).is_some_and(|turns| turns <= presses);
    (!stuck).then_some(presses)
}

/// The fewest turns after which the dial shows less than `limit`, if it ever does.
fn turns_until_below(limit: u64, Dial { marks, start, turn }: Dial) -> Option<u64> {
    let (start, turn) = (start % marks, turn % marks);
    if start < limit {
        return Some(0);
    }
    if turn == 0 {
        return None;
    }
    // The dial is at its lowest each time it has just passed 0. Those marks are all below `turn`,
    // and each lap moves them back by `marks`, so they form a smaller dial. Read that one backward
    // from `limit - 1`: the same marks are low, and it turns forward again.
    let to_zero = marks - start;
    let laps = Dial { marks: turn, start: limit + to_zero - 1, turn: marks };
    let full_laps = turns_until_below(limit, laps)?;
    Some((to_zero + full_laps * marks).div_ceil(turn))
}

/// The input that is still unread. Blank lines, trailing spaces and CRLF make no difference.
struct Input<'a>(&'a str);

impl Input<'_> {
    fn number(&mut self, name: &str, legal: RangeInclusive<u64>) -> Result<u64, String> {
        let word = self.take(name, char::is_whitespace)?;
        let number = word.parse().ok().filter(|number| legal.contains(number));
        number.ok_or_else(|| format!("{name} must be a number in {legal:?}, not `{word}`"))
    }

    fn take(&mut self, name: &str, is_end: fn(char) -> bool) -> Result<&str, String> {
        let unread = self.0.trim_start();
        if unread.is_empty() {
            return Err(format!("the input ends too soon: add {name}"));
        }
        let (taken, rest) = unread.split_once(is_end).unwrap_or((unread, ""));
        self.0 = rest;
        Ok(taken.trim_end())
    }
}
