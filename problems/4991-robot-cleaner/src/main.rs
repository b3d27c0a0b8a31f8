//! # BOJ 4991: 로봇 청소기 (Robot Cleaner)
//!
//! <https://www.acmicpc.net/problem/4991>
//!
//! Learn the method from `examples/textbook-4991.rs` first. This file adds three tricks to it. The
//! second makes it over a hundred times as fast, and the other two about five times faster still.
//!
//! **Task.** A robot must visit up to 10 dirty cells in a room with furniture, in any order.
//! Find the fewest moves, for each room of the input.
//!
//! **Idea.** Call the dirty cells and the robot's cell *stops*. Measure the distances between all
//! stops breadth first. What remains is to choose the best order of the dirty cells.
//!
//! 1. *All waves at once:* one search measures from all the stops, with a bit for each.
//! 2. *A table over subsets* (Held-Karp) replaces trying every order.
//! 3. *A row at a time:* the table is filled for all the robot's positions together.
//!
//! **Cost.** Up to wh passes over the board for the waves, then O(2^D · D²) for D dirty cells.

use std::error::Error;
use std::ops::RangeInclusive;
use std::str::SplitAsciiWhitespace;
use std::{io, iter, mem};

type Grid = Vec<Vec<u8>>;
/// An index into a `Board`.
type Cell = usize;
/// An index into `Room::stops`.
type Stop = usize;
/// A set of stops: bit i stands for stop i, so 0b101 holds the stops 0 and 2.
type Stops = u16;
/// A set of stops for each cell, row by row, `STRIDE` cells to a row. There is a spare row above
/// the room, one below it, and a spare column that parts each row from the next. Those count as
/// furniture, so no move needs a test for the edge. So does all that a small room leaves unused.
///
/// ```text
///  x   x   x   x
///  4   5   6   x     With a stride of 4, cell 7 is to the right of 6 and to the left of 8.
///  8   9  10   x
///  x   x   x   x
/// ```
type Board = [Stops; (MAX_SIDE + 2) * STRIDE];
/// A number of moves for each stop. 11 places would do, but a processor can work on eight such
/// numbers in one instruction, and 16 make exactly two of those.
type MovesByStop = [i16; 16];

struct Room {
    /// The stops whose waves may enter each cell: all of them on the floor, and none in furniture.
    allowed: Board,
    /// The dirty cells, and last the robot's.
    stops: Vec<Cell>,
}

const ROBOT: u8 = b'o';
const DIRT: u8 = b'*';
const FURNITURE: u8 = b'x';
const MAX_DIRT: usize = 10;
const MAX_SIDE: usize = 20;
const STRIDE: usize = MAX_SIDE + 1;
const EMPTY_BOARD: Board = [0; (MAX_SIDE + 2) * STRIDE];

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let mut input = Input(text.split_ascii_whitespace());
    let mut answers = Vec::new();
    while let Some(room) =
        read_room(&mut input).map_err(|error| format!("room {}: {error}", answers.len() + 1))?
    {
        answers.push(match measure(&room) {
            Some(distances) => format!("{}\n", shortest_tour(&distances)),
            None => "-1\n".into(),
        });
    }
    print!("{}", answers.concat());
    Ok(())
}

/// The next room, or `None` at the closing `0 0`. The width comes first in this problem.
fn read_room(input: &mut Input) -> Result<Option<Room>, String> {
    let columns = input.number("the width w (or the closing `0 0`)", 0..=MAX_SIDE)?;
    if columns == 0 {
        input.number("the second half of the closing `0 0`", 0..=0)?;
        return Ok(None);
    }
    let rows = input.number("the height h", 1..=MAX_SIDE)?;
    let (mut allowed, mut dirt, mut robots) = (EMPTY_BOARD, Vec::new(), Vec::new());
    for (row, symbols) in input.grid(rows, columns, ".*xo")?.iter().enumerate() {
        for (column, &symbol) in symbols.iter().enumerate() {
            let cell = (row + 1) * STRIDE + column;
            allowed[cell] = if symbol == FURNITURE { 0 } else { Stops::MAX };
            match symbol {
                DIRT => dirt.push(cell),
                ROBOT => robots.push(cell),
                _ => {}
            }
        }
    }
    if robots.len() != 1 || dirt.len() > MAX_DIRT {
        return Err(format!("the floor must hold one robot `o` and at most {MAX_DIRT} dirty `*`"));
    }
    Ok(Some(Room { allowed, stops: [dirt, robots].concat() }))
}

