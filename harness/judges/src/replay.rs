//! A solution told step by step, as data for `harness show` to draw. See the crate's README.

mod json;
mod legend;
mod pacing;

use serde::Serialize;

pub use legend::{Colour, Figure, GaugeKind, Look};
pub use pacing::{counted, local_span, span, stretches, waves};

use crate::{Cell, Grid, Step};

/// Tells how an input is solved.
pub type Replayer<Input> = fn(input: &Input) -> Replay;

/// A scene for each case of one input. It displays as JSON.
#[derive(Debug)]
pub struct Replay {
    /// Every symbol that the scenes use.
    pub legend: &'static [Look],
    /// The cases, in the order of the input.
    pub scenes: Vec<Scene>,
}

/// One case: a board, gauges or both, and the frames that change them.
#[derive(Debug, Default, Serialize)]
pub struct Scene {
    #[serde(serialize_with = "json::rows")]
    board: Option<Grid>,
    gauges: Vec<Gauge>,
    frames: Vec<Frame>,
}

impl Scene {
    /// A scene on `board`, which holds only what never moves.
    pub fn on(board: Grid) -> Self {
        Self { board: Some(board), ..Self::default() }
    }

    /// Adds a gauge. Every frame then has to give its level.
    pub fn with(mut self, gauge: Gauge) -> Self {
        self.gauges.push(gauge);
        self
    }

    /// Adds a frame, to be filled in.
    pub fn frame(&mut self, caption: impl Into<String>) -> &mut Frame {
        self.frames.push(Frame { caption: caption.into(), ..Frame::default() });
        self.frames.last_mut().expect("a frame was just added")
    }
}

/// A number that changes from frame to frame.
#[derive(Debug, Serialize)]
pub struct Gauge {
    goal: Option<usize>,
    kind: GaugeKind,
    marked: &'static str,
    name: &'static str,
    range: [usize; 2],
}

impl Gauge {
    /// An amount from 0 to `capacity`, drawn as a vessel that fills.
    pub fn amount(name: &'static str, capacity: usize) -> Self {
        Self { name, kind: GaugeKind::Amount, range: [0, capacity], goal: None, marked: "" }
    }

    /// A position within the inclusive `range`, drawn as a car on a track to its `goal`.
    pub fn position(name: &'static str, range: [usize; 2], goal: usize) -> Self {
        Self { name, kind: GaugeKind::Position, range, goal: Some(goal), marked: "" }
    }

    /// Says what the values given to [`Frame::mark`] are.
    pub fn marking(self, marked: &'static str) -> Self {
        Self { marked, ..self }
    }
}

/// Where a piece can be: on a cell, or just off the board. Rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Place([usize; 2]);

impl Place {
    /// One of [`Step::SIDES`] away from `cell`, even if that is off the board.
    pub fn beside(cell: Cell, side: Step) -> Self {
        let Self([row, column]) = cell.into();
        Self([row.saturating_add_signed(side.down), column.saturating_add_signed(side.right)])
    }
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self([cell.row + 1, cell.column + 1])
    }
}

/// One picture with its caption.
#[derive(Debug, Default, Serialize)]
pub struct Frame {
    caption: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    paint: Vec<Paint>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pieces: Vec<Piece>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    levels: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marks: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    focus: Option<Place>,
}

#[derive(Debug, Serialize)]
struct Paint {
    symbol: char,
    /// Row, first column and length.
    runs: Vec<[usize; 3]>,
}

#[derive(Debug, Serialize)]
struct Piece {
    symbol: char,
    /// The start, each bend, and the end.
    route: Vec<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trail: Option<char>,
}

impl Frame {
    /// Gives `cells` a new symbol, for this frame and all later ones.
    pub fn paint(&mut self, symbol: u8, cells: impl IntoIterator<Item = Cell>) -> &mut Self {
        let mut places: Vec<[usize; 2]> = cells.into_iter().map(|it| Place::from(it).0).collect();
        places.sort_unstable();
        places.dedup();
        let runs = places.chunk_by(|left, right| [left[0], left[1] + 1] == *right);
        let runs: Vec<_> = runs.map(|run| [run[0][0], run[0][1], run.len()]).collect();
        if !runs.is_empty() {
            self.paint.push(Paint { symbol: symbol.into(), runs });
        }
        self
    }

    /// A piece that stands still. Pieces last for one frame.
    pub fn piece(&mut self, symbol: u8, place: impl Into<Place>) -> &mut Self {
        self.pieces.push(Piece { symbol: symbol.into(), route: vec![place.into()], trail: None });
        self
    }

    /// A piece that follows `route`, and may leave a lasting `trail`. Its end takes the focus.
    pub fn moving<P: Into<Place>>(
        &mut self,
        symbol: u8,
        route: impl IntoIterator<Item = P>,
        trail: Option<u8>,
    ) -> &mut Self {
        let mut bends: Vec<Place> = Vec::new();
        for place in route.into_iter().map(Into::into) {
            match bends[..] {
                [.., last] if last == place => {}
                [.., before, ref mut last] if lies_between(before, *last, place) => *last = place,
                _ => bends.push(place),
            }
        }
        self.focus = bends.last().copied();
        self.pieces.push(Piece {
            symbol: symbol.into(),
            route: bends,
            trail: trail.map(char::from),
        });
        self
    }

    /// The level of each of the scene's gauges.
    pub fn levels(&mut self, levels: impl IntoIterator<Item = usize>) -> &mut Self {
        self.levels = levels.into_iter().collect();
        self
    }

    /// Leaves lasting marks on a gauge, which is given by its place among the scene's.
    pub fn mark(&mut self, gauge: usize, values: impl IntoIterator<Item = usize>) -> &mut Self {
        self.marks.extend(values.into_iter().map(|value| [gauge, value]));
        self
    }

    /// What to keep in view from now on, when the board is larger than the screen.
    pub fn focus(&mut self, place: impl Into<Place>) -> &mut Self {
        self.focus = Some(place.into());
        self
    }
}

/// Whether the three are in this order along one row or column.
fn lies_between(Place(first): Place, Place(middle): Place, Place(last): Place) -> bool {
    let way = |from: [usize; 2], to: [usize; 2]| [0, 1].map(|axis| to[axis].cmp(&from[axis]));
    way(first, middle) == way(middle, last) && (first[0] == last[0] || first[1] == last[1])
}
