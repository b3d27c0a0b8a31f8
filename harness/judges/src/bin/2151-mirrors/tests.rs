use super::*;

/// Follows the light through real mirrors, `/` and `\`, until it hits something or leaves.
fn sees(plan: &Grid, [from, to]: [Cell; 2], mut way: Step) -> bool {
    let mut at = from;
    while let Some(next) = plan.step(at, way) {
        match plan[next] {
            WALL | DOOR => return next == to,
            b'/' => way = Step::new(-way.right, -way.down),
            b'\\' => way = Step::new(way.right, way.down),
            _ => {}
        }
        at = next;
    }
    false
}

#[test]
fn the_reference_agrees_with_trying_every_way_to_set_mirrors() {
    let mut answers = std::collections::BTreeSet::new();
    for seed in 0..500 {
        let mut dice = Dice::new(seed, 0);
        let side = dice.between(3, 4);
        let mut plan = dice.noise([side, side], TERRAIN, 25);
        dice.place(&mut plan, b"##!!!!!!", EMPTY);
        let doors = Vec::from_iter(plan.find(DOOR)).try_into().unwrap();
        let settings = (0..3_usize.pow(6)).filter_map(|setting| {
            let mut set = plan.clone();
            for (digit, spot) in (0..).zip(plan.find(SPOT)) {
                set[spot] = b"./\\"[setting / 3_usize.pow(digit) % 3];
            }
            let works = Step::SIDES.iter().any(|&way| sees(&set, doors, way));
            works.then(|| 6 - plan.find(SPOT).filter(|&spot| set[spot] == b'.').count())
        });
        let (fewest, house) = (settings.min(), House { plan, doors });
        assert_eq!(fewest_mirrors(&house), fewest, "{}", house.plan);
        answers.insert(fewest);
    }
    assert!(answers.contains(&None) && answers.contains(&Some(4)), "houses vary: {answers:?}");
}
