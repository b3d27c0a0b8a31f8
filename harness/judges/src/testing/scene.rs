//! A scene read from its JSON, with runs and routes spelled out cell by cell.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{Board, Place, SIDES, numbers, plus};

/// A list that is left out is empty.
pub(super) fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn integers<const N: usize>(value: &Value) -> [i64; N] {
    Vec::from_iter(list(value).map(|number| number.as_i64().unwrap())).try_into().unwrap()
}

fn symbol(value: &Value) -> Option<u8> {
    Some(value.as_str()?.as_bytes()[0])
}

/// One case of a replay.
pub struct Scene {
    /// The board before the first frame.
    pub board: Board,
    /// The range and the goal of each gauge.
    pub gauges: Vec<([i64; 2], Option<i64>)>,
    /// The frames, in order.
    pub frames: Vec<Frame>,
}

impl Scene {
    pub(super) fn new(scene: &Value, legend: &Value) -> Self {
        let board = Board::new(list(&scene["board"]).map(|row| row.as_str().unwrap()));
        let gauges = list(&scene["gauges"]).map(|it| (integers(&it["range"]), it["goal"].as_i64()));
        let frames: Vec<Frame> = list(&scene["frames"]).map(Frame::new).collect();

        let mut used = board.symbols();
        for frame in &frames {
            used.extend(frame.paint.iter().map(|&(symbol, _)| symbol));
            used.extend(frame.pieces.iter().flat_map(|it| it.trail.into_iter().chain([it.symbol])));
            assert_eq!(frame.levels.len(), list(&scene["gauges"]).count());
        }
        assert!(used.is_subset(&list(legend).filter_map(|it| symbol(&it["symbol"])).collect()));
        Self { board, gauges: gauges.collect(), frames }
    }

    /// The last frame.
    pub fn last(&self) -> &Frame {
        self.frames.last().unwrap()
    }

    /// The frames but for the first and the last.
    pub fn middle(&self) -> &[Frame] {
        &self.frames[1..self.frames.len() - 1]
    }
}

/// One picture of a scene.
pub struct Frame {
    /// The caption, in English.
    pub caption: String,
    /// Each cell that is painted, with its new symbol.
    pub paint: Vec<(u8, Place)>,
    /// The pieces, moving or not.
    pub pieces: Vec<Piece>,
    /// The level of each gauge.
    pub levels: Vec<i64>,
    /// Each new mark: the index of its gauge, and its level.
    pub marks: Vec<[i64; 2]>,
}

impl Frame {
    fn new(frame: &Value) -> Self {
        let paint = list(&frame["paint"]).flat_map(|paint| {
            let symbol = symbol(&paint["symbol"]).unwrap();
            list(&paint["runs"]).map(integers).flat_map(move |[row, first, length]| {
                (first..first + length).map(move |column| (symbol, [row, column]))
            })
        });
        Self {
            caption: frame["caption"].as_str().unwrap().into(),
            paint: paint.collect(),
            pieces: list(&frame["pieces"]).map(Piece::new).collect(),
            levels: list(&frame["levels"]).map(|level| level.as_i64().unwrap()).collect(),
            marks: list(&frame["marks"]).map(integers).collect(),
        }
    }

    /// The piece that bears `symbol`.
    pub fn piece(&self, symbol: u8) -> &Piece {
        self.pieces.iter().find(|piece| piece.symbol == symbol).unwrap()
    }

    /// The cells that get the `wanted` symbol.
    pub fn painted(&self, wanted: u8) -> BTreeSet<Place> {
        self.paint.iter().filter(|&&(symbol, _)| symbol == wanted).map(|it| it.1).collect()
    }

    /// The numbers in the caption.
    pub fn numbers(&self) -> Vec<i64> {
        numbers(&self.caption)
    }

    /// Asserts that the caption has these `words`.
    #[track_caller]
    pub fn says(&self, words: &str) {
        assert!(self.caption.contains(words), "{:?} lacks {words:?}", self.caption);
    }

    /// The caption starts by numbering `more` moves that follow those `done`.
    #[track_caller]
    pub fn counts(&self, done: i64, more: i64) {
        let span = if more == 1 { vec![done + 1] } else { vec![done + 1, done + more] };
        assert_eq!(numbers(self.caption.split([':', ',']).next().unwrap()), span);
    }

    /// The step in the direction that the caption names before its colon.
    pub fn direction(&self) -> Place {
        SIDES.iter().find(|(name, _)| self.caption.contains(&format!(", {name}:"))).unwrap().1
    }
}

/// A piece within one frame.
pub struct Piece {
    /// The symbol that it bears.
    pub symbol: u8,
    /// The symbol that it leaves along its route.
    pub trail: Option<u8>,
    /// Every place that it touches, the start included.
    pub route: Vec<Place>,
}

impl Piece {
    fn new(piece: &Value) -> Self {
        let mut bends = list(&piece["route"]).map(integers::<2>);
        let mut route = vec![bends.next().unwrap()];
        for bend in bends {
            while let Some(&at) = route.last().filter(|&&at| at != bend) {
                let step = [0, 1].map(|axis| (bend[axis] - at[axis]).signum());
                route.push(if step.contains(&0) { plus(at, step) } else { bend });
            }
        }
        Self { symbol: symbol(&piece["symbol"]).unwrap(), trail: symbol(&piece["trail"]), route }
    }

    /// Where it starts, and where it stops.
    pub fn ends(&self) -> [Place; 2] {
        [self.route[0], self.route[self.route.len() - 1]]
    }

    /// Each place that it enters, with the step into it. It has to start `at`, which follows it.
    #[track_caller]
    pub fn moves_from(&self, at: &mut Place) -> Vec<(Place, Place)> {
        assert_eq!(self.route[0], std::mem::replace(at, self.ends()[1]));
        let step = |pair: &[Place]| [0, 1].map(|axis| pair[1][axis] - pair[0][axis]);
        self.route.windows(2).map(|pair| (pair[1], step(pair))).collect()
    }
}
