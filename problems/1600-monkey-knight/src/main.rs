//! # BOJ 1600: 말이 되고픈 원숭이 (The Monkey Who Would Be a Knight)
//!
//! <https://www.acmicpc.net/problem/1600>
//!
//! Learn the method from `examples/textbook-1600.rs` first. This file adds three tricks to it, and
//! is over ten times as fast on the slowest fields.
//!
//! **Task.** A monkey steps to a side neighbour or, at most K times, jumps like a chess knight.
//! Find the fewest actions from the top left to the bottom right of a field with obstacles.
//!
//! **Idea.** Search breadth first over the cell *and* the jumps left. Picture each such state as a
//! monkey. In one round, every monkey tries all twelve moves, so the number of the first round that
//! reaches the goal is the answer.
//!
//! 1. *A frame* of obstacles round the field spares every test for the edge.
//! 2. *Only record breakers go on:* a cell remembers just the most jumps that were brought to it.
//! 3. *Sweeps:* when the monkeys are many, a round is done cell by cell, 16 cells at a time.
//!
//! **Cost.** A cell's record is broken at most K + 1 times, so there are O(KWH) monkeys in all. On
//! the largest field, a sweep takes about as long as moving `CROWD` of them. The memory is a few
//! bytes for each cell.

use std::error::Error;
use std::io;
use std::ops::RangeInclusive;
use std::str::SplitAsciiWhitespace;

/// An index into the field, which is stored row by row, `STRIDE` cells to a row.
type Cell = usize;
/// What a move adds to a `Cell`.
type Move = isize;
/// One more than the jumps that a monkey has left. A step keeps the strength and a jump costs 1.
/// A monkey with no jump left has strength 1, so a jump would turn it into `NOBODY`.
type Strength = u8;

const NOBODY: Strength = 0;
/// Stands in an obstacle's cell, as a record that no monkey can break.
const OBSTACLE: Strength = Strength::MAX;

#[derive(Clone, Copy)]
struct Monkey {
    cell: Cell,
    strength: Strength,
}

// Trick 1: a frame. A move goes at most two rows and two columns, so with two obstacles on every
// side, a move off the field just hits an obstacle. A move off the right of a row wraps into the
// two obstacles that begin the next. A field narrower than 200 is padded with obstacles.
//
//     # # # # # #
//     # # # # # #
//     # # S . . .     A field of 4 by 2, as if `MAX_SIDE` were 4.
//     # # . . . G     S is the start and G is the goal.
//     # # # # # #
//     # # # # # #
//     # #
const MAX_SIDE: usize = 200;
const STRIDE: usize = MAX_SIDE + 2;
/// The number of cells in the frame before the start, and after the goal. No move is longer.
const MARGIN: usize = 2 * STRIDE + 2;

const DOWN: Move = STRIDE as Move;
const STEPS: [Move; 4] = [-DOWN, -1, 1, DOWN];
// The eight jumps come in two halves, because the judge's Rust 1.73 turns a loop of four into
// straight code, which is faster, but does not do so for a loop of eight.
const JUMPS_UP: [Move; 4] = [-2 * DOWN - 1, -2 * DOWN + 1, -DOWN - 2, -DOWN + 2];
const JUMPS_DOWN: [Move; 4] = [DOWN - 2, DOWN + 2, 2 * DOWN - 1, 2 * DOWN + 1];

/// With more monkeys than this, a sweep is the quicker way to do a round. It affects only speed.
const CROWD: usize = 1000;
/// Listing the monkeys after a sweep is slow, so sweeps come in batches. Any size but 0 is correct.
const SWEEPS_PER_BATCH: usize = 48;

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let mut input = Input(text.split_ascii_whitespace());
    let max_jumps = input.number("the jump limit K", 0..=30)?;
    let field = read_field(&mut input)?;

    match fewest_actions(field, max_jumps) {
        Some(actions) => println!("{actions}"),
        None => println!("-1"),
    }
    Ok(())
}

/// The field in its frame, with `NOBODY` on flat ground and `OBSTACLE` everywhere else.
fn read_field(input: &mut Input) -> Result<Vec<Strength>, String> {
    // The width comes first in this problem.
    let columns = input.number("the width W", 1..=MAX_SIDE)?;
    let rows = input.number("the height H", 1..=MAX_SIDE)?;
    // A margin, all rows but the last, the last row, and a margin.
    let mut field = vec![OBSTACLE; MARGIN + (rows - 1) * STRIDE + columns + MARGIN];
    for row in 0..rows {
        let name = format!("a cell of row {}", row + 1);
        for column in 0..columns {
            let is_flat = input.number(&name, 0..=1)? == 0;
            field[MARGIN + row * STRIDE + column] = if is_flat { NOBODY } else { OBSTACLE };
        }
    }
    if field[MARGIN] == OBSTACLE || field[goal(&field)] == OBSTACLE {
        return Err("the start and the goal must be flat, so make both 0".into());
    }
    Ok(field)
}

fn goal(field: &[Strength]) -> Cell {
    field.len() - 1 - MARGIN
}

