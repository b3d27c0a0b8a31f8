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
use std::fmt::Display;
use std::io;
use std::ops::RangeInclusive;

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
    let mut input = Input(&text);
    let size = input.number("the size N", 2..=MAX_SIZE)?;
    let mut house = [WALL; STRIDE * STRIDE];
    for row in 1..=size {
        house[row * STRIDE + 1..][..size].copy_from_slice(input.row(row, size)?);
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
        if line.len() != columns || !line.iter().all(|cell| b"#.!*".contains(cell)) {
            return Err(format!("row {row} must be {columns} cells, each one of `#.!*`"));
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
