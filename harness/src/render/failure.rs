//! One failure in detail, as labelled paragraphs.

use console::{style, truncate_str};

use super::{diff, escaped, escaped_lines, screen_width};
use crate::build::CompileError;
use crate::judge::{Evidence, Preview};
use crate::model::{Bytes, Verdict};

const INDENT: usize = 12;

/// Lines that are already escaped, beside a label.
pub fn paragraph(label: &str, lines: impl IntoIterator<Item = String>) -> String {
    let mut text = String::new();
    for (index, line) in lines.into_iter().enumerate() {
        let label = format!("  {:<1$}", if index == 0 { label } else { "" }, INDENT - 2);
        text += &format!("{}{line}\n", style(label).cyan());
    }
    text
}

pub fn prose(label: &str, text: &str) -> String {
    paragraph(label, escaped_lines(text).lines().map(String::from))
}

pub fn preview(label: &str, text: &Preview) -> String {
    let shown = if text.is_whole { text.lines.len() } else { 3 };
    let rest = match text.size {
        0 => Some("(empty)".into()),
        size => (!text.is_whole).then(|| format!("… {} in all", Bytes(size))),
    };
    paragraph(label, text.lines.iter().take(shown).map(|line| fitted(line)).chain(rest))
}

fn fitted(line: &str) -> String {
    truncate_str(&escaped_lines(line), screen_width() - INDENT, "…").into()
}

/// The diff where there is one, else what was printed; then the tail of stderr and the notes.
pub fn findings(verdict: Verdict, evidence: &Evidence) -> String {
    let mut text = match &evidence.excerpt {
        Some(excerpt) => paragraph("diff", diff::diff(excerpt, screen_width() - INDENT)),
        None if evidence.output.size > 0 || verdict == Verdict::WrongAnswer => {
            preview("output", &evidence.output)
        }
        None => String::new(),
    };
    text += &remarks(evidence);
    text
}

pub fn remarks(evidence: &Evidence) -> String {
    let stderr = paragraph("stderr", evidence.stderr.iter().map(|line| fitted(line)));
    evidence.notes.iter().fold(stderr, |text, note| text + &prose("note", note))
}

pub fn heading(verdict: Verdict, subject: &str) -> String {
    format!("\n{} {}\n", super::verdict(verdict), style(escaped(subject)).bold())
}

pub fn compile_error(CompileError { file, message }: &CompileError) -> String {
    const LINES: usize = 40;
    let message = escaped_lines(message);
    let lines = message.lines().take(LINES).map(|line| truncate_str(line, 400, "…").into_owned());
    let more = message
        .lines()
        .count()
        .checked_sub(LINES + 1)
        .map(|more| format!("… and {} more lines", more + 1));
    lines
        .chain(more)
        .fold(heading(Verdict::CompileError, file), |text, line| text + "  " + &line + "\n")
}
