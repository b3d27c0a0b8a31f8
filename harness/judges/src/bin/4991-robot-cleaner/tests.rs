use super::*;
use judges::{Language, testing};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// Plays every sequence of steps at once, as the set of (robot, dirt left) that they lead to.
fn fewest_steps(room: &Grid) -> Option<i32> {
    let mut states = BTreeSet::from([(room.find(ROBOT).next()?, Vec::from_iter(room.find(DIRTY)))]);
    for steps in 0.. {
        if states.iter().any(|(_, dirt)| dirt.is_empty()) {
            return Some(steps);
        }
        let before = states.clone();
        for (robot, dirt) in &before {
            for next in room.neighbours(*robot).filter(|&next| room[next] != FURNITURE) {
                states.insert((next, dirt.iter().copied().filter(|&cell| cell != next).collect()));
            }
        }
        if states == before {
            break;
        }
    }
    None
}

#[test]
fn the_reference_agrees_with_playing_every_step() {
    for seed in 0..1000 {
        let mut dice = Dice::new(seed, 0);
        let sides = [dice.between(1, 4), dice.between(1, 5)];
        let mut room = dice.noise(sides, TERRAIN, 25);
        let pieces = dice.between(1, 6).min(room.area());
        dice.place(&mut room, &b"o*****"[..pieces], CLEAN);
        let expected = format!("{}\n", fewest_steps(&room).unwrap_or(-1));
        assert_eq!(RobotCleaner::solve(&vec![room.clone()]), expected, "{room}");
    }
}

#[test]
fn bounds_gives_the_extremes_over_all_cases() {
    let bound = |name, min, max: Option<u8>, lowest, highest| json!({ "name": name, "min": min, "max": max, "lowest": lowest, "highest": highest });
    for (language, dirty_cells, rooms) in [
        (Language::English, "the number of dirty cells", "the number of rooms"),
        (Language::Korean, "더러운 칸의 개수", "방의 개수"),
    ] {
        let expected = json!([
            bound("w", 1, Some(20), 1, 3),
            bound("h", 1, Some(20), 1, 2),
            bound(dirty_cells, 0, Some(10), 0, 2),
            bound(rooms, 1, None, 2, 2),
        ]);
        let input = "3 1\n*o*\n1 2\no\n.\n0 0\n";
        let bounds = language.speak(|| testing::run::<RobotCleaner>(&["bounds"], input)).success();
        assert_eq!(serde_json::from_str::<Value>(&bounds).unwrap(), expected);
    }
}
