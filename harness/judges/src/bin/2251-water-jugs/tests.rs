use super::*;

/// Follows every pour, a litre at a time.
fn spill(capacities: Litres, water: Litres, seen: &mut BTreeSet<Litres>) {
    if !seen.insert(water) {
        return;
    }
    for (from, to) in (0..9).map(|pair| (pair / 3, pair % 3)).filter(|(from, to)| from != to) {
        let mut next = water;
        while next[from] > 0 && next[to] < capacities[to] {
            (next[from], next[to]) = (next[from] - 1, next[to] + 1);
        }
        spill(capacities, next, seen);
    }
}

#[test]
fn the_reference_agrees_with_following_every_pour() {
    for digits in 0..1000 {
        let capacities = [100, 10, 1].map(|place| digits / place % 10 + 1);
        let (c, mut seen) = (capacities[2], BTreeSet::new());
        spill(capacities, [0, 0, c], &mut seen);
        let expected: Vec<usize> =
            (0..=c).filter(|&left| seen.contains(&[0, c - left, left])).collect();
        let answer = WaterJugs::solve(&capacities);
        let found: Vec<usize> =
            answer.trim_end().split(' ').map(|word| word.parse().unwrap()).collect();
        assert_eq!(found, expected, "{capacities:?}");
    }
}
