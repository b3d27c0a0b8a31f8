use super::*;

/// Tries every route that visits no cell twice, telling moves apart by their length.
fn fewest_actions(field: &mut Grid, at: Cell, jumps: usize) -> Option<i32> {
    if field.cells().last() == Some(at) {
        return Some(0);
    }
    field[at] = OBSTACLE;
    let routes = field.cells().filter_map(|next| {
        let left = match at.row.abs_diff(next.row).pow(2) + at.column.abs_diff(next.column).pow(2) {
            1 if field[next] == FLAT => jumps,
            5 if field[next] == FLAT => jumps.checked_sub(1)?,
            _ => return None,
        };
        Some(fewest_actions(field, next, left)? + 1)
    });
    let fewest = routes.min();
    field[at] = FLAT;
    fewest
}

#[test]
fn the_reference_agrees_with_trying_every_route() {
    for seed in 0..1500 {
        let mut dice = Dice::new(seed, 0);
        let (sides, jumps) = ([dice.between(1, 5), dice.between(1, 5)], dice.between(0, 4));
        let mut field = with_flat_ends(dice.noise(sides, TERRAIN, 60));
        let expected = fewest_actions(&mut field, START, jumps).unwrap_or(-1);
        let journey = Journey { jumps, field };
        assert_eq!(Journey::solve(&journey), format!("{expected}\n"), "{jumps}\n{}", journey.field);
    }
}
