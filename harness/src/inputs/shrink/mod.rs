//! Makes a failing input smaller, knowing nothing of its problem but whether a candidate still fails.

mod cuts;

mod values;

use std::collections::HashSet;
use std::iter::successors;
use std::ops::Range;
use std::time::Instant;

use super::layout::Layout;
use super::sheet::{Edit, Sheet, Step};
use crate::parallel;
use crate::text::fingerprint;

type Pass = fn(&Sheet, &Layout) -> Vec<Edit>;
const PASSES: [Pass; 4] =
    [cuts::cuts, values::simpler_cells, values::lower_numbers, cuts::blind_cuts];

/// Whether edits may be tried that leave a count untrue, unless the layout was guessed wrong.
#[derive(Clone, Copy, PartialEq)]
pub enum Guessing {
    /// Something will refuse them.
    Freely,
    Never,
}

/// Gives what `still_fails` said of the smallest input that it took, if it took any.
/// Short of the deadline, the result does not depend on `jobs`.
pub fn shrink<Failure: Send>(
    input: &[u8],
    guessing: Guessing,
    jobs: usize,
    deadline: Instant,
    still_fails: impl Fn(&[u8]) -> Option<Failure> + Sync,
    on_progress: impl Fn(usize),
) -> Option<Failure> {
    let mut text = String::from_utf8(input.into()).ok()?;
    let mut smallest = None;
    let mut refused = HashSet::new();
    // The pass and the edit to go on from, and how many passes in a row have changed nothing.
    let (mut pass, mut position, mut idle_passes) = (0, 0, 0);

    while idle_passes < PASSES.len() && !text.is_empty() && Instant::now() < deadline {
        on_progress(text.len());
        let (sheet, to_beat) = (Sheet::new(&text), plainness(&text));
        let layout = Layout::guess(&sheet);
        let mut edits = PASSES[pass](&sheet, &layout);
        edits.retain(|edit| guessing == Guessing::Freely || keeps_counts(edit, &layout));
        let mut candidates = (edits.iter().enumerate().skip(position))
            .take_while(|_| Instant::now() < deadline)
            .map(|(position, edit)| (position, sheet.edited(edit).text()))
            .filter(|(_, candidate)| {
                candidate.len() < text.len() || plainness(candidate) < to_beat
            });

        let found = loop {
            let fresh = candidates
                .by_ref()
                .filter(|(_, candidate)| !refused.contains(&fingerprint(candidate.as_bytes())));
            let batch: Vec<_> = fresh.take(jobs).collect();
            if batch.is_empty() {
                break None;
            }
            let verdicts =
                parallel::map(jobs, &batch, |(_, candidate)| still_fails(candidate.as_bytes()));
            let found =
                batch.into_iter().zip(verdicts).find_map(|((position, candidate), failure)| {
                    refused.insert(fingerprint(candidate.as_bytes()));
                    Some((position, candidate, failure?))
                });
            if found.is_some() {
                break found;
            }
        };
        match found {
            Some((at, candidate, failure)) => {
                // After a large cut, the large cuts are worth another try.
                (pass, position) =
                    if candidate.len() * 10 < text.len() * 9 { (0, 0) } else { (pass, at) };
                (text, smallest, idle_passes) = (candidate, Some(failure), 0);
            }
            None => {
                idle_passes += usize::from(position == 0);
                (pass, position) = ((pass + 1) % PASSES.len(), 0);
            }
        }
    }
    smallest
}

/// Whether an edit changes a count exactly if it removes some of what that counts.
fn keeps_counts(edit: &Edit, layout: &Layout) -> bool {
    let sets_count =
        edit.iter().any(|step| matches!(step, Step::Set(place, _) if layout.is_counter(*place)));
    let removes =
        edit.iter().any(|step| matches!(step, Step::DropLines(_) | Step::DropCells { .. }));
    let has_counts = !layout.rows.is_empty() || !layout.columns.is_empty();
    !has_counts || sets_count == removes
}

/// Less is plainer: shorter, then with `.` and low digits earlier. Every accepted edit lowers
/// this, so shrinking ends.
fn plainness(text: &str) -> (usize, Vec<u8>) {
    let rank = |byte| match byte {
        b'.' => 0,
        b'0'..=b'9' => byte - b'0' + 1,
        _ => byte.saturating_add(11),
    };
    (text.len(), text.bytes().map(rank).collect())
}

/// The halves of a range, then its quarters, and so on down to single items, within reason.
fn slices(whole: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let halved = |length: usize| (length > 1).then(|| length.div_ceil(2));
    let lengths = successors(Some(whole.len().div_ceil(2).max(1)), move |&length| halved(length));
    let slices = lengths.flat_map(move |length| {
        let end = whole.end;
        whole.clone().step_by(length).rev().map(move |start| start..end.min(start + length))
    });
    slices.take(4096)
}

#[cfg(test)]
mod tests;
