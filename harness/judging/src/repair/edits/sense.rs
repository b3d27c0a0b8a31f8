//! Tells an edit that a person might write from one that only happens to pass.

use std::ops::Range;

use crate::repair::code::{Change, Code, Kind};
use crate::repair::expressions::Binding;

/// Whether the changes add nothing pointless, such as `j - 1 - j` or `n * 1`, to their lines.
pub fn is_sensible(code: &Code, changes: &[Change]) -> bool {
    let (Some(first), Some(last)) = (changes.first(), changes.last()) else { return false };
    let start = code.text[..first.span.start].rfind('\n').map_or(0, |end| end + 1);
    let rest = &code.text[last.span.end..];
    let lines = start..last.span.end + rest.find('\n').unwrap_or(rest.len());
    let count = |text: &str| {
        let code = Code::new(text, code.family);
        code.places().filter(|&place| is_pointless(&code, place)).count()
    };
    let after = count(&code.changed_part(&lines, changes));
    after == 0 || after <= count(&code.text[lines])
}

/// Whether the operator or the call in this place cancels itself, or does nothing.
fn is_pointless(code: &Code, place: usize) -> bool {
    let word = code.at(place);
    let Some(binding) = code.binding(place) else {
        let is_doubled = code.at(place + 1) == "(" && code.at(place + 2) == word;
        return is_doubled && ["not", "!", "abs", "int", "sorted", "set"].contains(&word);
    };
    let (left, right) = (code.left_operand(place), code.right_operand(place));
    let is_twice = code.reads_alike(&left, &right);
    let is = |side: &Range<usize>, number: &str| side.len() == 1 && code.at(side.start) == number;
    match (binding, word) {
        (Binding::Separator, ",") => {
            is_twice && ["min", "max", "swap"].contains(&code.word_around(place))
        }
        (Binding::Separator, _) => false,
        (Binding::Assignment, "=") => is_twice,
        (Binding::Assignment, _) => {
            let is_target = |first: usize| {
                code.before(first) != "."
                    && code.tokens[first].within == code.tokens[place].within
                    && code.reads_alike(&left, &(first..code.end_of_value(first)))
            };
            let is_factor = !["+=", "-="].contains(&word);
            is(&right, "0") || is_factor && is(&right, "1") || right.clone().any(is_target)
        }
        (Binding::Connective | Binding::Comparison | Binding::Bits, _) => {
            is_twice
                || binding != Binding::Bits && is_number(code, &left) && is_number(code, &right)
        }
        (Binding::Sum, _) => is(&left, "0") || is(&right, "0") || has_needless_term(code, place),
        (Binding::Product, _) => {
            let is_trivial = |side: &Range<usize>| is(side, "0") || is(side, "1");
            is_trivial(&right) || if word == "*" { is_trivial(&left) } else { is_twice }
        }
    }
}

/// Whether the term after this sign has a second sign, cancels an earlier term, or is a second number.
fn has_needless_term(code: &Code, sign: usize) -> bool {
    let own = code.right_operand(sign);
    let is_negative = code.at(own.start) == "-"
        || (code.at(own.start), code.at(own.start + 1)) == ("(", "-") && own.len() == 4;
    let clashes = |operator: usize| {
        let term = code.left_operand(operator);
        let is_taken = code.before(term.start) == "-";
        code.reads_alike(&term, &own) && is_taken != (code.at(sign) == "-")
            || is_number(code, &term) && is_number(code, &own)
    };
    is_negative || code.chain_to(sign).any(clashes)
}

fn is_number(code: &Code, places: &Range<usize>) -> bool {
    // `1e-9` is three tokens.
    let is_whole = !code.at(places.start).ends_with('e');
    places.len() == 1 && code.kind(places.start) == Some(Kind::Number) && is_whole
}
