//! Boards of ASCII symbols, and steps on them.

use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};

use crate::{Search, phrase, say};

/// A place on a grid, counted from 0 at the top left. It displays counted from 1, in English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The number of rows above it.
    pub row: usize,
    /// The number of columns to its left.
    pub column: usize,
}

impl Cell {
    /// `row 2, column 3` or `2행 3열`, in the user's language.
    pub fn local_name(self) -> String {
        let (row, column) = (self.row + 1, self.column + 1);
        say!("{self}", "{row}행 {column}열")
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}

/// The way from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// Rows down; negative for up.
    pub down: isize,
    /// Columns to the right; negative for left.
    pub right: isize,
}

impl Step {
    /// Up, right, down and left: each is a quarter turn clockwise from the one before.
    pub const SIDES: [Step; 4] =
        [Step::new(-1, 0), Step::new(0, 1), Step::new(1, 0), Step::new(0, -1)];

    /// The step of so many rows down and columns to the right.
    pub const fn new(down: isize, right: isize) -> Self {
        Self { down, right }
    }

    /// `up`, `right`, `down` or `left`, for one of [`Step::SIDES`].
    pub fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self.side()]
    }

    /// [`Step::name`] in the user's language: in Korean, `위쪽`, `오른쪽`, `아래쪽` or `왼쪽`.
    pub fn local_name(self) -> &'static str {
        phrase(self.name(), ["위쪽", "오른쪽", "아래쪽", "왼쪽"][self.side()])
    }

    fn side(self) -> usize {
        let side = Self::SIDES.iter().position(|&side| side == self);
        side.expect("only a step to a side has a name")
    }
}

/// A rectangle of ASCII symbols. It displays as its rows, each with a newline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: usize,
    columns: usize,
    symbols: Vec<u8>,
}

impl Grid {
    /// A grid with `symbol` in every cell.
    pub fn filled([rows, columns]: [usize; 2], symbol: u8) -> Self {
        Self { rows, columns, symbols: vec![symbol; rows * columns] }
    }

    /// A grid with `symbol(cell)` in each cell, asked in reading order.
    pub fn from_fn(sides: [usize; 2], mut symbol: impl FnMut(Cell) -> u8) -> Self {
        let mut grid = Self::filled(sides, b' ');
        grid.cells().for_each(|cell| grid[cell] = symbol(cell));
        grid
    }

    /// The numbers of rows and of columns.
    pub fn sides(&self) -> [usize; 2] {
        [self.rows, self.columns]
    }

    /// The number of cells.
    pub fn area(&self) -> usize {
        self.symbols.len()
    }

    /// The place of `cell` in reading order, below [`Grid::area`].
    #[inline]
    pub fn number(&self, cell: Cell) -> usize {
        assert!(cell.column < self.columns, "the cell is off the grid");
        cell.row * self.columns + cell.column
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
    }

    /// The cells that hold `symbol`, in reading order.
    pub fn find(&self, symbol: u8) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| self[cell] == symbol)
    }

    /// Whether `cell` is in the first or last row or column.
    #[inline]
    pub fn on_border(&self, Cell { row, column }: Cell) -> bool {
        row == 0 || column == 0 || row + 1 == self.rows || column + 1 == self.columns
    }

    /// Where `step` leads from `cell`, unless that is off the grid.
    #[inline]
    pub fn step(&self, cell: Cell, step: Step) -> Option<Cell> {
        let row = cell.row.checked_add_signed(step.down)?;
        let column = cell.column.checked_add_signed(step.right)?;
        (row < self.rows && column < self.columns).then_some(Cell { row, column })
    }

    /// The cells that share a side with `cell`.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Step::SIDES.iter().filter_map(move |&step| self.step(cell, step))
    }

    /// A search whose states are this grid's cells.
    pub fn search(&self) -> Search<Cell, impl Fn(Cell) -> usize> {
        Search::new(self.area(), |cell| self.number(cell))
    }

    /// The shortest walks from `starts` to every cell that no `wall` cuts off.
    pub fn walk(
        &self,
        starts: &[Cell],
        wall: u8,
    ) -> Search<Cell, impl Fn(Cell) -> usize + use<'_>> {
        let steps = |cell| self.neighbours(cell).filter(move |&next| self[next] != wall);
        self.search().breadth_first(starts.iter().copied(), steps, |_| false)
    }

    /// The grid inside a ring of `symbol`.
    pub fn framed(&self, symbol: u8) -> Self {
        let mut framed = Self::filled([self.rows + 2, self.columns + 2], symbol);
        for cell in self.cells() {
            framed[Cell { row: cell.row + 1, column: cell.column + 1 }] = self[cell];
        }
        framed
    }

    /// The grid with `floor` in place of each of the `pieces`.
    pub fn without(&self, pieces: &[u8], floor: u8) -> Self {
        let bare = |&symbol| if pieces.contains(&symbol) { floor } else { symbol };
        Self { symbols: self.symbols.iter().map(bare).collect(), ..*self }
    }

    /// The rows as text, with a space between cells.
    pub fn spaced(&self) -> String {
        let mut text = String::with_capacity(2 * self.area());
        for cell in self.cells() {
            text.push(char::from(self[cell]));
            text.push(if cell.column + 1 == self.columns { '\n' } else { ' ' });
        }
        text
    }
}

impl Index<Cell> for Grid {
    type Output = u8;

    #[inline]
    fn index(&self, cell: Cell) -> &u8 {
        &self.symbols[self.number(cell)]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut u8 {
        let number = self.number(cell);
        &mut self.symbols[number]
    }
}

impl Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut rows = self.symbols.chunks(self.columns.max(1));
        rows.try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Reader;

    fn hook() -> Grid {
        Reader::new(b".#.\n...\n").grid([2, 3], ".#").unwrap()
    }

    #[test]
    fn only_local_names_follow_the_language() {
        let cell = Cell { row: 1, column: 2 };
        crate::Language::Korean.speak(|| {
            assert_eq!([cell.local_name(), cell.to_string()], ["2행 3열", "row 2, column 3"]);
            assert_eq!(Step::SIDES.map(Step::local_name), ["위쪽", "오른쪽", "아래쪽", "왼쪽"]);
            assert_eq!(Step::SIDES.map(Step::name), ["up", "right", "down", "left"]);
        });
    }

    #[test]
    fn rows_do_not_wrap() {
        let neighbours: Vec<_> = hook().neighbours(Cell { row: 0, column: 2 }).collect();
        assert_eq!(neighbours, [Cell { row: 1, column: 2 }, Cell { row: 0, column: 1 }]);
    }

    #[test]
    fn a_walk_goes_round_walls() {
        let grid = hook();
        let walk = grid.walk(&[Cell::default()], b'#');
        let costs: Vec<_> = grid.cells().map(|cell| walk.cost(cell)).collect();
        assert_eq!(costs, [Some(0), None, Some(4), Some(1), Some(2), Some(3)]);
    }

    #[test]
    fn prints_plain_spaced_and_framed() {
        assert_eq!(hook().spaced(), ". # .\n. . .\n");
        assert_eq!(hook().framed(b'*').to_string(), "*****\n*.#.*\n*...*\n*****\n");
    }
}
