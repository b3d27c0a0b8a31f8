//! 9376, 탈옥: open doors until both prisoners can walk out of the prison.
//!
//! An opened door stays open. The output is a line for each prison: the fewest doors to open.

mod replay;
#[cfg(test)]
mod replay_tests;
#[cfg(test)]
mod tests;

use judges::replay::Replayer;
use judges::{Bound, Cell, Dice, Grid, Illegal, Judge, Reader, Shape, phrase, say};

const PRISONS: Bound = Bound::new("the number of cases", 1, 100).in_korean("테스트 케이스의 개수");
const SIDES: [Bound; 2] = [Bound::new("h", 2, 100), Bound::new("w", 2, 100)];
const EMPTY: u8 = b'.';
const WALL: u8 = b'*';
const DOOR: u8 = b'#';
const PRISONER: u8 = b'$';
const TERRAIN: [u8; 2] = [EMPTY, WALL];

struct Prison {
    map: Grid,
    prisoners: [Cell; 2],
}

impl Judge for Prison {
    type Input = Vec<Self>;

    const SHAPES: &[Shape] = &[
        Shape::new("noise", |dice| text(dice, |dice| noise(dice, Dice::sides, 20, 38))),
        Shape::new("doors", |dice| text(dice, |dice| noise(dice, Dice::sides, 0, 100))),
        Shape::new("open", |dice| text(dice, |dice| noise(dice, Dice::sides, 1, 2))),
        Shape::new("thin", |dice| text(dice, |dice| noise(dice, Dice::thin_sides, 30, 70))),
        Shape::new("mostly-doors", |dice| text(dice, |dice| noise(dice, roomy_sides, 10, 75))),
        Shape::new("maze", |dice| text(dice, |dice| walled(dice, Dice::maze, 1, 33))),
        Shape::new("snake", |dice| text(dice, |dice| walled(dice, Dice::snake, 1, 95))),
        Shape::new("two-gates", |dice| text(dice, |dice| walled(dice, Dice::maze, 2, 60))),
        Shape::new("cell-blocks", |dice| text(dice, |dice| walled(dice, Dice::rooms, 3, 50))),
        Shape::new("three-wings", |dice| text(dice, three_wings)),
    ];

    fn read(reader: &mut Reader) -> Result<Vec<Self>, Illegal> {
        let [prisons] = reader.numbers([PRISONS])?;
        (0..prisons).map(|_| read_prison(reader)).collect()
    }

    fn solve(prisons: &Vec<Self>) -> String {
        prisons.iter().map(|prison| escape(prison).doors.to_string() + "\n").collect()
    }

    fn replayer() -> Option<Replayer<Vec<Self>>> {
        Some(|prisons| replay::replay(prisons))
    }
}

fn read_prison(reader: &mut Reader) -> Result<Prison, Illegal> {
    let sides = reader.numbers(SIDES)?;
    let map = reader.grid(sides, ".*#$")?;
    let prisoners = reader.exactly(&map, PRISONER, phrase("prisoners", "죄수"))?;
    for prisoner in prisoners {
        let steps = |cell| steps(&map, cell).map(|(next, _)| next);
        if map
            .search()
            .breadth_first([prisoner], steps, |cell| map.on_border(cell))
            .goal()
            .is_none()
        {
            let place = prisoner.local_name();
            let rule = say!(
                "the prisoner at {place} has no way out",
                "{place}의 죄수가 밖으로 나갈 길이 없습니다"
            );
            return Err(reader.illegal_at(prisoner, rule));
        }
    }
    Ok(Prison { map, prisoners })
}

/// The cells that a prisoner can step to, each with the doors that the step opens.
fn steps(map: &Grid, cell: Cell) -> impl Iterator<Item = (Cell, usize)> {
    let open = map.neighbours(cell).filter(|&next| map[next] != WALL);
    open.map(|next| (next, usize::from(map[next] == DOOR)))
}

/// A way to free both prisoners that opens the fewest doors.
struct Escape {
    doors: usize,
    /// For each prisoner, the cells from its own to one on the border.
    routes: [Vec<Cell>; 2],
    /// The doors that each would need if the other were not there.
    alone: [usize; 2],
}

/// Either the prisoners leave by ways that share nothing, or they meet and go on together.
fn escape(Prison { map, prisoners }: &Prison) -> Escape {
    let steps = |cell| steps(map, cell);
    let [first, second] =
        prisoners.map(|cell| map.search().cheapest_first([(cell, 0)], steps, |_| false));
    let exits = [&first, &second].map(|search| {
        search.reached().find(|&(cell, _)| map.on_border(cell)).expect("there is a way out")
    });
    let alone = exits.map(|(_, doors)| doors);
    let apart = alone[0] + alone[1];

    let meetings = first.reached().filter_map(|(cell, doors)| {
        Some((cell, doors + second.cost(cell)? - usize::from(map[cell] == DOOR)))
    });
    let together = map.search().cheapest_first(meetings, steps, |cell| map.on_border(cell));
    let shared = together.goal().and_then(|exit| together.path(exit));
    let (doors, ends) = match together.goal_cost().zip(shared) {
        Some((doors, shared)) if doors < apart => (doors, [shared.clone(), shared]),
        _ => (apart, exits.map(|(exit, _)| vec![exit])),
    };
    let routes = [(&first, &ends[0]), (&second, &ends[1])].map(|(search, end)| {
        [&search.path(end[0]).expect("the prisoner gets there"), &end[1..]].concat()
    });
    Escape { doors, routes, alone }
}

