use super::*;

/// Tries every sequence of up to so many `tilts` on the board's text, the leading marble first.
fn can_win(board: &[u8], width: isize, tilts: usize) -> bool {
    let wins = |way: isize| {
        let mut next = board.to_vec();
        let mut marbles: Vec<_> = (0..next.len()).filter(|&at| b"RB".contains(&next[at])).collect();
        if way > 0 {
            marbles.reverse();
        }
        for mut at in marbles {
            let marble = std::mem::replace(&mut next[at], b'.');
            while next[at.wrapping_add_signed(way)] == b'.' {
                at = at.wrapping_add_signed(way);
            }
            if next[at.wrapping_add_signed(way)] != b'O' {
                next[at] = marble;
            }
        }
        let in_play = next.contains(&b'B') && next != board;
        in_play && (!next.contains(&b'R') || can_win(&next, width, tilts - 1))
    };
    tilts > 0 && [1, -1, width, -width].into_iter().any(wins)
}

#[test]
fn the_reference_agrees_with_trying_every_sequence() {
    let mut answers = std::collections::BTreeSet::new();
    for seed in 0..75 {
        let dice = &mut Dice::new(seed, 10);
        let board = match seed % 3 {
            0 => noise(dice, Dice::sides, 20),
            1 => tangled(dice),
            _ => corridor(dice, 8 + seed as usize % 4),
        };
        let (rows, width) = (board.to_string(), board.sides()[1] as isize + 1);
        let fewest = (1..=10).find(|&tilts| can_win(rows.as_bytes(), width, tilts as usize));
        assert_eq!(MarbleEscape::solve(&board), format!("{}\n", fewest.unwrap_or(-1)), "{board}");
        answers.insert(fewest);
    }
    assert_eq!(answers.len(), 11, "every answer comes up");
}
