//! An import loses no case, and accounts for every file of its source.

use std::collections::BTreeSet;

use predicates::prelude::*;
use predicates::str::contains;

use super::{import, listing};
use crate::fixture::{Fixture, stdout};

/// The inputs of `1-act`, each with its answer.
fn stored(fixture: &Fixture) -> Vec<(String, String)> {
    let inputs = fixture.snapshot().into_keys().filter(|path| {
        path.starts_with(fixture.path("testdata")) && path.extension() == Some("in".as_ref())
    });
    let read = |path| std::fs::read_to_string(path).unwrap();
    inputs.map(|path| (read(path.clone()), read(path.with_extension("out")))).collect()
}

#[test]
fn no_sequence_of_imports_loses_a_case_or_a_file() {
    for seed in 0..12 {
        let (fixture, mut random) = (Fixture::new(), fastrand::Rng::with_seed(seed));
        let mut offered = BTreeSet::new();
        for round in 0..4 {
            let (source, mut numbers) = (format!("source-{round}"), Vec::from_iter(0..7));
            random.shuffle(&mut numbers);
            for (number, name) in
                numbers.iter().take(random.usize(1..5)).zip(["1", "2", "1-1", "3"])
            {
                let folder = random.choice(["", "", "test/", "tests/"]).unwrap();
                let (input, answer) = (format!("say {number}\n"), format!("{number}\n"));
                fixture.pair(&format!("{source}/{folder}{name}"), &input, &answer);
                offered.insert((input, answer));
            }
            let stray = random.choice(["notes.txt", "test/9.in", "old/main.py"]).unwrap();
            fixture.write(&format!("{source}/{stray}"), "text");

            let command = ["import", &source, "--problem", "act", "--force"];
            let said = stdout(&fixture.run(&command).append_context("seed", seed).success());
            assert!(said.contains(stray.split('/').next().unwrap()), "seed {seed}: {said}");
            let mut cases = stored(&fixture);
            cases.sort();
            assert_eq!(cases, Vec::from_iter(offered.clone()), "seed {seed}");
            let after = fixture.snapshot();
            fixture.run(&command).success();
            assert_eq!(fixture.snapshot(), after, "seed {seed}");
        }
    }
}

#[test]
fn what_stands_beside_a_test_folder_is_brought_in_or_named() {
    let fixture = Fixture::folder();
    fixture.pair("sum/test/1", "1", "1").pair("sum/2", "2", "2").pair("sum/tests/3", "3", "3");
    fixture.write("sum/checker.py", "").write("sum/main.py", "");
    import(&fixture, "sum").stdout(contains("left out").and(contains("main.py")));
    assert_eq!(listing(&fixture, "testdata/sum"), "1.in 1.out 2.in 2.out checker.py tests");
}

#[test]
fn a_kattis_sample_has_its_ans_and_what_cannot_be_given_gets_a_note() {
    let fixture = Fixture::folder();
    fixture.write("sum/problem.yaml", "name: Sum\ntype: submit-answer\n");
    fixture.pair("sum/data/sample/1", "1", "shown").write("sum/data/sample/1.ans", "1");
    fixture
        .write("sum/data/sample/1.yaml", "args: [fast]\n")
        .write("sum/data/sample/1.files/a.txt", "");
    let notes = contains("submit-answer").and(contains("`args`")).and(contains("`NAME.files/`"));
    import(&fixture, "sum").stdout(notes.and(contains("1.out")));
    assert_eq!(fixture.read("testdata/sum/sample/1.out"), "1\n");
}
