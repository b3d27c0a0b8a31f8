//! The best 0 becomes a 1, and joins the shapes around it one by one.

use judges::replay::{Colour::*, Figure, Look, Replay, Scene, counted};
use judges::{Grid, Step};

use crate::{ONE, Shapes, ZERO};

const CHANGED: u8 = b'@';
const JOINED: [u8; 4] = *b"ABCD";
const LEGEND: &[Look] = &[
    Look::new(ZERO, "zero", Figure::Floor, Grey),
    Look::new(ONE, "one", Figure::Wall, Grey),
    Look::new(CHANGED, "changed cell", Figure::Disc, Red),
    Look::new(JOINED[0], "shape A", Figure::Tile, Cyan),
    Look::new(JOINED[1], "shape B", Figure::Tile, Yellow),
    Look::new(JOINED[2], "shape C", Figure::Tile, Magenta),
    Look::new(JOINED[3], "shape D", Figure::Tile, Green),
];

pub fn replay(grid: &Grid) -> Replay {
    let mut scene = Scene::on(grid.clone());
    let mut shapes = Shapes::of(grid);
    let roots = grid.find(ONE).filter(|&one| shapes.parents[grid.number(one)] == grid.number(one));
    let sizes: Vec<usize> = roots.map(|root| shapes.sizes[grid.number(root)]).collect();
    let (best, size) = (grid.find(ZERO).map(|zero| (zero, shapes.size_after_filling(zero))))
        .min_by_key(|&(_, size)| std::cmp::Reverse(size))
        .expect("there is a 0");
    let task = format!(
        "A shape is a group of 1s joined by their sides. Labelling them once finds {}, and the \
         largest has {}.",
        counted(sizes.len(), "shape"),
        counted(sizes.iter().copied().max().unwrap_or(0), "cell"),
    );
    scene.frame(task).focus(best);
    let choice = format!(
        "Each 0 is worth itself plus the different shapes beside it. None beats the one at \
         {best}, so it becomes a 1."
    );
    scene.frame(choice).paint(CHANGED, [best]);

    let (mut joined, mut sum) = (Vec::new(), "1".to_owned());
    for (side, name) in
        Step::SIDES.into_iter().zip(["Above", "On the right", "Below", "On the left"])
    {
        let Some(next) = grid.step(best, side).filter(|&next| grid[next] == ONE) else { continue };
        let root = shapes.root(next);
        if let Some(known) = joined.iter().position(|&known| known == root) {
            let label = char::from(JOINED[known]);
            scene.frame(format!("{name} is shape {label} again. It must not count twice."));
            continue;
        }
        let (symbol, cells) = (JOINED[joined.len()], shapes.sizes[root]);
        let caption = format!(
            "{name} is shape {}, which adds {}.",
            char::from(symbol),
            counted(cells, "cell")
        );
        scene.frame(caption).paint(symbol, grid.find(ONE).filter(|&one| shapes.root(one) == root));
        joined.push(root);
        sum += &format!(" + {cells}");
    }
    scene.frame(format!("The new shape has {sum} cells. The answer is {size}."));
    Replay { legend: LEGEND, scenes: vec![scene] }
}
