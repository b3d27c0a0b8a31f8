//! # BOJ 4991: 로봇 청소기 (Robot Cleaner)
//!
//! <https://www.acmicpc.net/problem/4991>
//!
//! **Task.** A robot must visit up to 10 dirty cells in a room with furniture, in any order.
//! Find the fewest moves, for each room of the input.
//!
//! **Idea.** Call the dirty cells and the robot's cell *stops*. One breadth-first search measures
//! from all stops at once: each cell holds a bit for every stop whose wave has reached it. On a
//! chessboard every move changes colour, so the two colours take turns to be updated.
//!
//! What remains is the order. The rest of a tour depends only on where the robot stands and which
//! cells are still dirty, so a table over subsets (Held-Karp) replaces the D! orders. The inner
//! loops of both steps run over plain arrays of 16-bit numbers, which the compiler turns into SIMD.
//!
//! **Cost.** At most wh / 2 rounds over a 20 × 20 board, then O(2^D · D²) for D dirty cells.

use std::error::Error;
use std::fmt::Display;
use std::io;
use std::ops::RangeInclusive;

/// Cells are numbered row by row. `STRIDE` is odd, so `cell % 2` is a cell's chessboard colour.
type Cell = usize;
/// A set of stops: bit i stands for `Room::stops[i]`.
type Stops = u16;
/// A set of stops for each cell of one colour, at the index `cell / 2`.
type HalfBoard = [Stops; HALF];
/// A number of moves for each stop.
type Moves = [i16; LANES];

struct Room {
    /// The waves that may enter each cell: all on the floor, none in furniture or outside the room.
    open: [HalfBoard; 2],
    /// The dirty cells, then the robot's.
    stops: Vec<Cell>,
    area: usize,
}

