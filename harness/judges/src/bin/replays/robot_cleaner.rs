//! The robot tours the dirty cells in the best order.

use judges::replay::{Colour::*, Figure, Look, Replay, Scene, counted, span, stretches, waves};
use judges::{Cell, Grid};

use crate::{CLEAN, DIRTY, FURNITURE, ROBOT, distances, shortest_tour, stops};

const CLEANED: u8 = b'c';
const TRACK: u8 = b'+';
const REACHED: u8 = b'~';
const CUT_OFF: u8 = b'!';
const LEGEND: &[Look] = &[
    Look::new(CLEAN, "clean", Figure::Floor, Grey),
    Look::new(FURNITURE, "furniture", Figure::Wall, Grey),
    Look::new(DIRTY, "dirty", Figure::Diamond, Yellow),
    Look::new(CLEANED, "cleaned", Figure::Outline, Green),
    Look::new(ROBOT, "robot", Figure::Disc, Cyan),
    Look::new(TRACK, "its track", Figure::Line, Cyan),
    Look::new(REACHED, "the robot can get here", Figure::Wash, Cyan),
    Look::new(CUT_OFF, "dirt out of reach", Figure::Tile, Red),
];

pub fn replay(rooms: &[Grid]) -> Replay {
    Replay { legend: LEGEND, scenes: rooms.iter().map(scene).collect() }
}

fn scene(room: &Grid) -> Scene {
    let mut scene = Scene::on(room.without(&[ROBOT], CLEAN));
    let stops = stops(room);
    let robot = stops[0];
    if stops.len() == 1 {
        scene
            .frame("Nothing is dirty, so the robot stays put. The answer is 0.")
            .piece(ROBOT, robot);
        return scene;
    }
    let task = format!(
        "The robot has {} to clean. It takes a shortest walk from each to the next, so only their \
         order is left to choose.",
        counted(stops.len() - 1, "dirty cell")
    );
    scene.frame(task).piece(ROBOT, robot);
    match distances(room) {
        Some(distances) => {
            let order = shortest_tour(&distances).order.into_iter().map(|stop| stops[stop]);
            tour(&mut scene, room, &Vec::from_iter(order));
        }
        None => give_up(&mut scene, room, robot),
    }
    scene
}

fn tour(scene: &mut Scene, room: &Grid, order: &[Cell]) {
    let mut track = vec![order[0]];
    for leg in order.windows(2) {
        let walk = room.walk(&leg[..1], FURNITURE).path(leg[1]).expect("every stop can be reached");
        track.extend(&walk[1..]);
    }
    // Dirt on the way to another stop is cleaned there and then.
    let cleans =
        |step: usize| room[track[step + 1]] == DIRTY && !track[..=step].contains(&track[step + 1]);
    let (moves, mut left) = (track.len() - 1, order.len() - 1);
    for stretch in stretches(moves, cleans) {
        let (to, cleaned) = (track[stretch.end], cleans(stretch.end - 1));
        left -= usize::from(cleaned);
        let mut caption = format!("{}: to {to}", span("Move", &stretch));
        caption += &match (cleaned, left) {
            (false, _) => ".".into(),
            (true, 0) => {
                format!(", the last dirty cell. No order is shorter. The answer is {moves}.")
            }
            (true, _) => {
                format!(", which is now clean. That leaves {}.", counted(left, "dirty cell"))
            }
        };
        let route = track[stretch.start..=stretch.end].iter().copied();
        scene.frame(caption).paint(CLEANED, cleaned.then_some(to)).moving(
            ROBOT,
            route,
            Some(TRACK),
        );
    }
}

fn give_up(scene: &mut Scene, room: &Grid, robot: Cell) {
    let walk = room.walk(&[robot], FURNITURE);
    let mut covered = 1;
    for (moves, cells) in waves(walk.reached()) {
        covered += cells.len();
        let moves = counted(moves, "move");
        let frame = scene.frame(format!("Within {moves}, the robot can be on {covered} cells."));
        frame.paint(REACHED, cells.into_iter().filter(|&cell| room[cell] == CLEAN));
        frame.piece(ROBOT, robot);
    }
    let cut_off: Vec<Cell> = room.find(DIRTY).filter(|&cell| walk.cost(cell).is_none()).collect();
    let caption = format!(
        "No solution: the robot can reach {}, and furniture cuts it off from {}. The answer is -1.",
        counted(covered, "cell"),
        counted(cut_off.len(), "dirty cell"),
    );
    scene.frame(caption).focus(cut_off[0]).paint(CUT_OFF, cut_off).piece(ROBOT, robot);
}
