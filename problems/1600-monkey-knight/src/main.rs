//! # BOJ 1600: 말이 되고픈 원숭이 (The Monkey Who Would Be a Knight)
//!
//! <https://www.acmicpc.net/problem/1600>
//!
//! **Task.** A monkey steps to a side neighbour or, at most K times, jumps like a chess knight.
//! Find the fewest actions from the top left to the bottom right of a field with obstacles.
//!
//! **Idea.** Search breadth first over the cell *and* the jumps left, but drop every monkey that
//! cannot beat the best route known. To tell, swap the limit for a toll: an action costs 1, and a
//! jump pays the toll on top. One search from the goal then finds each cell's cheapest route. With
//! J jumps left a monkey pays at most J tolls, so it needs at least that cost minus J tolls in
//! actions. Any toll gives a true bound, and the tightest makes the start's route use K jumps.
//!
//! **Cost.** O(WH) time for each toll tried, then O(KWH) at worst; mostly far less.

use std::error::Error;
use std::ops::RangeInclusive;
use std::str::SplitAsciiWhitespace;
use std::{io, mem};

/// Whether each cell is flat, in a frame of obstacles two deep: no move needs a test for the edge.
type Field = [bool];
/// A row times `STRIDE`, plus a column.
type Cell = usize;
type Offset = (isize, isize);

/// A way from some cell to the goal.
#[derive(Clone, Copy)]
struct Route {
    actions: u16,
    jumps: u16,
}

