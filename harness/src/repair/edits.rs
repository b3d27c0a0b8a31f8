//! The small edits of a solution that are worth trying, the likeliest first.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use super::code::{Change, Code, Kind};
use crate::language::Family;

/// Each with what people write in its place by mistake.
const COMPARISONS: &str = "< <= > >=|<= < >= ==|> >= < <=|>= > <= ==|== != <= >=|!= == < >";
const OPERATORS: &str = "+ - *|- +|* +|/ % * //|// % /|% / //|+= = -= *=|-= += =|*= +=|= +=|\
    && OR|OR &&|and or|or and|++ --|-- ++|.. ..=|..= ..";
const WORDS: &str = "min max|max min|break continue|continue break|true false|false true|True False|\
    False True|elif if|if while|while if|front back|back front|pop popleft|popleft pop|ceil floor|\
    floor ceil|round int|lower_bound upper_bound|upper_bound lower_bound|bisect_left bisect_right|\
    bisect_right bisect_left|strip rstrip|greater less|float double|sort stable_sort|any all|all any";
const COMPARING: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
/// A use of a variable is tried as so many of the others, the nearest first.
const OTHER_VARIABLES: usize = 6;

/// In the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    WiderType,
    Comparison,
    Constant,
    Word,
    Operator,
    OffByOne,
    FirstValue,
    Deletion,
    Variable,
}

#[derive(Clone)]
pub struct Edit {
    pub sort: Sort,
    /// All on one line.
    pub changes: Vec<Change>,
}

pub fn all(code: &Code) -> Vec<Edit> {
    let one = |sort| move |change| Edit { sort, changes: vec![change] };
    let at_each = |sort, changes: fn(&Code, usize) -> Vec<Change>| {
        code.places().flat_map(move |place| changes(code, place)).map(one(sort))
    };
    let mut edits: Vec<Edit> = wider_types(code)
        .chain(at_each(Sort::Comparison, |code, place| swaps(code, place, COMPARISONS)))
        .chain(at_each(Sort::Operator, |code, place| swaps(code, place, OPERATORS)))
        .chain(at_each(Sort::Word, |code, place| swaps(code, place, WORDS)))
        .chain(at_each(Sort::Constant, constants))
        .chain(at_each(Sort::Constant, printed_words))
        .chain(at_each(Sort::OffByOne, off_by_one))
        .chain(at_each(Sort::FirstValue, first_values))
        .chain(deletions(code).map(one(Sort::Deletion)))
        .chain(other_variables(code).into_iter().map(one(Sort::Variable)))
        .collect();
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert(edit.changes.clone()));
    edits.sort_by_key(|edit| edit.sort);
    edits
}

fn replaced(
    code: &Code,
    place: usize,
    others: impl IntoIterator<Item: Into<String>>,
) -> Vec<Change> {
    let changes = others.into_iter().map(|other| Change::new(code.tokens[place].span(), other));
    changes.filter(|change| change.to != code.at(place)).collect()
}

fn swaps(code: &Code, place: usize, table: &str) -> Vec<Change> {
    let rows =
        table.split('|').map(|row| row.split(' ').map(|it| if it == "OR" { "||" } else { it }));
    let own = rows.filter_map(|mut row| (row.next() == Some(code.at(place))).then_some(row));
    let exists = |other: &&str| code.family == Family::Python || *other != "//";
    let is_of_a_type = code.family != Family::Python && is_type_bracket(code, place);
    replaced(code, place, own.flatten().filter(exists).filter(|_| !is_of_a_type))
}

/// The `<` or the `>` of `vector<int>`, as far as the tokens beside it tell.
fn is_type_bracket(code: &Code, place: usize) -> bool {
    let is_type = |text: &str| {
        let named = [
            "int", "long", "ll", "char", "bool", "double", "pair", "pii", "string", "vector",
            "usize",
        ];
        named.contains(&text)
            || text.len() > 3
                && text.starts_with(char::is_uppercase)
                && text.contains(char::is_lowercase)
    };
    match code.at(place) {
        "<" => {
            is_type(code.at(place + 1)) && code.at(place + 2) != "." || code.at(place + 1) == ">"
        }
        ">" => is_type(code.before(place)) || code.before(place) == "<",
        _ => false,
    }
}

fn constants(code: &Code, place: usize) -> Vec<Change> {
    let text = code.at(place).replace(['_', '\''], "");
    if code.kind(place) != Some(Kind::Number) {
        return Vec::new();
    }
    let Ok(value) = text.parse::<i64>() else {
        // `1e9` is mostly an infinity that is too small.
        return replaced(code, place, text.contains('e').then_some("2e18"));
    };
    let mut others = vec![value.saturating_add(1), value - 1];
    others.extend(
        (value > 2)
            .then_some([value.saturating_mul(10), value.saturating_mul(2), 0])
            .into_iter()
            .flatten(),
    );
    others.extend(
        (value >= 100).then_some([value.saturating_mul(1000), value / 10]).into_iter().flatten(),
    );
    let written = |value: i64| match value {
        ..0 => format!("({value})"),
        _ if value > i32::MAX.into() && code.family == Family::Java => format!("{value}L"),
        _ => value.to_string(),
    };
    replaced(code, place, others.into_iter().map(written))
}

