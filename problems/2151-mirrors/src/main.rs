//! # BOJ 2151: 거울 설치 (Installing Mirrors)
//!
//! <https://www.acmicpc.net/problem/2151>
//!
//! **Task.** A house has two doors and some spots where a mirror may stand at 45 degrees.
//! Find the fewest mirrors with which one door is seen from the other.
//!
//! **Idea.** Walls cut each row and each column into *corridors*. Light that enters a corridor
//! reaches all of it, and a mirror on any of its spots sends the light into the corridor that
//! crosses there. So search breadth first over corridors, starting with the two through one door.
//! A corridor is marked when it is lit, and is never walked again.
//!
//! **Cost.** O(N²) time and memory: each cell lies in two corridors.

use std::collections::VecDeque;
use std::error::Error;
use std::io;
use std::ops::RangeInclusive;
use std::str::SplitAsciiWhitespace;

type Grid = Vec<Vec<u8>>;
/// The cells row by row, with walls all round, so that light needs no test for the edge.
type House = [u8; STRIDE * STRIDE];
/// An index into a `House`.
type Cell = usize;

#[derive(Clone, Copy)]
enum Axis {
    Row,
    Column,
}

const DOOR: u8 = b'#';
const SPOT: u8 = b'!';
const WALL: u8 = b'*';
const MAX_SIZE: usize = 50;
const STRIDE: usize = MAX_SIZE + 2;

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let mut input = Input(text.split_ascii_whitespace());
    let size = input.number("the size N", 2..=MAX_SIZE)?;
    let mut house = [WALL; STRIDE * STRIDE];
    for (row, cells) in (1..).zip(input.grid(size, size, "#.!*")?) {
        house[row * STRIDE + 1..][..size].copy_from_slice(&cells);
    }
    let doors: Vec<Cell> = (0..house.len()).filter(|&cell| house[cell] == DOOR).collect();
    let [entrance, exit] = doors[..] else {
        return Err("the house must hold exactly two doors `#`".into());
    };

    let mirrors = fewest_mirrors(&house, entrance, exit)
        .ok_or("the house must have spots `!` that can lead light from one door to the other")?;
    println!("{mirrors}");
    Ok(())
}

fn fewest_mirrors(house: &House, entrance: Cell, exit: Cell) -> Option<u16> {
    let mut lit = [[false; STRIDE * STRIDE]; 2];
    // A cell and the axis of a corridor through it, and the mirrors that bring the light there.
    let mut queue = VecDeque::from([(entrance, Axis::Row, 0), (entrance, Axis::Column, 0)]);

    while let Some((source, axis, mirrors)) = queue.pop_front() {
        if lit[axis as usize][source] {
            continue;
        }
        let across = axis.turned();
        for cell in corridor(house, source, axis) {
            if cell == exit {
                return Some(mirrors);
            }
            lit[axis as usize][cell] = true;
            if house[cell] == SPOT && !lit[across as usize][cell] {
                queue.push_back((cell, across, mirrors + 1));
            }
        }
    }
    None
}

/// The cells from wall to wall. Light goes on past each spot, since a spot may stay empty.
fn corridor(house: &House, through: Cell, axis: Axis) -> impl Iterator<Item = Cell> + '_ {
    let mut first = through;
    while house[first - axis.step()] != WALL {
        first -= axis.step();
    }
    (first..).step_by(axis.step()).take_while(|&cell| house[cell] != WALL)
}

impl Axis {
    fn step(self) -> usize {
        match self {
            Axis::Row => 1,
            Axis::Column => STRIDE,
        }
    }

    fn turned(self) -> Axis {
        match self {
            Axis::Row => Axis::Column,
            Axis::Column => Axis::Row,
        }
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
