//! One operator or word in place of another.

use run::language::Family;

use super::replaced;
use crate::repair::code::{Change, Code};

/// Rows are separated by `|`. Each has a token, and then the tokens that are tried in its place.
const BOUNDARIES: &str = "< <=|<= <|> >=|>= >";
const COMPARISONS: &str = "< > >= !=|<= >= ==|> < <= !=|>= <= ==|== != <= >=|!= == < >";
const OPERATORS: &str = "+ - *|- +|* + / **|/ % * //|// % / *|% / //|+= = -= *=|-= += =|*= +=|\
    = += -=|** *|^ **|&& OR|OR && ^|and or|or and|++ --|-- ++|.. ..=|..= ..";
const WORDS: &str = "min max|max min|break continue return|continue break|true false|false true|\
    if while|while if|front back|back front|push_back push_front|push_front push_back|\
    ceil floor|floor ceil|lower_bound upper_bound|upper_bound lower_bound|greater less|\
    float double int|print println|println print|sort stable_sort|any all|all any|first second|second first|find rfind|set multiset";
/// In another language these may be variables, and a keyword in place of one derails the compiler.
const PYTHONS_WORDS: &str = "True False|False True|elif if|if elif|pop popleft|popleft pop|\
    append appendleft|appendleft append|round int|int round float|str int|bisect_left bisect_right|\
    bisect_right bisect_left|strip rstrip|upper lower|lower upper|set list|list set sorted|is ==";
const PYTHONS_OPERATORS: [&str; 2] = ["//", "**"];

/// `<=` for `<`, and the like.
pub fn boundaries(code: &Code, place: usize) -> Vec<Change> {
    comparing(code, place, BOUNDARIES)
}

pub fn comparisons(code: &Code, place: usize) -> Vec<Change> {
    comparing(code, place, COMPARISONS)
}

fn comparing(code: &Code, place: usize, table: &str) -> Vec<Change> {
    let is_of_a_type = code.family != Family::Python && is_type_bracket(code, place);
    if is_of_a_type { Vec::new() } else { swaps(code, place, table) }
}

pub fn operators(code: &Code, place: usize) -> Vec<Change> {
    let is_sign = ["+", "*"].contains(&code.at(place)) && code.binding(place).is_none();
    if is_sign { Vec::new() } else { swaps(code, place, OPERATORS) }
}

/// `==` for an `=` in a condition, and `=` for a `==` that is a statement of its own.
pub fn equals_signs(code: &Code, place: usize) -> Vec<Change> {
    let call = code.word_around(place);
    let is_statement = || {
        code.simple_statements().iter().any(|statement| {
            statement.start == code.left_operand(place).start
                && code.at(statement.start) != "return"
        })
    };
    match code.at(place) {
        "=" if ["if", "while"].contains(&call) => replaced(code, place, ["=="]),
        "==" if is_statement() => replaced(code, place, ["="]),
        _ => Vec::new(),
    }
}

pub fn words(code: &Code, place: usize) -> Vec<Change> {
    let tables =
        [WORDS].into_iter().chain((code.family == Family::Python).then_some(PYTHONS_WORDS));
    tables.flat_map(|table| swaps(code, place, table)).collect()
}

fn swaps(code: &Code, place: usize, table: &str) -> Vec<Change> {
    let rows = table
        .split('|')
        .map(|row| row.split(' ').map(|word| if word == "OR" { "||" } else { word }));
    let own = rows.filter_map(|mut row| (row.next() == Some(code.at(place))).then_some(row));
    let exists = |other: &&str| code.family == Family::Python || !PYTHONS_OPERATORS.contains(other);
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
