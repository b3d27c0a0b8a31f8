//! What `run` shows: the program's own output, then how it ended.

use std::io::{IsTerminal, stderr, stdout};

use super::words::{Words, say, users_locale};
use super::{eprint, escaped, escaped_lines, megabytes, milliseconds, print};
use crate::judge::Outcome;

/// How much of a failed run's output a screen gets, as it may be a flood.
const SHOWN_OF_A_FAILURE: usize = 4096;

pub fn outcome(outcome: &Outcome) {
    // A pipe gets the bytes as they are, and a screen gets them harmless.
    let shown = |bytes: &[u8], is_screen: bool| {
        if !is_screen {
            return bytes.to_vec();
        }
        let kept = outcome.reason().map_or(bytes.len(), |_| bytes.len().min(SHOWN_OF_A_FAILURE));
        let text = escaped_lines(&String::from_utf8_lossy(&bytes[..kept]));
        if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }.into_bytes()
    };
    print(shown(&outcome.output, stdout().is_terminal()));
    eprint(shown(outcome.stderr.as_bytes(), stderr().is_terminal()));

    let locale = users_locale();
    let usage = format!("{}, {}", milliseconds(outcome.usage.cpu), megabytes(outcome.usage.memory));
    eprint(match outcome.reason() {
        None => say!(locale, "finished in {usage}\n", "정상 종료 ({usage})\n"),
        Some(reason) => format!(
            "{} {} ({usage})\n",
            reason.verdict().words(locale),
            escaped(&reason.words(locale))
        ),
    });
}
