//! 16956, 늑대와 양: put fences on empty cells so that no wolf can walk to a sheep.
//!
//! The output is `0` if that cannot be done, else `1` and the pasture with its fences. Any
//! fencing that works is right, so this judge has a checker.

#[path = "replays/wolves_and_sheep.rs"]
mod replay;

use judges::replay::Replayer;
use judges::{Bound, Cell, Checker, Dice, Grid, Illegal, Judge, Reader, Rejection, Shape};

const SIDES: [Bound; 2] = [Bound::new("R", 1, 500), Bound::new("C", 1, 500)];
const EMPTY: u8 = b'.';
const SHEEP: u8 = b'S';
const WOLF: u8 = b'W';
const FENCE: u8 = b'D';

struct WolvesAndSheep;

impl Judge for WolvesAndSheep {
    type Input = Grid;

    const SHAPES: &[Shape] = &[
        Shape::new("herds", |dice| text(&herds(dice))),
        Shape::new("crowded", |dice| text(&crowded(dice, Dice::sides))),
        Shape::new("thin", |dice| text(&crowded(dice, Dice::thin_sides))),
        Shape::new("one-contact", |dice| text(&one_contact(dice))),
        Shape::new("one-species", |dice| text(&one_species(dice))),
        Shape::new("sparse", |dice| text(&sparse(dice))),
    ];

    fn read(reader: &mut Reader) -> Result<Grid, Illegal> {
        let sides = reader.numbers(SIDES)?;
        reader.grid(sides, ".SW")
    }

    /// Pens every wolf in its cell. If a wolf gets to a sheep even so, no fence could stop it.
    fn solve(pasture: &Grid) -> String {
        let mut fenced = pasture.clone();
        for cell in pasture.find(WOLF).flat_map(|wolf| pasture.neighbours(wolf)) {
            if pasture[cell] == EMPTY {
                fenced[cell] = FENCE;
            }
        }
        match hunt(&fenced) {
            Some(_) => "0\n".into(),
            None => format!("1\n{fenced}"),
        }
    }

    fn checker() -> Option<Checker<Grid>> {
        Some(check)
    }

    fn replayer() -> Option<Replayer<Grid>> {
        Some(replay::replay)
    }
}

/// The walk of a wolf to a sheep, if the fences leave one.
fn hunt(fenced: &Grid) -> Option<Vec<Cell>> {
    let steps = |cell| fenced.neighbours(cell).filter(|&next| fenced[next] != FENCE);
    let search =
        (fenced.search()).breadth_first(fenced.find(WOLF), steps, |cell| fenced[cell] == SHEEP);
    search.path(search.goal()?)
}

fn check(pasture: &Grid, output: &str, answer: &str) -> Result<(), Rejection> {
    let expected = answer.lines().next().unwrap_or("").trim_end();
    if !matches!(expected, "0" | "1") {
        let reason = format!("the expected answer must start with 0 or 1, found {expected:?}");
        return Err(Rejection::BadAnswer(reason));
    }
    let mut lines = output.trim_ascii_end().lines().map(str::trim_ascii_end);
    let first = lines.next().unwrap_or("");
    let rows: Vec<&str> = lines.collect();
    let wrong = |reason| Err(Rejection::WrongAnswer(reason));
    if first != expected {
        let first: String = first.chars().take(20).collect();
        return wrong(format!("the first line must be {expected}, found {first:?}"));
    }
    if expected == "0" {
        return if rows.is_empty() { Ok(()) } else { wrong("nothing may follow the 0".into()) };
    }
    check_fencing(pasture, &rows).or_else(|reason| {
        let words: Vec<&str> = rows.iter().flat_map(|row| row.split_ascii_whitespace()).collect();
        match check_fencing(pasture, &words) {
            Ok(()) => Err(Rejection::Presentation("each row must be a line, unindented".into())),
            Err(_) => wrong(reason),
        }
    })
}

fn check_fencing(pasture: &Grid, rows: &[&str]) -> Result<(), String> {
    let [height, width] = pasture.sides();
    if rows.len() != height {
        return Err(format!("the number of rows must be {height}, found {}", rows.len()));
    }
    let mut fenced = pasture.clone();
    for (row, line) in rows.iter().enumerate() {
        let found = line.chars().count();
        if found != width {
            return Err(format!("the length of row {} must be {width}, found {found}", row + 1));
        }
        for (column, symbol) in line.chars().enumerate() {
            let cell = Cell { row, column };
            let was = match pasture[cell] {
                same if symbol == char::from(same) => continue,
                EMPTY if symbol == char::from(FENCE) => {
                    fenced[cell] = FENCE;
                    continue;
                }
                SHEEP => "sheep",
                WOLF => "wolf",
                _ => "empty cell",
            };
            return Err(format!("the {was} at {cell} has become {symbol:?}"));
        }
    }
    match hunt(&fenced) {
        Some(walk) => Err(format!("the wolf at {} reaches a sheep", walk[0])),
        None => Ok(()),
    }
}

fn text(pasture: &Grid) -> String {
    let [rows, columns] = pasture.sides();
    format!("{rows} {columns}\n{pasture}")
}

