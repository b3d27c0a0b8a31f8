//! Java's habits, and the edits that remove them.

use std::ops::Range;

use base::finding::Habit;

use super::HabitFix;
use crate::judge::Failure;
use crate::repair::clues::may_overflow;
use crate::repair::code::{Change, Code, Kind};
use crate::repair::edits::wider_product;

const BOXES: [&str; 4] = ["Integer", "Long", "Double", "String"];
const GIVE_BOXES: [&str; 9] =
    ["get", "peek", "poll", "pop", "getValue", "getKey", "getOrDefault", "next", "readLine"];
const TAKE_AN_INDEX: [&str; 4] = ["get", "charAt", "repeat", "remove"];

/// Flushes after each use of a writer that is never flushed.
pub fn unflushed(code: &Code) -> HabitFix {
    let declared = code.find(&["BufferedWriter", "PrintWriter"]).map(|class| class + 1);
    let site = |name: usize| {
        let writer = code.at(name);
        let uses = code
            .simple_statements()
            .into_iter()
            .filter(|statement| code.at(statement.start) == writer);
        let flushed = uses.map(|places| {
            let text = format!("{{ {} {writer}.flush(); }}", code.source(places.clone()));
            Change::new(code.span(places), text)
        });
        (code.tokens[name].line, flushed.collect())
    };
    let names = declared.filter(|&name| code.kind(name) == Some(Kind::Name));
    let sites = names.map(site).filter(|_| !code.has(&["flush"]));
    HabitFix::of(Habit::UnflushedWriter, sites.collect())
}

/// Compares with `equals` where either side is an object.
pub fn boxed(code: &Code) -> HabitFix {
    let boxes: Vec<&str> = code.find(&BOXES).map(|class| code.at(class + 1)).collect();
    let site = |sign: usize| {
        (sign > 0 && code.ends_a_value(sign - 1) && sign + 1 < code.tokens.len()).then_some(())?;
        let left = code.start_of_value(sign - 1)..sign;
        let right = sign + 1..code.end_of_value(sign + 1);
        let is_object = |side: &Range<usize>| {
            let call = code.tokens[side.end - 1].partner.map(|open| code.before(open));
            call.is_some_and(|name| GIVE_BOXES.contains(&name))
                || code.at(side.start).starts_with('"')
                || side.len() == 1 && boxes.contains(&code.at(side.start))
        };
        let is_plain =
            [&left, &right].iter().any(|side| code.kind(side.start) == Some(Kind::Number));
        (!is_plain && (is_object(&left) || is_object(&right))).then_some(())?;
        let not = if code.at(sign) == "!=" { "!" } else { "" };
        let (whole, [left, right]) =
            (left.start..right.end, [left, right].map(|side| code.source(side)));
        let change = Change::new(
            code.span(whole),
            format!("{not}java.util.Objects.equals({left}, {right})"),
        );
        Some((code.tokens[sign].line, vec![change]))
    };
    HabitFix::of(Habit::ComparesObjects, code.find(&["==", "!="]).filter_map(site).collect())
}

/// Makes every `int` a `long`, but for the counters of loops, and narrows every index again. A product
/// is widened where it stands, so that its line is blamed, and not those that declare its factors.
pub fn narrow(code: &Code, failure: &Failure) -> HabitFix {
    let is_counter = |place: usize| {
        code.before(place) == "("
            && code.at(place.wrapping_sub(2)) == "for"
            && code.at(place + 2) == "="
    };
    let declared = code.find(&["int"]).filter(|&place| {
        !is_counter(place) && !["compare", "compareTo"].contains(&code.at(place + 1))
    });
    let declared = Vec::from_iter(declared);
    // Only a product that becomes a `long` anyway is widened, as another may have to stay an `int`.
    let is_widened = |sign: usize| {
        let is_declared = |place: usize| {
            let is_its_line = |&word: &usize| {
                (word..code.line_of(word).end).any(|other| code.at(other) == code.at(place))
            };
            code.kind(place) == Some(Kind::Name) && declared.iter().any(is_its_line)
        };
        let is_in_a_loops_header = code.word_around(sign) == "for";
        !is_in_a_loops_header
            && (declared.iter().any(|word| code.line_of(sign).contains(word))
                || code.left_operand(sign).chain(code.right_operand(sign)).any(is_declared))
    };
    let products = code.find(&["*"]).filter(|&sign| is_widened(sign));
    let products = products.filter_map(|sign| wider_product(code, sign));
    let types = declared.iter().map(|&place| Change::new(code.tokens[place].span(), "long"));
    let mut changes = Vec::from_iter(types.chain(products));
    changes.sort_by_key(|change| change.span.start);
    changes.dedup();
    let site = |change: Change| (code.line_at(change.span.start), vec![change]);
    let is_index =
        |&open: &usize| code.at(open) == "[" || TAKE_AN_INDEX.contains(&code.before(open));
    let narrowed = |open: usize| {
        let close = code.tokens[open].partner.filter(|&close| close > open + 1)?;
        Some([
            Change::insertion(code.tokens[open].end(), "(int) ("),
            Change::insertion(code.tokens[close].start, ")"),
        ])
    };
    let indices = code.find(&["[", "("]).filter(is_index).filter_map(narrowed);
    // This spares most failures a build.
    let is_worth_trying = may_overflow(code, failure);
    let sites = changes.into_iter().filter(|_| is_worth_trying).map(site);
    HabitFix {
        common: indices.flatten().collect(),
        ..HabitFix::of(Habit::NarrowInt, sites.collect())
    }
}
