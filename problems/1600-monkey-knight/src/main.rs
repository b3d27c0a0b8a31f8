//! # BOJ 1600: 말이 되고픈 원숭이 (The Monkey Who Would Be a Knight)
//!
//! <https://www.acmicpc.net/problem/1600>
//!
//! **Task.** A monkey steps to a side neighbour or, at most K times, jumps like a chess knight.
//! Find the fewest actions from the top left to the bottom right of a field with obstacles.
//!
//! **Idea.** Search breadth first over the cell *and* the jumps used. A monkey is worth following
//! only if it has used fewer jumps than any that reached its cell before, so a byte for each cell
//! is the whole state. Scattered monkeys move one by one. A crowd moves all at once: each cell in
//! its rows takes the least of twelve neighbours, which the processor does for 16 cells at a time.
//! Every step and jump changes a chessboard's colour, so an action reads one colour and writes the
//! other, and half the field is spared.
//!
//! **Cost.** A cell improves at most K + 1 times, so O(KWH) time, and O(WH) memory.

use std::error::Error;
use std::ops::{Range, RangeInclusive};
use std::str::SplitAsciiWhitespace;
use std::{io, mem};

/// Whether each cell is flat, in a frame of obstacles two deep: no move needs a test for the edge.
type Field = [bool];
/// A row times `STRIDE`, plus a column. Its colour is `cell % 2`, and its slot is `cell / 2`.
type Cell = usize;
type Offset = (isize, isize);
/// Where a monkey stands, and the jumps it has used.
type Monkey = (Cell, u8);

