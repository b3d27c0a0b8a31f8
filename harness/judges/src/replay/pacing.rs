//! Divides a long solution among few frames, and counts its moves in words.

use std::ops::Range;

use crate::{Cell, say};

/// A way of up to so many moves gets a frame for each.
const MOST_STRETCHES: usize = 60;
const MOST_WAVES: usize = 8;

/// Divides the moves `0..moves` among frames. A move for which `ends_frame` holds is the last of
/// its frame.
pub fn stretches(moves: usize, ends_frame: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let longest = moves.div_ceil(MOST_STRETCHES);
    let (mut stretches, mut start) = (Vec::new(), 0);
    for end in 1..=moves {
        if end == moves || end - start == longest || ends_frame(end - 1) {
            stretches.push(start..end);
            start = end;
        }
    }
    stretches
}

/// Divides what a search reached, cheapest first, among frames. Each wave is a cost, and the cells
/// within it that no earlier wave has. The starts are left out.
pub fn waves(reached: impl IntoIterator<Item = (Cell, usize)>) -> Vec<(usize, Vec<Cell>)> {
    let reached: Vec<_> = reached.into_iter().filter(|&(_, cost)| cost > 0).collect();
    let depth = reached.last().map_or(1, |&(_, cost)| cost.div_ceil(MOST_WAVES));
    let waves = reached.chunk_by(|a, b| a.1.div_ceil(depth) == b.1.div_ceil(depth));
    waves.map(|wave| (wave[wave.len() - 1].1, wave.iter().map(|it| it.0).collect())).collect()
}

/// `1 door`, `2 doors`, `2 presses`. Korean has no plural, so it takes the bare number.
pub fn counted(amount: usize, noun: &str) -> String {
    format!("{amount} {}", if amount == 1 { noun.into() } else { plural(noun) })
}

/// `Move 3` for `2..3`, and `Moves 3 to 7` for `2..7`.
pub fn span(noun: &str, moves: &Range<usize>) -> String {
    match moves.len() {
        1 => format!("{noun} {}", moves.end),
        _ => format!("{} {} to {}", plural(noun), moves.start + 1, moves.end),
    }
}

/// [`span`] in the user's language: in Korean, `3번째 이동` and `3~7번째 이동`.
pub fn local_span(english_noun: &str, korean_noun: &str, moves: &Range<usize>) -> String {
    let (english, first, last) = (span(english_noun, moves), moves.start + 1, moves.end);
    match moves.len() {
        1 => say!("{english}", "{last}번째 {korean_noun}"),
        _ => say!("{english}", "{first}~{last}번째 {korean_noun}"),
    }
}

fn plural(noun: &str) -> String {
    format!("{noun}{}", if noun.ends_with('s') { "es" } else { "s" })
}
