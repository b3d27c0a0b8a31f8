//! The strict reader: one space between values, LF after every line, and nothing else.

use std::fmt::{self, Display};

use crate::bound::{Extremes, narrow, widen};
use crate::{Bound, Cell, Grid, Integer};

/// The first rule that an input breaks, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illegal {
    line: usize,
    rule: String,
}

impl Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.rule)
    }
}

impl std::error::Error for Illegal {}

/// Reads an input line by line, and records how near it comes to each [`Bound`].
#[derive(Debug)]
pub struct Reader<'a> {
    rest: &'a [u8],
    /// The number of the line read last.
    line: usize,
    /// The number of the first line of the grid read last.
    grid_top: usize,
    pub(crate) extremes: Vec<Extremes>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(text: &'a [u8]) -> Self {
        Self { rest: text, line: 0, grid_top: 0, extremes: Vec::new() }
    }

    pub(crate) fn whole<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Illegal>,
    ) -> Result<T, Illegal> {
        let input = read(self)?;
        if self.rest.is_empty() {
            return Ok(input);
        }
        self.line += 1;
        Err(self.illegal("nothing may follow the end of the input"))
    }

    /// The next line, without its newline. `what` names it if it is missing.
    pub fn line(&mut self, what: impl Display) -> Result<&'a str, Illegal> {
        self.line += 1;
        if self.rest.is_empty() {
            return Err(self.illegal(format!("expected {what}, found the end of the input")));
        }
        let Some(end) = self.rest.iter().position(|&byte| byte == b'\n') else {
            return Err(self.illegal("the last line must end with a newline"));
        };
        let line = &self.rest[..end];
        self.rest = &self.rest[end + 1..];
        if line.ends_with(b"\r") {
            return Err(self.illegal("a line must end with LF, found CRLF"));
        }
        std::str::from_utf8(line).map_err(|_| self.illegal("a line must be valid UTF-8"))
    }

    /// Consumes the next line if it is exactly `terminator`, such as the `0 0` after the last case.
    pub fn reaches(&mut self, terminator: &str) -> Result<bool, Illegal> {
        let before = (self.rest, self.line);
        let reached = self.line(format_args!("a case or `{terminator}`"))? == terminator;
        if !reached {
            (self.rest, self.line) = before;
        }
        Ok(reached)
    }

    /// A line with one number for each bound.
    pub fn numbers<T: Integer, const N: usize>(
        &mut self,
        bounds: [Bound<T>; N],
    ) -> Result<[T; N], Illegal> {
        let names = format!("`{}`", bounds.map(|bound| bound.name).join(" "));
        let words = self.words(&names, N)?;
        let mut numbers = bounds.map(|bound| bound.min);
        for (place, word) in words.into_iter().enumerate() {
            numbers[place] = self.number(word, bounds[place])?;
        }
        Ok(numbers)
    }

    /// A line of `length` numbers that share a bound.
    pub fn list<T: Integer>(&mut self, length: usize, bound: Bound<T>) -> Result<Vec<T>, Illegal> {
        let words = self.words(&format!("the list of {}", bound.name), length)?;
        words.into_iter().map(|word| self.number(word, bound)).collect()
    }

    /// A grid whose `sides` are its rows and columns. Each cell is one of the ASCII `symbols`.
    pub fn grid(&mut self, sides: [usize; 2], symbols: &str) -> Result<Grid, Illegal> {
        self.rows(sides, symbols, |_, line| Ok(line.to_owned()))
    }

    /// As [`Reader::grid`], with a space between the cells of a row.
    pub fn spaced_grid(&mut self, sides: [usize; 2], symbols: &str) -> Result<Grid, Illegal> {
        self.rows(sides, symbols, |reader, line| {
            // The characters at even places are the cells, unless the row is malformed.
            let mut gaps = line.chars().skip(1).step_by(2);
            if gaps.all(|gap| gap == ' ') && !line.ends_with(' ') {
                Ok(line.chars().step_by(2).collect())
            } else {
                Err(reader.illegal("cells must be single characters with one space between them"))
            }
        })
    }

    /// The `N` cells that hold `symbol` in the grid read last. `name` says what they are.
    pub fn exactly<const N: usize>(
        &self,
        grid: &Grid,
        symbol: u8,
        name: &str,
    ) -> Result<[Cell; N], Illegal> {
        let cells: Vec<Cell> = grid.find(symbol).collect();
        cells.try_into().map_err(|cells: Vec<Cell>| {
            let (symbol, found) = (char::from(symbol), cells.len());
            let rule = format!("there must be exactly {N} {name} (`{symbol}`), found {found}");
            match cells.get(N) {
                Some(&surplus) => self.illegal_at(surplus, rule),
                None => self.illegal(rule),
            }
        })
    }

    /// Enforces a bound on something that the input does not spell out, such as a count of cells.
    pub fn count(&mut self, bound: Bound, found: usize) -> Result<(), Illegal> {
        self.record(bound.name, widen(bound.min), Some(widen(bound.max)), widen(found))
    }

    /// As [`Reader::count`], where the statement gives no upper end.
    pub fn at_least(
        &mut self,
        name: &'static str,
        min: usize,
        found: usize,
    ) -> Result<(), Illegal> {
        self.record(name, widen(min), None, widen(found))
    }

    /// Blames the line read last for breaking `rule`.
    pub fn illegal(&self, rule: impl Into<String>) -> Illegal {
        Illegal { line: self.line, rule: rule.into() }
    }

    /// Blames the line that holds `cell` of the grid read last.
    pub fn illegal_at(&self, cell: Cell, rule: impl Into<String>) -> Illegal {
        Illegal { line: self.grid_top + cell.row, rule: rule.into() }
    }

    fn words(&mut self, what: &str, count: usize) -> Result<Vec<&'a str>, Illegal> {
        let line = self.line(what)?;
        let words: Vec<&str> = line.split_terminator(' ').collect();
        if words.contains(&"") || line.ends_with(' ') {
            return Err(self.illegal("values must have one space between them and none around"));
        }
        if words.len() != count {
            let (plural, found) = (if count == 1 { "" } else { "s" }, words.len());
            return Err(
                self.illegal(format!("{what} must be {count} number{plural}, found {found}"))
            );
        }
        Ok(words)
    }

    fn number<T: Integer>(&mut self, word: &str, bound: Bound<T>) -> Result<T, Illegal> {
        let plain = word.parse().ok().filter(|value: &i128| value.to_string() == word);
        let Some(value) = plain else {
            let name = bound.name;
            return Err(self.illegal(format!(
                "{name} must be an integer with no leading zero or plus sign, found {word:?}"
            )));
        };
        self.record(bound.name, widen(bound.min), Some(widen(bound.max)), value)?;
        Ok(narrow(value))
    }

    fn rows(
        &mut self,
        [rows, columns]: [usize; 2],
        symbols: &str,
        cells_of: fn(&Self, &str) -> Result<String, Illegal>,
    ) -> Result<Grid, Illegal> {
        self.grid_top = self.line + 1;
        let mut grid = Grid::filled([rows, columns], b' ');
        for row in 0..rows {
            let line = self.line(format_args!("row {} of {rows}", row + 1))?;
            let cells = cells_of(self, line)?;
            let known = |cell: char| cell.is_ascii() && symbols.bytes().any(|s| s == cell as u8);
            if let Some(stranger) = cells.chars().find(|&cell| !known(cell)) {
                let rule = format!("a cell must be one of `{symbols}`, found {stranger:?}");
                return Err(self.illegal(rule));
            }
            if cells.len() != columns {
                let (plural, found) = (if columns == 1 { "" } else { "s" }, cells.len());
                let rule = format!("a row must have {columns} cell{plural}, found {found}");
                return Err(self.illegal(rule));
            }
            for (column, symbol) in cells.bytes().enumerate() {
                grid[Cell { row, column }] = symbol;
            }
        }
        Ok(grid)
    }

    fn record(
        &mut self,
        name: &'static str,
        min: i128,
        max: Option<i128>,
        value: i128,
    ) -> Result<(), Illegal> {
        if value < min || max.is_some_and(|max| value > max) {
            let range = match max {
                Some(max) => format!("from {min} to {max}"),
                None => format!("at least {min}"),
            };
            return Err(self.illegal(format!("{name} must be {range}, found {value}")));
        }
        match self.extremes.iter_mut().find(|seen| seen.name == name) {
            Some(seen) => {
                seen.lowest = seen.lowest.min(value);
                seen.highest = seen.highest.max(value);
            }
            None => self.extremes.push(Extremes { name, min, max, lowest: value, highest: value }),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