const ROBOT: u8 = b'o';
const DIRT: u8 = b'*';
const FURNITURE: u8 = b'x';
const MAX_DIRT: usize = 10;
const MAX_SIDE: usize = 20;
const STRIDE: usize = MAX_SIDE + 1;
/// Unused places at both ends of a `HalfBoard`, so that no move needs a test for the edge.
const MARGIN: usize = 16;
/// The margins and the 210 places between them, rounded up to whole SIMD registers.
const HALF: usize = 256;
/// Room for the 11 stops, rounded up to whole SIMD registers.
const LANES: usize = 16;

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let mut input = Input(&text);
    let mut answers = Vec::new();
    let mut to_finish = [[0; LANES]; 1 << MAX_DIRT];
    while let Some(room) =
        read_room(&mut input).map_err(|error| format!("room {}: {error}", answers.len() + 1))?
    {
        answers.push(match measure(&room) {
            Some(distances) => format!("{}\n", shortest_tour(&distances, &mut to_finish)),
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
    let (mut open, mut dirt, mut robot) = ([[0; HALF]; 2], Vec::new(), Vec::new());
    for row in 1..=rows {
        let first_cell = 2 * MARGIN + (row - 1) * STRIDE;
        for (cell, &symbol) in (first_cell..).zip(input.row(row, columns)?) {
            open[cell % 2][cell / 2] = if symbol == FURNITURE { 0 } else { Stops::MAX };
            match symbol {
                DIRT => dirt.push(cell),
                ROBOT => robot.push(cell),
                _ => {}
            }
        }
    }
    if robot.len() != 1 || dirt.len() > MAX_DIRT {
        return Err(format!("the floor must hold one robot `o` and at most {MAX_DIRT} dirty `*`"));
    }
    Ok(Some(Room { open, stops: [dirt, robot].concat(), area: rows * columns }))
}

/// The distances between all stops, or `None` if some dirt is out of reach.
fn measure(Room { open, stops, area }: &Room) -> Option<Vec<Moves>> {
    let mut reached = [[0; HALF]; 2];
    for (stop, &cell) in stops.iter().enumerate() {
        reached[cell % 2][cell / 2] = 1 << stop;
    }
    // Distances are the same both ways, so each stop awaits only the waves of the earlier ones.
    let mut awaited: Vec<Stops> = (0..stops.len()).map(|stop| (1 << stop) - 1).collect();
    let mut distances = vec![[0; LANES]; stops.len()];

    // A shortest walk enters no cell twice, so a wave that takes longer than this never comes.
    for round in 1..=area.div_ceil(2) {
        let [even, odd] = &mut reached;
        spread(even, odd, &open[1], 1);
        spread(odd, even, &open[0], 0);
        for (stop, (&cell, awaited)) in stops.iter().zip(&mut awaited).enumerate() {
            for source in members(reached[cell % 2][cell / 2] & *awaited) {
                // A round goes from even to odd to even, so each odd end saves a move.
                let moves = (2 * round - stops[source] % 2 - cell % 2) as i16;
                (distances[stop][source], distances[source][stop]) = (moves, moves);
                *awaited ^= 1 << source;
            }
        }
        if awaited.iter().all(|&waves| waves == 0) {
            return Some(distances);
        }
    }
    None
}

/// Lets the waves flow into every open cell of one colour from its four neighbours.
fn spread(from: &HalfBoard, to: &mut HalfBoard, open: &HalfBoard, colour: usize) {
    for index in MARGIN..HALF - MARGIN {
        let right = index + colour;
        let (up, left, down) = (right - 1 - STRIDE / 2, right - 1, right + STRIDE / 2);
        to[index] |= (from[up] | from[left] | from[right] | from[down]) & open[index];
    }
}

/// `to_finish[dirty][here]` becomes the fewest moves that clean the set `dirty` from stop `here`.
/// Its first row, for the empty set, is all zeros and stays so from room to room.
fn shortest_tour(distances: &[Moves], to_finish: &mut [Moves]) -> i16 {
    let robot = distances.len() - 1;
    let everything = (1 << robot) - 1;
    // Cleaning a cell clears a bit and gives a smaller number, whose row is already filled in.
    for dirty in 1..=everything {
        let mut fewest = [i16::MAX; LANES];
        for next in members(dirty as Stops) {
            let rest = to_finish[dirty ^ (1 << next)][next];
            // No sum is near overflow, but Rust 1.73 makes SIMD only of the saturating form.
            for here in 0..LANES {
                fewest[here] = fewest[here].min(distances[next][here].saturating_add(rest));
            }
        }
        to_finish[dirty] = fewest;
    }
    to_finish[everything][robot]
}

fn members(mut stops: Stops) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (stops != 0).then_some(stops.trailing_zeros() as usize)?;
        stops &= stops - 1;
        Some(lowest)
    })
}

/// The input that is still unread. Blank lines, trailing spaces and CRLF make no difference.
struct Input<'a>(&'a str);

impl Input<'_> {
    fn number(&mut self, name: &str, legal: RangeInclusive<usize>) -> Result<usize, String> {
        let word = self.take(name, char::is_whitespace)?;
        let number = word.parse().ok().filter(|number| legal.contains(number));
        number.ok_or_else(|| format!("{name} must be a number in {legal:?}, not `{word}`"))
    }

    fn row(&mut self, row: usize, columns: usize) -> Result<&[u8], String> {
        let line = self.take(format_args!("row {row}"), |c| c == '\n')?.as_bytes();
        if line.len() != columns || !line.iter().all(|cell| b".*xo".contains(cell)) {
            return Err(format!("row {row} must be {columns} cells, each one of `.*xo`"));
        }
        Ok(line)
    }

    fn take(&mut self, name: impl Display, is_end: fn(char) -> bool) -> Result<&str, String> {
        let unread = self.0.trim_start();
        if unread.is_empty() {
            return Err(format!("the input ends too soon: add {name}"));
        }
        let (taken, rest) = unread.split_once(is_end).unwrap_or((unread, ""));
        self.0 = rest;
        Ok(taken.trim_end())
    }
}
