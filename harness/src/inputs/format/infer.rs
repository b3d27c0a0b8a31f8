//! Searches for the simplest grammar that reads every sample. It proposes one block after another
//! from the first case of each sample, and keeps the proposals that read all of them to the end.

use std::cmp::Reverse;

use super::read::{Cursor, tokens};
use super::{Amount, Block, Cases, FieldId, Grammar, Tail};
use crate::inputs::sheet::Sheet;

const MOST_BLOCKS: usize = 12;
/// How many proposals are looked at for each way of dividing the input into cases.
const MOST_PROPOSALS: usize = 400;
/// A line of more tokens is a list, not a header.
const MOST_SINGLES: usize = 12;

pub fn grammar(sheets: &[Sheet]) -> Option<Grammar> {
    let starts: Vec<Cursor> = sheets.iter().map(Cursor::at_start).collect();
    let mut best = None;
    // Text fits anywhere, so allowing it from the start would use up the proposals.
    for allows_text in [false, true] {
        for frame in frames(sheets, &starts) {
            let Some(cursors) =
                frame.head.as_ref().map_or(Some(starts.clone()), |head| advanced(&starts, head))
            else {
                continue;
            };
            Search { sheets, allows_text, best: &mut best, proposals: 0 }.extend(frame, &cursors);
        }
    }
    best
}

/// The ways to divide an input into cases, each as a grammar that has no body yet.
fn frames(sheets: &[Sheet], starts: &[Cursor]) -> Vec<Grammar> {
    let bare = Grammar { head: None, cases: Cases::One, body: Vec::new(), field_count: 0 };
    let head = line_shape(&bare, starts, None).filter(|head| head.tail.is_none());
    let headed = head.map(|head| Grammar {
        field_count: head.singles.len(),
        head: Some(head),
        ..bare.clone()
    });

    let mut frames = vec![bare.clone()];
    frames.extend(headed.iter().flat_map(|it| {
        (0..it.field_count).map(|id| Grammar { cases: Cases::Counted(id), ..it.clone() })
    }));
    let last_line = sheets.first().and_then(|first| first.lines.last());
    let last_line =
        last_line.filter(|&line| sheets.iter().all(|sheet| sheet.lines.last() == Some(line)));
    for frame in [bare].into_iter().chain(headed) {
        let cases = Cases::Uncounted { number: frame.field_count, last_line: last_line.cloned() };
        frames.push(Grammar { cases, field_count: frame.field_count + 1, ..frame });
    }
    frames
}

/// Lower is simpler. Text and uncounted cases fit nearly anything, so they explain little.
fn cost(grammar: &Grammar) -> usize {
    let of_block = |block: &Block| match (block.tail, block.rows) {
        (Some((_, Tail::Text)), Some(_)) => 12,
        (Some((_, Tail::Text)), None) => {
            if grammar.cases == Cases::One {
                8
            } else {
                20
            }
        }
        _ => 2,
    };
    let of_cases = match &grammar.cases {
        Cases::One => 0,
        Cases::Counted(_) => 1,
        Cases::Uncounted { last_line: Some(_), .. } => 5,
        Cases::Uncounted { last_line: None, .. } => 25,
    };
    of_cases + grammar.blocks().map(of_block).sum::<usize>()
}

struct Search<'a> {
    sheets: &'a [Sheet],
    allows_text: bool,
    best: &'a mut Option<Grammar>,
    proposals: usize,
}

impl Search<'_> {
    fn extend(&mut self, grammar: Grammar, cursors: &[Cursor]) {
        self.proposals += 1;
        let is_hopeless = self.best.as_ref().is_some_and(|best| cost(best) <= cost(&grammar));
        if is_hopeless || self.proposals > MOST_PROPOSALS || grammar.body.len() > MOST_BLOCKS {
            return;
        }
        if !grammar.body.is_empty() && self.sheets.iter().all(|sheet| grammar.read(sheet).is_some())
        {
            *self.best = Some(grammar);
            return;
        }
        let heights = heights(&grammar, cursors).into_iter().map(Some).chain([None]);
        let mut blocks: Vec<Block> =
            heights.filter_map(|rows| line_shape(&grammar, cursors, rows)).collect();
        let is_text = |block: &Block| matches!(block.tail, Some((_, Tail::Text)));
        blocks.retain(|block| self.allows_text || !is_text(block));
        blocks.sort_by_key(is_text);
        for block in blocks {
            let Some(cursors) = advanced(cursors, &block) else { continue };
            let mut longer = grammar.clone();
            longer.field_count += block.fields().count();
            longer.body.push(block);
            self.extend(longer, &cursors);
        }
    }
}