/// `"Yes"` for `"YES"`, and a forgotten line break.
fn printed_words(code: &Code, place: usize) -> Vec<Change> {
    let text = code.at(place);
    let Some(inner) = text
        .get(1..text.len().saturating_sub(1))
        .filter(|_| code.kind(place) == Some(Kind::Quoted))
    else {
        return Vec::new();
    };
    let (word, rest) =
        inner.split_at(inner.find(|it: char| !it.is_ascii_alphabetic()).unwrap_or(inner.len()));
    let mut others =
        vec![format!("{inner}\\n"), inner.replace(' ', "\\n"), inner.replace("\\n", " ")];
    if word.len() > 1 {
        let capitalised = word[..1].to_uppercase() + &word[1..].to_lowercase();
        others.extend([word.to_uppercase(), word.to_lowercase(), capitalised].map(|it| it + rest));
    }
    let quote = &text[..1];
    replaced(code, place, others.iter().map(|other| format!("{quote}{other}{quote}")))
}

/// Adds or takes 1 where a value is a bound, an index or a result, or drops such a `+ 1`.
fn off_by_one(code: &Code, place: usize) -> Vec<Change> {
    if code.at(place) == "1"
        && ["+", "-"].contains(&code.before(place))
        && place > 1
        && code.ends_a_value(place - 2)
    {
        return vec![Change::new(code.tokens[place - 2].end()..code.tokens[place].end(), "")];
    }
    let after = ["(", "[", ",", ":", "=", "return", "<<", "..", "..=", "*"];
    if code.kind(place) != Some(Kind::Name)
        || ![&after[..], &COMPARING].concat().contains(&code.before(place))
    {
        return Vec::new();
    }
    let end = code.end_of_value(place);
    if ["=", "in", "++", "--", "+=", "-="].contains(&code.at(end)) {
        return Vec::new();
    }
    let (span, value) = (code.span(place..end), code.source(place..end));
    let binds_closer =
        code.before(place) == "*" || ["*", "/", "//", "%", "**"].contains(&code.at(end));
    let moved = |sign| {
        if binds_closer { format!("({value} {sign} 1)") } else { format!("{value} {sign} 1") }
    };
    ["+", "-"].map(|sign| Change::new(span.clone(), moved(sign))).into()
}

/// For a best value so far that starts at 0, or at too little.
fn first_values(code: &Code, place: usize) -> Vec<Change> {
    if code.before(place) != "=" || !matches!(code.at(place), "0" | "-") {
        return Vec::new();
    }
    let end = place + if code.at(place) == "-" { 2 } else { 1 };
    let is_literal = code.kind(end - 1) == Some(Kind::Number);
    let others = ["-2000000000", "2000000000", "0"].into_iter().filter(|_| is_literal);
    others
        .map(|other| Change::new(code.span(place..end), other))
        .filter(|it| it.to != code.source(place..end))
        .collect()
}

fn deletions<'a>(code: &'a Code) -> impl Iterator<Item = Change> + 'a {
    let nothing = if code.family == Family::Python { "pass" } else { "{}" };
    let is_one_line =
        |own: &Range<usize>| code.tokens[own.start].line == code.tokens[own.end - 1].line;
    let statements = code.simple_statements().into_iter().filter(is_one_line);
    statements.map(move |places| Change::new(code.span(places), nothing))
}

/// Every 32-bit integer of one line.
fn wider_types<'a>(code: &'a Code) -> impl Iterator<Item = Edit> + 'a {
    let widened = |place: usize| {
        let wider = match (code.family, code.at(place)) {
            _ if code.at(place + 1) == "main" || code.before(place) == "long" => return None,
            (Family::C, "int") => "long long",
            (Family::Java, "int") => "long",
            (Family::Rust, "i32") => "i64",
            (Family::Rust, "u32") => "u64",
            _ => return None,
        };
        Some((code.tokens[place].line, Change::new(code.tokens[place].span(), wider)))
    };
    let all: Vec<(usize, Change)> = code.places().filter_map(widened).collect();
    let lines = all.chunk_by(|a, b| a.0 == b.0);
    let edit = |line: &[(usize, Change)]| Edit {
        sort: Sort::WiderType,
        changes: line.iter().map(|(_, change)| change.clone()).collect(),
    };
    lines.map(edit).collect::<Vec<_>>().into_iter()
}

/// An array is tried only as another array, and a plain variable as another plain one.
fn other_variables(code: &Code) -> Vec<Change> {
    let is_use = |&place: &usize| {
        code.kind(place) == Some(Kind::Name)
            && !["(", "::", "!"].contains(&code.at(place + 1))
            && ![".", "::", "->", "import"].contains(&code.before(place))
            && !is_type_name(code, place)
    };
    let uses: Vec<(usize, Option<Range<usize>>)> =
        code.places().filter(is_use).map(|place| (place, code.function_of(place))).collect();
    let shape = |place: usize| ["[", "."].iter().position(|&it| it == code.at(place + 1));
    let mut changes = Vec::new();
    for (place, function) in &uses {
        let is_seen = |(other, own): &&(usize, Option<Range<usize>>)| {
            (own == function || own.is_none()) && shape(*other) == shape(*place)
        };
        let mut others: Vec<usize> = uses.iter().filter(is_seen).map(|(other, _)| *other).collect();
        others.sort_by_key(|other| other.abs_diff(*place));
        let mut names = BTreeSet::from([code.at(*place)]);
        let nearest = others.into_iter().map(|it| code.at(it)).filter(|name| names.insert(name));
        changes.extend(
            nearest.take(OTHER_VARIABLES).enumerate().map(|(rank, name)| (rank, *place, name)),
        );
    }
    changes.sort();
    changes
        .into_iter()
        .map(|(_, place, name)| Change::new(code.tokens[place].span(), name))
        .collect()
}

/// As `string` is in `string word`.
fn is_type_name(code: &Code, place: usize) -> bool {
    let next = code.tokens.get(place + 1);
    next.is_some_and(|next| next.kind == Kind::Name && next.line == code.tokens[place].line)
}
