//! # BOJ 16932: 모양 만들기 (Make a Shape)
//!
//! <https://www.acmicpc.net/problem/16932>
//!
//! **Task.** A shape is a connected group of 1s in a grid of 0s and 1s. Find the size of the
//! largest shape that changing one cell can give.
//!
//! **Idea.** A 0 is worth one plus the sizes of the *distinct* shapes around it.
//!
//! 1. Cut the grid into *bands* of two rows. The 1s of a band fall into connected *pieces* that
//!    follow one another from left to right, so counting their starts numbers them.
//! 2. Join pieces into shapes with union-find, once for each stretch where two bands touch.
//! 3. Give each shape a *weight*: its size plus a tiny fraction that no equally large shape has.
//! 4. Add up the distinct weights around each cell, and round the best sum down.
//!
//! Noise defeats branch prediction, so the loops over columns use arithmetic in place of `if`.
//!
//! **Cost.** O(NM log NM) time at worst, close to O(NM) in practice, and O(NM) memory.

use std::error::Error;
use std::io::{self, BufRead, BufReader};
use std::iter::zip;

/// Eight rows of the grid, a byte for each column, with the top row in the lowest bit.
type Strip = Vec<u8>;
/// Two rows of the grid in the same form, so a column is 0b00, 0b01, 0b10 or 0b11.
type Band = Vec<u8>;
/// A number in reading order, after an empty piece 0. The first piece of a shape is its *root*.
type Piece = u32;
/// An earlier piece of the same shape or, for a root, minus the size of the shape.
type Link = i32;
/// The bits of an `f32`, which order like the number itself.
type Weight = i32;

const MAX_SIDE: usize = 1000;

fn main() -> Result<(), Box<dyn Error>> {
    // A small buffer that is used again and again costs fewer page faults than the whole input.
    let input = BufReader::with_capacity(1 << 15, io::stdin());
    let mut lines = input.lines().map_while(Result::ok).filter(|line| !line.trim().is_empty());
    let header = lines.next().unwrap_or_default();
    let mut words = header.split_whitespace();
    let rows = side(words.next(), "the height N")?;
    let columns = side(words.next(), "the width M")?;
    // At least one blank row follows the last, to be its lower neighbour.
    let mut grid = vec![vec![0; columns]; rows / 8 + 1];
    for row in 0..rows {
        if !lines.next().is_some_and(|line| store_row(&line, &mut grid[row / 8], row % 8)) {
            Err(format!("row {} must be {columns} digits 0 or 1, one space apart", row + 1))?;
        }
    }

    let weights = weigh(join_pieces(&grid, columns), rows * columns);
    let largest = 1 + heaviest_neighbourhood(&grid, columns, &weights) as usize;
    if largest > rows * columns {
        Err("the grid must hold at least one 0")?;
    }
    println!("{largest}");
    Ok(())
}

fn join_pieces(grid: &[Strip], columns: usize) -> Vec<Link> {
    let mut links = vec![0; 1 + MAX_SIDE * MAX_SIDE / 2];
    let (mut band_above, mut pieces_above) = (vec![0; columns], vec![0; columns]);
    for band in bands(grid) {
        let pieces = add_pieces(&mut links, &band, pieces_above[columns - 1]);
        // The columns where both the bottom row of the band above and this top row hold a 1.
        let overlap = zip(&band_above, &band).map(|(above, here)| above >> 1 & here).collect();
        for column in first_columns(&overlap) {
            join(&mut links, pieces_above[column], pieces[column]);
        }
        (band_above, pieces_above) = (band, pieces);
    }
    links.truncate(pieces_above[columns - 1] as usize + 1);
    links
}

fn bands(grid: &[Strip]) -> impl Iterator<Item = Band> + '_ {
    let band = |strip: &Strip, row: u8| strip.iter().map(|bits| bits >> row & 0b11).collect();
    grid.iter().flat_map(move |strip| [0, 2, 4, 6].map(|row| band(strip, row)))
}

/// Adds each piece of the band as a shape of its own, and tells the latest piece at each column.
fn add_pieces(links: &mut [Link], band: &Band, mut latest: Piece) -> Vec<Piece> {
    let mut pieces = vec![0; band.len()];
    for (piece, (&column, &start)) in zip(&mut pieces, zip(band, &starts(band))) {
        latest += Piece::from(start);
        links[latest as usize] -= [0, 1, 1, 2][usize::from(column)]; // The 1s in this column.
        *piece = latest;
    }
    pieces
}

/// Whether each column starts a piece: it holds a 1, and none of its 1s has another on its left.
fn starts(band: &Band) -> Vec<bool> {
    let mut starts = vec![band[0] != 0];
    starts.extend(zip(band, &band[1..]).map(|(&left, &here)| (here != 0) & (here & left == 0)));
    starts
}