/// Odd, so that colours alternate down a column too.
const STRIDE: usize = 203;
/// The top left cell. It is also the middle of `near`, a window on all that one move can reach.
const START: Cell = 2 * STRIDE + 2;
const STEPS: [Offset; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const JUMPS: [Offset; 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
/// In place of a count of jumps. Read unsigned it improves no count, and signed none improves it.
const OBSTACLE: u8 = u8::MAX;
/// Moving one monkey costs about as much as sweeping this many slots.
const SLOTS_PER_MONKEY: usize = 36;
/// Listing a crowd costs many sweeps, so it is done only once in this many actions.
const SWEEPS_PER_LIST: usize = 48;

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let mut input = Input(text.split_ascii_whitespace());
    let limit = input.number("the jump limit K", 0..=30)? as u8;
    let columns = input.number("the width W", 1..=200)?; // The width comes first here.
    let rows = input.number("the height H", 1..=200)?;
    let field = input.field(rows, columns)?;
    drop(text); // The search reuses its memory.

    match fewest_actions(&field, limit) {
        Some(actions) => println!("{actions}"),
        None => println!("-1"),
    }
    Ok(())
}

fn fewest_actions(field: &Field, limit: u8) -> Option<usize> {
    // The fewest jumps used to reach each slot: `here` for the colour on which the monkeys stand,
    // and `there` for the other. One jump too many means unreached, which also enforces the limit.
    let blank = |cells: &Field| if cells[0] { limit + 1 } else { OBSTACLE };
    let [mut here, mut there] = [0, 1].map(|at| Vec::from_iter(field[at..].chunks(2).map(blank)));
    here[START / 2] = 0;
    let goal = field.len() - 1 - START;
    let arrived = |here: &[u8], actions: usize| actions % 2 == goal % 2 && here[goal / 2] <= limit;
    let (mut monkeys, mut moved, mut actions) = (vec![(START, 0)], Vec::new(), 0);
    let mut before = vec![0; here.len()];
    while !arrived(&here, actions) {
        if monkeys.is_empty() {
            return None;
        }
        if let Some(mut slots) = crowd(&monkeys, actions) {
            for _ in 0..SWEEPS_PER_LIST {
                actions += 1;
                // A move reaches at most `START / 2` slots either way.
                slots = slots.start.max(START) - START / 2..there.len().min(slots.end + START / 2);
                before[slots.clone()].copy_from_slice(&there[slots.clone()]);
                sweep(&here[slots.start + actions % 2 - START / 2..], &mut there[slots.clone()]);
                mem::swap(&mut here, &mut there);
                if arrived(&here, actions) {
                    return Some(actions);
                }
                slots = changed(&before, &here, slots);
            }
            let improved = slots.filter(|&slot| here[slot] < before[slot]);
            monkeys = improved.map(|slot| (2 * slot + actions % 2, here[slot])).collect();
        } else {
            actions += 1;
            moved.clear();
            monkeys.iter().for_each(|&monkey| move_one(monkey, &mut there, &mut moved));
            mem::swap(&mut monkeys, &mut moved);
            mem::swap(&mut here, &mut there);
        }
    }
    Some(actions)
}

/// The slots that the monkeys span, if a sweep of those is quicker than moving each monkey.
fn crowd(monkeys: &[Monkey], actions: usize) -> Option<Range<usize>> {
    if actions % 8 < 7 {
        return None; // Measuring the span takes time, so once in eight actions is enough.
    }
    let slots = monkeys.iter().map(|&(cell, _)| cell / 2);
    let span = slots.clone().min()?..slots.max()? + 1;
    // A sweep also covers the rows within reach of the span, and has a small cost of its own.
    (SLOTS_PER_MONKEY * monkeys.len() > span.len() + 2 * START).then_some(span)
}

/// Adds to `moved` each move that reaches a cell with fewer jumps than ever before.
fn move_one((cell, jumps): Monkey, there: &mut [u8], moved: &mut Vec<Monkey>) {
    let near = &mut there[(cell + 1 - START) / 2..][..START];
    let mut try_moves = |offsets: &[Offset], jumps: u8| {
        for &offset in offsets {
            let fewest = &mut near[land(START, offset) / 2];
            if (jumps as i8) < *fewest as i8 {
                *fewest = jumps;
                moved.push((land(cell, offset), jumps));
            }
        }
    };
    try_moves(&STEPS, jumps);
    // rustc 1.73 unrolls a loop over four moves, but not one over eight.
    JUMPS.chunks(4).for_each(|offsets| try_moves(offsets, jumps + 1));
}

/// Each flat cell takes the fewest jumps that any move brings. No branch stops the vectoriser.
fn sweep(here: &[u8], there: &mut [u8]) {
    for (near, jumps) in here.windows(START).zip(there) {
        let fewest = |offsets: &[Offset]| {
            offsets.iter().fold(OBSTACLE, |min, &offset| min.min(near[land(START, offset) / 2]))
        };
        let by_jump = fewest(&JUMPS[..4]).min(fewest(&JUMPS[4..])).saturating_add(1);
        let least = fewest(&STEPS).min(by_jump).min(*jumps);
        *jumps = if *jumps == OBSTACLE { OBSTACLE } else { least };
    }
}

/// Trims from both ends of `slots` the whole chunks in which nothing changed.
fn changed(before: &[u8], after: &[u8], mut slots: Range<usize>) -> Range<usize> {
    const CHUNK: usize = 64;
    let same = |start: usize| before[start..][..CHUNK] == after[start..][..CHUNK];
    while slots.len() >= CHUNK && same(slots.start) {
        slots.start += CHUNK;
    }
    while slots.len() >= CHUNK && same(slots.end - CHUNK) {
        slots.end -= CHUNK;
    }
    slots
}

fn land(cell: Cell, (down, right): Offset) -> Cell {
    cell.wrapping_add_signed(down * STRIDE as isize + right)
}

/// The words that are still unread. Blank lines, trailing spaces and CRLF make no difference.
struct Input<'a>(SplitAsciiWhitespace<'a>);

impl Input<'_> {
    fn number(&mut self, name: &str, legal: RangeInclusive<usize>) -> Result<usize, String> {
        let word = self.0.next().ok_or_else(|| format!("the input ends too soon: add {name}"))?;
        let number = word.parse().ok().filter(|number| legal.contains(number));
        number.ok_or_else(|| format!("{name} must be a number in {legal:?}, not `{word}`"))
    }

    /// The goal ends up as far from the last cell as `START` is from the first.
    fn field(&mut self, rows: usize, columns: usize) -> Result<Vec<bool>, String> {
        let mut field = vec![false; START + (rows - 1) * STRIDE + columns + START];
        for (row, cells) in (1..=rows).zip(field[START..].chunks_mut(STRIDE)) {
            for flat in &mut cells[..columns] {
                let Some(&[digit @ b'0'..=b'1']) = self.0.next().map(str::as_bytes) else {
                    return Err(format!("row {row} must be {columns} numbers, each 0 or 1"));
                };
                *flat = digit == b'0';
            }
        }
        Ok(field)
    }
}
