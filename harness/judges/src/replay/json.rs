//! Writes a replay as JSON. It streams, as a tree of values for a million cells would be slow.

use std::fmt::{Display, Formatter, Result};

use serde_json::json;

use super::{Frame, Gauge, Look, Paint, Piece, Place, Replay, Scene};

const VERSION: u32 = 1;

struct List<'a, T>(&'a [T], fn(&T, &mut Formatter) -> Result);

impl<T> Display for List<'_, T> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str("[")?;
        for (index, item) in self.0.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "," })?;
            self.1(item, f)?;
        }
        f.write_str("]")
    }
}

impl Display for Replay {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let (legend, scenes) = (List(self.legend, look), List(&self.scenes, scene));
        write!(f, r#"{{"version":{VERSION},"legend":{legend},"scenes":{scenes}}}"#)
    }
}

fn look(&Look { symbol, name, figure, colour }: &Look, f: &mut Formatter) -> Result {
    let [figure, colour] =
        [format!("{figure:?}"), format!("{colour:?}")].map(|name| name.to_lowercase());
    json!({ "symbol": char::from(symbol), "name": name, "figure": figure, "colour": colour }).fmt(f)
}

fn scene(Scene { board, gauges, frames }: &Scene, f: &mut Formatter) -> Result {
    let board = board.as_ref().map(ToString::to_string).unwrap_or_default();
    let board = json!(Vec::from_iter(board.lines()));
    let (gauges, frames) = (List(gauges, gauge), List(frames, frame));
    write!(f, r#"{{"board":{board},"gauges":{gauges},"frames":{frames}}}"#)
}

fn gauge(Gauge { name, kind, range, goal, marked }: &Gauge, f: &mut Formatter) -> Result {
    json!({ "name": name, "kind": kind, "range": range, "goal": goal, "marked": marked }).fmt(f)
}

fn frame(frame: &Frame, f: &mut Formatter) -> Result {
    write!(f, r#"{{"caption":{}"#, json!(frame.caption))?;
    member("paint", List(&frame.paint, paint), f)?;
    member("pieces", List(&frame.pieces, piece), f)?;
    member("levels", List(&frame.levels, usize::fmt), f)?;
    member("marks", List(&frame.marks, numbers), f)?;
    if let Some(Place([row, column])) = frame.focus {
        write!(f, r#","focus":[{row},{column}]"#)?;
    }
    f.write_str("}")
}

/// An empty list is left out.
fn member<T>(name: &str, list: List<T>, f: &mut Formatter) -> Result {
    if list.0.is_empty() { Ok(()) } else { write!(f, r#","{name}":{list}"#) }
}

fn paint(Paint { symbol, runs }: &Paint, f: &mut Formatter) -> Result {
    write!(f, r#"{{"symbol":{},"runs":{}}}"#, json!(char::from(*symbol)), List(runs, numbers))
}

fn piece(Piece { symbol, route, trail }: &Piece, f: &mut Formatter) -> Result {
    let route = List(route, |Place(place), f| numbers(place, f));
    write!(f, r#"{{"symbol":{},"route":{route}"#, json!(char::from(*symbol)))?;
    if let Some(trail) = *trail {
        write!(f, r#","trail":{}"#, json!(char::from(trail)))?;
    }
    f.write_str("}")
}

fn numbers<const N: usize>(numbers: &[usize; N], f: &mut Formatter) -> Result {
    List(numbers, usize::fmt).fmt(f)
}
