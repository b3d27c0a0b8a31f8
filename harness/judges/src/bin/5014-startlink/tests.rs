use super::*;

/// Whether some sequence of exactly so many `presses` leads from `floor` to the goal.
fn arrives(lift: &Lift, floor: i64, presses: usize) -> bool {
    let exists = 1 <= floor && floor <= lift.floors as i64;
    let Some(left) = presses.checked_sub(1) else { return floor == lift.goal as i64 };
    exists && [lift.up as i64, -(lift.down as i64)].iter().any(|by| arrives(lift, floor + by, left))
}

#[test]
fn the_reference_agrees_with_trying_every_sequence() {
    for floors in 1..=9 {
        let pairs = |low, high| (low..=high).flat_map(move |a| (low..=high).map(move |b| (a, b)));
        for (start, goal) in pairs(1, floors) {
            for (up, down) in pairs(0, floors + 1) {
                let lift = Lift { floors, start, goal, up, down };
                let fewest = (0..floors).find(|&presses| arrives(&lift, start as i64, presses));
                let expected =
                    fewest.map_or("use the stairs".into(), |presses| presses.to_string());
                assert_eq!(
                    Lift::solve(&lift),
                    expected + "\n",
                    "{floors} {start} {goal} {up} {down}"
                );
            }
        }
    }
}
