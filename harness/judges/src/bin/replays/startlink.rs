//! The lift rides from floor to floor.

use std::ops::Range;

use judges::replay::{Gauge, Replay, Scene, counted, span, stretches};

use crate::Lift;

/// Of a long ride, so many presses at each end get a frame of their own.
const SHOWN_SINGLY: usize = 20;
const MOST_MARKS: usize = 100;

pub fn replay(lift: &Lift) -> Replay {
    let &Lift { floors, start, goal, up, down } = lift;
    let mut scene =
        Scene::default().with(Gauge::position("floor", [1, floors], goal).marking("reachable"));
    let task = format!(
        "The lift is on floor {start} of {floors}, and has to get to floor {goal}. One button \
         goes up {up}, and the other down {down}."
    );
    scene.frame(task).levels([start]);

    let search = lift.search();
    let reached = || search.reached().map(|(floor, _)| floor);
    let nearest = reached().min_by_key(|floor| floor.abs_diff(goal)).expect("it reaches its start");
    let ride = search.path(nearest).expect("the floor was reached");
    let presses = ride.len() - 1;
    for stretch in pace(presses) {
        scene.frame(caption(lift, &ride, &stretch)).levels([ride[stretch.end]]);
    }

    if nearest == goal {
        let why = match presses {
            0 => "The lift starts at its goal.",
            _ => "The search meets floors in order of presses, so no ride to the goal is shorter.",
        };
        scene.frame(format!("{why} The answer is {presses}.")).levels([goal]);
    } else {
        let mut marks: Vec<usize> = reached().collect();
        let reachable = counted(marks.len(), "floor");
        let mut left_out = String::new();
        if marks.len() > MOST_MARKS {
            marks.select_nth_unstable_by_key(MOST_MARKS, |floor| floor.abs_diff(goal));
            marks.truncate(MOST_MARKS);
            left_out = format!(" Only the {MOST_MARKS} nearest are marked.");
        }
        let caption = format!(
            "No solution: the lift can reach {reachable}, and none is nearer to floor {goal} than \
             floor {nearest}.{left_out} The answer is \"use the stairs\"."
        );
        scene.frame(caption).levels([nearest]).mark(0, marks);
    }
    Replay { legend: &[], scenes: vec![scene] }
}

fn pace(presses: usize) -> Vec<Range<usize>> {
    let first = presses.min(SHOWN_SINGLY);
    let last = presses.saturating_sub(SHOWN_SINGLY).max(first);
    let middle = stretches(last - first, |_| false).into_iter();
    let middle = middle.map(|stretch| first + stretch.start..first + stretch.end);
    let single = |press| press..press + 1;
    (0..first).map(single).chain(middle).chain((last..presses).map(single)).collect()
}

fn caption(lift: &Lift, ride: &[usize], presses: &Range<usize>) -> String {
    let (from, to) = (ride[presses.start], ride[presses.end]);
    let ups = presses.clone().filter(|&press| ride[press + 1] > ride[press]).count();
    let (buttons, forced) = match (presses.len(), ups) {
        (1, 1) if from <= lift.down => {
            (format!("up {}", lift.up), " Down would go below the ground.")
        }
        (1, 1) => (format!("up {}", lift.up), ""),
        (1, _) if from + lift.up > lift.floors => {
            (format!("down {}", lift.down), " Up would go through the roof.")
        }
        (1, _) => (format!("down {}", lift.down), ""),
        (all, _) => {
            (format!("up {} and down {}", counted(ups, "time"), counted(all - ups, "time")), "")
        }
    };
    format!("{}: {buttons}, from floor {from} to floor {to}.{forced}", span("Press", presses))
}
