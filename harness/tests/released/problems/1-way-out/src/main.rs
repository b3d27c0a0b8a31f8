//! Prints a shortest way from S to E as letters, or -1. It prefers other ways than the judge does.

use std::collections::VecDeque;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut rows: Vec<Vec<u8>> = input.lines().skip(1).map(Vec::from).collect();
    let row = rows.iter().position(|row| row.contains(&b'S')).unwrap();
    let column = rows[row].iter().position(|&cell| cell == b'S').unwrap();
    let mut queue = VecDeque::from([(row, column, String::new())]);
    while let Some((row, column, way)) = queue.pop_front() {
        match rows.get_mut(row).and_then(|row| row.get_mut(column)) {
            None | Some(b'#') => continue,
            Some(b'E') => return println!("{way}"),
            Some(cell) => *cell = b'#',
        }
        for (letter, down, right) in [('L', 0, -1), ('D', 1, 0), ('R', 0, 1), ('U', -1, 0)] {
            let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            queue.push_back((row, column, format!("{way}{letter}")));
        }
    }
    println!("-1");
}
