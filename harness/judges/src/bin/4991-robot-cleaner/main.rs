//! 4991, 로봇 청소기: a robot steps between furniture, and cleans each dirty cell that it enters.
//!
//! The output is a line for each room: the fewest steps that clean it, or `-1`. The input gives
//! the columns before the rows, and ends with `0 0`.

mod replay;
#[cfg(test)]
mod replay_tests;
#[cfg(test)]
mod tests;

use judges::replay::Replayer;
use judges::{Bound, Cell, Dice, Grid, Illegal, Judge, Reader, Search, Shape, phrase};

const WIDTH: Bound = Bound::new("w", 1, 20);
const HEIGHT: Bound = Bound::new("h", 1, 20);
const SIDES: [Bound; 2] = [HEIGHT, WIDTH];
const DIRTY_CELLS: Bound =
    Bound::new("the number of dirty cells", 0, 10).in_korean("더러운 칸의 개수");
/// The statement sets no maximum, so this one binds only the generators.
const ROOMS: Bound = Bound::new("the number of rooms", 1, 50).in_korean("방의 개수");
const CLEAN: u8 = b'.';
const DIRTY: u8 = b'*';
const FURNITURE: u8 = b'x';
const ROBOT: u8 = b'o';
const TERRAIN: [u8; 2] = [CLEAN, FURNITURE];

struct RobotCleaner;

impl Judge for RobotCleaner {
    type Input = Vec<Grid>;

    const SHAPES: &[Shape] = &[
        Shape::new("open", |dice| text(dice, |dice| cluttered(dice, Dice::sides, 10))),
        Shape::new("cluttered", |dice| text(dice, |dice| cluttered(dice, Dice::sides, 30))),
        Shape::new("thin", |dice| text(dice, |dice| cluttered(dice, Dice::thin_sides, 3))),
        Shape::new("maze", |dice| text(dice, |dice| laid_out(dice, Dice::maze))),
        Shape::new("snake", |dice| text(dice, |dice| laid_out(dice, Dice::snake))),
        Shape::new("cut-off", |dice| text(dice, cut_off)),
        Shape::new("greedy-fails", |dice| text(dice, greedy_fails)),
    ];

    fn read(reader: &mut Reader) -> Result<Vec<Grid>, Illegal> {
        let mut rooms = Vec::new();
        while !reader.reaches("0 0")? {
            let [columns, rows] = reader.numbers([WIDTH, HEIGHT])?;
            let room = reader.grid([rows, columns], ".*xo")?;
            reader.exactly::<1>(&room, ROBOT, phrase("robot", "로봇 청소기"))?;
            reader.count(DIRTY_CELLS, room.find(DIRTY).count())?;
            rooms.push(room);
        }
        reader.at_least(ROOMS.local_name(), ROOMS.min, rooms.len())?;
        Ok(rooms)
    }

    fn solve(rooms: &Vec<Grid>) -> String {
        let answer = |room| match distances(room) {
            Some(distances) => format!("{}\n", shortest_tour(&distances).steps),
            None => "-1\n".into(),
        };
        rooms.iter().map(answer).collect()
    }

    fn replayer() -> Option<Replayer<Vec<Grid>>> {
        Some(|rooms| replay::replay(rooms))
    }
}

/// The robot's cell, and then the dirty cells in reading order.
fn stops(room: &Grid) -> Vec<Cell> {
    room.find(ROBOT).chain(room.find(DIRTY)).collect()
}

/// The steps between every two stops, if all can be reached.
fn distances(room: &Grid) -> Option<Vec<Vec<usize>>> {
    let stops = stops(room);
    let walks = stops.iter().map(|&from| room.walk(&[from], FURNITURE));
    walks.map(|walk| stops.iter().map(|&to| walk.cost(to)).collect()).collect()
}

struct Tour {
    steps: usize,
    /// The stops as they are visited, from stop 0.
    order: Vec<usize>,
}

