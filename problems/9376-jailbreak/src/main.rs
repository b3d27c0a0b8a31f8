//! # BOJ 9376: 탈옥 (Jailbreak)
//!
//! <https://www.acmicpc.net/problem/9376>
//!
//! Learn the method from `examples/textbook-9376.rs` first. This file adds three tricks to it, and
//! is over five times as fast on the slowest prisons.
//!
//! **Task.** Two prisoners `$` must get out of a prison of walls `*`, doors `#` and free cells `.`.
//! An opened door stays open. Find the fewest doors to open, for each of up to 100 prisons.
//!
//! **Idea.** Ring the map with free cells, so that the outside is one place. The two escape routes
//! then join at some cell, in the ring at the latest, and go on as one, since following through
//! open doors is free. So they form a Y:
//!
//! ```text
//! $ . # .
//!        \
//!         M # . # outside     To meet at M costs 1 + 0 + 2 = 3 doors.
//!        /
//! $ . . .
//! ```
//!
//! The stem has the same doors when walked backward, so one search from the outside measures it for
//! every M. That makes three *parties*: the outside and the two prisoners. A cell's *price* for a
//! party is the fewest doors on a way there, and the answer is the least sum of three prices on one
//! cell. A step costs 0 or 1 doors, so a 0-1 BFS finds the prices.
//!
//! 1. *A frame* of walls round the ring spares every test for the edge.
//! 2. *Stop at the nearest party:* a search ends when it reaches the start of another party.
//! 3. *Queues without `if`:* every neighbour is written down, but only a wanted one is kept.
//!
//! **Cost.** O(hw) time and memory for each prison.

use std::error::Error;
use std::io::{self, BufRead, BufReader};
use std::iter::zip;
use std::mem;
use std::ops::RangeInclusive;

/// An index into a map, which is stored row by row, `STRIDE` cells to a row.
type Cell = usize;
/// A number of doors.
type Price = u16;

/// What a cell holds. The search uses the two bits of these numbers in place of comparisons.
type Kind = u8;
const WALL: Kind = 0b00;
const FREE: Kind = 0b01;
const DOOR: Kind = 0b10;

// Trick 1: a frame. The search never enters a wall, so with walls all round, each cell that it
// does enter has four neighbours in the array. What a small prison leaves unused is wall too.
//
//     * * * * * * *
//     * o . . . . *     A prison of 2 by 3, inside its ring of free cells, inside the frame.
//     * . $ # * . *     `o` is where the outside's search starts.
//     * . * $ # . *
//     * . . . . . *
//     * * * * * * *
const MAX_SIDE: usize = 100;
const STRIDE: usize = MAX_SIDE + 4;
const AREA: usize = STRIDE * STRIDE;
const OUTSIDE: Cell = STRIDE + 1;

/// The price of a cell that a search has not reached. It is more than any answer, as there are at
/// most 10,000 doors, yet three of them add up without overflow.
const UNREACHED: Price = 20_000;

type Map = [Kind; AREA];

struct Prison {
    map: Map,
    prisoners: [Cell; 2],
}

/// What one party's search has found.
struct Search {
    /// The fewest doors on a way to each cell, a door on that cell included. It is `UNREACHED` for
    /// the start at which the search stopped, and for every cell that would have come later.
    prices: [Price; AREA],
    /// The fewest doors on a way to another party.
    price_of_nearest: Price,
}

fn main() -> Result<(), Box<dyn Error>> {
    // Line by line, the 1 MB of text never has to be in memory at once.
    let input = BufReader::with_capacity(1 << 15, io::stdin());
    let mut lines = input.lines().map_while(Result::ok).filter(|line| !line.trim().is_empty());
    let count = lines.next().unwrap_or_default();
    let count = number(count.split_whitespace().next(), "the count of prisons", 1..=100)?;

    let mut answers = String::new();
    for case in 1..=count {
        let prison = read_prison(&mut lines).map_err(|error| format!("prison {case}: {error}"))?;
        match fewest_doors(&prison) {
            Some(doors) => answers += &format!("{doors}\n"),
            None => return Err(format!("prison {case}: each prisoner must have a way out").into()),
        }
    }
    print!("{answers}");
    Ok(())
}

