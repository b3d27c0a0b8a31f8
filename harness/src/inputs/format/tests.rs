//! What a format learnt from a generator admits in a validator's place.

use fastrand::Rng;

use super::Format;

#[track_caller]
fn admits_only(generate: impl Fn(&mut Rng) -> String, good: &str, bad: &[&str]) {
    let mut rng = Rng::with_seed(1);
    let format = Format::learn(&(0..60).map(|_| generate(&mut rng)).collect::<Vec<_>>()).unwrap();
    assert!(format.admits(good), "{good}");
    for input in bad {
        assert!(!format.admits(input), "{input}");
    }
}

fn list(numbers: impl Iterator<Item = i64>) -> String {
    let numbers: Vec<String> = numbers.map(|number| number.to_string()).collect();
    format!("{}\n{}\n", numbers.len(), numbers.join(" "))
}

#[test]
fn a_fixed_count_may_fall_but_must_stay_true() {
    let twenty = |rng: &mut Rng| list((0..20).map(|_| rng.i64(2..=30)));
    admits_only(twenty, "2\n2 2\n", &["3\n2 2\n", "2\n1 2\n", "1\n", "0\n\n", "1\n2\n2\n"]);
}

#[test]
fn order_and_distinctness_are_kept() {
    let sorted = |rng: &mut Rng| list((0..rng.i64(5..9)).map(|index| index * 10 + rng.i64(0..10)));
    admits_only(sorted, "2\n10 20\n", &["2\n10 10\n", "2\n20 10\n"]);
}

#[test]
fn edges_stay_within_the_vertices_and_are_no_loops() {
    let graph = |rng: &mut Rng| {
        let (vertices, edges) = (rng.u32(2..9), rng.usize(1..12));
        let edge = |_| {
            let from = rng.u32(1..=vertices);
            format!("{from} {}\n", from % vertices + 1)
        };
        format!("{vertices} {edges}\n{}", (0..edges).map(edge).collect::<String>())
    };
    admits_only(
        graph,
        "2 1\n1 2\n",
        &["2 1\n1 3\n", "2 1\n1 1\n", "2 2\n1 2\n", "2 1\n0 1\n", "2 1\n1\n"],
    );
}

#[test]
fn each_of_several_cases_keeps_its_own_count() {
    let cases = |rng: &mut Rng| {
        let count = rng.usize(1..5);
        let case = |_| list((0..rng.usize(1..9)).map(|_| rng.i64(1..=50)));
        format!("{count}\n{}", (0..count).map(case).collect::<String>())
    };
    admits_only(cases, "2\n1\n7\n2\n7 9\n", &["2\n1\n7\n", "2\n1\n7\n1\n7 9\n"]);
}
