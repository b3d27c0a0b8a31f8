//! # BOJ 16197: 두 동전 (Two Coins)
//!
//! <https://www.acmicpc.net/problem/16197>
//!
//! **Task.** A button moves both coins one cell; a wall holds a coin back and the edge drops it.
//! Find the fewest presses, at most 10, that drop exactly one coin.
//!
//! **Idea.** The coins move together, so a state is the *pair* of their cells. A breadth-first
//! search meets the pairs in order of presses, so the first press that drops one coin is the best.
//!
//! **Cost.** O((NM)²) time and memory: each pair of cells is visited at most once. Read this
//! first: `src/main.rs` runs the same search, but only on the few pairs that need it.

use std::collections::{HashSet, VecDeque};
use std::error::Error;
use std::io;
use std::ops::RangeInclusive;

type Grid = Vec<Vec<u8>>;
/// A row and a column.
type Cell = (usize, usize);
type Coins = (Cell, Cell);
type Direction = (isize, isize);

const COIN: u8 = b'o';
const WALL: u8 = b'#';
const BUTTONS: [Direction; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const MAX_PRESSES: usize = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let mut input = Input(&text);
    let rows = input.number("the height N", 1..=20)?;
    let columns = input.number("the width M", 1..=20)?;
    let board = input.grid(rows, columns, ".#o")?;
    let [first, second] = find(&board, COIN)[..] else {
        return Err("the board must hold exactly two coins `o`".into());
    };

    match fewest_presses(&board, (first, second)) {
        Some(presses) => println!("{presses}"),
        None => println!("-1"),
    }
    Ok(())
}

fn find(board: &Grid, symbol: u8) -> Vec<Cell> {
    let cells =
        (0..board.len()).flat_map(|row| (0..board[0].len()).map(move |column| (row, column)));
    cells.filter(|&(row, column)| board[row][column] == symbol).collect()
}

fn fewest_presses(board: &Grid, start: Coins) -> Option<usize> {
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, 0)]);

    while let Some(((first, second), presses)) = queue.pop_front() {
        if presses == MAX_PRESSES {
            break;
        }
        for button in BUTTONS {
            match (push(board, first, button), push(board, second, button)) {
                (Some(_), None) | (None, Some(_)) => return Some(presses + 1),
                (None, None) => {} // Both fell: a dead end.
                (Some(first), Some(second)) => {
                    if seen.insert((first, second)) {
                        queue.push_back(((first, second), presses + 1));
                    }
                }
            }
        }
    }
    None
}

/// Where a press leaves a coin, or `None` if it falls. Coins never block each other.
fn push(board: &Grid, coin: Cell, (down, right): Direction) -> Option<Cell> {
    let row = coin.0.checked_add_signed(down)?;
    let column = coin.1.checked_add_signed(right)?;
    let ahead = *board.get(row)?.get(column)?;
    Some(if ahead == WALL { coin } else { (row, column) })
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
