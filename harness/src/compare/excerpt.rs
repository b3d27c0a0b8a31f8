//! The few lines around a difference: all that a report keeps of two texts of any size.

use super::Difference;
use crate::model::Verdict;

const LINES_BEFORE: usize = 3;
const LINES: usize = 40;
/// Long lines are cut to this many characters, beginning shortly before the difference.
const COLUMNS: usize = 200;
const COLUMNS_BEFORE: usize = 30;

#[derive(Clone, Debug)]
pub struct Excerpt {
    pub answer: Side,
    pub output: Side,
    only_layout: bool,
}

#[derive(Clone, Debug)]
pub struct Side {
    /// The number of `lines[0]`, from 1.
    pub first_line: usize,
    /// A cut in a line is marked with `…`.
    pub lines: Vec<String>,
    /// Which of `lines` holds the difference.
    pub row: usize,
    /// How many characters of that line come before the difference.
    pub column: usize,
    /// The token at the difference, if there is one.
    token: Option<String>,
    /// Nothing but whitespace follows the difference.
    exhausted: bool,
}

impl Excerpt {
    pub fn new(answer: &[u8], output: &[u8], at: Difference, keep_trailing_spaces: bool) -> Self {
        Self {
            answer: Side::new(answer, at.in_answer, keep_trailing_spaces),
            output: Side::new(output, at.in_output, keep_trailing_spaces),
            only_layout: at.verdict == Verdict::PresentationError,
        }
    }

    /// The difference in one sentence.
    pub fn summary(&self) -> String {
        let line = self.output.first_line + self.output.row;
        if self.only_layout {
            return format!("the words are right, but spaces or line breaks differ on line {line}");
        }
        match (&self.answer.token, &self.output.token) {
            (Some(expected), Some(actual)) if expected != actual => {
                format!("line {line}: expected `{expected}`, got `{actual}`")
            }
            (_, None) if self.output.lines.is_empty() => "nothing was printed".into(),
            (Some(expected), None) if self.output.exhausted => {
                format!("the output ends too soon: expected `{expected}` next")
            }
            (None, Some(actual)) if self.answer.exhausted => {
                format!("line {line}: `{actual}` follows the end of the answer")
            }
            _ => format!("line {line} differs"),
        }
    }
}

impl Side {
    fn new(text: &[u8], offset: usize, keep_trailing_spaces: bool) -> Self {
        let is_break = |byte: &u8| *byte == b'\n';
        let line_start = |at: usize| text[..at].iter().rposition(is_break).map_or(0, |at| at + 1);
        let line = text[..offset].iter().filter(|byte| is_break(byte)).count();
        let row = line.min(LINES_BEFORE);
        let start = (0..row).fold(line_start(offset), |start, _| line_start(start - 1));

        let before = String::from_utf8_lossy(&text[line_start(offset)..offset]).chars().count();
        let skipped = if before > 2 * COLUMNS_BEFORE { before - COLUMNS_BEFORE } else { 0 };
        let end = if keep_trailing_spaces { text.len() } else { text.trim_ascii_end().len() };
        let lines = text[start.min(end)..end].split_inclusive(is_break).take(LINES).map(|line| {
            let line = if keep_trailing_spaces { line } else { line.trim_ascii_end() };
            cut(String::from_utf8_lossy(line).trim_end_matches(['\r', '\n']), skipped, COLUMNS)
        });
        Self {
            first_line: line - row + 1,
            lines: lines.collect(),
            row,
            column: before - skipped + usize::from(skipped > 0),
            token: token_at(text, offset),
            exhausted: text[offset..].trim_ascii().is_empty(),
        }
    }
}

fn token_at(text: &[u8], offset: usize) -> Option<String> {
    let start = text[..offset].iter().rposition(u8::is_ascii_whitespace).map_or(0, |at| at + 1);
    let token = text[start..].split(u8::is_ascii_whitespace).next().filter(|t| !t.is_empty())?;
    let skipped = (offset - start).saturating_sub(COLUMNS_BEFORE);
    Some(cut(&String::from_utf8_lossy(token), skipped, 2 * COLUMNS_BEFORE))
}

fn cut(line: &str, skipped: usize, width: usize) -> String {
    let mut rest = line.chars().skip(skipped);
    let kept: String = rest.by_ref().take(width).collect();
    let mark = |is_cut| if is_cut { "…" } else { "" };
    format!("{}{kept}{}", mark(skipped > 0 && !line.is_empty()), mark(rest.next().is_some()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compare::Comparison;

    fn excerpt(answer: &str, output: &str) -> Excerpt {
        let (answer, output) = (answer.as_bytes(), output.as_bytes());
        Excerpt::new(answer, output, Comparison::Lines.difference(answer, output).unwrap(), false)
    }

    #[test]
    fn the_summary_names_what_differs() {
        for (answer, output, summary) in [
            ("1\n23 45\n", "1\n23 46\n", "line 2: expected `45`, got `46`"),
            ("10\n", "1\n", "line 1: expected `10`, got `1`"),
            ("1\n", "", "nothing was printed"),
            ("1\n2\n", "1\n", "the output ends too soon: expected `2` next"),
            ("1\n", "1\ndebug\n", "line 2: `debug` follows the end of the answer"),
            ("1 2\n", "1\n2\n", "the words are right, but spaces or line breaks differ on line 1"),
        ] {
            assert_eq!(excerpt(answer, output).summary(), summary);
        }
    }

    #[test]
    fn a_long_line_is_cut_around_its_difference() {
        let line = |middle| format!("{0}{middle}{0}\n", "가 ".repeat(5000));
        let output = excerpt(&line('x'), &line('y')).output;
        assert_eq!(output.lines[output.row].chars().nth(output.column), Some('y'));
        assert!(output.lines[0].starts_with('…') && output.lines[0].ends_with('…'));
    }
}