/// The columns that start a piece. Each column is written down, but only a start is kept.
fn first_columns(band: &Band) -> impl Iterator<Item = usize> {
    let (mut columns, mut count) = ([0; MAX_SIDE], 0);
    for (column, start) in starts(band).into_iter().enumerate() {
        columns[count] = column as u16;
        count += usize::from(start);
    }
    columns.into_iter().take(count).map(usize::from)
}

/// The joins of one lower piece come in a row, and each leaves it linked straight to its root.
fn join(links: &mut [Link], upper: Piece, lower: Piece) {
    let (a, b) = (find_root(links, upper), parent(links, lower));
    let (root, other) = (a.min(b) as usize, a.max(b) as usize);
    let minus_size = links[root] + links[other] * Link::from(root != other);
    links[other] = root as Link;
    links[lower as usize] = root as Link;
    links[root] = minus_size;
}

/// Shortens the path as it climbs. Most paths end within the first two steps, which need no `if`.
fn find_root(links: &mut [Link], mut piece: Piece) -> Piece {
    loop {
        let grandparent = parent(links, parent(links, piece));
        if links[grandparent as usize] < 0 {
            return grandparent;
        }
        links[piece as usize] = grandparent as Link;
        piece = grandparent;
    }
}

/// A root is its own parent, since its negative link turns into a huge number.
fn parent(links: &[Link], piece: Piece) -> Piece {
    piece.min(links[piece as usize] as Piece)
}

/// Replaces each link by the weight of its piece's shape. The nth shape of size s weighs the nth
/// `f32` above s. That adds at most ns / 2²³ < 1/8, so the fractions of four shapes stay below 1.
fn weigh(mut links: Vec<Link>, cells: usize) -> Vec<Weight> {
    let mut shapes_of_size = vec![0; cells + 1];
    for piece in 1..links.len() {
        links[piece] = if links[piece] < 0 {
            let size = -links[piece];
            shapes_of_size[size as usize] += 1;
            (size as f32).to_bits() as Weight + shapes_of_size[size as usize]
        } else {
            links[links[piece] as usize]
        };
    }
    links
}

/// Scores the 1s too, which does no harm: a 1 sees only its own shape, and so does some 0.
fn heaviest_neighbourhood(grid: &[Strip], columns: usize, weights: &[Weight]) -> f32 {
    // The weight in each cell of the last three rows, with a blank cell at both ends.
    let mut window = [(); 3].map(|()| vec![0; columns + 2]);
    let (mut by_column, mut piece, mut heaviest) = (vec![0; columns], 0, 0);
    for band in bands(grid) {
        for (weight, &start) in zip(&mut by_column, &starts(&band)) {
            piece += usize::from(start);
            *weight = weights[piece];
        }
        for row_bit in [0b01, 0b10] {
            window.rotate_left(1);
            for (cell, (weight, column)) in zip(&mut window[2][1..], zip(&by_column, &band)) {
                *cell = weight * Weight::from(column & row_bit != 0);
            }
            let [above, row, below] = &window;
            let sides = zip(zip(row, &row[2..]), zip(&above[1..], &below[1..]));
            let sums = sides.map(|((&a, &b), (&c, &d))| sum_of_distinct(a, b, c, d));
            heaviest = sums.fold(heaviest, Weight::max);
        }
    }
    f32::from_bits(heaviest as u32)
}

fn sum_of_distinct(a: Weight, b: Weight, c: Weight, d: Weight) -> Weight {
    let once = |weight, seen: bool| f32::from_bits(if seen { 0 } else { weight as u32 });
    let sum = once(a, false) + once(b, b == a) + once(c, (c == a) | (c == b));
    (sum + once(d, (d == a) | (d == b) | (d == c))).to_bits() as Weight
}

/// Puts a line like `0 1 1` into one bit of the strip, and tells whether it had that form.
fn store_row(line: &str, strip: &mut Strip, bit: usize) -> bool {
    let line = [line.trim(), " "].concat();
    let mut all_bits = 0;
    for (column, pair) in zip(&mut *strip, line.as_bytes().chunks_exact(2)) {
        let cell = u16::from_le_bytes([pair[0], pair[1]]) ^ u16::from_le_bytes(*b"0 ");
        all_bits |= cell;
        *column |= (cell as u8) << bit;
    }
    all_bits <= 1 && line.len() == 2 * strip.len()
}

fn side(word: Option<&str>, name: &str) -> Result<usize, String> {
    let word = word.ok_or_else(|| format!("the first line ends too soon: add {name}"))?;
    let number = word.parse().ok().filter(|number| (2..=MAX_SIDE).contains(number));
    number.ok_or_else(|| format!("{name} must be a number in 2..={MAX_SIDE}, not `{word}`"))
}
