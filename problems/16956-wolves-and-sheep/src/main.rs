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
use std::io;
use std::ops::RangeInclusive;

type Grid = Vec<Vec<u8>>;

const EMPTY: u8 = b'.';
const SHEEP: u8 = b'S';
const WOLF: u8 = b'W';
const FENCE: u8 = b'D';

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let mut input = Input(&text);
    let rows = input.number("the height R", 1..=500)?;
    let columns = input.number("the width C", 1..=500)?;
    let pasture = input.grid(rows, columns, ".SW")?;

    if wolf_touches_sheep(&pasture) {
        println!("0");
    } else {
        let fenced: Vec<String> = pasture.iter().map(|row| fence_empty_cells(row)).collect();
        println!("1\n{}", fenced.join("\n"));
    }
    Ok(())
}

fn wolf_touches_sheep(pasture: &Grid) -> bool {
    let side_by_side = pasture.iter().flat_map(|row| row.iter().zip(&row[1..]));
    let one_above_other = pasture.windows(2).flat_map(|rows| rows[0].iter().zip(&rows[1]));
    side_by_side
        .chain(one_above_other)
        .any(|pair| matches!(pair, (&WOLF, &SHEEP) | (&SHEEP, &WOLF)))
}

fn fence_empty_cells(row: &[u8]) -> String {
    row.iter().map(|&cell| if cell == EMPTY { FENCE } else { cell }).map(char::from).collect()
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
