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
use std::str::SplitAsciiWhitespace;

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
    let mut input = Input(text.split_ascii_whitespace());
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
