//! # BOJ 13460: 구슬 탈출 2 (Marble Escape 2)
//!
//! <https://www.acmicpc.net/problem/13460>
//!
//! **Task.** A tilt rolls a red and a blue marble until they stop. Find the fewest tilts, at most
//! 10, that drop the red one into the hole while the blue one stays on the board.
//!
//! **Idea.** Search breadth first over the pair of the marbles' cells. To tilt, roll each marble as
//! if it were alone. If both stop on one cell, the one that rolled farther was behind the other,
//! so it steps back.
//!
//! **Cost.** O((NM)² · (N + M)) time and O((NM)²) memory: four tilts for each pair of cells.

use std::collections::VecDeque;
use std::error::Error;
use std::ops::RangeInclusive;
use std::str::SplitAsciiWhitespace;
use std::{io, mem};

type Grid = Vec<Vec<u8>>;
/// A row and a column.
type Cell = (usize, usize);
type Direction = (isize, isize);

#[derive(Clone, Copy)]
struct Marbles {
    red: Cell,
    blue: Cell,
}

enum Outcome {
    Won,
    Lost,
    Stopped(Marbles),
}

const RED: u8 = b'R';
const BLUE: u8 = b'B';
const HOLE: u8 = b'O';
const WALL: u8 = b'#';
const DIRECTIONS: [Direction; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const MAX_SIDE: usize = 10;
const MAX_TILTS: usize = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let mut input = Input(text.split_ascii_whitespace());
    let rows = input.number("the height N", 3..=MAX_SIDE)?;
    let columns = input.number("the width M", 3..=MAX_SIDE)?;
    let board = input.grid(rows, columns, ".#ORB")?;
    let red = locate(&board, RED, "red marble `R`")?;
    let blue = locate(&board, BLUE, "blue marble `B`")?;
    locate(&board, HOLE, "hole `O`")?;
    if !is_walled_in(&board) {
        return Err("the border of the board must be all walls `#`".into());
    }

    match fewest_tilts(&board, Marbles { red, blue }) {
        Some(tilts) => println!("{tilts}"),
        None => println!("-1"),
    }
    Ok(())
}

fn locate(board: &Grid, symbol: u8, name: &str) -> Result<Cell, String> {
    let cells =
        (0..board.len()).flat_map(|row| (0..board[0].len()).map(move |column| (row, column)));
    let found: Vec<Cell> = cells.filter(|&(row, column)| board[row][column] == symbol).collect();
    match found[..] {
        [cell] => Ok(cell),
        _ => Err(format!("the board must hold exactly one {name}")),
    }
}

fn is_walled_in(board: &Grid) -> bool {
    let top_and_bottom = board[0].iter().chain(&board[board.len() - 1]);
    let sides = board.iter().flat_map(|row| [&row[0], &row[row.len() - 1]]);
    top_and_bottom.chain(sides).all(|&symbol| symbol == WALL)
}

fn fewest_tilts(board: &Grid, start: Marbles) -> Option<usize> {
    let mut seen = [[[[false; MAX_SIDE]; MAX_SIDE]; MAX_SIDE]; MAX_SIDE];
    let mut first_visit =
        |Marbles { red, blue }| !mem::replace(&mut seen[red.0][red.1][blue.0][blue.1], true);
    first_visit(start);
    let mut queue = VecDeque::from([(start, 0)]);

    while let Some((marbles, tilts)) = queue.pop_front() {
        if tilts == MAX_TILTS {
            break;
        }
        for direction in DIRECTIONS {
            match tilt(board, marbles, direction) {
                Outcome::Won => return Some(tilts + 1),
                Outcome::Stopped(next) if first_visit(next) => queue.push_back((next, tilts + 1)),
                Outcome::Stopped(_) | Outcome::Lost => {}
            }
        }
    }
    None
}

fn tilt(board: &Grid, marbles: Marbles, direction: Direction) -> Outcome {
    // Blue is judged first: its fall loses even if red falls in the same tilt.
    let Some((mut blue, blue_distance)) = roll(board, marbles.blue, direction) else {
        return Outcome::Lost;
    };
    let Some((mut red, red_distance)) = roll(board, marbles.red, direction) else {
        return Outcome::Won;
    };
    if red == blue {
        let behind = if red_distance > blue_distance { &mut red } else { &mut blue };
        *behind = step(*behind, (-direction.0, -direction.1));
    }
    Outcome::Stopped(Marbles { red, blue })
}

/// Where a lone marble stops and how far it rolled, or `None` if it falls into the hole.
fn roll(board: &Grid, mut marble: Cell, direction: Direction) -> Option<(Cell, usize)> {
    let mut distance = 0;
    loop {
        let (row, column) = step(marble, direction);
        match board[row][column] {
            HOLE => return None,
            WALL => return Some((marble, distance)),
            _ => marble = (row, column),
        }
        distance += 1;
    }
}

/// The border is all wall, so a step from a marble's cell never leaves the board.
fn step((row, column): Cell, (down, right): Direction) -> Cell {
    (row.wrapping_add_signed(down), column.wrapping_add_signed(right))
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
