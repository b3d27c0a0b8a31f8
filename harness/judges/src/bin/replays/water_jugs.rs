//! The pours that reach each amount, as a walk through the tree of the search.

use std::collections::BTreeSet;

use judges::replay::{Gauge, Replay, Scene, counted};

use crate::{Litres, POURS, explore, line, pour};

const NAMES: [&str; 3] = ["A", "B", "C"];

pub fn replay(&capacities: &Litres) -> Replay {
    let [a, b, c] = [0, 1, 2].map(|jug| Gauge::amount(NAMES[jug], capacities[jug]));
    let mut scene = Scene::default().with(a).with(b).with(c.marking("found"));
    let (search, full) = (explore(capacities), capacities[2]);
    let task = format!(
        "What can C hold while A is empty? A pour ends when its source is empty or its target is \
         full. The start counts: {full}."
    );
    scene.frame(task).levels([0, 0, full]).mark(2, [full]);

    // Sorted, ways that begin alike are neighbours, so no pour is shown twice.
    let wanted = search.reached().filter(|&([a, _, _], _)| a == 0);
    let ways: BTreeSet<Vec<Litres>> = wanted.filter_map(|(water, _)| search.path(water)).collect();
    let mut shown: &[Litres] = &[[0, 0, full]];
    for way in &ways {
        let common = way.iter().zip(shown).take_while(|(new, old)| new == old).count();
        if common < shown.len() {
            let caption = match common - 1 {
                0 => "Back to the start, to try another pour.".into(),
                pours => format!("Back to the jugs after pour {pours}, to try another."),
            };
            scene.frame(caption).levels(way[common - 1]);
        }
        for number in common..way.len() {
            let water = way[number];
            let frame = scene.frame(caption(capacities, number, [way[number - 1], water]));
            frame.levels(water).mark(2, (water[0] == 0).then_some(water[2]));
        }
        shown = way;
    }

    let caption = format!(
        "Pouring reaches {} in all, and A is empty in {} of them. The answer is {}.",
        counted(search.reached().count(), "state"),
        ways.len(),
        line(search.reached().map(|(water, _)| water)).trim_end(),
    );
    scene.frame(caption).levels(shown[shown.len() - 1]);
    Replay { legend: &[], scenes: vec![scene] }
}

fn caption(capacities: Litres, number: usize, [before, after]: [Litres; 2]) -> String {
    let made = POURS.into_iter().find(|&(from, to)| pour(capacities, before, from, to) == after);
    let (from, to) = made.expect("a pour leads to the next state");
    let (source, target) = (NAMES[from], NAMES[to]);
    let end = match after[from] {
        0 => format!("empties {source}"),
        _ => format!("fills {target}"),
    };
    let found = match after {
        [0, _, amount] => format!(" With A empty, C holds {amount}: a new amount."),
        _ => String::new(),
    };
    let litres = counted(before[from] - after[from], "litre");
    format!("Pour {number}: {litres} from {source} into {target}, which {end}.{found}")
}
