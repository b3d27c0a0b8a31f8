//! # BOJ 16197: 두 동전 (Two Coins)
//!
//! <https://www.acmicpc.net/problem/16197>
//!
//! **Task.** A button moves both coins one cell; a wall holds a coin back and the edge drops it.
//! Find the fewest presses, at most 10, that drop exactly one coin.
//!
//! **Idea.** Ten presses are few enough to try every sequence, depth first. A best sequence never
//! repeats a position, so positions on the current path are skipped. Each is released on the way
//! back, because another path may reach it in fewer presses.
//!
//! **Cost.** O(P · 4^P) time for P = 10 presses, and O(P) memory beside the board.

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

    match fewest_presses(&board, (first, second), &mut Vec::new()) {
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

/// The fewest presses in all, among the sequences that begin with `path` and so arrive at `coins`.
/// `path` holds the position before each press so far, and is left as it was found.
fn fewest_presses(board: &Grid, coins: Coins, path: &mut Vec<Coins>) -> Option<usize> {
    if path.len() == MAX_PRESSES || path.contains(&coins) {
        return None;
    }
    path.push(coins);
    let press = |button| match (push(board, coins.0, button), push(board, coins.1, button)) {
        (Some(_), None) | (None, Some(_)) => Some(path.len()),
        (None, None) => None, // Both fell: a dead end.
        (Some(first), Some(second)) => fewest_presses(board, (first, second), path),
    };
    let fewest = BUTTONS.into_iter().filter_map(press).min();
    path.pop();
    fewest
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
