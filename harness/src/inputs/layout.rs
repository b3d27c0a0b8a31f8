//! Guesses which numbers of an input count what. A wrong guess costs only a refusal by the validator.

use std::ops::Range;

use super::sheet::{Place, Sheet, Unit};

/// A line with more tokens than this is data rather than a header.
const HEADER_TOKENS: usize = 8;
/// How many lines may stand between a count and what it counts.
const REACH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counter {
    pub place: Place,
    pub value: i64,
}

/// Lines whose number a counter gives, or gives plus one, as for the edges of a tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Rows {
    pub counter: Counter,
    pub lines: Range<usize>,
}

/// Cells, at the same places in some lines, whose number a counter gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Columns {
    pub counter: Counter,
    pub lines: Range<usize>,
    pub cells: Range<usize>,
    pub unit: Unit,
}

#[derive(Debug, Default)]
pub struct Layout {
    pub rows: Vec<Rows>,
    pub columns: Vec<Columns>,
    /// The stretches of lines that look alike.
    pub runs: Vec<Range<usize>>,
}

impl Layout {
    pub fn guess(sheet: &Sheet) -> Self {
        let looks: Vec<_> = sheet.lines.iter().map(|line| look(line)).collect();
        let mut layout = Self::default();
        // For each line, where the run that it belongs to ends.
        let mut run_ends = Vec::new();
        for run in looks.chunk_by(|a, b| a == b) {
            let run = run_ends.len()..run_ends.len() + run.len();
            run_ends.resize(run.end, run.end);
            layout.runs.push(run);
        }

        let mut data = vec![false; looks.len()];
        for line in 0..looks.len() {
            let tokens = looks[line].0;
            let mut counters = sheet.numbers(line).map(|(place, value)| Counter { place, value });
            if let Some(counter) = counters
                .next()
                .filter(|it| it.place.token == 0 && it.value == tokens as i64 - 1 && tokens > 1)
            {
                layout.columns.push(Columns {
                    counter,
                    lines: line..line + 1,
                    cells: 1..tokens,
                    unit: Unit::Token,
                });
            }
            if tokens <= HEADER_TOKENS && !data[line] {
                let known = layout.rows.len();
                layout.read_header(sheet, line, &run_ends);
                // The numbers within a table count nothing. A short table may be a coincidence.
                for rows in layout.rows[known..].iter().filter(|rows| rows.lines.len() > REACH) {
                    data[rows.lines.clone()].fill(true);
                }
            }
        }
        layout
    }

    pub fn is_counter(&self, place: Place) -> bool {
        let rows = self.rows.iter().map(|rows| rows.counter);
        rows.chain(self.columns.iter().map(|columns| columns.counter))
            .any(|counter| counter.place == place)
    }

    fn read_header(&mut self, sheet: &Sheet, header: usize, run_ends: &[usize]) {
        let counters = sheet.numbers(header).filter(|&(_, value)| value > 0);
        let counters: Vec<_> = counters.map(|(place, value)| Counter { place, value }).collect();
        let near = header + 1..run_ends.len().min(header + 2 + REACH);
        let mut blocks: Vec<_> =
            near.clone().flat_map(|start| [start..start + 1, start..run_ends[start]]).collect();

        // A table begins right after its header, where a run begins, or after another table.
        let begins_run = |&start: &usize| start == header + 1 || run_ends[start - 1] == start;
        let mut starts: Vec<usize> = near.filter(begins_run).collect();
        let mut next = 0;
        while let Some(&start) = starts.get(next).filter(|_| next <= 2 * REACH) {
            next += 1;
            let run = run_ends[start] - start;
            for &counter in &counters {
                let length = usize::try_from(counter.value).unwrap_or(usize::MAX);
                if length <= run + 1 {
                    let lines = start..start + length.min(run);
                    if lines.end < run_ends[start] && !starts.contains(&lines.end) {
                        starts.push(lines.end);
                    }
                    blocks.push(lines.clone());
                    self.rows.push(Rows { counter, lines });
                }
            }
        }

        blocks.sort_by_key(|lines| (lines.start, lines.end));
        blocks.dedup();
        for lines in blocks {
            // A lone row of a grid can never change its width.
            let is_part_of_a_table =
                self.rows.iter().rev().take_while(|rows| rows.counter.place.line == header).any(
                    |rows| {
                        rows.lines.len() > REACH
                            && rows.lines.contains(&lines.start)
                            && rows.lines != lines
                            && lines.len() == 1
                    },
                );
            let Some((unit, width)) =
                width(&sheet.lines[lines.clone()]).filter(|_| !is_part_of_a_table)
            else {
                continue;
            };
            let matching = counters.iter().filter(|counter| counter.value == width as i64);
            self.columns.extend(matching.map(|&counter| Columns {
                counter,
                lines: lines.clone(),
                cells: 0..width,
                unit,
            }));
        }
    }
}

/// How many tokens a line has, and whether they are made of digits.
fn look(line: &str) -> (usize, bool) {
    let tokens = line.bytes().filter(|&byte| byte == b' ').count() + 1;
    (tokens, line.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'-')))
}

/// The cells that each of these lines has, if they agree.
pub fn width(lines: &[String]) -> Option<(Unit, usize)> {
    let unit = if lines.first()?.contains(' ') { Unit::Token } else { Unit::Character };
    let cells =
        |line: &String| if unit == Unit::Token { look(line).0 } else { line.chars().count() };
    let width = cells(&lines[0]);
    lines.iter().all(|line| cells(line) == width).then_some((unit, width))
}
