//! 1, 출구 찾기: print any shortest way from S to E in the letters U, R, D and L, or -1.

use judges::replay::{
    Colour, Figure, Gauge, Look, Place, Replay, Replayer, Scene, counted, span, stretches, waves,
};
use judges::{
    Bound, Cell, Checker, Dice, Grid, Illegal, Judge, Reader, Rejection, Search, Shape, Step,
};

const SIDES: [Bound; 2] = [Bound::new("R", 1, 6), Bound::new("C", 1, 6)];
const FLOOR: u8 = b'.';
const WALL: u8 = b'#';
const START: u8 = b'S';
const EXIT: u8 = b'E';
const GROUND: [u8; 2] = [FLOOR, WALL];
/// In the order of `Step::SIDES`.
const LETTERS: &str = "URDL";

struct Maze {
    grid: Grid,
    start: Cell,
    exit: Cell,
}

impl Maze {
    fn way(&self) -> Option<Vec<Cell>> {
        self.grid.walk(&[self.start], WALL).path(self.exit)
    }

    fn distance(&self) -> Option<usize> {
        let open = |cell: Cell| self.grid.neighbours(cell).filter(|&next| self.grid[next] != WALL);
        Search::new(self.grid.area(), |cell: Cell| self.grid.number(cell))
            .cheapest_first(
                [(self.start, 0)],
                |cell| open(cell).map(|next| (next, 1)),
                |cell| cell == self.exit,
            )
            .goal_cost()
    }

    fn side(&self, from: Cell, to: Cell) -> usize {
        Step::SIDES.iter().position(|&step| self.grid.step(from, step) == Some(to)).unwrap()
    }
}

struct WayOut;

impl Judge for WayOut {
    type Input = Maze;

    const SHAPES: &[Shape] = &[
        Shape::new("noise", |dice| {
            let (sides, percent) = (sides(dice), dice.between(0, 40));
            let grid = dice.noise(sides, GROUND, percent);
            text(dice, grid)
        }),
        Shape::new("built", |dice| {
            let build = dice.pick(&[Dice::maze, Dice::snake, Dice::rooms]);
            let sides = sides(dice);
            let mut grid = build(dice, sides, GROUND);
            dice.sprinkle(&mut grid, [WALL, FLOOR], 10);
            text(dice, grid)
        }),
        Shape::new("corridor", |dice| {
            let sides = [dice.within(SIDES[0]), dice.scaled(SIDES[1], 4).max(2)];
            let corridor = dice.winding(sides);
            text(dice, Grid::from_fn(sides, |cell| GROUND[usize::from(!corridor.contains(&cell))]))
        }),
        Shape::new("three-walls", |dice| {
            let add_wall = |dice: &mut Dice, grid: &mut Grid| {
                let cell = dice.cell(grid);
                grid[cell] = WALL;
            };
            let open = Grid::filled(sides(dice), FLOOR);
            let grid = dice.climb(open, 20, add_wall, |grid| grid.find(WALL).count().abs_diff(3));
            text(dice, grid)
        }),
    ];

    fn read(reader: &mut Reader) -> Result<Maze, Illegal> {
        let sides = reader.numbers(SIDES)?;
        if sides == [1, 1] {
            return Err(reader.illegal("one cell is too few"));
        }
        let grid = reader.grid(sides, ".#SE")?;
        let [start] = reader.exactly(&grid, START, "start")?;
        let [exit] = reader.exactly(&grid, EXIT, "exit")?;
        reader.at_least("walls", 0, grid.find(WALL).count())?;
        Ok(Maze { grid, start, exit })
    }

    fn solve(maze: &Maze) -> String {
        let Some(way) = maze.way() else { return "-1\n".into() };
        let letter = |pair: &[Cell]| char::from(LETTERS.as_bytes()[maze.side(pair[0], pair[1])]);
        way.windows(2).map(letter).chain(['\n']).collect()
    }

    fn checker() -> Option<Checker<Maze>> {
        Some(check)
    }

    fn replayer() -> Option<Replayer<Maze>> {
        Some(replay)
    }
}

fn sides(dice: &mut Dice) -> [usize; 2] {
    let [rows, columns] = if dice.chance(25) { dice.thin_sides(SIDES) } else { dice.sides(SIDES) };
    [rows, columns.max(2)]
}

fn text(dice: &mut Dice, mut grid: Grid) -> String {
    dice.place(&mut grid, &[START, EXIT], FLOOR);
    let [rows, columns] = grid.sides();
    format!("{rows} {columns}\n{}", dice.flip(&grid))
}

fn check(maze: &Maze, output: &str, answer: &str) -> Result<(), Rejection> {
    let (output, distance) = (output.trim(), maze.distance());
    if (answer.trim() == "-1") != distance.is_none() {
        return Err(Rejection::BadAnswer(
            "the answer is wrong about whether there is a way".into(),
        ));
    }
    if output.contains(' ') {
        return Err(Rejection::Presentation("no spaces are wanted".into()));
    }
    let end = output.chars().try_fold(maze.start, |cell, letter| {
        let next = maze.grid.step(cell, Step::SIDES[LETTERS.find(letter)?])?;
        (maze.grid[next] != WALL).then_some(next)
    });
    match distance {
        None if output == "-1" => Ok(()),
        Some(steps) if steps == output.len() && end == Some(maze.exit) => Ok(()),
        _ => Err(Rejection::WrongAnswer(format!("that is no shortest way to {}", maze.exit))),
    }
}

const LEGEND: &[Look] = &[
    Look::new(FLOOR, "floor", Figure::Floor, Colour::Grey),
    Look::new(WALL, "wall", Figure::Wall, Colour::Grey),
    Look::new(START, "walker", Figure::Disc, Colour::Blue),
    Look::new(EXIT, "exit", Figure::Outline, Colour::Green),
    Look::new(b'+', "track", Figure::Line, Colour::Cyan),
    Look::new(b'~', "reached", Figure::Wash, Colour::Yellow),
];

fn replay(maze: &Maze) -> Replay {
    let board = Scene::on(maze.grid.without(&[START], FLOOR));
    let scene = match maze.way() {
        Some(way) => walk(maze, &way, board),
        None => flood(maze, board),
    };
    Replay { legend: LEGEND, scenes: vec![scene] }
}

fn walk(maze: &Maze, way: &[Cell], board: Scene) -> Scene {
    let steps = way.len() - 1;
    let mut scene = board
        .with(Gauge::amount("left", steps))
        .with(Gauge::position("row", [1, maze.grid.sides()[0]], maze.exit.row + 1).marking("rows"));
    for stretch in stretches(steps, |_| true) {
        let (from, to) = (way[stretch.start], way[stretch.end]);
        let step = Step::SIDES[maze.side(from, to)];
        scene
            .frame(format!("{}: {} to {to}.", span("Step", &stretch), step.name()))
            .moving(START, [Place::from(from), Place::beside(from, step)], Some(b'+'))
            .levels([steps - stretch.end, to.row + 1])
            .mark(1, [to.row + 1]);
    }
    scene
}

fn flood(maze: &Maze, mut scene: Scene) -> Scene {
    for (steps, cells) in waves(maze.grid.walk(&[maze.start], WALL).reached()) {
        let caption = format!("Within {}.", counted(steps, "step"));
        scene.frame(caption).paint(b'~', cells).piece(START, maze.start);
    }
    scene.frame("There is no way.").piece(START, maze.start).focus(maze.exit);
    scene
}

fn main() -> std::process::ExitCode {
    judges::run::<WayOut>()
}
