//! # BOJ 2151: 거울 설치 (Installing Mirrors)
//!
//! <https://www.acmicpc.net/problem/2151>
//!
//! **Task.** A house has two doors and some spots where a mirror may stand at 45 degrees.
//! Find the fewest mirrors with which one door is seen from the other.
//!
//! **Idea.** Join the doors and spots that see each other along a row or a column, and search
//! breadth first from one door. Each stop on the way to the other door is a mirror. The light's
//! direction needs no tracking: a stop that does not turn it could be skipped, so a shortest route
//! has none. This is the textbook method; `src/main.rs` walks each corridor only once.
//!
//! **Cost.** O(N³) time and O(N²) memory: each spot looks along its row and its column once.

use std::collections::{HashSet, VecDeque};
use std::error::Error;
use std::io;
use std::ops::RangeInclusive;

type Grid = Vec<Vec<u8>>;
/// A row and a column.
type Cell = (usize, usize);
type Direction = (isize, isize);

const DOOR: u8 = b'#';
const SPOT: u8 = b'!';
const WALL: u8 = b'*';
const DIRECTIONS: [Direction; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let mut input = Input(&text);
    let size = input.number("the size N", 2..=50)?;
    let house = input.grid(size, size, "#.!*")?;
    let [entrance, exit] = find(&house, DOOR)[..] else {
        return Err("the house must hold exactly two doors `#`".into());
    };

    let mirrors = fewest_mirrors(&house, entrance, exit)
        .ok_or("the house must have spots `!` that can lead light from one door to the other")?;
    println!("{mirrors}");
    Ok(())
}

fn find(house: &Grid, symbol: u8) -> Vec<Cell> {
    let cells =
        (0..house.len()).flat_map(|row| (0..house[0].len()).map(move |column| (row, column)));
    cells.filter(|&(row, column)| house[row][column] == symbol).collect()
}

fn fewest_mirrors(house: &Grid, entrance: Cell, exit: Cell) -> Option<usize> {
    let mut seen = HashSet::from([entrance]);
    // A cell that light leaves, and the mirrors used so far, the one on that cell included.
    let mut queue = VecDeque::from([(entrance, 0)]);

    while let Some((source, mirrors)) = queue.pop_front() {
        for direction in DIRECTIONS {
            // The beam goes on past each spot, since a spot may stay empty.
            let mut beam = source;
            while let Some(cell) = advance(house, beam, direction) {
                if cell == exit {
                    return Some(mirrors);
                }
                if house[cell.0][cell.1] == SPOT && seen.insert(cell) {
                    queue.push_back((cell, mirrors + 1));
                }
                beam = cell;
            }
        }
    }
    None
}

/// The next cell that light enters, or `None` at a wall or the edge of the house.
fn advance(house: &Grid, (row, column): Cell, (down, right): Direction) -> Option<Cell> {
    let row = row.checked_add_signed(down)?;
    let column = column.checked_add_signed(right)?;
    (*house.get(row)?.get(column)? != WALL).then_some((row, column))
}

/// The input that is still unread. Blank lines, trailing spaces and CRLF make no difference.
struct Input<'a>(&'a str);

impl Input<'_> {
    fn number(&mut self, name: &str, legal: RangeInclusive<usize>) -> Result<usize, String> {
        let word = self.take(name, char::is_whitespace)?;
        let number = word.parse().ok().filter(|number| legal.contains(number));
        number.ok_or_else(|| format!("{name} must be a number in {legal:?}, not `{word}`"))
    }

    fn grid(&mut self, rows: usize, columns: usize, symbols: &str) -> Result<Grid, String> {
        let read_row = |row| {
            let line = self.take(&format!("row {row} of {rows}"), |c| c == '\n')?;
            if line.len() != columns || !line.chars().all(|c| symbols.contains(c)) {
                return Err(format!("row {row} must be {columns} cells, each one of `{symbols}`"));
            }
            Ok(line.into())
        };
        (1..=rows).map(read_row).collect()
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