/// Rows of sheep and rows of wolves, with an empty row between them.
fn herds(dice: &mut Dice) -> Grid {
    let pasture = Grid::from_fn(dice.sides(SIDES), |cell| {
        if dice.chance(35) { [SHEEP, EMPTY, WOLF, EMPTY][cell.row % 4] } else { EMPTY }
    });
    dice.flip(&pasture)
}

/// Animals that never touch, but often meet at a corner or across the end of a row.
fn crowded(dice: &mut Dice, sides: fn(&mut Dice, [Bound; 2]) -> [usize; 2]) -> Grid {
    let mut pasture = Grid::filled(sides(dice, SIDES), EMPTY);
    let percent = dice.between(30, 100);
    for cell in pasture.cells() {
        let (animal, other) = dice.pick(&[(SHEEP, WOLF), (WOLF, SHEEP)]);
        if dice.chance(percent) && pasture.neighbours(cell).all(|next| pasture[next] != other) {
            pasture[cell] = animal;
        }
    }
    dice.flip(&pasture)
}

/// A safe pasture but for one wolf beside one sheep, often in a corner.
fn one_contact(dice: &mut Dice) -> Grid {
    let mut pasture = crowded(dice, Dice::sides);
    let first = if dice.chance(40) { Cell::default() } else { dice.cell(&pasture) };
    if let [second] = dice.sample(pasture.neighbours(first), 1)[..] {
        let around: Vec<Cell> =
            pasture.neighbours(first).chain(pasture.neighbours(second)).collect();
        around.into_iter().for_each(|cell| pasture[cell] = EMPTY);
        (pasture[first], pasture[second]) = dice.pick(&[(SHEEP, WOLF), (WOLF, SHEEP)]);
    }
    dice.flip(&pasture)
}

fn one_species(dice: &mut Dice) -> Grid {
    let (sides, animal) = (dice.sides(SIDES), dice.pick(&[SHEEP, WOLF]));
    let percent = dice.pick(&[0, 10, 50, 90, 100]);
    dice.noise(sides, [EMPTY, animal], percent)
}

fn sparse(dice: &mut Dice) -> Grid {
    let mut pasture = Grid::filled(dice.sides(SIDES), EMPTY);
    let animals = dice.between(2, 6).min(pasture.area());
    dice.place(&mut pasture, &b"SWSWSW"[..animals], EMPTY);
    pasture
}

fn main() -> std::process::ExitCode {
    judges::run::<WolvesAndSheep>()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Lets the wolves multiply into every cell beside them, for as long as that could take.
    fn is_safe(fenced: &Grid) -> bool {
        let mut overrun = fenced.clone();
        for cell in (0..fenced.area()).flat_map(|_| fenced.cells()) {
            if overrun[cell] != FENCE && fenced.neighbours(cell).any(|next| overrun[next] == WOLF) {
                overrun[cell] = WOLF;
            }
        }
        overrun.find(SHEEP).eq(fenced.find(SHEEP))
    }

    #[test]
    fn reference_and_checker_agree_with_trying_every_fencing() {
        for seed in 0..400 {
            let mut dice = Dice::new(seed, 0);
            let sides = [dice.between(1, 3), dice.between(1, 3)];
            let pasture = Grid::from_fn(sides, |_| dice.pick(b"....SW"));
            let answer = WolvesAndSheep::solve(&pasture);
            let mut possible = false;
            for fences in 0..1 << pasture.find(EMPTY).count() {
                let mut fenced = pasture.clone();
                for (bit, cell) in pasture.find(EMPTY).enumerate() {
                    fenced[cell] = [EMPTY, FENCE][fences >> bit & 1];
                }
                let accepted = check(&pasture, &format!("1\n{fenced}"), "1\n").is_ok();
                assert_eq!(accepted, is_safe(&fenced), "{fenced}");
                possible |= accepted;
            }
            assert_eq!(answer != "0\n", possible, "{pasture}");
            assert_eq!(check(&pasture, &answer, &answer), Ok(()), "{pasture}");
        }
    }

    #[test]
    fn the_checker_gives_the_reason() {
        let pasture = WolvesAndSheep::parse("2 3\nS..\n..W\n").unwrap();
        assert_eq!(check(&pasture, "1 \r\nSD.\t\r\nD.W\n\n", "1\n"), Ok(()));
        for (output, answer, reason) in [
            ("1\nSD.\n..W\n", "1", "the wolf at row 2, column 3 reaches a sheep"),
            ("1\nDD.\nD.W\n", "1", "the sheep at row 1, column 1 has become 'D'"),
            ("1\nSD.\nD..\n", "1", "the wolf at row 2, column 3 has become '.'"),
            ("1\nSD#\nD.W\n", "1", "the empty cell at row 1, column 3 has become '#'"),
            ("1\nSD\nD.W\n", "1", "the length of row 1 must be 3, found 2"),
            ("1\nSD.\n", "1", "the number of rows must be 2, found 1"),
            ("1\nSD.\nD.W\ndone\n", "1", "the number of rows must be 2, found 3"),
            ("0\n", "1", "the first line must be 1, found \"0\""),
            ("", "0", "the first line must be 0, found \"\""),
            ("0\nSD.\nD.W\n", "0", "nothing may follow the 0"),
        ] {
            assert_eq!(check(&pasture, output, answer), Err(Rejection::WrongAnswer(reason.into())));
        }
    }
}