/// Trick 2: stop at the nearest party. Each search ends as soon as it reaches the start of another
/// party. So the answer is the better of the best Y on a cell that all three have priced, and the
/// best V, which is a Y that meets on a start.
///
/// That misses nothing. Say that A reached B at price p, and stopped before it had priced M. Cells
/// come in the order of their prices, and the doors of a price before its free cells, such as B. So
/// A's arm to M has at least p doors, besides a door on M. Put the way to B in place of that arm,
/// and the Y becomes a V that costs no more:
///
/// ```text
/// A # . # M # C     The Y on M costs 2 + 1 + 1 doors.
/// #      /          A stops at B, after 1 door. The V on B costs 1 + 2 doors.
/// B . # .
/// ```
///
/// If the three are not all connected, one of them is alone, and its search gives `None`.
fn fewest_doors(Prison { map, prisoners: [first, second] }: &Prison) -> Option<Price> {
    let searches = [
        search(map, OUTSIDE, [*first, *second])?,
        search(map, *first, [OUTSIDE, *second])?,
        search(map, *second, [OUTSIDE, *first])?,
    ];
    Some(best_y(map, &searches).min(best_v(&searches)))
}

/// Each sum of prices pays for a real escape, so none is below the answer. The arms of the best Y
/// share no door but one on their meeting cell, or they would have met at the shared one. So the
/// sum there, with that door counted once, is the answer, if all three searches got that far. If
/// they have priced no cell in common, this is `UNREACHED`.
fn best_y(map: &Map, [a, b, c]: &[Search; 3]) -> Price {
    let doors_if_meeting_at = |cell: Cell| {
        let sum = a.prices[cell] + b.prices[cell] + c.prices[cell];
        // All three have paid for a door on the meeting cell, but it is opened only once. Each has
        // paid at least 1, so no sum falls below 0, and no unreached one below `UNREACHED`.
        sum - 2 * Price::from(map[cell] == DOOR)
    };
    (0..AREA).map(doors_if_meeting_at).fold(UNREACHED, Price::min)
}

/// A V is two of the three ways between the parties, so the best is the two cheapest. The closest
/// two parties reach each other by the cheapest way. The third reaches one of them by the second
/// cheapest, and so pays the most: if A to B costs 1, B to C 2 and A to C 3, then A, B and C stop
/// at 1, 1 and 2, and the V costs 1 + 2. Like a Y, it pays for a real escape.
fn best_v(searches: &[Search; 3]) -> Price {
    let [a, b, c] = [0, 1, 2].map(|party| searches[party].price_of_nearest);
    a.min(b).min(c) + a.max(b).max(c)
}

/// A 0-1 BFS from `start` until it reaches one of `others`. `None` if it never does.
///
/// It finishes one price before it begins the next. The cells of a price are flooded wave by wave,
/// and the doors that the flood touches wait, to be the first wave of the next price.
///
/// ```text
/// map     $ . . # . # #
/// price   0 0 0 1 1 2 3
/// wave    1 2 3 1 2 1 1
/// ```
///
/// What a step costs depends only on the cell that it enters, and cheaper cells come first. So the
/// first visit to a cell is the cheapest, and it is walled up in `unseen` to keep later visits out.
fn search(map: &Map, start: Cell, others: [Cell; 2]) -> Option<Search> {
    let mut unseen = *map;
    let mut prices = [UNREACHED; AREA];
    let mut wave = Queue { slots: &mut [0; AREA], len: 0 };
    let mut next_wave = Queue { slots: &mut [0; AREA], len: 0 };
    let mut doors = Queue { slots: &mut [0; AREA], len: 0 };
    unseen[start] = WALL;
    wave.push_if(start, true);

    let mut price = 0;
    while wave.len > 0 {
        for cell in wave.cells() {
            if cell == others[0] || cell == others[1] {
                return Some(Search { prices, price_of_nearest: price });
            }
            prices[cell] = price;
            let mut visit = |neighbour: Cell| {
                let kind = mem::replace(&mut unseen[neighbour], WALL);
                next_wave.push_if(neighbour, kind & FREE != 0);
                doors.push_if(neighbour, kind & DOOR != 0);
            };
            visit(cell - STRIDE);
            visit(cell - 1);
            visit(cell + 1);
            visit(cell + STRIDE);
        }
        wave.len = 0;
        // Either swap also hands the emptied queue back, to be filled again.
        if next_wave.len > 0 {
            mem::swap(&mut wave, &mut next_wave);
        } else {
            mem::swap(&mut wave, &mut doors);
            price += 1;
        }
    }
    None
}

