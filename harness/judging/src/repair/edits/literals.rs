//! Edits that replace a small number or a string.

use run::language::Family;

use super::constants::{Infinity, infinities};
use super::replaced;
use crate::repair::code::{Change, Code, Kind};

/// Makes a small array of C ten times as large. Only one new size is tried, as each costs a build.
pub fn array_sizes(code: &Code, place: usize) -> Vec<Change> {
    let size = small_number(code, place).filter(|_| code.is_array_size(place));
    replaced(code, place, size.map(|size| (size * 10).to_string()))
}

/// Puts a neighbour, 0 or its opposite in place of a small number.
pub fn numbers(code: &Code, place: usize) -> Vec<Change> {
    let Some(value) = small_number(code, place).filter(|_| !code.is_array_size(place)) else {
        return Vec::new();
    };
    let mut others = vec![value + 1, value - 1, if value < 3 { value + 2 } else { 0 }];
    others.extend((value == 10).then_some(100));
    let is_negated = code.before(place) == "-" && code.binding(place - 1).is_none();
    // `-0` and `--1` are not written so.
    others.retain(|&other| other > 0 || !is_negated);
    let mut changes = replaced(code, place, others.iter().map(i64::to_string));
    if is_negated {
        let unsigned = [value, 0].map(|other| other.to_string());
        changes.extend(unsigned.map(|other| Change::new(code.span(place - 1..place + 1), other)));
    } else if value > 0 && ["=", ",", "(", "[", "{", "return"].contains(&code.before(place)) {
        changes.extend(replaced(code, place, [format!("-{value}")]));
    }
    changes
}

pub fn small_number(code: &Code, place: usize) -> Option<i64> {
    code.at(place).parse().ok().filter(|value| (0..100).contains(value))
}

/// `"Yes"` for `"YES"`, and a forgotten space or line break.
pub fn strings(code: &Code, place: usize) -> Vec<Change> {
    let text = code.at(place);
    let Some(inner) = text
        .get(1..text.len().saturating_sub(1))
        .filter(|_| code.kind(place) == Some(Kind::Quoted))
    else {
        return Vec::new();
    };
    let (word, rest) = inner
        .split_at(inner.find(|letter: char| !letter.is_ascii_alphabetic()).unwrap_or(inner.len()));
    let mut others = vec![
        format!("{inner}\\n"),
        format!("{inner} "),
        inner.replace(' ', ""),
        inner.replace(' ', "\\n"),
        inner.replace("\\n", " "),
    ];
    if word.len() > 1 {
        let capitalised = word[..1].to_uppercase() + &word[1..].to_lowercase();
        others.extend(
            [word.to_uppercase(), word.to_lowercase(), capitalised].map(|start| start + rest),
        );
    }
    let quote = &text[..1];
    if quote == "'" && matches!(code.family, Family::C | Family::Java | Family::Rust) {
        others.retain(|letter| letter == " " || letter == "\\n");
    }
    replaced(code, place, others.iter().map(|other| format!("{quote}{other}{quote}")))
}

/// Gives a running minimum or maximum a more extreme first value.
pub fn first_values(code: &Code, place: usize) -> Vec<Change> {
    let end = place + if code.at(place) == "-" { 2 } else { 1 };
    let is_counter = code.word_around(place) == "for";
    let is_first_value = code.before(place) == "="
        && !is_counter
        && small_number(code, end - 1).is_some()
        && code.right_operand(place - 1).end == end;
    if !is_first_value {
        return Vec::new();
    }
    let signed = |infinity: Infinity| ["-", ""].map(|sign| format!("{sign}{}", infinity.text));
    let others = infinities(code, place).into_iter().flat_map(signed);
    others.map(|other| Change::new(code.span(place..end), other)).collect()
}
