//! # BOJ 4991: 로봇 청소기 (Robot Cleaner)
//!
//! <https://www.acmicpc.net/problem/4991>
//!
//! **Task.** A robot must visit up to 10 dirty cells in a room with furniture, in any order.
//! Find the fewest moves, for each room of the input.
//!
//! **Idea.** One breadth-first search from the robot and one from each dirty cell reduce the room
//! to a table of distances. What remains is the order, so try every one. That is 3,628,800 orders
//! for a full room: fine for a few rooms, but too slow for the time limit when there are dozens.
//!
//! **Cost.** O(Dwh + D!) time and O(wh + D²) memory for a room with D dirty cells.

use std::collections::VecDeque;
use std::error::Error;
use std::io;
use std::ops::RangeInclusive;
use std::str::SplitAsciiWhitespace;

type Grid = Vec<Vec<u8>>;
/// A row and a column.
type Cell = (usize, usize);

struct Room {
    floor: Grid,
    robot: Cell,
    dirt: Vec<Cell>,
}

/// Shortest walks, in moves. Dirty cells are numbered by their place in `Room::dirt`.
struct Distances {
    from_robot: Vec<u32>,
    between: Vec<Vec<u32>>,
}

const ROBOT: u8 = b'o';
const DIRT: u8 = b'*';
const FURNITURE: u8 = b'x';
const MAX_DIRT: usize = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    let mut input = Input(text.split_ascii_whitespace());
    let mut rooms = Vec::new();
    while let Some(room) =
        read_room(&mut input).map_err(|error| format!("room {}: {error}", rooms.len() + 1))?
    {
        rooms.push(room);
    }

    for room in &rooms {
        match measure(room) {
            Some(distances) => println!("{}", shortest_tour(&distances)),
            None => println!("-1"),
        }
    }
    Ok(())
}

/// The next room, or `None` at the closing `0 0`. The width comes first in this problem.
fn read_room(input: &mut Input) -> Result<Option<Room>, String> {
    let columns = input.number("the width w (or the closing `0 0`)", 0..=20)?;
    if columns == 0 {
        input.number("the second half of the closing `0 0`", 0..=0)?;
        return Ok(None);
    }
    let rows = input.number("the height h", 1..=20)?;
    let floor = input.grid(rows, columns, ".*xo")?;
    let [robot] = find(&floor, ROBOT)[..] else {
        return Err("the floor must hold exactly one robot `o`".into());
    };
    let dirt = find(&floor, DIRT);
    if dirt.len() > MAX_DIRT {
        return Err(format!("the floor must hold at most {MAX_DIRT} dirty cells `*`"));
    }
    Ok(Some(Room { floor, robot, dirt }))
}

fn find(floor: &Grid, symbol: u8) -> Vec<Cell> {
    let cells =
        (0..floor.len()).flat_map(|row| (0..floor[0].len()).map(move |column| (row, column)));
    cells.filter(|&(row, column)| floor[row][column] == symbol).collect()
}

/// The distances that a tour is made of, or `None` if some dirt is out of reach.
fn measure(room: &Room) -> Option<Distances> {
    let from_robot = moves_to_dirt(room, room.robot)?;
    let between = room.dirt.iter().map(|&dirt| moves_to_dirt(room, dirt)).collect::<Option<_>>()?;
    Some(Distances { from_robot, between })
}

fn moves_to_dirt(Room { floor, dirt, .. }: &Room, start: Cell) -> Option<Vec<u32>> {
    let mut moves_to = vec![vec![None; floor[0].len()]; floor.len()];
    moves_to[start.0][start.1] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);

    while let Some((cell, moves)) = queue.pop_front() {
        for (row, column) in neighbours(floor, cell) {
            if floor[row][column] != FURNITURE && moves_to[row][column].is_none() {
                moves_to[row][column] = Some(moves + 1);
                queue.push_back(((row, column), moves + 1));
            }
        }
    }
    dirt.iter().map(|&(row, column)| moves_to[row][column]).collect()
}

fn neighbours(floor: &Grid, (row, column): Cell) -> impl Iterator<Item = Cell> + '_ {
    // Index 0 minus one wraps around to a huge index, so one comparison guards both edges.
    let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    let sides = [(above, column), (row + 1, column), (row, left), (row, column + 1)];
    sides.into_iter().filter(|&(row, column)| row < floor.len() && column < floor[0].len())
}

fn shortest_tour(Distances { from_robot, between }: &Distances) -> u32 {
    let mut dirty: Vec<usize> = (0..from_robot.len()).collect();
    try_every_order(from_robot, &mut dirty, between)
}

/// The fewest moves that clean the cells in `dirty`, which is left in the order it was found.
fn try_every_order(from_here: &[u32], dirty: &mut [usize], between: &[Vec<u32>]) -> u32 {
    let choices = 0..dirty.len();
    let clean_first = |choice| {
        dirty.swap(0, choice);
        let next = dirty[0];
        let moves = from_here[next] + try_every_order(&between[next], &mut dirty[1..], between);
        dirty.swap(0, choice);
        moves
    };
    choices.map(clean_first).min().unwrap_or(0)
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

    /// Reads `rows` words of `columns` cells each.
    fn grid(&mut self, rows: usize, columns: usize, symbols: &str) -> Result<Grid, String> {
        let mut is_symbol = [false; 256];
        for symbol in symbols.bytes() {
            is_symbol[usize::from(symbol)] = true;
        }
        let mut grid = Vec::new();
        for row in 1..=rows {
            let cells = self.0.next().unwrap_or_default().as_bytes();
            if cells.len() != columns || !cells.iter().all(|&cell| is_symbol[usize::from(cell)]) {
                return Err(format!("row {row} must be {columns} cells, each one of `{symbols}`"));
            }
            grid.push(cells.to_vec());
        }
        Ok(grid)
    }
}
