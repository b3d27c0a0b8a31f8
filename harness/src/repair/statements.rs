//! Finds the statements and the conditions of a source.

use std::ops::Range;

use super::code::{Code, Kind};
use crate::language::Family;

/// Words with which no simple statement begins.
const OPENERS: &str = "if elif else for while do switch case default try except catch finally with \
    def class struct fn impl loop match import from global nonlocal using typedef use package";

/// Some tokens that a program can choose between at run time.
pub struct Unit {
    pub places: Range<usize>,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// With its `;`.
    Statement,
    Condition,
    /// What a variable starts with.
    Value,
}

impl Code<'_> {
    /// Those that hold no other and declare nothing.
    pub fn simple_statements(&self) -> Vec<Range<usize>> {
        let all = match self.family {
            Family::Python => self.python_statements(),
            _ => self.find(&[";"]).filter_map(|end| self.statement_to(end)).collect(),
        };
        let is_simple = |own: &Range<usize>| {
            !OPENERS.split(' ').any(|word| word == self.at(own.start)) && !self.declares(own)
        };
        all.into_iter().filter(is_simple).collect()
    }

    /// They do not overlap. Python needs none, as it is not built.
    pub fn units(&self) -> Vec<Unit> {
        let unit = |role| move |places: Range<usize>| Unit { places, role };
        let statements = self.simple_statements().into_iter().map(unit(Role::Statement));
        let conditions = self.find(&["if", "while", "for"]).filter_map(|it| self.condition(it));
        let values = self.find(&["="]).filter_map(|sign| self.first_value(sign));
        let mut all: Vec<Unit> = statements
            .chain(conditions.map(unit(Role::Condition)))
            .chain(values.map(unit(Role::Value)))
            .filter(|it| !it.places.is_empty() && self.function_of(it.places.start).is_some())
            .collect();
        all.sort_by_key(|it| it.places.start);
        all.dedup_by(|later, earlier| later.places.start < earlier.places.end);
        all
    }

    /// The tokens of the outermost function that a token is in, with its parameters.
    pub fn function_of(&self, place: usize) -> Option<Range<usize>> {
        if self.family == Family::Python {
            return self.python_function_of(place);
        }
        let brackets =
            std::iter::successors(self.tokens[place].within, |&it| self.tokens[it].within);
        let function = |open: usize| {
            // A return type or `throws` may stand between the parameters and the body.
            let mut header =
                (0..open).rev().take_while(|&it| ![";", "{", "}"].contains(&self.at(it)));
            let parameters = self.tokens[header.find(|&it| self.at(it) == ")")?].partner?;
            Some(parameters..self.tokens[open].partner?)
        };
        brackets.filter(|&open| self.at(open) == "{").filter_map(function).last()
    }

    fn python_function_of(&self, place: usize) -> Option<Range<usize>> {
        let is_unindented = |&place: &usize| {
            let token = &self.tokens[place];
            token.within.is_none() && (token.start == 0 || self.text[..token.start].ends_with('\n'))
        };
        let first = (0..=place).rev().find(is_unindented).filter(|&it| self.at(it) == "def")?;
        Some(first..(place + 1..self.tokens.len()).find(is_unindented).unwrap_or(self.tokens.len()))
    }

    fn python_statements(&self) -> Vec<Range<usize>> {
        let begins_one = |&place: &usize| {
            let token = &self.tokens[place];
            let is_on_a_new_line = place == 0 || self.tokens[place - 1].line < token.line;
            let follows_a_mark = [":", ";"].contains(&self.before(place));
            token.within.is_none()
                && token.partner.is_none_or(|other| other > place)
                && (is_on_a_new_line && self.before(place) != "\\" || follows_a_mark)
        };
        let starts: Vec<usize> =
            self.places().filter(begins_one).chain([self.tokens.len()]).collect();
        let without_mark = |end: usize| end - usize::from(self.before(end) == ";");
        starts
            .windows(2)
            .map(|pair| pair[0]..without_mark(pair[1]))
            .filter(|it| !it.is_empty())
            .collect()
    }

    /// The one that ends with this `;`, without the `if (…)` or the `for (…)` that governs it.
    fn statement_to(&self, end: usize) -> Option<Range<usize>> {
        self.tokens[end].within.filter(|&block| self.at(block) == "{")?;
        let mut first = end;
        while ![";", "{", "else", "do", ""].contains(&self.before(first)) {
            let open = self.tokens[first - 1].partner.filter(|&open| open < first);
            first = match (self.before(first), open) {
                (")", Some(open)) if ["if", "for", "while"].contains(&self.before(open)) => break,
                ("}", Some(open)) if !["=", "]", "return"].contains(&self.before(open)) => break,
                (_, open) => open.unwrap_or(first - 1),
            };
        }
        (first < end).then_some(first..end + 1)
    }

    /// As `int n = 0;`, `Node *next;` or `vector<int> row(n);` does.
    fn declares(&self, statement: &Range<usize>) -> bool {
        let first = statement.start;
        match self.kind(first) {
            _ if self.family == Family::Python => false,
            Some(Kind::Keyword) => {
                !["return", "break", "continue", "self", "this"].contains(&self.at(first))
            }
            Some(Kind::Name) => {
                self.kind(first + 1) == Some(Kind::Name)
                    || ["<", "*", "&"].contains(&self.at(first + 1))
                    || (self.at(first + 1), self.at(first + 2)) == ("[", "]")
                    || self.at(first + 1) == "::" && self.declares(&(first + 2..statement.end))
            }
            _ => false,
        }
    }

    fn condition(&self, keyword: usize) -> Option<Range<usize>> {
        if self.family == Family::Rust {
            let is_body = |&it: &usize| {
                self.at(it) == "{" && self.tokens[it].within == self.tokens[keyword].within
            };
            let places = keyword + 1..(keyword..self.tokens.len()).find(is_body)?;
            return (self.at(keyword) != "for" && self.at(keyword + 1) != "let").then_some(places);
        }
        let open = Some(keyword + 1).filter(|&open| self.at(open) == "(")?;
        let close = self.tokens[open].partner?;
        let mut marks = (open..close).filter(|&it| self.at(it) == ";");
        match self.at(keyword) {
            "for" => Some(marks.next()? + 1..marks.next()?),
            _ => Some(open + 1..close),
        }
    }

    /// What follows this `=`, up to the next `,` or `;`.
    fn first_value(&self, sign: usize) -> Option<Range<usize>> {
        let within = self.tokens[sign].within;
        let ends_it = |&it: &usize| {
            self.tokens[it].within == within && [",", ";"].contains(&self.at(it))
                || self.tokens[it].partner.is_some() && self.tokens[it].partner == within
        };
        let places = sign + 1..(sign..self.tokens.len()).find(ends_it)?;
        let is_in_a_block_or_loop =
            within.is_some_and(|open| self.at(open) == "{" || self.before(open) == "for");
        let has_braces = places.clone().any(|it| self.at(it) == "{");
        (is_in_a_block_or_loop && !has_braces).then_some(places)
    }
}
