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
use std::str::SplitAsciiWhitespace;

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
    let mut input = Input(text.split_ascii_whitespace());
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
