//! One prisoner walks out and then the other, who finds some doors open already.

use judges::replay::{Colour::*, Figure, Look, Place, Replay, Scene, counted, span, stretches};
use judges::{Cell, Grid, Step};

use crate::{DOOR, EMPTY, Escape, PRISONER, Prison, WALL, escape};

const PRISONERS: [u8; 2] = *b"12";
const TRAILS: [u8; 2] = *b"+:";
const OPENED: u8 = b'/';
const LEGEND: &[Look] = &[
    Look::new(EMPTY, "empty", Figure::Floor, Grey),
    Look::new(WALL, "wall", Figure::Wall, Grey),
    Look::new(DOOR, "shut door", Figure::Tile, Yellow),
    Look::new(OPENED, "opened door", Figure::Outline, Green),
    Look::new(PRISONERS[0], "prisoner 1", Figure::Disc, Cyan),
    Look::new(TRAILS[0], "route of 1", Figure::Line, Cyan),
    Look::new(PRISONERS[1], "prisoner 2", Figure::Disc, Magenta),
    Look::new(TRAILS[1], "route of 2", Figure::Dots, Magenta),
];

fn scene(prison: &Prison) -> Scene {
    let Escape { routes, alone, .. } = escape(prison);
    let mut map = prison.map.without(&[PRISONER], EMPTY);
    let mut scene = Scene::on(map.clone());
    let mut places = prison.prisoners.map(Place::from);
    let task = format!(
        "Both prisoners have to get out, and an opened door stays open. Alone, prisoner 1 would \
         need {} and prisoner 2 would need {}.",
        counted(alone[0], "door"),
        alone[1]
    );
    scene
        .frame(task)
        .piece(PRISONERS[0], places[0])
        .piece(PRISONERS[1], places[1])
        .focus(places[0]);

    let (mut opened, mut shared) = (0, 0);
    for (walker, route) in routes.iter().enumerate() {
        let (name, other) = (walker + 1, 1 - walker);
        let shut: Vec<usize> = (0..route.len()).filter(|&at| map[route[at]] == DOOR).collect();
        shared += route.iter().filter(|&&cell| map[cell] == OPENED).count();
        let mut at = 0;
        for stretch in stretches(shut.len(), |_| false) {
            let doors = Vec::from_iter(shut[stretch.clone()].iter().map(|&at| route[at]));
            let walk = &route[at..=shut[stretch.end - 1]];
            let caption = format!(
                "{}: prisoner {name} {}opens {} at {}.",
                span("Door", &(opened..opened + doors.len())),
                free_doors(&map, &walk[1..]),
                if doors.len() == 1 { "the one" } else { "them all, the last" },
                doors[doors.len() - 1],
            );
            (at, opened) = (shut[stretch.end - 1], opened + doors.len());
            doors.iter().for_each(|&door| map[door] = OPENED);
            let frame = scene.frame(caption).paint(OPENED, doors);
            frame.piece(PRISONERS[other], places[other]);
            frame.moving(PRISONERS[walker], walk.iter().copied(), Some(TRAILS[walker]));
        }
        places[walker] = outside(&map, route[route.len() - 1]);
        let caption = format!("Prisoner {name} {}walks out.", free_doors(&map, &route[at + 1..]));
        let walk = route[at..].iter().map(|&cell| cell.into()).chain([places[walker]]);
        let frame = scene.frame(caption).piece(PRISONERS[other], places[other]);
        frame.moving(PRISONERS[walker], walk, Some(TRAILS[walker]));
    }

    let why = match shared {
        0 => "Sharing a door would save nothing here, so each takes a cheapest way of their own"
            .into(),
        _ => format!("The routes share {}, and a shared door counts once", counted(shared, "door")),
    };
    let frame = scene.frame(format!("Both are out. {why}. The answer is {opened}."));
    frame.piece(PRISONERS[0], places[0]).piece(PRISONERS[1], places[1]);
    scene
}

pub fn replay(prisons: &[Prison]) -> Replay {
    Replay { legend: LEGEND, scenes: prisons.iter().map(scene).collect() }
}

/// The part of a caption about the doors on `walk` that the other prisoner has opened.
fn free_doors(map: &Grid, walk: &[Cell]) -> String {
    match walk.iter().filter(|&&cell| map[cell] == OPENED).count() {
        0 => String::new(),
        doors => format!("passes {} for free and ", counted(doors, "open door")),
    }
}

fn outside(map: &Grid, exit: Cell) -> Place {
    let out = Step::SIDES.into_iter().find(|&side| map.step(exit, side).is_none());
    Place::beside(exit, out.expect("a route ends on the border"))
}