fn fewest_actions(field: Vec<Strength>, max_jumps: usize) -> Option<usize> {
    let mut search = Search::new(field, max_jumps);
    while !search.has_arrived() {
        match search.monkeys.len() {
            0 => return None,
            1..=CROWD => search.move_one_by_one(),
            _ => search.sweep_a_batch(),
        }
    }
    Some(search.actions)
}

/// Trick 2: only record breakers go on. A monkey that comes to a cell no sooner than another, and
/// no stronger, can do nothing that the other cannot. So one number for each cell replaces the
/// textbook's table of visited states. Say that these monkeys come to one cell:
///
/// ```text
/// round       4      5         6      7
/// strength    2      1         3      3
///             goes   dropped   goes   dropped
/// ```
struct Search {
    /// The rounds done so far.
    actions: usize,
    /// For each flat cell, the greatest strength with which at most `actions` actions reach it.
    records: Vec<Strength>,
    /// Those who broke a record in the last round. Everyone else has tried all their moves. Two
    /// may share a cell, if the weaker came first in that round, and it does no harm.
    monkeys: Vec<Monkey>,
}

impl Search {
    fn new(mut field: Vec<Strength>, max_jumps: usize) -> Self {
        let first = Monkey { cell: MARGIN, strength: max_jumps as Strength + 1 };
        field[first.cell] = first.strength;
        Self { actions: 0, records: field, monkeys: vec![first] }
    }

    fn has_arrived(&self) -> bool {
        self.records[goal(&self.records)] != NOBODY
    }

    /// Does one round in the usual way of a breadth-first search. A monkey carries its own
    /// strength, so a record that changes during the round does not affect it.
    fn move_one_by_one(&mut self) {
        let mut moved = Vec::with_capacity(2 * self.monkeys.len());
        for &Monkey { cell, strength } in &self.monkeys {
            // All that this monkey can reach. Its own cell is in the middle, at the index `MARGIN`.
            // Taking it as one slice spares a bounds check for each of the twelve moves.
            let window = &mut self.records[cell - MARGIN..=cell + MARGIN];
            let mut try_move = |offset: Move, strength: Strength| {
                let record = &mut window[MARGIN.wrapping_add_signed(offset)];
                if strength > *record {
                    *record = strength;
                    moved.push(Monkey { cell: cell.wrapping_add_signed(offset), strength });
                }
            };
            for step in STEPS {
                try_move(step, strength);
            }
            for jump in JUMPS_UP {
                try_move(jump, strength - 1);
            }
            for jump in JUMPS_DOWN {
                try_move(jump, strength - 1);
            }
        }
        self.monkeys = moved;
        self.actions += 1;
    }

    /// Does several rounds by sweeps, which need no list of monkeys, and then makes the list anew.
    fn sweep_a_batch(&mut self) {
        let mut before = Vec::new();
        for _ in 0..SWEEPS_PER_BATCH {
            // A round reads from a copy, or a monkey could move twice in it. No monkey comes out of
            // an obstacle, so the copy has `NOBODY` there.
            before.clear();
            before.extend(self.records.iter().map(|&it| if it == OBSTACLE { NOBODY } else { it }));
            sweep(&before, &mut self.records);
            self.actions += 1;
            if self.has_arrived() {
                break;
            }
        }
        // `before` is now from before the last sweep, so these are that round's record breakers.
        self.monkeys.clear();
        for (cell, &strength) in self.records.iter().enumerate() {
            if strength != OBSTACLE && strength > before[cell] {
                self.monkeys.push(Monkey { cell, strength });
            }
        }
    }
}

/// Trick 3: a sweep. On open ground, thousands of monkeys move in each round. Instead of asking
/// where each can go, ask of each cell who can come. Every move can be made backward, so they come
/// from the cells that its own moves lead to:
///
/// ```text
/// . j . j .
/// j . s . j      The new record of C is the greatest of: its old record,
/// . s C s .      the records at `s` (a step away),
/// j . s . j      and the records at `j` (a jump away) less 1.
/// . j . j .
/// ```
///
/// This also repeats the moves of earlier rounds, but those break no record a second time. An
/// obstacle stays one, because `OBSTACLE` wins every `max`.
///
/// A processor has instructions that work on 16 bytes at once. The compiler uses them here, because
/// the loop does the same for every cell, with no `if`.
fn sweep(before: &[Strength], records: &mut [Strength]) {
    // Window i has the cell i + MARGIN in its middle. The middles run from the start to the goal.
    for (record, window) in records[MARGIN..].iter_mut().zip(before.windows(2 * MARGIN + 1)) {
        let strongest = |[a, b, c, d]: [Move; 4]| {
            let at = |offset: Move| window[MARGIN.wrapping_add_signed(offset)];
            at(a).max(at(b)).max(at(c)).max(at(d))
        };
        let by_step = strongest(STEPS);
        let by_jump = strongest(JUMPS_UP).max(strongest(JUMPS_DOWN)).saturating_sub(1);
        *record = (*record).max(by_step).max(by_jump);
    }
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
