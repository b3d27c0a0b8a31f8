//! # BOJ 5014: 스타트링크 (Startlink)
//!
//! <https://www.acmicpc.net/problem/5014>
//!
//! Learn the method from `examples/textbook-5014.rs` first: a breadth-first search over the floors.
//! This file works out what that search would find, in a few dozen steps in place of a million.
//!
//! **Task.** An elevator serves floors 1 to F with two buttons: up U floors and down D floors.
//! Find the fewest presses from floor S to floor G.
//!
//! **Idea.** Where a ride ends depends only on how often each button is pressed, not on the order.
//!
//! 1. *Count the presses* as if the building had no roof and no ground.
//! 2. *Check the ride:* either some order of those presses fits in the building, or no ride does.
//! 3. *Skip whole laps:* both steps ask when a remainder, pictured as the hand of a dial, first
//!    gets below some limit. Euclid's algorithm answers that without turning the dial.
//!
//! **Cost.** O(log(U + D)) time and memory.

use std::error::Error;
use std::io;
use std::ops::RangeInclusive;
use std::str::SplitAsciiWhitespace;

/// Counted from 1.
type Floor = u64;

struct Elevator {
    top: Floor,
    up: u64,
    down: u64,
}

/// A clock face with the marks `0..marks`. After n turns it shows `(start + n * turn) % marks`.
struct Dial {
    marks: u64,
    start: u64,
    turn: u64,
}

const MAX_FLOORS: usize = 1_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let mut input = Input(text.split_ascii_whitespace());
    let top = input.number("the top floor F", 1..=MAX_FLOORS)?;
    let start = input.number("the start floor S", 1..=top)? as Floor;
    let goal = input.number("the goal floor G", 1..=top)? as Floor;
    let up = input.number("the step up U", 0..=MAX_FLOORS)? as u64;
    let down = input.number("the step down D", 0..=MAX_FLOORS)? as u64;

    match fewest_presses(&Elevator { top: top as Floor, up, down }, start, goal) {
        Some(presses) => println!("{presses}"),
        None => println!("use the stairs"),
    }
    Ok(())
}

fn fewest_presses(elevator: &Elevator, start: Floor, goal: Floor) -> Option<u64> {
    let &Elevator { top, up, down } = elevator;
    if goal < start {
        // Turn the building upside down, so that the goal lies above.
        let upside_down = Elevator { top, up: down, down: up };
        return fewest_presses(&upside_down, top + 1 - start, top + 1 - goal);
    }
    let presses = count_presses(elevator, goal - start)?;
    ride_fits(elevator, start, presses).then_some(presses)
}

/// Trick 1: the fewest presses that gain `climb` floors, in a building without roof or ground.
///
/// They must satisfy `ups * U = climb + downs * D`. More downs need more ups, so take the fewest
/// downs that make the right side a multiple of U. Its remainder is a dial of U marks that turns by
/// D. To climb 1 floor with U = 5 and D = 3:
///
/// ```text
/// downs                0   1   2    3
/// climb + downs * D    1   4   7   10
/// remainder by U       1   4   2    0     3 downs and 10 / 5 = 2 ups make 5 presses.
/// ```
fn count_presses(&Elevator { up, down, .. }: &Elevator, climb: u64) -> Option<u64> {
    if up == 0 {
        return (climb == 0).then_some(0);
    }
    let downs = turns_until_below(1, Dial { marks: up, start: climb, turn: down })?;
    let ups = (climb + downs * down) / up;
    Some(downs + ups)
}

