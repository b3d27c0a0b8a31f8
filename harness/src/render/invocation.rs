//! Spells out commands that the user can paste, the way that they started this one.

use std::env;

use super::escaped;
use crate::process::quote;

#[derive(Clone, Debug, Default)]
pub struct Invocation {
    /// `--root` and `--testdata`, as given.
    pub places: Vec<String>,
    /// `--language` and the limits, as given.
    pub options: Vec<String>,
}

impl Invocation {
    /// A command that needs no solution.
    pub fn command(&self, words: &[&str]) -> String {
        let words = words.iter().copied().chain(self.places.iter().map(String::as_str));
        escaped(&words.fold(program(), |command, word| command + " " + &quote(word)))
    }

    /// A command that judges with the same options.
    pub fn judging(&self, words: &[&str]) -> String {
        self.command(
            &[words, &self.options.iter().map(String::as_str).collect::<Vec<_>>()].concat(),
        )
    }
}

fn program() -> String {
    if env::var("CARGO_PKG_NAME").is_ok_and(|package| package == env!("CARGO_PKG_NAME")) {
        return "cargo run -p harness --".into();
    }
    quote(&env::args_os().next().unwrap_or("harness".into()).to_string_lossy()).into()
}
