//! # BOJ 16197: 두 동전 (Two Coins)
//!
//! <https://www.acmicpc.net/problem/16197>
//!
//! **Task.** A button moves both coins one cell; a wall holds a coin back and the edge drops it.
//! Find the fewest presses, at most 10, that drop exactly one coin.
//!
//! **Idea.** One search from the edge tells how soon a lone coin can fall from each cell. If one
//! coin is nearer to a fall than the other, walking it out wins, and nothing is quicker. Only a tie
//! needs more thought: search breadth first over the *pair* of cells for presses that break it.
//!
//! **Cost.** O(NM) time and memory, plus O(1) for each tied pair, of which there are under (NM)².

use std::collections::{HashSet, VecDeque};
use std::error::Error;
use std::io;
use std::ops::RangeInclusive;
use std::str::SplitAsciiWhitespace;

type Grid = Vec<Vec<u8>>;
/// A row and a column.
type Cell = (usize, usize);
type Coins = [Cell; 2];
type Direction = (isize, isize);

const EMPTY: u8 = b'.';
const COIN: u8 = b'o';
const WALL: u8 = b'#';
const BUTTONS: [Direction; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const MAX_PRESSES: usize = 10;
const TOO_MANY: usize = MAX_PRESSES + 1;

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let mut input = Input(text.split_ascii_whitespace());
    let rows = input.number("the height N", 1..=20)?;
    let columns = input.number("the width M", 1..=20)?;
    let board = input.grid(rows, columns, ".#o")?;
    let [first, second] = find(&board, COIN)[..] else {
        return Err("the board must hold exactly two coins `o`".into());
    };

    match fewest_presses(&board, [first, second]) {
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
    let to_fall = presses_to_fall(board);
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, 0)]);
    let mut best = TOO_MANY;

    while let Some((coins, presses)) = queue.pop_front() {
        let [first, second] = coins.map(|(row, column)| presses + to_fall[row][column]);
        if first != second {
            best = best.min(first).min(second);
        } else if first < best {
            for button in BUTTONS {
                match coins.map(|coin| push(board, coin, button)) {
                    [Some(_), None] | [None, Some(_)] => best = presses + 1,
                    [None, None] => {} // Both fell: a dead end.
                    [Some(first), Some(second)] => {
                        if seen.insert([first, second]) {
                            queue.push_back(([first, second], presses + 1));
                        }
                    }
                }
            }
        }
    }
    (best <= MAX_PRESSES).then_some(best)
}

/// The fewest presses that drop a lone coin from each cell, or `TOO_MANY`. A step can be undone, so
/// one search inward from the edge serves every cell.
fn presses_to_fall(board: &Grid) -> Vec<Vec<usize>> {
    let mut to_fall = vec![vec![TOO_MANY; board[0].len()]; board.len()];
    let is_on_edge = |&cell: &Cell| BUTTONS.iter().any(|&it| push(board, cell, it).is_none());
    let floor = [EMPTY, COIN].into_iter().flat_map(|symbol| find(board, symbol));
    let mut queue: VecDeque<_> = floor.filter(is_on_edge).map(|cell| (cell, 1)).collect();

    while let Some((cell @ (row, column), presses)) = queue.pop_front() {
        if presses < to_fall[row][column] {
            to_fall[row][column] = presses;
            let neighbours = BUTTONS.iter().filter_map(|&button| push(board, cell, button));
            queue.extend(neighbours.map(|neighbour| (neighbour, presses + 1)));
        }
    }
    to_fall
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
