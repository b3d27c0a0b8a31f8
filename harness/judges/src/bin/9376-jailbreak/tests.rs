use super::*;

/// Whether both prisoners get out when the doors that are not in `opened` count as walls.
fn frees_both(map: &Grid, opened: u32) -> bool {
    let mut after = map.clone();
    for (bit, door) in map.find(DOOR).enumerate() {
        after[door] = if opened >> bit & 1 == 1 { EMPTY } else { WALL };
    }
    let town = after.framed(EMPTY);
    let from_outside = town.walk(&[Cell::default()], WALL);
    town.find(PRISONER).all(|prisoner| from_outside.cost(prisoner).is_some())
}

#[test]
fn the_reference_agrees_with_opening_every_set_of_doors() {
    let mut answers = std::collections::BTreeSet::new();
    for seed in 0..600 {
        let dice = &mut Dice::new(seed, 15);
        let mut map = match seed % 3 {
            0 => noise(dice, Dice::sides, 40, 70),
            1 => walled(dice, Dice::maze, 2, 60),
            _ => walled(dice, Dice::rooms, 3, 50),
        };
        imprison(dice, &mut map);
        let doors = map.find(DOOR).count();
        if doors <= 9 {
            let enough = (0..1 << doors).filter(|&opened| frees_both(&map, opened));
            let fewest = enough.map(u32::count_ones).min().unwrap() as usize;
            let prisoners = Vec::from_iter(map.find(PRISONER)).try_into().unwrap();
            let prison = Prison { map, prisoners };
            assert_eq!(escape(&prison).doors, fewest, "{}", prison.map);
            answers.insert(fewest);
        }
    }
    assert!(answers.is_superset(&(0..=6).collect()), "the prisons vary: {answers:?}");
}