const STRIDE: usize = 202;
/// The top left cell. It is also the middle of `near`, a window on all that one move can reach.
const START: Cell = 2 * STRIDE + 2;
const STEPS: [Offset; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const JUMPS: [Offset; 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
/// More actions than any route takes that visits no cell twice.
const NEVER: u16 = 200 * 200;

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let mut input = Input(text.split_ascii_whitespace());
    let limit = input.number("the jump limit K", 0..=30)? as u16;
    let columns = input.number("the width W", 1..=200)?; // The width comes first here.
    let rows = input.number("the height H", 1..=200)?;
    let field = input.field(rows, columns)?;
    drop(text); // The searches reuse its memory.

    match fewest_actions(&field, limit) {
        NEVER => println!("-1"),
        actions => println!("{actions}"),
    }
    Ok(())
}

fn fewest_actions(field: &Field, limit: u16) -> u16 {
    let mut routes = vec![Route { actions: NEVER, jumps: 0 }; field.len()];
    let (toll, known) = tune_toll(field, limit, &mut routes);
    // The answer tends to lie within a toll of the bound, and a low target drops more monkeys.
    let target = (bound(routes[START], toll, limit) + toll).clamp(0, known.into()) as u16;
    let actions = beat(field, limit, &routes, toll, target);
    if actions < target || target == known {
        return actions;
    }
    beat(field, limit, &routes, toll, known)
}

/// Fills `routes` for a good toll. Returns the toll, and the actions of the best legal route seen.
fn tune_toll(field: &Field, limit: u16, routes: &mut [Route]) -> (i32, u16) {
    let mut queue = vec![(0, 0); field.len()];
    // Until real routes on each side of the limit are found, these two stand in.
    let mut legal = Route { actions: NEVER, jumps: limit };
    let mut illegal = Route { actions: 0, jumps: NEVER };
    let mut toll: i32 = 2; // What a jump saves on open ground.
    loop {
        find_cheapest(field, toll, routes, &mut queue);
        let side = if routes[START].jumps <= limit { &mut legal } else { &mut illegal };
        *side = routes[START];
        // Next, the toll at which both cost the same. From 2 that overshoots, so 16 at most.
        let even = (legal.actions - illegal.actions).div_ceil(illegal.jumps - legal.jumps);
        let next = i32::from(even).clamp(2, toll.saturating_pow(4));
        let gap = i32::from(legal.actions) - bound(routes[START], toll, limit);
        // A gap of a few tolls is quicker to search than to narrow.
        if next == toll || gap <= 4 * toll {
            return (toll, legal.actions);
        }
        toll = next;
    }
}

/// Dijkstra's search from the goal, with no heap: cells join the queue in order of cost, and two
/// readers follow it, one that steps and one that jumps a toll later. To spare the processor a
/// guess, every neighbour is written to the queue, which grows only if it was unseen.
fn find_cheapest(field: &Field, toll: i32, routes: &mut [Route], queue: &mut [(u16, u16)]) {
    let goal = field.len() - 1 - START;
    let mut unseen = field.to_vec();
    (unseen[goal], queue[0]) = (false, (goal as u16, 0));
    let (mut stepped, mut jumped, mut len, mut now) = (0, 0, 1, 0);
    let jump_time = |routes: &[Route], cell: u16| cost(routes[Cell::from(cell)], toll) + toll;
    while jumped < len {
        let end = len;
        while stepped < end {
            let (cell, jumps) = (Cell::from(queue[stepped].0), queue[stepped].1);
            routes[cell] = Route { actions: (now - toll * i32::from(jumps)) as u16, jumps };
            let near = &mut unseen[cell - START..=cell + START];
            for offset in STEPS {
                queue[len] = (land(cell, offset) as u16, jumps);
                len += usize::from(mem::take(&mut near[land(START, offset)]));
            }
            stepped += 1;
        }
        while jumped < end && jump_time(routes, queue[jumped].0) <= now {
            let (cell, jumps) = (Cell::from(queue[jumped].0), queue[jumped].1);
            let near = &mut unseen[cell - START..=cell + START];
            if JUMPS.iter().fold(false, |any, &offset| any | near[land(START, offset)]) {
                for offset in JUMPS {
                    queue[len] = (land(cell, offset) as u16, jumps + 1);
                    len += usize::from(mem::take(&mut near[land(START, offset)]));
                }
            }
            jumped += 1;
        }
        let only_jumps_wait = stepped == len && jumped < len;
        now = if only_jumps_wait { jump_time(routes, queue[jumped].0) } else { now + 1 };
    }
}

/// The fewest actions if that is below `best`, or else `best`. A monkey enters a cell only with
/// more jumps left than any before it.
fn beat(field: &Field, limit: u16, routes: &[Route], toll: i32, mut best: u16) -> u16 {
    let mut most_left: Vec<i8> =
        field.iter().map(|&flat| if flat { -1 } else { i8::MAX }).collect();
    most_left[START] = limit as i8;
    let (mut monkeys, mut moved, mut actions) = (vec![(START, limit as i8)], Vec::new(), 0);
    while actions < best && !monkeys.is_empty() {
        for (cell, left) in monkeys.drain(..) {
            if routes[cell].jumps <= left as u16 {
                best = best.min(routes[cell].actions.saturating_add(actions));
            }
            if i32::from(actions) + bound(routes[cell], toll, left as u16) >= best.into() {
                continue;
            }
            let near = &mut most_left[cell - START..=cell + START];
            let mut try_moves = |offsets: &[Offset], left| {
                for &offset in offsets {
                    if near[land(START, offset)] < left {
                        near[land(START, offset)] = left;
                        moved.push((land(cell, offset), left));
                    }
                }
            };
            try_moves(&STEPS, left);
            // rustc 1.73 unrolls a loop over four moves, but not one over eight.
            JUMPS.chunks(4).for_each(|offsets| try_moves(offsets, left - 1));
        }
        mem::swap(&mut monkeys, &mut moved);
        actions += 1;
    }
    best
}

fn cost(route: Route, toll: i32) -> i32 {
    i32::from(route.actions) + toll * i32::from(route.jumps)
}

/// No way with at most `left` jumps takes fewer actions than this.
fn bound(cheapest: Route, toll: i32, left: u16) -> i32 {
    cost(cheapest, toll) - toll * i32::from(left)
}

fn land(cell: Cell, (down, right): Offset) -> Cell {
    cell.wrapping_add_signed(down * STRIDE as isize + right)
}

/// The words that are still unread. Blank lines, trailing spaces and CRLF make no difference.
struct Input<'a>(SplitAsciiWhitespace<'a>);

impl Input<'_> {
    fn number(&mut self, name: &str, legal: RangeInclusive<usize>) -> Result<usize, String> {
        let word = self.0.next().ok_or_else(|| format!("the input ends too soon: add {name}"))?;
        let number = word.parse().ok().filter(|number| legal.contains(number));
        number.ok_or_else(|| format!("{name} must be a number in {legal:?}, not `{word}`"))
    }

    /// The goal ends up as far from the last cell as `START` is from the first.
    fn field(&mut self, rows: usize, columns: usize) -> Result<Vec<bool>, String> {
        let mut field = vec![false; START + (rows - 1) * STRIDE + columns + START];
        for (row, cells) in (1..=rows).zip(field[START..].chunks_mut(STRIDE)) {
            for flat in &mut cells[..columns] {
                let Some(&[digit @ b'0'..=b'1']) = self.0.next().map(str::as_bytes) else {
                    return Err(format!("row {row} must be {columns} numbers, each 0 or 1"));
                };
                *flat = digit == b'0';
            }
        }
        Ok(field)
    }
}
