//! # BOJ 16932: 모양 만들기 (Make a Shape)
//!
//! <https://www.acmicpc.net/problem/16932>
//!
//! **Task.** A shape is a connected group of 1s in a grid of 0s and 1s. Find the size of the
//! largest shape that changing one cell can give.
//!
//! **Idea.** Only filling a 0 helps, and it joins just the shapes that touch that cell. So label
//! and measure every shape once, breadth first. Each 0 is then worth one plus the sizes of the
//! *distinct* shapes around it. This is the textbook method; `src/main.rs` does the same on
//! one flat list.
//!
//! **Cost.** O(NM) time and memory.

use std::collections::VecDeque;
use std::error::Error;
use std::io;
use std::ops::RangeInclusive;
use std::str::SplitAsciiWhitespace;

/// Whether each cell is filled.
type Grid = Vec<Vec<bool>>;
/// A row and a column.
type Cell = (usize, usize);
/// A shape's index in `Shapes::sizes`.
type Label = usize;

struct Shapes {
    /// The shape that each cell belongs to, or `None` for a 0.
    labels: Vec<Vec<Option<Label>>>,
    sizes: Vec<usize>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let mut input = Input(text.split_ascii_whitespace());
    let rows = input.number("the height N", 2..=1000)?;
    let columns = input.number("the width M", 2..=1000)?;
    let grid = read_grid(&mut input, rows, columns)?;

    let largest = largest_shape(&grid).ok_or("the grid must hold at least one 0")?;
    println!("{largest}");
    Ok(())
}

/// Reads a 0 or a 1 for each cell, with `true` for a 1.
fn read_grid(input: &mut Input, rows: usize, columns: usize) -> Result<Grid, String> {
    let mut grid = vec![vec![false; columns]; rows];
    for (row, cells) in (1..).zip(&mut grid) {
        let name = format!("a cell of row {row}");
        for cell in cells {
            *cell = input.number(&name, 0..=1)? == 1;
        }
    }
    Ok(grid)
}

fn largest_shape(grid: &Grid) -> Option<usize> {
    let shapes = label_shapes(grid);
    let zeros = cells(grid).filter(|&(row, column)| !grid[row][column]);
    zeros.map(|zero| size_after_filling(grid, &shapes, zero)).max()
}

fn label_shapes(grid: &Grid) -> Shapes {
    let mut labels = vec![vec![None; grid[0].len()]; grid.len()];
    let mut sizes = Vec::new();
    let mut queue = VecDeque::new();

    for (row, column) in cells(grid) {
        if !grid[row][column] || labels[row][column].is_some() {
            continue;
        }
        let label = sizes.len();
        let mut size = 0;
        labels[row][column] = Some(label);
        queue.push_back((row, column));
        while let Some(cell) = queue.pop_front() {
            size += 1;
            for (row, column) in neighbours(grid, cell) {
                if grid[row][column] && labels[row][column].is_none() {
                    labels[row][column] = Some(label);
                    queue.push_back((row, column));
                }
            }
        }
        sizes.push(size);
    }
    Shapes { labels, sizes }
}

fn size_after_filling(grid: &Grid, shapes: &Shapes, zero: Cell) -> usize {
    let mut touching: Vec<Label> =
        neighbours(grid, zero).filter_map(|(row, column)| shapes.labels[row][column]).collect();
    // One shape can touch the cell from several sides, and must count once.
    touching.sort_unstable();
    touching.dedup();
    1 + touching.iter().map(|&label| shapes.sizes[label]).sum::<usize>()
}

fn cells(grid: &Grid) -> impl Iterator<Item = Cell> + '_ {
    (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |column| (row, column)))
}

fn neighbours(grid: &Grid, (row, column): Cell) -> impl Iterator<Item = Cell> + '_ {
    // Index 0 minus one wraps around to a huge index, so one comparison guards both edges.
    let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    let sides = [(above, column), (row + 1, column), (row, left), (row, column + 1)];
    sides.into_iter().filter(|&(row, column)| row < grid.len() && column < grid[0].len())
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
}
