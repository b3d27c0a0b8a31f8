//! Columns that stay straight with colours and with Korean's double-width letters.

use console::{Alignment, measure_text_width, pad_str, style};

use super::escaped;

pub fn heading(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| style(escaped(word)).bold().to_string()).collect()
}

/// `layout` has a `<` or a `>` for each column: to the left or to the right. Empty columns vanish.
pub fn table(layout: &str, rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| measure_text_width(cell)).max()
    };
    let widths: Vec<usize> = (0..layout.len()).map(|column| width(column).unwrap_or(0)).collect();
    let mut text = String::new();
    for row in rows {
        let cells =
            row.iter().zip(&widths).zip(layout.chars()).filter(|&((_, &width), _)| width > 0);
        let cells = cells.map(|((cell, &width), side)| {
            pad_str(cell, width, if side == '<' { Alignment::Left } else { Alignment::Right }, None)
        });
        text += cells.collect::<Vec<_>>().join("  ").trim_end();
        text.push('\n');
    }
    text
}
