//! The monkey steps and jumps, and spends its jumps as it goes.

use judges::Cell;
use judges::replay::{Colour::*, Figure, Gauge, Look, Replay, Scene};
use judges::replay::{counted, span, stretches, waves};

use crate::{FLAT, Journey, Monkey, OBSTACLE, START, fewest_jumps, goal};

const MONKEY: u8 = b'M';
const GOAL: u8 = b'G';
const STEPS: u8 = b'+';
const JUMP: u8 = b'j';
const REACHED: u8 = b'~';
const LEGEND: &[Look] = &[
    Look::new(FLAT, "flat", Figure::Floor, Grey),
    Look::new(OBSTACLE, "obstacle", Figure::Wall, Grey),
    Look::new(GOAL, "goal", Figure::Outline, Green),
    Look::new(MONKEY, "monkey", Figure::Disc, Yellow),
    Look::new(STEPS, "steps", Figure::Line, Cyan),
    Look::new(JUMP, "jump", Figure::Dots, Magenta),
    Look::new(REACHED, "the monkey can get here", Figure::Wash, Cyan),
];

pub fn replay(journey: &Journey) -> Replay {
    let Journey { jumps, ref field } = *journey;
    let mut board = field.clone();
    board[goal(field)] = GOAL;
    let mut scene = Scene::on(board).with(Gauge::amount("jumps left", jumps));
    let task = format!(
        "The monkey has to get to the bottom right. An action is a step, or a knight's jump over \
         anything, with at most {}.",
        counted(jumps, "jump")
    );
    scene.frame(task).piece(MONKEY, START).levels([jumps]);

    let search = journey.search();
    match search.goal().and_then(|goal| search.path(goal)) {
        Some(way) => travel(&mut scene, jumps, &way),
        None => {
            // Cheapest first, so a cell's first state is the one with the fewest actions.
            let mut seen = vec![false; field.area()];
            let cells = search.reached().map(|((cell, _), actions)| (cell, actions));
            let first = |it: &(Cell, _)| !std::mem::replace(&mut seen[field.number(it.0)], true);
            give_up(&mut scene, journey, cells.filter(first));
        }
    }
    Replay { legend: LEGEND, scenes: vec![scene] }
}

fn travel(scene: &mut Scene, jumps: usize, way: &[Monkey]) {
    let actions = way.len() - 1;
    let is_jump = |action: usize| action < actions && way[action + 1].1 > way[action].1;
    for stretch in stretches(actions, |action| is_jump(action) || is_jump(action + 1)) {
        let (to, jumped) = way[stretch.end];
        let (verb, trail) = if is_jump(stretch.start) { ("jump", JUMP) } else { ("step", STEPS) };
        let verb = if stretch.len() > 1 { "walk" } else { verb };
        let left = counted(jumps - jumped, "jump");
        let caption = format!("{}: {verb} to {to}, with {left} left.", span("Action", &stretch));
        let route = way[stretch.start..=stretch.end].iter().map(|&(cell, _)| cell);
        scene.frame(caption).moving(MONKEY, route, Some(trail)).levels([jumps - jumped]);
    }
    let (goal, jumped) = way[actions];
    let caption = format!(
        "At the goal after {} and {}. A state is a cell and the jumps left, and the search finds \
         no shorter way through them. The answer is {actions}.",
        counted(actions - jumped, "step"),
        counted(jumped, "jump"),
    );
    scene.frame(caption).piece(MONKEY, goal).levels([jumps - jumped]);
}

fn give_up(scene: &mut Scene, journey: &Journey, reached: impl Iterator<Item = (Cell, usize)>) {
    let mut covered = 1;
    for (actions, cells) in waves(reached) {
        covered += cells.len();
        let actions = counted(actions, "action");
        let frame = scene.frame(format!("Within {actions}, the monkey can be on {covered} cells."));
        frame.focus(cells[cells.len() - 1]).paint(REACHED, cells);
        frame.piece(MONKEY, START).levels([journey.jumps]);
    }
    let remedy = match fewest_jumps(&journey.field) {
        Some(needed) => format!("It would take {}", counted(needed, "jump")),
        None => "No number of jumps would help".into(),
    };
    let caption = format!(
        "No solution: the monkey can reach {}, but not the goal. {remedy}. The answer is -1.",
        counted(covered, "cell")
    );
    scene.frame(caption).piece(MONKEY, START).levels([journey.jumps]);
}