/// Trick 2: whether the presses that were counted can be made without leaving the building.
///
/// If U + D <= F, they can. Up fits on the floors up to F - U, and down on those above D, so one
/// always fits. Press whichever does until one kind is used up. The rest lead straight to the goal.
///
/// If U + D > F, no floor allows both buttons, so there is only one possible ride. Bend the floors
/// 1 to U + D into a ring: on it, down D is the same as up U, as they differ by one whole ring.
/// Where neither button fits, the ring leads to one of the floors above F, which are missing. Give
/// those the first marks, so that stuck means a low mark. With F = 7, U = 5 and D = 4:
///
/// ```text
/// floor    8  9  1  2  3  4  5  6  7     The floors 8 and 9 are missing.
/// mark     0  1  2  3  4  5  6  7  8
///
/// floors from 1:   1, 6, 2, 7, 3, 8      up, down, up, down, stuck
/// marks:           2, 7, 3, 8, 4, 0      a dial of 9 marks that turns by 5
/// ```
///
/// On the ring every press is the same turn, so only their number matters. The counted number leads
/// to the goal, and the ride arrives unless it is stuck by then. If it is, nothing helps: there is
/// no other ride, and no count is lower.
fn ride_fits(&Elevator { top, up, down }: &Elevator, start: Floor, presses: u64) -> bool {
    if up + down <= top {
        return true;
    }
    let missing = up + down - top;
    let ring = Dial { marks: up + down, start: missing + start - 1, turn: up };
    match turns_until_below(missing, ring) {
        Some(stuck_at) => stuck_at > presses,
        None => true,
    }
}

/// Trick 3: the fewest turns after which the dial shows less than `limit`, if it ever does.
///
/// Within a lap the marks only rise. So if the start is not low, the first low mark is a *landing*:
/// the mark at which the dial reaches or passes 0. Take 11 marks, start 5, turn 4 and limit 2:
///
/// ```text
/// marks shown    5 9 | 2 6 10 | 3 7 | 0      `|` is where the dial passes 0.
/// landings             2        3     0
/// mirrored             3        2     1
/// ```
///
/// A landing is how far a turn overshoots 0, so it is less than `turn`. Unroll the dial into a
/// line that begins at the start. The first 0 is `to_zero` away, and each next one `marks` further:
///
/// ```text
/// the dial stops at   0   4   8   12   16   20   24   28
/// a 0 lies at               6             17          28
/// landing                     2              3         0
/// ```
///
/// So the first landing is `-to_zero` modulo `turn`, here -6 mod 4 = 2, and each next one is
/// `marks` less, here (2 - 11) mod 4 = 3. So the landings are a smaller dial of `turn` marks that
/// runs backward.
///
/// To make it run forward, mirror each landing x to `limit - 1 - x` modulo `turn`. That only swaps
/// the low marks among themselves (here 0 and 1), so the same laps are low. The mirrored dial
/// starts at `limit - 1 + to_zero` and turns by `marks`. Each of its turns is a full lap of the
/// large dial, so ask the same question of it. (If `limit` is `turn` or more, all its marks are
/// low, as are all landings.) The results come back from the last call upward, each rounded up:
///
/// ```text
/// call   marks  start  turn   shows              to_zero  full_laps  result
/// 1      11     5      4      5 9 2 6 10 3 7 0   6        2          (6 + 2 * 11) / 4 = 7
/// 2      4      3      3      3 2 1              1        1          (1 + 1 * 4) / 3, so 2
/// 3      3      2      1      2 0                1        0          (1 + 0 * 3) / 1 = 1
/// 4      1      0      0      0                                      0, as the start is low
/// ```
///
/// The table shows `start` and `turn` modulo `marks`. Thanks to the mirror, `marks` and `turn`
/// shrink as the two numbers of Euclid's algorithm do, so the calls are few.
fn turns_until_below(limit: u64, Dial { marks, start, turn }: Dial) -> Option<u64> {
    let (start, turn) = (start % marks, turn % marks);
    if start < limit {
        return Some(0);
    }
    if turn == 0 {
        return None;
    }
    let to_zero = marks - start;
    let mirrored_landings = Dial { marks: turn, start: limit - 1 + to_zero, turn: marks };
    let full_laps = turns_until_below(limit, mirrored_landings)?;
    // Enough turns to get to 0 and round that many more laps.
    Some((to_zero + full_laps * marks).div_ceil(turn))
}

/// The words of the input that are still unread. Any run of spaces and line ends separates two.
struct Input<'a>(SplitAsciiWhitespace<'a>);

impl Input<'_> {
    fn number(&mut self, name: &str, legal: RangeInclusive<usize>) -> Result<usize, String> {
        let word = self.0.next().ok_or_else(|| format!("the input ends too soon: add {name}"))?;
        match word.parse() {
            Ok(number) if legal.contains(&number) => Ok(number),
            _ => Err(format!("{name} must be a number in {legal:?}, not `{word}`")),
        }
    }
}
