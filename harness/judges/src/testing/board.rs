//! Boards as the checks see them: rows and columns count from 1, and the outside is `None`.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// A row and a column, counted from 1; or a step, as rows down and columns to the right.
pub type Place = [i64; 2];

/// The steps to the four sides, under their names.
pub const SIDES: [(&str, Place); 4] =
    [("up", [-1, 0]), ("right", [0, 1]), ("down", [1, 0]), ("left", [0, -1])];

/// Where `step` leads from `place`.
pub fn plus(place: Place, step: Place) -> Place {
    [place[0] + step[0], place[1] + step[1]]
}

/// The four places beside `place`, on the board or off it.
pub fn neighbours(place: Place) -> [Place; 4] {
    SIDES.map(|(_, step)| plus(place, step))
}

/// Whether `step` is one of the [`SIDES`].
pub fn is_side(step: Place) -> bool {
    step[0].abs() + step[1].abs() == 1
}

/// A place as an English caption names it.
pub fn named([row, column]: Place) -> String {
    format!("row {row}, column {column}")
}

/// Every run of digits in `text`.
pub fn numbers(text: &str) -> Vec<i64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// The fewest moves to each state that can be reached.
pub fn explore<State: Ord + Copy, Moves: IntoIterator<Item = State>>(
    starts: impl IntoIterator<Item = State>,
    moves: impl Fn(State) -> Moves,
) -> BTreeMap<State, i64> {
    let mut costs = BTreeMap::new();
    let mut queue: VecDeque<_> = starts.into_iter().map(|start| (start, 0)).collect();
    while let Some((state, cost)) = queue.pop_front() {
        if *costs.entry(state).or_insert(i64::MAX) > cost {
            costs.insert(state, cost);
            queue.extend(moves(state).into_iter().map(|next| (next, cost + 1)));
        }
    }
    costs
}

/// Rows of symbols.
#[derive(Clone, Debug, PartialEq)]
pub struct Board(Vec<Vec<u8>>);

impl Board {
    pub(super) fn new<'a>(rows: impl Iterator<Item = &'a str>) -> Self {
        Self(rows.map(|row| row.bytes().filter(|&symbol| symbol != b' ').collect()).collect())
    }

    /// The symbol at a place, unless that is off the board.
    pub fn at(&self, [row, column]: Place) -> Option<u8> {
        self.0.get((row - 1) as usize)?.get((column - 1) as usize).copied()
    }

    /// Changes the symbol at a place.
    pub fn set(&mut self, [row, column]: Place, symbol: u8) {
        self.0[row as usize - 1][column as usize - 1] = symbol;
    }

    /// The places of any of the `symbols`, in reading order.
    pub fn find(&self, symbols: &[u8]) -> Vec<Place> {
        let cells = self.0.iter().zip(1..).flat_map(|(symbols, row)| {
            symbols.iter().zip(1..).map(move |(symbol, column)| (symbol, [row, column]))
        });
        cells.filter(|(symbol, _)| symbols.contains(symbol)).map(|(_, place)| place).collect()
    }

    pub(super) fn symbols(&self) -> BTreeSet<u8> {
        self.0.iter().flatten().copied().collect()
    }

    /// The board with `.` in place of the `pieces`.
    pub fn bare(&self, pieces: &[u8]) -> Self {
        let mut bare = self.clone();
        self.find(pieces).into_iter().for_each(|place| bare.set(place, b'.'));
        bare
    }

    /// Whether `place` is on the board, and is no `wall`.
    pub fn is_open(&self, place: Place, wall: u8) -> bool {
        self.at(place).is_some_and(|symbol| symbol != wall)
    }

    /// The fewest steps from `starts` to each cell that no `wall` cuts off.
    pub fn flood(&self, starts: &[Place], wall: u8) -> BTreeMap<Place, i64> {
        let steps = |place| neighbours(place).into_iter().filter(|&next| self.is_open(next, wall));
        explore(starts.iter().copied(), steps)
    }
}
