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
//! Each row is checked and fenced as it is read. The loops over a row never stop early, which lets
//! the compiler turn them into SIMD.
//!
//! **Cost.** O(RC) time and memory.

use std::error::Error;
use std::io::{self, BufRead, BufReader, Write};
use std::iter::zip;

const EMPTY: u8 = b'.';
const SHEEP: u8 = b'S';
const WOLF: u8 = b'W';
const FENCE: u8 = b'D';

fn main() -> Result<(), Box<dyn Error>> {
    // A small buffer that is used again and again costs fewer page faults than the whole input.
    let input = BufReader::with_capacity(1 << 14, io::stdin());
    let mut lines = input.lines().map_while(Result::ok).filter(|line| !line.trim().is_empty());
    let header = lines.next().unwrap_or_default();
    let mut words = header.split_whitespace();
    let rows = side(words.next(), "the height R")?;
    let columns = side(words.next(), "the width C")?;

    let mut fenced = Vec::with_capacity(rows * (columns + 1));
    let mut above = vec![EMPTY; columns];
    let mut sheep_are_lost = false;
    for number in 1..=rows {
        let line = lines.next().unwrap_or_default();
        let row = line.trim().as_bytes();
        if row.len() != columns || !is_pasture(row) {
            return Err(format!("row {number} must be {columns} cells, each one of `.SW`").into());
        }
        sheep_are_lost |= wolf_meets_sheep(row, &row[1..]) || wolf_meets_sheep(row, &above);
        if !sheep_are_lost {
            fenced.extend(row.iter().map(|&cell| if cell == EMPTY { FENCE } else { cell }));
            fenced.push(b'\n');
            above.copy_from_slice(row);
        }
    }

    if sheep_are_lost {
        println!("0");
    } else {
        println!("1");
        io::stdout().write_all(&fenced)?;
    }
    Ok(())
}

fn side(word: Option<&str>, name: &str) -> Result<usize, String> {
    let word = word.ok_or_else(|| format!("the first line ends too soon: add {name}"))?;
    let number = word.parse().ok().filter(|number| (1..=500).contains(number));
    number.ok_or_else(|| format!("{name} must be a number in 1..=500, not `{word}`"))
}

fn is_pasture(row: &[u8]) -> bool {
    row.iter()
        .fold(true, |legal, &cell| legal & ((cell == EMPTY) | (cell == SHEEP) | (cell == WOLF)))
}

/// Compares each cell with the neighbour at the same index. No other two symbols have this XOR.
fn wolf_meets_sheep(cells: &[u8], neighbours: &[u8]) -> bool {
    zip(cells, neighbours).fold(false, |met, (cell, other)| met | (cell ^ other == WOLF ^ SHEEP))
}
