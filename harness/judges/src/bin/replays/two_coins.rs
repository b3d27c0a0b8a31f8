//! The coins slide, press by press, until one falls.

use std::collections::BTreeSet;

use judges::replay::{Colour::*, Figure, Look, Place, Replay, Scene, counted};
use judges::{Cell, Step};

use crate::{COIN, Coins, EMPTY, MOST_PRESSES, TwoCoins, WALL, play, press};

const COINS: [u8; 2] = *b"12";
const REACHED: u8 = b'~';
const LEGEND: &[Look] = &[
    Look::new(EMPTY, "empty", Figure::Floor, Grey),
    Look::new(WALL, "wall", Figure::Wall, Grey),
    Look::new(COINS[0], "coin 1", Figure::Disc, Yellow),
    Look::new(COINS[1], "coin 2", Figure::Disc, Cyan),
    Look::new(REACHED, "a coin can get here", Figure::Wash, Green),
];

pub fn replay(game: &TwoCoins) -> Replay {
    let mut scene = Scene::on(game.board.without(&[COIN], EMPTY));
    let search = play(&game.board, game.coins);
    let win = search.goal().and_then(|goal| search.path(goal)).unwrap_or_default();
    let presses = win.len().saturating_sub(1);
    let outlook = match presses {
        ..=MOST_PRESSES => String::new(),
        _ => format!(" Here that takes {presses} presses, which is too many."),
    };
    let task = format!(
        "A press moves both coins. Exactly one has to fall off, within {MOST_PRESSES} presses."
    );
    scene.frame(task + &outlook).piece(COINS[0], game.coins[0]).piece(COINS[1], game.coins[1]);
    for (done, pair) in win.windows(2).enumerate() {
        show_press(&mut scene, game, done + 1, [pair[0], pair[1]]);
    }
    if (1..=MOST_PRESSES).contains(&presses) {
        return Replay { legend: LEGEND, scenes: vec![scene] };
    }

    let in_time = search.reached().filter(|&(_, cost)| win.is_empty() || cost <= MOST_PRESSES);
    let placements: Vec<[Cell; 2]> = in_time.filter_map(|([a, b], _)| Some([a?, b?])).collect();
    let reason = if !win.is_empty() {
        format!(
            "No solution in {MOST_PRESSES} presses, which get the coins only to the marked cells. \
             It takes {presses}."
        )
    } else {
        let fall = match search.cost([None, None]) {
            Some(_) => "whenever one falls, so does the other",
            None => "neither can ever fall",
        };
        let placements = counted(placements.len(), "placement");
        format!("No solution: the pair can reach {placements}, on the marked cells, and {fall}.")
    };
    let frame = scene.frame(reason + " The answer is -1.");
    frame.paint(REACHED, BTreeSet::from_iter(placements.into_iter().flatten()));
    frame.piece(COINS[0], game.coins[0]).piece(COINS[1], game.coins[1]);
    Replay { legend: LEGEND, scenes: vec![scene] }
}

fn show_press(scene: &mut Scene, game: &TwoCoins, number: usize, [before, after]: [Coins; 2]) {
    let button = Step::SIDES.into_iter().find(|&it| press(&game.board, before, it) == after);
    let button = button.expect("a press leads to the next state");
    let [first, second] = [0, 1].map(|coin| match after[coin] {
        None => format!("coin {} falls off", coin + 1),
        same if same == before[coin] => format!("a wall holds coin {}", coin + 1),
        Some(_) => format!("coin {} slides", coin + 1),
    });
    let mut caption = format!("Press {number}, {}: {first} and {second}.", button.name());
    if after.contains(&None) && number <= MOST_PRESSES {
        caption += &format!(" No fewer presses do it. The answer is {number}.");
    }
    let frame = scene.frame(caption);
    for coin in 0..2 {
        let from = before[coin].expect("the game ends when a coin falls");
        let to = after[coin].map_or(Place::beside(from, button), Place::from);
        frame.moving(COINS[coin], [from.into(), to], None);
    }
}
