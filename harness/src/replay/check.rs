//! Finds what would make a replay impossible to draw.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};

use super::{Frame, Gauge, Replay, Scene};

pub fn replay(replay: &Replay) -> Result<()> {
    let mut known = BTreeSet::new();
    for symbol in replay.legend.iter().map(|look| look.symbol) {
        ensure!(
            symbol.is_ascii_graphic(),
            "the symbol {symbol:?} is not a visible ASCII character"
        );
        ensure!(known.insert(symbol), "the legend has {symbol:?} twice");
    }
    ensure!(!replay.scenes.is_empty(), "it has no scene");
    let mut scenes = replay.scenes.iter().zip(1..);
    scenes.try_for_each(|(it, number)| scene(it, &known).with_context(|| format!("scene {number}")))
}

fn scene(scene: &Scene, known: &BTreeSet<char>) -> Result<()> {
    let [_, columns] = scene.sides();
    for (row, number) in scene.board.iter().zip(1..) {
        ensure!(!row.is_empty() && row.is_ascii(), "row {number} is empty or not ASCII");
        ensure!(row.len() == columns, "row {number} is not as long as row 1");
    }
    if let Some(symbol) = scene.symbols().difference(known).next() {
        bail!("the legend lacks {symbol:?}");
    }
    for gauge in &scene.gauges {
        // A range that runs backwards does not even hold its own start.
        [gauge.range[0]].into_iter().chain(gauge.goal).try_for_each(|it| level(gauge, it))?;
    }
    ensure!(!scene.frames.is_empty(), "it has no frame");
    let mut frames = scene.frames.iter().zip(1..);
    frames.try_for_each(|(it, number)| frame(it, scene).with_context(|| format!("frame {number}")))
}

fn frame(frame: &Frame, scene: &Scene) -> Result<()> {
    let [rows, columns] = scene.sides();
    for &[row, column, length] in frame.paint.iter().flat_map(|paint| &paint.runs) {
        ensure!(
            (1..=rows).contains(&row)
                && (1..=columns).contains(&column)
                && length <= columns + 1 - column,
            "the run [{row}, {column}, {length}] is off the board of {rows} by {columns}"
        );
    }
    ensure!(frame.pieces.iter().all(|piece| !piece.route.is_empty()), "a route is empty");
    for &[row, column] in frame.pieces.iter().flat_map(|piece| &piece.route).chain(&frame.focus) {
        ensure!(
            rows > 0 && row <= rows + 1 && column <= columns + 1,
            "the place [{row}, {column}] is off the board of {rows} by {columns}"
        );
    }
    ensure!(frame.levels.len() == scene.gauges.len(), "it needs one level for each gauge");
    for (index, value) in frame.levels.iter().copied().enumerate().chain(frame.marks.clone()) {
        level(
            scene.gauges.get(index).with_context(|| format!("there is no gauge {index}"))?,
            value,
        )?;
    }
    Ok(())
}

fn level(&Gauge { ref name, range: [low, high], .. }: &Gauge, level: u32) -> Result<()> {
    ensure!((low..=high).contains(&level), "{level} is off the gauge {name:?}, {low} to {high}");
    Ok(())
}