/// Searches the states (the robot's stop, a bit for each stop visited).
fn shortest_tour(distances: &[Vec<usize>]) -> Tour {
    let stops = distances.len();
    let trips = |(from, visited): (usize, usize)| {
        let left = (0..stops).filter(move |to| visited >> to & 1 == 0);
        left.map(move |to| ((to, visited | 1 << to), distances[from][to]))
    };
    let search = Search::new(stops << stops, |(stop, visited)| visited * stops + stop)
        .cheapest_first([((0, 1), 0)], trips, |(_, visited)| visited + 1 == 1 << stops);
    let states = search.goal().and_then(|goal| search.path(goal));
    let (steps, states) = search.goal_cost().zip(states).expect("every stop can be reached");
    Tour { steps, order: states.into_iter().map(|(stop, _)| stop).collect() }
}

fn text(dice: &mut Dice, room: fn(&mut Dice) -> Grid) -> String {
    let rooms = dice.cases(ROOMS);
    let case = |_| {
        let room = room(dice);
        let [rows, columns] = room.sides();
        format!("{columns} {rows}\n{}", dice.flip(&room))
    };
    (0..rooms).map(case).collect::<String>() + "0 0\n"
}

/// Adds the robot, and dirt that it can reach.
fn soiled(dice: &mut Dice, mut room: Grid) -> Grid {
    // The best of three starts, so that the robot is seldom shut in a cupboard.
    let starts = dice.sample(room.find(CLEAN), 3).into_iter();
    let areas = starts.map(|start| {
        Vec::from_iter(room.walk(&[start], FURNITURE).reached().map(|(cell, _)| cell))
    });
    let area = areas.max_by_key(Vec::len).unwrap_or(vec![Cell::default()]);
    let dirt = dice.scaled(DIRTY_CELLS, 7);
    room[area[0]] = ROBOT;
    dice.sample(&area[1..], dirt).into_iter().for_each(|&cell| room[cell] = DIRTY);
    room
}

fn cluttered(
    dice: &mut Dice,
    sides: fn(&mut Dice, [Bound; 2]) -> [usize; 2],
    percent: usize,
) -> Grid {
    let sides = sides(dice, SIDES);
    let room = dice.noise(sides, TERRAIN, percent);
    soiled(dice, room)
}

fn laid_out(dice: &mut Dice, terrain: fn(&mut Dice, [usize; 2], [u8; 2]) -> Grid) -> Grid {
    let sides = dice.sides(SIDES);
    let room = terrain(dice, sides, TERRAIN);
    soiled(dice, room)
}

/// In about half of these rooms, furniture shuts in one dirty cell.
fn cut_off(dice: &mut Dice) -> Grid {
    let mut room = cluttered(dice, Dice::sides, 15);
    let (count, before) = (dice.between(0, 1), room.clone());
    let alone = |&cell: &Cell| before.neighbours(cell).all(|next| TERRAIN.contains(&before[next]));
    for dirty in dice.sample(before.find(DIRTY).filter(alone), count) {
        before.neighbours(dirty).for_each(|cell| room[cell] = FURNITURE);
    }
    room
}

/// Draws rooms until always going to the nearest dirty cell is not the best plan.
fn greedy_fails(dice: &mut Dice) -> Grid {
    let draw = |dice: &mut Dice| cluttered(dice, Dice::sides, 15);
    let greedy_works = |room: &Grid| {
        let distances = distances(room).expect("the dirt is within reach");
        let (mut at, mut steps, mut left) = (0, 0, Vec::from_iter(1..distances.len()));
        while let Some(&nearest) = left.iter().min_by_key(|&&stop| distances[at][stop]) {
            (at, steps) = (nearest, steps + distances[at][nearest]);
            left.retain(|&stop| stop != nearest);
        }
        usize::from(steps == shortest_tour(&distances).steps)
    };
    let first = draw(dice);
    dice.climb(first, 8, |dice, room| *room = draw(dice), greedy_works)
}

fn main() -> std::process::ExitCode {
    judges::run::<RobotCleaner>()
}
