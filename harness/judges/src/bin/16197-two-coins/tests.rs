use super::*;

/// Tries every sequence of up to `presses` buttons, on the text of the board.
fn can_win(rows: &[&[u8]], coins: [(i32, i32); 2], presses: usize) -> bool {
    let at = |(y, x): (i32, i32)| rows.get(y as usize).and_then(|row| row.get(x as usize));
    match coins.map(|coin| at(coin).is_some()) {
        [true, true] if presses > 0 => [(0, 1), (1, 0), (0, -1), (-1, 0)].iter().any(|(dy, dx)| {
            let moved = coins.map(|(y, x)| match at((y + dy, x + dx)) {
                Some(b'#') => (y, x),
                _ => (y + dy, x + dx),
            });
            moved != coins && can_win(rows, moved, presses - 1)
        }),
        [first, second] => first != second,
    }
}

#[test]
fn the_reference_agrees_with_trying_every_sequence() {
    let mut answers = std::collections::BTreeSet::new();
    for seed in 0..150 {
        let dice = &mut Dice::new(seed, 5);
        let input = match seed % 3 {
            0 => noise(dice, Dice::sides),
            1 => twins(dice),
            _ => deep(dice, maze, 3..=12),
        };
        let game = TwoCoins::parse(&input).unwrap();
        let rows: Vec<&[u8]> = input.lines().skip(1).map(str::as_bytes).collect();
        let coins = game.coins.map(|coin| (coin.row as i32, coin.column as i32));
        let fewest = (1..=10).find(|&presses| can_win(&rows, coins, presses as usize));
        assert_eq!(TwoCoins::solve(&game), format!("{}\n", fewest.unwrap_or(-1)), "{input}");
        answers.insert(fewest);
    }
    assert_eq!(answers.len(), 11, "every answer comes up");
}