fn advanced<'a>(cursors: &[Cursor<'a>], block: &Block) -> Option<Vec<Cursor<'a>>> {
    cursors.iter().cloned().map(|mut cursor| cursor.read(block).map(|()| cursor)).collect()
}

/// The numbers read so far that could count something, the latest first.
fn possible_counts(grammar: &Grammar, cursors: &[Cursor]) -> Vec<FieldId> {
    let could_count = |&id: &FieldId| {
        let is_small =
            |cursor: &Cursor| cursor.case.number(id).is_some_and(|it| (0..100_000).contains(&it));
        grammar.is_single(id) && grammar.case_count() != Some(id) && cursors.iter().all(is_small)
    };
    (0..grammar.field_count).rev().filter(could_count).collect()
}

/// How many rows the next block could have. Two tables of one width fit their counts either way
/// round, so the counts of a line are tried in the order in which they stand.
fn heights(grammar: &Grammar, cursors: &[Cursor]) -> Vec<Amount> {
    let line_of = |id: FieldId| grammar.blocks().position(|it| it.fields().any(|own| own == id));
    let mut counts = possible_counts(grammar, cursors);
    counts.sort_by_key(|&id| (grammar.is_count(id), Reverse(line_of(id)), id));
    amounts(&counts)
}

/// What these counts could come to, the plainest first.
fn amounts(fields: &[FieldId]) -> Vec<Amount> {
    let linear = [(1, 0), (1, -1), (1, 1), (2, 0), (1, -2), (3, 0)].into_iter();
    let linear = linear.flat_map(|(times, plus)| {
        fields.iter().map(move |&field| Amount::Linear { field, times, plus })
    });
    let pairs = fields.iter().flat_map(|&first| {
        fields.iter().filter(move |&&it| it <= first).map(move |&it| Amount::Product(it, first))
    });
    linear.chain(pairs).collect()
}

/// A line of a proposed block.
struct Line<'a> {
    text: &'a str,
    tokens: Vec<&'a str>,
    row: usize,
    cursor: &'a Cursor<'a>,
}

/// The block that the next `rows` lines of every sample make.
fn line_shape(grammar: &Grammar, cursors: &[Cursor], rows: Option<Amount>) -> Option<Block> {
    let mut lines = Vec::new();
    for cursor in cursors {
        let height = rows.map_or(Some(1), |rows| rows.of(|id| cursor.case.number(id), 0))?;
        let texts = cursor.rest.get(..height)?.iter().enumerate();
        lines.extend(texts.map(|(row, text)| Line { text, tokens: tokens(text), row, cursor }));
    }
    let first_field = grammar.field_count;
    let block = |singles: usize, tail: Option<Tail>| Block {
        rows,
        singles: (first_field..first_field + singles).collect(),
        tail: tail.map(|tail| (first_field + singles, tail)),
    };
    // Fields from `first_field` on are the line's own first tokens.
    let fits = |amount: Amount, size: &dyn Fn(&Line) -> Option<usize>| {
        lines.iter().all(|line| {
            let value = |id: FieldId| match id.checked_sub(first_field) {
                Some(own) => line.tokens.get(own)?.parse().ok(),
                None => line.cursor.case.number(id),
            };
            size(line).is_some_and(|size| amount.of(value, line.row) == Some(size))
        })
    };
    let mut widths = amounts(&possible_counts(grammar, cursors));
    let width = lines.first()?.tokens.len();
    let is_even = lines.iter().all(|line| line.tokens.len() == width);

    if is_even && width == 1 {
        let characters = |line: &Line| Some(line.text.chars().count());
        let is_long = lines.iter().any(|line| line.text.len() > 2);
        let length = widths.iter().find(|&&amount| is_long && fits(amount, &characters));
        return Some(
            length.map_or(block(1, None), |&length| block(0, Some(Tail::Characters(length)))),
        );
    }
    widths.extend(rows.map(|_| Amount::RowNumber));
    // That a few tokens are as many as some number says may be chance, unless their number varies.
    for singles in (0..=3).filter(|_| !is_even || width > 4) {
        let own = (first_field..first_field + singles)
            .flat_map(|field| [1, 2].map(|times| Amount::Linear { field, times, plus: 0 }));
        let others = |line: &Line| line.tokens.len().checked_sub(singles);
        if let Some(amount) =
            own.chain(widths.iter().copied()).find(|&amount| fits(amount, &others))
        {
            return Some(block(singles, Some(Tail::Tokens(amount))));
        }
    }
    Some(if is_even && (1..=MOST_SINGLES).contains(&width) {
        block(width, None)
    } else {
        block(0, Some(Tail::Text))
    })
}