/// The distances between all stops, or `None` if some dirt is out of reach.
///
/// Trick 1: all waves at once. A breadth-first search spreads from its start like a wave. Here
/// each cell holds the set of stops whose waves have reached it, so one board follows them all. The
/// distance of two stops is the move in which one's bit first shows in the other's cell. In a
/// corridor with stop 0 at its left end and stop 1 at its right end, 01 is {0} and 10 is {1}:
///
/// ```text
/// at the start     01  00  00  10
/// after 1 move     01  01  10  10
/// after 2 moves    01  11  11  10
/// after 3 moves    11  11  11  11     Both ends gain a bit, so the distance is 3.
/// ```
fn measure(Room { allowed, stops }: &Room) -> Option<Vec<MovesByStop>> {
    // In boxes, so that swapping the boards does not copy them.
    let [mut before, mut after] = [EMPTY_BOARD; 2].map(Box::new);
    for (stop, &cell) in stops.iter().enumerate() {
        before[cell] = 1 << stop;
    }
    let mut distances = vec![MovesByStop::default(); stops.len()];
    // Each pair counts twice, once for each direction.
    let mut pairs_left = stops.len() * (stops.len() - 1);
    let mut moves = 0;

    while pairs_left > 0 {
        spread(&before, &mut after, allowed);
        if after == before {
            return None; // The waves have come to rest, and some stop was never reached.
        }
        moves += 1;
        for (stop, &cell) in stops.iter().enumerate() {
            // The waves that have just arrived.
            for source in members(after[cell] & !before[cell]) {
                distances[stop][source] = moves;
                pairs_left -= 1;
            }
        }
        mem::swap(&mut before, &mut after);
    }
    Some(distances)
}

/// Moves every wave one step: a floor cell keeps its waves, and gains those of its neighbours.
/// The loop does the same for every cell, so the compiler makes it do eight cells at once.
fn spread(before: &Board, after: &mut Board, allowed: &Board) {
    for cell in STRIDE..before.len() - STRIDE {
        let sides =
            before[cell - STRIDE] | before[cell - 1] | before[cell + 1] | before[cell + STRIDE];
        after[cell] = (before[cell] | sides) & allowed[cell];
    }
}

/// The fewest moves that clean everything.
///
/// Trick 2: a table over subsets. The rest of a tour depends only on where the robot stands and on
/// which cells are still dirty, not on how it got there. So let `to_finish[dirty][here]` be the
/// fewest moves that clean the set `dirty` from the stop `here`, and try each stop as the next:
///
/// ```text
/// to_finish[{0, 2}][here] = the lesser of   distance(here, 0) + to_finish[{2}][0]
///                                           distance(here, 2) + to_finish[{0}][2]
/// ```
///
/// The way to the next stop may cross other dirt. That does no harm: the order that has that cell
/// in between costs no more, and is tried too.
fn shortest_tour(distances: &[MovesByStop]) -> i16 {
    // The robot's stop comes after the dirt, so its index is also the number of dirty cells.
    let robot = distances.len() - 1;
    let all_dirt: usize = (1 << robot) - 1;
    // Row 0 is the empty set, which takes no moves. Cleaning a cell clears a bit and so gives a
    // smaller number, whose row is already filled in.
    let mut to_finish = vec![MovesByStop::default(); all_dirt + 1];
    for dirty in 1..=all_dirt {
        let mut fewest = [i16::MAX; 16];
        for next in members(dirty as Stops) {
            let rest = to_finish[dirty - (1 << next)][next];
            improve_row(&mut fewest, &distances[next], rest);
        }
        to_finish[dirty] = fewest;
    }
    to_finish[all_dirt][robot]
}

/// Trick 3: a row at a time. Once the next stop is chosen, the `rest` of the tour is the same
/// wherever the robot stands. So that one number is added to the whole row of distances to the next
/// stop, which the compiler does for eight stops at once. With a rest of 10:
///
/// ```text
/// here              0    1    2
/// fewest so far    12   19   15
/// to_next + rest   14   13   17
/// fewest now       12   13   15
/// ```
///
/// The places beyond the last stop get numbers too, but no answer is ever taken from them.
fn improve_row(fewest: &mut MovesByStop, to_next: &MovesByStop, rest: i16) {
    for here in 0..fewest.len() {
        // Ten walks of under 400 moves cannot overflow. But the judge's Rust 1.73 does eight sums
        // at once only if they saturate.
        fewest[here] = fewest[here].min(to_next[here].saturating_add(rest));
    }
}

/// The stops in a set, from the lowest up: 0b101 gives 0 and 2.
fn members(mut set: Stops) -> impl Iterator<Item = Stop> {
    iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as Stop;
        set &= set - 1; // Clears the lowest bit that is set: 0b110 & 0b101 = 0b100.
        Some(lowest)
    })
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

    /// Reads `rows` words of `columns` cells each.
    fn grid(&mut self, rows: usize, columns: usize, symbols: &str) -> Result<Grid, String> {
        let mut is_symbol = [false; 256];
        for symbol in symbols.bytes() {
            is_symbol[usize::from(symbol)] = true;
        }
        let mut grid = Vec::new();
        for row in 1..=rows {
            let cells = self.0.next().unwrap_or_default().as_bytes();
            if cells.len() != columns || !cells.iter().all(|&cell| is_symbol[usize::from(cell)]) {
                return Err(format!("row {row} must be {columns} cells, each one of `{symbols}`"));
            }
            grid.push(cells.to_vec());
        }
        Ok(grid)
    }
}
