//! The beam leaves one door, and a mirror is set at each of its bends.

use judges::Step;
use judges::replay::{Colour::*, Figure, Look, Replay, Scene, counted, span, stretches};

use crate::{Beam, DOOR, EMPTY, House, SPOT, WALL, shine};

const LIGHT: u8 = b'@';
const BEAM: u8 = b'+';
const RISING: u8 = b'/';
const FALLING: u8 = b'\\';
const LEGEND: &[Look] = &[
    Look::new(EMPTY, "empty", Figure::Floor, Grey),
    Look::new(WALL, "wall", Figure::Wall, Grey),
    Look::new(DOOR, "door", Figure::Tile, Green),
    Look::new(SPOT, "spot for a mirror", Figure::Ring, Blue),
    Look::new(RISING, "mirror", Figure::Slash, Magenta),
    Look::new(FALLING, "mirror", Figure::Backslash, Magenta),
    Look::new(LIGHT, "light", Figure::Disc, Yellow),
    Look::new(BEAM, "beam", Figure::Line, Yellow),
];

pub fn replay(&House { ref plan, doors: [from, to] }: &House) -> Replay {
    let light = shine(plan, from);
    let arrival = light.reached().find(|&((cell, _), _)| cell == to);
    let beam = arrival.and_then(|(beam, _)| light.path(beam)).expect("the doors see each other");
    let bends: Vec<usize> = (1..beam.len()).filter(|&at| beam[at].1 != beam[at - 1].1).collect();
    let cells = |part: &[Beam]| Vec::from_iter(part.iter().map(|&(cell, _)| cell));
    let heading = |at: usize| Step::SIDES[beam[at].1].name();

    let mut scene = Scene::on(plan.clone());
    let task = format!(
        "Going straight is free, even through a spot, and each turn costs a mirror. The light \
         leaves the door at {from}, heading {}.",
        heading(0)
    );
    scene.frame(task).focus(from);
    let mut at = 0;
    for mirrors in stretches(bends.len(), |_| false) {
        let last = bends[mirrors.end - 1];
        let caption = format!(
            "{}: {}at {}, the beam heading {} turns to head {}.",
            span("Mirror", &mirrors),
            if mirrors.len() == 1 { "" } else { "at the last of them, " },
            beam[last].0,
            heading(last - 1),
            heading(last),
        );
        let frame = scene.frame(caption);
        for &bend in &bends[mirrors] {
            frame.paint(mirror(beam[bend - 1].1, beam[bend].1), [beam[bend].0]);
        }
        // One cell past the mirror, so that the light does not hide it.
        frame.moving(LIGHT, cells(&beam[at..=last + 1]), Some(BEAM));
        at = last + 1;
    }
    let caption = format!(
        "The beam reaches the door at {to} with {}, and no beam does with fewer. The answer is {}.",
        counted(bends.len(), "mirror"),
        bends.len()
    );
    scene.frame(caption).moving(LIGHT, cells(&beam[at..]), Some(BEAM));
    Replay { legend: LEGEND, scenes: vec![scene] }
}

/// `/` swaps up with right and down with left, which are the headings 0 with 1 and 2 with 3.
fn mirror(arriving: usize, leaving: usize) -> u8 {
    if arriving / 2 == leaving / 2 { RISING } else { FALLING }
}
