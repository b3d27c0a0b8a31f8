//! One operator or word in place of another.

use super::replaced;
use crate::language::Family;
use crate::repair::code::{Change, Code};

/// Each with what people write in its place by mistake.
const COMPARISONS: &str = "< <= > >= !=|<= < >= ==|> >= < <= !=|>= > <= ==|== != <= >= =|!= == < >";
const OPERATORS: &str = "+ - *|- +|* + / **|/ % * //|// % / *|% / //|+= = -= *=|-= += =|*= +=|\
    = += == -=|** *|^ **|&& OR|OR && ^|and or|or and|++ --|-- ++|.. ..=|..= ..";
const WORDS: &str = "min max|max min|break continue return|continue break|true false|false true|\
    True False|False True|elif if|if while elif|while if|front back|back front|pop popleft|\
    popleft pop|append appendleft|appendleft append|push_back push_front|push_front push_back|\
    ceil floor|floor ceil|round int|int round float|lower_bound upper_bound|upper_bound lower_bound|\
    bisect_left bisect_right|bisect_right bisect_left|strip rstrip|greater less|float double int|\
    sort stable_sort|any all|all any|first second|second first|upper lower|lower upper|find rfind|\
    str int|set list multiset|list set sorted|is ==";
/// In the other languages these mean nothing, or are types.
const ONLY_IN_PYTHON: [&str; 6] = ["//", "**", "elif", "round", "float", "list"];

pub fn comparisons(code: &Code, place: usize) -> Vec<Change> {
    let is_of_a_type = code.family != Family::Python && is_type_bracket(code, place);
    if is_of_a_type { Vec::new() } else { swaps(code, place, COMPARISONS) }
}

pub fn operators(code: &Code, place: usize) -> Vec<Change> {
    swaps(code, place, OPERATORS)
}

pub fn words(code: &Code, place: usize) -> Vec<Change> {
    swaps(code, place, WORDS)
}

fn swaps(code: &Code, place: usize, table: &str) -> Vec<Change> {
    let rows =
        table.split('|').map(|row| row.split(' ').map(|it| if it == "OR" { "||" } else { it }));
    let own = rows.filter_map(|mut row| (row.next() == Some(code.at(place))).then_some(row));
    let exists = |other: &&str| code.family == Family::Python || !ONLY_IN_PYTHON.contains(other);
    replaced(code, place, own.flatten().filter(exists))
}

/// The `<` or the `>` of `vector<int>`, as far as the tokens beside it tell.
pub fn is_type_bracket(code: &Code, place: usize) -> bool {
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
