//! Generated inputs of every shape, each with its answer and its replay.

use std::collections::BTreeSet;

use serde_json::Value;

use super::korean::assert_translated;
use super::scene::list;
use super::{Board, Outcome, Scene, numbers, run};
use crate::{Judge, Language};

/// An input, read from the top.
pub struct Input<'a>(std::str::Lines<'a>);

impl Input<'_> {
    /// The next line, which holds `N` numbers without signs.
    pub fn numbers<const N: usize>(&mut self) -> [i64; N] {
        numbers(self.0.next().unwrap()).try_into().unwrap()
    }

    /// The next so many `rows`, as a board.
    pub fn board(&mut self, rows: i64) -> Board {
        Board::new(self.0.by_ref().take(rows as usize))
    }
}

/// Checks one scene against the next case of the input and its line of the answer, and names how
/// it ended. The captions that it sees are the English ones.
pub type Check = fn(input: &mut Input, scene: &Scene, answer: &str) -> &'static str;

/// Runs a subcommand of one judge.
type Run = fn(arguments: &[&str], stdin: &str) -> Outcome;

/// A test of a judge's replay, on inputs of every shape and of many sizes.
pub struct Trials {
    endings: &'static [&'static str],
    preamble: usize,
    terminator: Option<&'static str>,
}

impl Trials {
    /// Each of the `endings` has to come up, so that no branch of the check goes unused.
    pub fn with_endings(endings: &'static [&'static str]) -> Self {
        Self { endings, preamble: 0, terminator: None }
    }

    /// An input has so many lines before its first case.
    pub fn after_lines(self, preamble: usize) -> Self {
        Self { preamble, ..self }
    }

    /// An input has this line after its last case.
    pub fn until(self, terminator: &'static str) -> Self {
        Self { terminator: Some(terminator), ..self }
    }

    /// Asserts that every case has a scene that passes `check` and ends with `The answer is X.`,
    /// and that the replay in Korean is the same but for its words, which are all Korean.
    pub fn pass<J: Judge>(&self, check: Check) {
        self.pass_with(run::<J>, check);
    }

    /// Not generic, so that it is compiled once and not for every judge.
    fn pass_with(&self, run: Run, check: Check) {
        let described = json(run(&["describe"], ""));
        assert_eq!(described["replay"], true);
        let mut endings = BTreeSet::new();
        for (order, shape) in list(&described["shapes"]).enumerate() {
            let sizes = (0..=30).step_by(2).chain([40, 55, 70]).chain((order == 0).then_some(100));
            for size in sizes {
                let request = format!("{}:{size}:{}", 1000 * order + size, shape.as_str().unwrap());
                // Seen only if the test fails, and then the last one is the culprit.
                println!("batch {request}");
                endings.extend(self.endings_of(run, &request, check));
            }
        }
        assert_eq!(endings, self.endings.iter().copied().collect());
    }

    fn endings_of(&self, run: Run, request: &str, check: Check) -> Vec<&'static str> {
        let batch = run(&["batch", request], "").success();
        let (lengths, pair) = batch.split_once('\n').unwrap();
        let (text, answers) = pair.split_at(numbers(lengths)[0] as usize);
        let [replay, korean] = [Language::English, Language::Korean]
            .map(|language| json(language.speak(|| run(&["replay"], text))));
        assert_eq!(replay["version"], 1);
        assert_translated(&replay, &korean);

        let (mut input, mut answers) = (Input(text.lines()), answers.lines());
        input.0.by_ref().take(self.preamble).for_each(drop);
        let scenes = list(&replay["scenes"]).map(|scene| {
            let (scene, answer) = (Scene::new(scene, &replay["legend"]), answers.next().unwrap());
            let last = scene.last();
            assert!(last.caption.replace('"', "").ends_with(&format!("The answer is {answer}.")));
            assert!(scene.frames.len() < 2000, "a long solution is summarised");
            check(&mut input, &scene, answer)
        });
        let endings = scenes.collect();
        assert_eq!(input.0.next(), self.terminator, "each case has a scene");
        endings
    }
}

fn json(outcome: Outcome) -> Value {
    serde_json::from_str(&outcome.success()).unwrap()
}
