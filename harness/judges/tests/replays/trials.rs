//! Generated inputs of every shape, each with its answer and its replay.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::board::{Board, numbers};
use crate::scene::{Scene, list};

/// An input, read from the top.
pub struct Input<'a>(std::str::Lines<'a>);

impl Input<'_> {
    pub fn numbers<const N: usize>(&mut self) -> [i64; N] {
        numbers(self.0.next().unwrap()).try_into().unwrap()
    }

    pub fn board(&mut self, rows: i64) -> Board {
        Board::new(self.0.by_ref().take(rows as usize))
    }
}

/// Checks one scene against the next case of the input and its answer, and names how it ended.
pub type Check = fn(&mut Input, &Scene, &str) -> &'static str;

pub struct Trials {
    pub judge: &'static str,
    /// The lines of an input before its first case.
    pub preamble: usize,
    /// Each of these has to come up, so that no branch of the check goes unused.
    pub endings: &'static [&'static str],
}

impl Trials {
    pub fn pass(&self, check: Check) {
        let described: Value = serde_json::from_str(&self.ask(&["describe"], "")).unwrap();
        assert_eq!(described["replay"], true);
        let mut endings = BTreeSet::new();
        for (order, shape) in list(&described["shapes"]).enumerate() {
            let sizes = (0..=30).step_by(2).chain([40, 55, 70]).chain((order == 0).then_some(100));
            for size in sizes {
                let request = format!("{}:{size}:{}", 1000 * order + size, shape.as_str().unwrap());
                // Seen only if the test fails, and then the last one is the culprit.
                println!("{} batch {request}", self.judge);
                endings.extend(self.endings_of(&request, check));
            }
        }
        assert_eq!(endings, self.endings.iter().copied().collect());
    }

    fn endings_of(&self, request: &str, check: Check) -> Vec<&'static str> {
        let batch = self.ask(&["batch", request], "");
        let (lengths, pair) = batch.split_once('\n').unwrap();
        let (text, answers) = pair.split_at(numbers(lengths)[0] as usize);
        let replay: Value = serde_json::from_str(&self.ask(&["replay"], text)).unwrap();
        assert_eq!(replay["version"], 1);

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
        assert!(matches!(input.0.next(), None | Some("0 0")), "each case has a scene");
        endings
    }

    fn ask(&self, arguments: &[&str], stdin: &str) -> String {
        let program = Path::new(env!("CARGO_BIN_EXE_2151-mirrors")).with_file_name(self.judge);
        let mut command = Command::new(program);
        let mut judge =
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        judge.stdin.take().unwrap().write_all(stdin.as_bytes()).unwrap();
        let output = judge.wait_with_output().unwrap();
        assert!(output.status.success(), "{arguments:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}
