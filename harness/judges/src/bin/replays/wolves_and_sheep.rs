//! Fences go up round the sheep, and the wolves roam as far as they can.

use judges::replay::{Colour::*, Figure, Look, Replay, Scene, counted, waves};
use judges::{Cell, Grid};

use crate::{EMPTY, FENCE, SHEEP, WOLF, hunt};

const ROAMED: u8 = b'~';
const CAUGHT: u8 = b'X';
const LEGEND: &[Look] = &[
    Look::new(EMPTY, "empty", Figure::Floor, Grey),
    Look::new(SHEEP, "sheep", Figure::Disc, Cyan),
    Look::new(WOLF, "wolf", Figure::Diamond, Red),
    Look::new(FENCE, "fence", Figure::Tile, Yellow),
    Look::new(ROAMED, "a wolf can get here", Figure::Wash, Red),
    Look::new(CAUGHT, "sheep that a wolf reaches", Figure::Outline, Magenta),
];

/// The reference pens the wolves. Penning the sheep is just as right, and leaves more to watch.
pub fn replay(pasture: &Grid) -> Replay {
    let mut scene = Scene::on(pasture.clone());
    let wolves: Vec<Cell> = pasture.find(WOLF).collect();
    scene.frame("Fences go on empty cells. They have to keep every wolf from every sheep.");

    let mut fenced = pasture.clone();
    for cell in pasture.find(SHEEP).flat_map(|sheep| pasture.neighbours(sheep)) {
        if pasture[cell] == EMPTY {
            fenced[cell] = FENCE;
        }
    }
    let fences = counted(fenced.find(FENCE).count(), "fence");
    let frame = scene.frame(format!(
        "Any number of fences is allowed, so put one on every empty cell beside a sheep: {fences}."
    ));
    frame.paint(FENCE, fenced.find(FENCE));
    if let Some(first) = fenced.find(FENCE).next() {
        frame.focus(first);
    }

    let mut roamed = 0;
    for (steps, cells) in waves(fenced.walk(&wolves, FENCE).reached()) {
        let focus = cells[cells.len() - 1];
        let (sheep, empty): (Vec<Cell>, _) = cells.iter().partition(|&&it| fenced[it] == SHEEP);
        roamed += empty.len();
        let (steps, cells) = (counted(steps, "step"), counted(roamed, "empty cell"));
        let caught = if sheep.is_empty() { "" } else { ", and gets to a sheep" };
        let frame = scene.frame(format!("Within {steps}, the pack covers {cells}{caught}."));
        frame.paint(ROAMED, empty).paint(CAUGHT, sheep).focus(focus);
    }

    match hunt(&fenced).as_deref() {
        Some(&[wolf, sheep]) => {
            let caption = format!(
                "No solution: the wolf at {wolf} touches the sheep at {sheep}, and no fence fits \
                 between them. The answer is 0."
            );
            scene.frame(caption).paint(ROAMED, [wolf]).moving(WOLF, [wolf, sheep], None);
        }
        Some(_) => unreachable!("only a wolf beside a sheep gets past its fences"),
        None => {
            let why = match wolves[..] {
                [] => "There is no wolf",
                _ => "The pack gets no farther, and has reached no sheep",
            };
            scene.frame(format!("{why}, so this fencing works. The answer is 1."));
        }
    }
    Replay { legend: LEGEND, scenes: vec![scene] }
}