/// Trick 3: a queue without `if`. A processor runs ahead by guessing each `if`, and does the work
/// again when it was wrong. In a random prison it cannot guess whether a neighbour is a wall. So a
/// cell is always written after the last one, and the length grows by 1 or by 0.
///
/// ```text
/// push_if(5, true)     [5] _ _
/// push_if(8, false)    [5] 8 _      8 lies beyond the end,
/// push_if(9, true)     [5  9] _     and is overwritten.
/// ```
struct Queue<'a> {
    /// A cell fits in 16 bits. Walls are never kept and no cell is kept twice, so the queue never
    /// fills. The array is borrowed, so that swapping two queues does not copy it.
    slots: &'a mut [u16; AREA],
    len: usize,
}

impl Queue<'_> {
    fn push_if(&mut self, cell: Cell, is_wanted: bool) {
        self.slots[self.len] = cell as u16;
        self.len += usize::from(is_wanted);
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.slots[..self.len].iter().map(|&cell| Cell::from(cell))
    }
}

fn read_prison(lines: &mut impl Iterator<Item = String>) -> Result<Prison, String> {
    let header = lines.next().unwrap_or_default();
    let mut words = header.split_whitespace();
    let rows = number(words.next(), "the height h", 2..=MAX_SIDE)?;
    let columns = number(words.next(), "the width w", 2..=MAX_SIDE)?;

    // Free the ring and all that is inside it, and then draw the prison there.
    let mut map = [WALL; AREA];
    for row in 0..rows + 2 {
        map[OUTSIDE + row * STRIDE..][..columns + 2].fill(FREE);
    }
    let mut prisoners = Vec::new();
    for row in 1..=rows {
        let line = lines.next().unwrap_or_default();
        let symbols = line.trim();
        if symbols.len() != columns || !are_all_legal(symbols) {
            return Err(format!("row {row} must be {columns} cells, each one of `.*#$`"));
        }
        let first = OUTSIDE + row * STRIDE + 1;
        for (kind, &symbol) in zip(&mut map[first..], symbols.as_bytes()) {
            *kind = if symbol == b'*' {
                WALL
            } else if symbol == b'#' {
                DOOR
            } else {
                FREE
            };
        }
        prisoners.extend(symbols.match_indices('$').map(|(column, _)| first + column));
    }
    match prisoners[..] {
        [first, second] => Ok(Prison { map, prisoners: [first, second] }),
        _ => Err("the map must hold exactly two prisoners `$`".into()),
    }
}

/// Unlike `any` and `all`, a `fold` never stops early. So the compiler can use the processor's
/// instructions that compare 16 bytes at once.
fn are_all_legal(symbols: &str) -> bool {
    let is_legal = |symbol: u8| b".*#$".iter().fold(false, |any, &legal| any | (symbol == legal));
    symbols.bytes().fold(true, |all, symbol| all & is_legal(symbol))
}

fn number(word: Option<&str>, name: &str, legal: RangeInclusive<usize>) -> Result<usize, String> {
    let word = word.ok_or_else(|| format!("a line or the input ends too soon: add {name}"))?;
    match word.parse() {
        Ok(number) if legal.contains(&number) => Ok(number),
        _ => Err(format!("{name} must be a number in {legal:?}, not `{word}`")),
    }
}