fn text(dice: &mut Dice, map: fn(&mut Dice) -> Grid) -> String {
    let prisons = dice.cases(PRISONS);
    let mut text = format!("{prisons}\n");
    for _ in 0..prisons {
        let mut map = map(dice);
        if !map.cells().any(|cell| map[cell] == PRISONER) {
            imprison(dice, &mut map);
        }
        let [rows, columns] = map.sides();
        text += &format!("{rows} {columns}\n{}", dice.flip(&map));
    }
    text
}

/// Puts the prisoners on cells that have a way out, most often far from it.
fn imprison(dice: &mut Dice, map: &mut Grid) {
    let exits: Vec<Cell> =
        map.cells().filter(|&cell| map.on_border(cell) && map[cell] != WALL).collect();
    let mut cells: Vec<Cell> = map.walk(&exits, WALL).reached().map(|(cell, _)| cell).collect();
    if cells.len() < 2 {
        cells = map.cells().take(2).collect();
    }
    let nearest = (cells.len() - 2) * dice.pick(&[0, 2, 3, 3]) / 4;
    dice.sample(&cells[nearest..], 2).into_iter().for_each(|&cell| map[cell] = PRISONER);
}

/// Three winding corridors of doors, with the gate at the end of one and a prisoner at the end of
/// each other: no search can stop early, and none finds more than a door or two at a time.
fn three_wings(dice: &mut Dice) -> Grid {
    let [rows, columns] = dice.sides(SIDES);
    let [height, width] = [rows.max(6) - 4, (columns.max(10) - 4) / 3];
    let wing = |cell: Cell| (cell.column - 1) / (width + 1);
    let mut map = Grid::from_fn([height + 4, 3 * width + 4], |Cell { row, column }| {
        let (y, x) = (row.wrapping_sub(3), (column + width) % (width + 1));
        let is_corridor = match row {
            1 => (1..=2 * width + 3).contains(&column),
            2 => x == 0,
            _ if y >= height || x == width => false,
            // Every third diagonal is a wall, open at alternate ends.
            _ if (y + x) % 3 != 2 => true,
            _ if (y + x) / 3 % 2 == 0 => x == 0 || y == height - 1,
            _ => y == 0 || x == width - 1,
        };
        if is_corridor { DOOR } else { WALL }
    });
    let hall = Cell { row: 1, column: width + 2 };
    let by_depth: Vec<Cell> = map.walk(&[hall], WALL).reached().map(|(cell, _)| cell).collect();
    let deepest = |is_in: &dyn Fn(Cell) -> bool| {
        *by_depth.iter().rfind(|&&cell| is_in(cell)).expect("each wing is reached")
    };
    map[Cell { column: 0, ..deepest(&|cell| cell.column == 1) }] = DOOR;
    for number in [1, 2] {
        map[deepest(&|cell| cell.row > 2 && wing(cell) == number)] = PRISONER;
    }
    map
}

/// Sides that leave room to be several doors away from the border.
fn roomy_sides(dice: &mut Dice, bounds: [Bound; 2]) -> [usize; 2] {
    dice.sides(bounds).map(|side| side.max(7))
}

/// `walls` is a percentage of all cells, and `doors` one of the rest.
fn noise(
    dice: &mut Dice,
    sides: fn(&mut Dice, [Bound; 2]) -> [usize; 2],
    walls: usize,
    doors: usize,
) -> Grid {
    let sides = sides(dice, SIDES);
    let mut map = dice.noise(sides, TERRAIN, walls);
    dice.sprinkle(&mut map, [EMPTY, DOOR], doors);
    map
}

/// An outer wall with few `gates`, so that the ways out share `doors`, which is a percentage.
fn walled(
    dice: &mut Dice,
    terrain: fn(&mut Dice, [usize; 2], [u8; 2]) -> Grid,
    gates: usize,
    doors: usize,
) -> Grid {
    let sides = dice.sides(SIDES).map(|side| side.max(5) - 2);
    let mut map = terrain(dice, sides, TERRAIN).framed(WALL);
    let border = map.cells().filter(|&cell| map.on_border(cell));
    for gate in dice.sample(border.filter(|&cell| steps(&map, cell).count() > 0), gates) {
        map[gate] = EMPTY;
    }
    dice.sprinkle(&mut map, [EMPTY, DOOR], doors);
    map
}

fn main() -> std::process::ExitCode {
    judges::run::<Prison>()
}
