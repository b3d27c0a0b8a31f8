//! # BOJ 16932: 모양 만들기 (Make a Shape)
//!
//! <https://www.acmicpc.net/problem/16932>
//!
//! Learn the method from `examples/textbook-16932.rs` first. This file adds two ideas to it.
//!
//! **Task.** A shape is a connected group of 1s in a grid of 0s and 1s. Find the size of the
//! largest shape that changing one 0 to 1 can give. The grid has at least one 0.
//!
//! **Idea.** Label and measure every shape once, breadth first. Filling a 0 then gives a shape of
//! one cell plus the sizes of the *distinct* shapes on its four sides.
//!
//! 1. *One flat list with a border:* a cell is an index, and its neighbours need no test of bounds.
//! 2. *Bytes in place of numbers:* a cell is one digit, so there is nothing to parse.
//!
//! **Cost.** O(NM) time and memory.

use std::collections::VecDeque;
use std::error::Error;
use std::io;

/// An index into `Grid::labels`.
type Cell = usize;
/// An index into the list of sizes. Each shape gets its own.
type Label = u32;

/// The label of a 0, and of the border. Its size is 0.
const EMPTY: Label = 0;
/// The label of a 1 whose shape has not been found yet.
const UNLABELLED: Label = Label::MAX;
const MAX_SIDE: usize = 1000;

/// Idea 1: the rows stand one after another in one list, within a border of empty cells. For a grid
/// of 2 rows and 3 columns, the indices are these, and the `width` is 5:
///
/// ```text
///  0   1   2   3   4
///  5 [ 6   7   8 ] 9
/// 10 [11  12  13 ] 14     The neighbours of 7 are 7 - 5, 7 + 5, 7 - 1 and 7 + 1.
/// 15  16  17  18  19
/// ```
struct Grid {
    rows: usize,
    columns: usize,
    labels: Vec<Label>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut grid = read_grid()?;
    let sizes = label_shapes(&mut grid);
    let zeros = grid.cells().filter(|&cell| grid.labels[cell] == EMPTY);
    let largest = zeros.map(|zero| size_after_filling(&grid, &sizes, zero)).max();
    println!("{}", largest.ok_or("the grid must hold at least one 0")?);
    Ok(())
}

/// Gives each 1 the label of its shape, and returns the size of each label's shape.
fn label_shapes(grid: &mut Grid) -> Vec<u32> {
    // The first is the size of `EMPTY`.
    let mut sizes = vec![0];
    let mut queue = VecDeque::new();
    for first in 0..grid.labels.len() {
        if grid.labels[first] != UNLABELLED {
            continue;
        }
        let (label, mut size) = (sizes.len() as Label, 0);
        grid.labels[first] = label;
        queue.push_back(first);
        while let Some(cell) = queue.pop_front() {
            size += 1;
            for neighbour in grid.neighbours(cell) {
                if grid.labels[neighbour] == UNLABELLED {
                    grid.labels[neighbour] = label;
                    queue.push_back(neighbour);
                }
            }
        }
        sizes.push(size);
    }
    sizes
}

fn size_after_filling(grid: &Grid, sizes: &[u32], zero: Cell) -> u32 {
    let around = grid.neighbours(zero).map(|neighbour| grid.labels[neighbour]);
    let mut size = 1;
    for (seen, &label) in around.iter().enumerate() {
        // One shape can touch the cell from several sides, and must count once.
        if !around[..seen].contains(&label) {
            size += sizes[label as usize];
        }
    }
    size
}

impl Grid {
    fn width(&self) -> usize {
        self.columns + 2
    }

    /// All but those of the border.
    fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let row_starts = (1..self.rows + 1).map(|row| row * self.width() + 1);
        row_starts.flat_map(|start| start..start + self.columns)
    }

    fn neighbours(&self, cell: Cell) -> [Cell; 4] {
        [cell - self.width(), cell + self.width(), cell - 1, cell + 1]
    }
}

fn read_grid() -> Result<Grid, String> {
    let mut lines = io::stdin().lines().map_while(Result::ok).filter(|it| !it.trim().is_empty());
    let header = lines.next().unwrap_or_default();
    let mut words = header.split_whitespace();
    let rows = side(words.next(), "the height N")?;
    let columns = side(words.next(), "the width M")?;

    let mut grid = Grid { rows, columns, labels: vec![EMPTY; (rows + 2) * (columns + 2)] };
    for row in 1..=rows {
        let line = lines.next().unwrap_or_default();
        // Idea 2: in a line such as `0 1 1`, every second byte is a cell.
        let digits = line.trim().bytes().step_by(2);
        if digits.len() != columns || digits.clone().any(|digit| !matches!(digit, b'0' | b'1')) {
            return Err(format!("row {row} must be {columns} digits 0 or 1, one space apart"));
        }
        let start = row * grid.width() + 1;
        for (label, digit) in grid.labels[start..].iter_mut().zip(digits) {
            *label = if digit == b'1' { UNLABELLED } else { EMPTY };
        }
    }
    Ok(grid)
}

fn side(word: Option<&str>, name: &str) -> Result<usize, String> {
    let word = word.ok_or_else(|| format!("the first line ends too soon: add {name}"))?;
    match word.parse() {
        Ok(number @ 2..=MAX_SIDE) => Ok(number),
        _ => Err(format!("{name} must be a number in 2..={MAX_SIDE}, not `{word}`")),
    }
}
