//! Edits that take something out: cases, rows, columns and tokens, with the numbers that count them.

use std::cmp::Reverse;
use std::ops::Range;

use super::slices;
use crate::inputs::layout::{Counter, Layout, width};
use crate::inputs::sheet::{Edit, Sheet, Step};

/// Up to this many lines, cuts are also tried blindly, in case the layout was guessed wrong.
const BLIND_LINES: usize = 24;

/// The cuts, those that remove most first.
pub fn cuts(sheet: &Sheet, layout: &Layout) -> Vec<Edit> {
    let mut ends = vec![0];
    ends.extend(sheet.lines.iter().scan(0, |end, line| {
        *end += line.len() + 1;
        Some(*end)
    }));
    let bytes = |lines: &Range<usize>| ends[lines.end] - ends[lines.start];
    let less = |counter: Counter, by: usize| {
        Step::Set(counter.place, counter.value.saturating_sub(by as i64))
    };
    let mut cuts: Vec<(usize, Edit)> = Vec::new();

    let total = sheet.numbers(0).next().map(|(place, value)| Counter { place, value });
    for borders in case_borders(sheet, layout, total) {
        for cases in slices(0..borders.len() - 1) {
            let lines = borders[cases.start]..borders[cases.end];
            if let Some(total) = total.filter(|_| lines.start > 0) {
                cuts.push((
                    bytes(&lines),
                    vec![less(total, cases.len()), Step::DropLines(lines.clone())],
                ));
            }
            cuts.push((bytes(&lines), vec![Step::DropLines(lines)]));
        }
    }
    for rows in &layout.rows {
        let drop = |lines: Range<usize>| {
            (bytes(&lines), vec![less(rows.counter, lines.len()), Step::DropLines(lines)])
        };
        cuts.extend(slices(rows.lines.clone()).map(drop));
    }
    for columns in &layout.columns {
        let is_square = columns.lines.len() == columns.cells.end
            && layout
                .rows
                .iter()
                .any(|rows| rows.counter == columns.counter && rows.lines == columns.lines);
        for cells in slices(columns.cells.clone()) {
            let (lines, unit, length) = (columns.lines.clone(), columns.unit, cells.len());
            let gain = bytes(&lines) * length / columns.cells.end;
            let edit = vec![
                less(columns.counter, length),
                Step::DropCells { lines: lines.clone(), cells: cells.clone(), unit },
            ];
            if is_square {
                // Which rows go with these columns: any in a small square; else the same, the first or the last.
                let last = lines.len() - length;
                let mut firsts: Vec<usize> = if lines.len() <= 14 {
                    (0..=last).collect()
                } else {
                    vec![0, cells.start, last]
                };
                firsts.dedup();
                let rows = firsts
                    .into_iter()
                    .map(|first| lines.start + first..lines.start + first + length);
                cuts.extend(rows.map(|rows| {
                    (gain + bytes(&rows), [edit.clone(), vec![Step::DropLines(rows)]].concat())
                }));
            }
            cuts.push((gain, edit));
        }
    }
    cuts.sort_by_key(|&(gain, _)| Reverse(gain));
    cuts.into_iter().map(|(_, edit)| edit).collect()
}

/// Ways to divide the input into cases, each as the lines at which the cases begin and end.
fn case_borders(sheet: &Sheet, layout: &Layout, total: Option<Counter>) -> Vec<Vec<usize>> {
    let tables = layout.rows.iter().map(|rows| (rows.counter, &rows.lines));
    let tables =
        tables.chain(layout.columns.iter().map(|columns| (columns.counter, &columns.lines)));
    let ends_a_run = |end: &usize| layout.runs.binary_search_by_key(end, |run| run.end).is_ok();
    let (headers, ends): (Vec<_>, Vec<_>) =
        tables.map(|(counter, lines)| (counter.place.line, lines.end)).unzip();
    let ends: Vec<usize> = ends.into_iter().filter(ends_a_run).collect();

    let body = sheet.lines.len() - 1;
    let cases = total
        .and_then(|total| usize::try_from(total.value).ok())
        .filter(|&cases| cases > 1 && cases < body && body % cases == 0);
    let even = cases.map(|cases| (1..=body + 1).step_by(body / cases).collect());
    let by_headers = [headers, ends.iter().copied().max().into_iter().collect()].concat();
    let mut ways: Vec<Vec<usize>> =
        [by_headers, [vec![1], ends].concat()].into_iter().chain(even).collect();
    for borders in &mut ways {
        borders.sort_unstable();
        borders.dedup();
    }
    ways.retain(|borders| borders.len() > 2);
    ways
}

/// Cuts that need no counter, as in a list that ends with the input, and for short inputs any few
/// lines together with any number above them.
pub fn blind_cuts(sheet: &Sheet, layout: &Layout) -> Vec<Edit> {
    let lines = sheet.lines.len();
    let mut cuts: Vec<Edit> = slices(0..lines).map(|lines| vec![Step::DropLines(lines)]).collect();
    if lines > BLIND_LINES {
        return cuts;
    }
    let runs = layout.runs.iter().filter(|run| run.len() > 1).cloned();
    for lines in runs.chain((0..lines).map(|line| line..line + 1)) {
        let Some((unit, width)) =
            width(&sheet.lines[lines.clone()]).filter(|&(_, width)| width > 1)
        else {
            continue;
        };
        let is_counted = layout.columns.iter().any(|columns| columns.lines.contains(&lines.start));
        cuts.extend(
            slices(0..width)
                .filter(|_| !is_counted)
                .map(|cells| vec![Step::DropCells { lines: lines.clone(), cells, unit }]),
        );
    }
    for start in 1..lines {
        let above = (0..start)
            .filter(|&line| line < 2 || line + 3 >= start)
            .flat_map(|line| sheet.numbers(line).take(3));
        for (place, value) in above.filter(|&(_, value)| (1..=lines as i64).contains(&value)) {
            let longest = if place.line == 0 && place.token == 0 { lines } else { start + 1 };
            cuts.extend(
                (start + 1..=longest)
                    .map(|end| vec![Step::Set(place, value - 1), Step::DropLines(start..end)]),
            );
        }
    }
    cuts
}
