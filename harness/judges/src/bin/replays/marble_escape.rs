//! The marbles roll, tilt by tilt, until red drops.

use judges::replay::{Colour::*, Figure, Look, Replay, Scene, counted};
use judges::{Cell, Grid, Step};

use crate::{BLUE, EMPTY, HOLE, MOST_TILTS, Marbles, RED, WALL, play, tilt};

const MARBLES: [u8; 2] = [RED, BLUE];
const NAMES: [&str; 2] = ["red", "blue"];
const REACHED: u8 = b'~';
const LEGEND: &[Look] = &[
    Look::new(EMPTY, "empty", Figure::Floor, Grey),
    Look::new(WALL, "wall", Figure::Wall, Grey),
    Look::new(HOLE, "hole", Figure::Ring, Green),
    Look::new(RED, "red marble", Figure::Disc, Red),
    Look::new(BLUE, "blue marble", Figure::Disc, Blue),
    Look::new(REACHED, "red can stop here", Figure::Wash, Red),
];

pub fn replay(board: &Grid) -> Replay {
    let mut scene = Scene::on(board.without(&MARBLES, EMPTY));
    let [red, blue] = MARBLES.map(|marble| only(board, marble));
    let search = play(board);
    let win = search.goal().and_then(|goal| search.path(goal)).unwrap_or_default();
    let tilts = win.len().saturating_sub(1);
    let outlook = match tilts {
        ..=MOST_TILTS => String::new(),
        _ => format!(" Here that takes {tilts} tilts, which is too many."),
    };
    let task = format!(
        "A tilt rolls both marbles until they stop. Red has to drop within {MOST_TILTS} tilts, \
         and blue never."
    );
    scene.frame(task + &outlook).piece(RED, red).piece(BLUE, blue);
    for (done, pair) in win.windows(2).enumerate() {
        show_tilt(&mut scene, board, done + 1, [pair[0], pair[1]]);
    }
    if (1..=MOST_TILTS).contains(&tilts) {
        return Replay { legend: LEGEND, scenes: vec![scene] };
    }

    let in_time = search.reached().filter(|&(_, cost)| win.is_empty() || cost <= MOST_TILTS);
    let placements: Vec<Marbles> = in_time.map(|(marbles, _)| marbles).collect();
    let reason = if !win.is_empty() {
        format!(
            "No solution in {MOST_TILTS} tilts, which get red only to the marked cells. \
             It takes {tilts}."
        )
    } else {
        let red_drops =
            |&at: &Marbles| Step::SIDES.iter().any(|&it| tilt(board, at, it)[0].is_none());
        let drop = match placements.iter().any(red_drops) {
            true => "Whenever red drops, blue drops in the same tilt",
            false => "From none of them does red roll into the hole",
        };
        let placements = counted(placements.len(), "placement");
        format!(
            "No solution: without losing blue, the pair can reach {placements}, with red on the \
             marked cells. {drop}."
        )
    };
    let frame = scene.frame(reason + " The answer is -1.");
    frame.paint(REACHED, placements.iter().filter_map(|&[red, _]| red));
    frame.piece(RED, red).piece(BLUE, blue);
    Replay { legend: LEGEND, scenes: vec![scene] }
}

fn only(board: &Grid, symbol: u8) -> Cell {
    board.find(symbol).next().expect("the board has one of each")
}

fn show_tilt(scene: &mut Scene, board: &Grid, number: usize, [before, after]: [Marbles; 2]) {
    let way = Step::SIDES.into_iter().find(|&way| tilt(board, before, way) == after);
    let way = way.expect("a tilt leads to the next state");
    let routes =
        [0, 1].map(|marble| [before, after].map(|at| at[marble].unwrap_or(only(board, HOLE))));
    let [red, blue] = [0, 1].map(|marble| {
        let (name, [from, to]) = (NAMES[marble], routes[marble]);
        let cells = counted(from.row.abs_diff(to.row) + from.column.abs_diff(to.column), "cell");
        let stopper =
            if board.step(to, way) == after[1 - marble] { NAMES[1 - marble] } else { "a wall" };
        match after[marble] {
            None => format!("{name} rolls {cells} into the hole"),
            Some(_) if from == to => format!("{name} rests against {stopper}"),
            Some(_) => format!("{name} rolls {cells} until it meets {stopper}"),
        }
    });
    let mut caption = format!("Tilt {number}, {}: {red}, and {blue}.", way.name());
    if after[0].is_none() && number <= MOST_TILTS {
        caption += &format!(" No fewer tilts do it. The answer is {number}.");
    }
    scene.frame(caption).moving(RED, routes[0], None).moving(BLUE, routes[1], None);
}
