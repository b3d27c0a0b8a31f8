//! # BOJ 16956: 늑대와 양 (Wolves and Sheep)
//!
//! <https://www.acmicpc.net/problem/16956>
//!
//! **Task.** Put fences on empty cells of a pasture so that no wolf can walk to a sheep, or say
//! that it cannot be done. Any number of fences is accepted.
//!
//! **Idea.** Fences are free, so there is nothing to search for. No fence fits between a wolf and
//! a sheep that touch. If no such pair exists, a fence on every empty cell keeps them all apart.
//!
//! **Cost.** O(RC) time and memory.

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::iter::zip;
use std::ops::RangeInclusive;
use std::str::SplitAsciiWhitespace;

type Grid = Vec<Vec<u8>>;

const EMPTY: u8 = b'.';
const SHEEP: u8 = b'S';
const WOLF: u8 = b'W';
const FENCE: u8 = b'D';

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let mut input = Input(text.split_ascii_whitespace());
    let rows = input.number("the height R", 1..=500)?;
    let columns = input.number("the width C", 1..=500)?;
    let pasture = input.grid(rows, columns, ".SW")?;

    if sheep_are_lost(&pasture) {
        println!("0");
        return Ok(());
    }
    let mut output = BufWriter::with_capacity(1 << 15, io::stdout());
    writeln!(output, "1")?;
    for row in &pasture {
        output.write_all(&fenced(row))?;
        writeln!(output)?;
    }
    Ok(output.flush()?)
}

/// Compares each row with itself shifted by one cell, and with the row below.
fn sheep_are_lost(pasture: &Grid) -> bool {
    let side_by_side = pasture.iter().any(|row| wolf_meets_sheep(row, &row[1..]));
    let one_above_the_other = pasture.windows(2).any(|rows| wolf_meets_sheep(&rows[0], &rows[1]));
    side_by_side || one_above_the_other
}

/// Compares each cell with the neighbour at the same index. No other two symbols have this XOR.
/// Unlike `any`, a `fold` never stops early, so the compiler compares 16 cells at once.
fn wolf_meets_sheep(cells: &[u8], neighbours: &[u8]) -> bool {
    zip(cells, neighbours).fold(false, |met, (cell, other)| met | (cell ^ other == WOLF ^ SHEEP))
}

fn fenced(row: &[u8]) -> Vec<u8> {
    row.iter().map(|&cell| if cell == EMPTY { FENCE } else { cell }).collect()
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
