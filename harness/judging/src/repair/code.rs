//! A solution's source as tokens, with the structure that its brackets give. A token's place is its
//! index in the list of tokens.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use run::language::Family;
use run::language::lexer::{self, TokenKind};

static KEYWORDS: Words = LazyLock::new(|| {
    words(
        "and as assert auto bool boolean break case catch char class const continue def del do \
         double elif else enum except false False final finally float fn for from global if impl \
         import in int is lambda let long loop match mut namespace new None nonlocal not or pass \
         private pub public return self short signed sizeof static struct switch template this \
         throw throws true True try typedef typename unsigned use using var void while with yield",
    )
});

/// A set of words that is looked up for every token.
pub type Words = LazyLock<HashSet<&'static str>>;

pub fn words(list: &'static str) -> HashSet<&'static str> {
    list.split_whitespace().collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Name,
    Keyword,
    Number,
    /// A string or a character, with its quotes.
    Quoted,
    Symbol,
}

pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
    /// Counted from 1.
    pub line: usize,
    /// The place of the innermost bracket that it stands in.
    pub within: Option<usize>,
    /// If the token is a bracket, the place of the other bracket of its pair.
    pub partner: Option<usize>,
}

pub struct Code<'a> {
    pub text: &'a str,
    pub family: Family,
    /// Without the `#include` and `#pragma` lines of C, which are never edited.
    pub tokens: Vec<Token<'a>>,
    /// What follows each `#include`, such as `<stdio.h>`, with its line.
    pub includes: Vec<(usize, String)>,
}

/// Some bytes of a source, and what is to stand in their place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    pub span: Range<usize>,
    pub to: String,
}

impl Change {
    pub fn new(span: Range<usize>, to: impl Into<String>) -> Self {
        Self { span, to: to.into() }
    }

    pub fn insertion(at: usize, text: impl Into<String>) -> Self {
        Self::new(at..at, text)
    }
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn span(&self) -> Range<usize> {
        self.start..self.end()
    }
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str, family: Family) -> Self {
        let (mut tokens, mut includes) = (Vec::<Token>::new(), Vec::new());
        let mut open_brackets = Vec::new();
        for on_line in lexer::tokens(text, family).chunk_by(|a, b| a.line == b.line) {
            let is_directive = family == Family::C && on_line[0].text == "#";
            match on_line.get(1).filter(|_| is_directive).map(|token| token.text) {
                Some("pragma") => continue,
                Some("include" | "include_next" | "import") => {
                    let header = on_line[2..].iter().map(|token| token.text).collect();
                    includes.push((on_line[0].line, header));
                    continue;
                }
                _ => {}
            }
            for &lexer::Token { kind, text, start, line } in on_line {
                let kind = match kind {
                    TokenKind::Word if KEYWORDS.contains(text) => Kind::Keyword,
                    TokenKind::Word => Kind::Name,
                    TokenKind::Number => Kind::Number,
                    TokenKind::String => Kind::Quoted,
                    TokenKind::Symbol | TokenKind::Comment => Kind::Symbol,
                };
                let partner =
                    if matches!(text, ")" | "]" | "}") { open_brackets.pop() } else { None };
                let (place, within) = (tokens.len(), open_brackets.last().copied());
                tokens.push(Token { kind, text, start, line, within, partner });
                if let Some(opening) = partner {
                    tokens[opening].partner = Some(place);
                }
                if matches!(text, "(" | "[" | "{") {
                    open_brackets.push(place);
                }
            }
        }
        Self { text, family, tokens, includes }
    }

    /// The text of the token at this index, or an empty text if there is no such token.
    pub fn at(&self, place: usize) -> &'a str {
        self.tokens.get(place).map_or("", |token| token.text)
    }

    pub fn before(&self, place: usize) -> &'a str {
        self.at(place.wrapping_sub(1))
    }

    /// The word before the brackets that hold this token, such as `max` or `for`. Outside all
    /// brackets it is empty.
    pub fn word_around(&self, place: usize) -> &'a str {
        self.tokens[place].within.map_or("", |open| self.before(open))
    }

    pub fn kind(&self, place: usize) -> Option<Kind> {
        self.tokens.get(place).map(|token| token.kind)
    }

    pub fn places(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// The places of the tokens that have one of these texts.
    pub fn find<'s>(&'s self, texts: &'s [&str]) -> impl Iterator<Item = usize> + 's {
        self.places().filter(move |&place| texts.contains(&self.at(place)))
    }

    pub fn has(&self, texts: &[&str]) -> bool {
        self.find(texts).next().is_some()
    }

    /// The bytes from the first of some tokens to the last.
    pub fn span(&self, places: Range<usize>) -> Range<usize> {
        self.tokens[places.start].start..self.tokens[places.end - 1].end()
    }

    pub fn source(&self, places: Range<usize>) -> &'a str {
        &self.text[self.span(places)]
    }

    pub fn line_at(&self, byte: usize) -> usize {
        self.text[..byte].matches('\n').count() + 1
    }

    /// Whether an operator after this token has a left side.
    pub fn ends_a_value(&self, place: usize) -> bool {
        matches!(self.kind(place), Some(Kind::Name | Kind::Number | Kind::Quoted))
            || [")", "]"].contains(&self.at(place))
    }

    /// The place after the last token of a value such as `grid[y].size()` that begins here.
    pub fn end_of_value(&self, first: usize) -> usize {
        let mut end =
            self.tokens[first].partner.filter(|&close| close > first).unwrap_or(first) + 1;
        loop {
            end = match (self.at(end), self.tokens.get(end).and_then(|token| token.partner)) {
                ("(" | "[", Some(close)) if self.tokens[end].line == self.tokens[end - 1].line => {
                    close + 1
                }
                (".", _) if self.kind(end + 1) == Some(Kind::Name) => end + 2,
                _ => return end,
            }
        }
    }

    /// The first token of such a value that ends here.
    pub fn start_of_value(&self, last: usize) -> usize {
        match self.tokens[last].partner.filter(|&open| open < last) {
            Some(open) if open > 0 && self.ends_a_value(open - 1) => self.start_of_value(open - 1),
            Some(open) => open,
            None if last > 1 && self.before(last) == "." => self.start_of_value(last - 2),
            None => last,
        }
    }

    /// The source with these changes, which must not overlap. Insertions at one offset keep their
    /// order.
    pub fn changed(&self, changes: &[Change]) -> String {
        self.changed_part(&(0..self.text.len()), changes)
    }

    /// The same for some bytes of the source, which hold all the changes.
    pub fn changed_part(&self, part: &Range<usize>, changes: &[Change]) -> String {
        let mut changes: Vec<&Change> = changes.iter().collect();
        changes.sort_by_key(|change| (change.span.start, change.span.end));
        let (mut text, mut done) = (String::new(), part.start);
        for Change { span, to } in changes {
            if span.start >= done {
                text.extend([&self.text[done..span.start], to]);
                done = span.end;
            }
        }
        text + &self.text[done..part.end]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn includes_and_pragmas_give_no_token() {
        let code = Code::new("#include <a.h> // b\n# pragma once\n#define c 1", Family::C);
        assert_eq!(code.source(code.places()), "#define c 1");
        assert_eq!(code.includes, [(1, "<a.h>".to_owned())]);
    }

    #[test]
    fn a_value_reaches_over_its_indices_and_calls() {
        let code = Code::new("a + grid[y - 1].get(x) == b", Family::Java);
        assert_eq!(code.source(2..code.end_of_value(2)), "grid[y - 1].get(x)");
        assert_eq!(code.start_of_value(code.end_of_value(2) - 1), 2);
    }
}
