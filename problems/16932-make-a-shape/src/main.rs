//! # BOJ 16932: 모양 만들기 (Make a Shape)
//!
//! <https://www.acmicpc.net/problem/16932>
//!
//! Learn the method from `examples/textbook-16932.rs` first. This file adds three tricks to it, and
//! is about ten times as fast on the slowest grids.
//!
//! **Task.** A shape is a connected group of 1s in a grid of 0s and 1s. Find the size of the
//! largest shape that changing one cell can give. The grid has at least one 0.
//!
//! **Idea.** Label and measure every shape once. Filling a 0 then gives a shape of one cell plus
//! the sizes of the *distinct* shapes on its four sides.
//!
//! 1. *Pieces:* in each *band* of two rows, the 1s are grouped by a plain count from left to right.
//! 2. *Union-find* joins pieces into shapes, so the grid is read in order, with no flood fill.
//! 3. *Arithmetic in place of `if`:* on a random grid the processor guesses about half of the `if`s
//!    wrong, which is slow. So the loops over cells use `&` for `&&`, and a `bool` as 0 or 1.
//!
//! **Cost.** O(NM log NM) time at worst, close to O(NM) in practice, and O(NM) memory.

use std::error::Error;
use std::io::{self, BufRead, BufReader};
use std::iter::zip;

/// One column of a band: the bit `TOP` is its upper cell, and the bit `BOTTOM` its lower cell.
type Column = u8;
/// Two rows of the grid.
type Band = Vec<Column>;
/// Pieces are numbered from 1, band after band and from left to right.
type Piece = usize;

const TOP: Column = 0b01;
const BOTTOM: Column = 0b10;
const MAX_SIDE: usize = 1000;

fn main() -> Result<(), Box<dyn Error>> {
    let bands = read_bands()?;
    let mut shapes = find_shapes(&bands);
    shapes.link_straight_to_roots();
    println!("{}", 1 + most_cells_joined(&bands, &shapes));
    Ok(())
}

/// Trick 1: pieces. Within a band, the 1s of a column always touch each other. So a connected piece
/// of a band is a stretch of columns. A column with a 1 starts a new piece, unless it and the
/// column to its left have a 1 in the same row. Counting those starts numbers the pieces:
///
/// ```text
/// top row      1 1 0 1 0 0 1
/// bottom row   0 1 1 0 0 1 1
/// starts       x . . x . x .
/// piece        1 1 1 2 2 3 3     An empty column keeps the last number, but has no cell to add.
/// ```
fn starts(band: &[Column]) -> Vec<bool> {
    let mut starts = vec![band[0] != 0];
    starts.extend(zip(band, &band[1..]).map(|(&left, &here)| (here != 0) & (here & left == 0)));
    starts
}

/// The piece of each column, given the last piece of the bands above.
fn number_pieces(band: &[Column], mut last: Piece) -> Vec<Piece> {
    let mut pieces = vec![0; band.len()];
    for (piece, is_start) in zip(&mut pieces, starts(band)) {
        last += Piece::from(is_start);
        *piece = last;
    }
    pieces
}

/// Measures each band's pieces, and joins them to those that they touch in the band above. Above
/// the first band stands an empty one.
fn find_shapes(bands: &[Band]) -> Shapes {
    let width = bands[0].len();
    let mut shapes = Shapes::new(bands.len() * width);
    let (mut band_above, mut pieces_above) = (&vec![0; width], vec![0; width]);
    for band in bands {
        let pieces = number_pieces(band, pieces_above[width - 1]);
        for (&piece, &column) in zip(&pieces, band) {
            shapes.grow(piece, i32::from(column & TOP != 0) + i32::from(column & BOTTOM != 0));
        }
        for column in contacts(band_above, band) {
            shapes.join(pieces_above[column], pieces[column]);
        }
        (band_above, pieces_above) = (band, pieces);
    }
    // The numbers that no piece took need no work later.
    shapes.links.truncate(pieces_above[width - 1] + 1);
    shapes
}

/// The first column of each stretch in which two bands touch. The rest of a stretch would only
/// join the same two pieces again.
///
/// ```text
/// bottom row of the upper band   1 1 1 0 1 1
/// top row of the lower band      0 1 1 1 1 0
/// touching                       . x x . x .     The result is [1, 4].
/// ```
fn contacts(upper: &[Column], lower: &[Column]) -> Vec<usize> {
    let touch = |(above, below): (&Column, &Column)| (above & BOTTOM != 0) & (below & TOP != 0);
    // Taken as a band of one row, the touching columns have a piece for each stretch.
    let touching: Band = zip(upper, lower).map(|pair| TOP * Column::from(touch(pair))).collect();
    // Trick 3: every column is written down, but the next one overwrites it unless it is a start.
    let (mut columns, mut kept) = (vec![0; touching.len()], 0);
    for (column, is_start) in starts(&touching).into_iter().enumerate() {
        columns[kept] = column;
        kept += usize::from(is_start);
    }
    columns.truncate(kept);
    columns
}

/// Trick 2: union-find. The first piece of a shape is its *root*, and serves as the shape's label.
/// Every other piece links to an earlier piece of its shape, so links lead to the root. A root
/// needs no link, and holds minus the size of its shape instead.
///
/// ```text
/// piece    0    1    2    3    4
/// link     0   -7   -2    1    3     Pieces 1, 3 and 4 are a shape of 7 cells, and 2 is one of 2.
/// ```
///
/// Piece 0 stands for "no shape". It is its own root, and has the size 0.
struct Shapes {
    links: Vec<i32>,
}

impl Shapes {
    fn new(max_pieces: usize) -> Self {
        Self { links: vec![0; max_pieces + 1] }
    }

    /// Adds cells to a piece that has not been joined yet. A band's first empty columns still carry
    /// the last number of the band above, but they add 0, which is harmless.
    fn grow(&mut self, piece: Piece, cells: i32) {
        self.links[piece] -= cells;
    }

    fn size(&self, root: Piece) -> i32 {
        -self.links[root]
    }

    /// Where a piece links to. A root is its own parent.
    fn parent(&self, piece: Piece) -> Piece {
        // Trick 3: a link is less than its piece, but a root's negated size casts to a huge number.
        piece.min(self.links[piece] as Piece)
    }

    /// Climbs two links at a time, and leaves shortcuts behind for later calls.
    fn root(&mut self, mut piece: Piece) -> Piece {
        loop {
            let grandparent = self.parent(self.parent(piece));
            if self.links[grandparent] <= 0 {
                return grandparent;
            }
            self.links[piece] = grandparent as i32;
            piece = grandparent;
        }
    }

    /// Makes one shape of the shapes of any two pieces.
    fn join(&mut self, a: Piece, b: Piece) {
        let (a, b) = (self.root(a), self.root(b));
        let (earlier, later) = (a.min(b), a.max(b));
        if earlier != later {
            self.links[earlier] = -(self.size(a) + self.size(b));
            self.links[later] = earlier as i32;
        }
    }

    /// After this, the parent of every piece is its root.
    fn link_straight_to_roots(&mut self) {
        for piece in 1..self.links.len() {
            // The parent is an earlier piece, so its own parent is a root by now.
            let root = self.parent(self.parent(piece));
            self.links[piece] = if root == piece { self.links[piece] } else { root as i32 };
        }
    }
}

/// The label and the size of the shape of each cell in a row. Both are 0 where the cell is a 0.
struct Row {
    labels: Vec<i32>,
    sizes: Vec<i32>,
}

impl Row {
    fn slices(&self, first: usize, width: usize) -> (&[i32], &[i32]) {
        (&self.labels[first..][..width], &self.sizes[first..][..width])
    }
}

/// The greatest total size of the distinct shapes around one cell.
///
/// The cells that hold a 1 are scored too, since skipping them would take an `if`. That does no
/// harm: a 1 has only its own shape around it, and some 0 touches that shape and scores no less.
/// The same holds for the empty rows above and below the grid, whose cells touch one shape at most.
fn most_cells_joined(bands: &[Band], shapes: &Shapes) -> i32 {
    let width = bands[0].len();
    // Only the last three rows are kept, the newest last. Each has an empty cell at both ends.
    let mut rows = [(); 3].map(|()| Row { labels: vec![0; width + 2], sizes: vec![0; width + 2] });
    // These are by column of a band, and serve both of its rows.
    let (mut labels, mut sizes) = (vec![0; width], vec![0; width]);
    let (mut piece, mut most) = (0, 0);
    for band in bands {
        // The same count as in `number_pieces` gives the same numbers.
        for (is_start, (label, size)) in zip(starts(band), zip(&mut labels, &mut sizes)) {
            piece += Piece::from(is_start);
            let root = shapes.parent(piece);
            (*label, *size) = (root as i32, shapes.size(root));
        }
        for half in [TOP, BOTTOM] {
            rows.rotate_left(1);
            copy_where_filled(&labels, band, half, &mut rows[2].labels[1..]);
            copy_where_filled(&sizes, band, half, &mut rows[2].sizes[1..]);
            most = most.max(best_in_middle_row(&rows));
        }
    }
    most
}

/// Copies the value of each column whose cell in this half of the band is a 1, and 0 for the rest.
fn copy_where_filled(values: &[i32], band: &[Column], half: Column, row: &mut [i32]) {
    for (cell, (value, column)) in zip(row, zip(values, band)) {
        *cell = value * i32::from(column & half != 0);
    }
}

/// Trick 3 again: a side counts only if no earlier side has its label, so its size is multiplied
/// by 1 or by 0. With no `if` in the loop, the compiler makes it score four cells at once.
///
/// ```text
///          up   left   right   down
/// label     1      2       1      0
/// size      7      2       7      0
/// score     7  + 2 * 1 + 7 * 0 + 0 * 1 = 9
/// ```
fn best_in_middle_row([above, middle, below]: &[Row; 3]) -> i32 {
    let width = middle.labels.len() - 2;
    // The labels and the sizes on one side of every cell: those of column c are at the index c.
    let (up, up_size) = above.slices(1, width);
    let (left, left_size) = middle.slices(0, width);
    let (right, right_size) = middle.slices(2, width);
    let (down, down_size) = below.slices(1, width);
    let mut best = 0;
    for c in 0..width {
        let left_is_new = left[c] != up[c];
        let right_is_new = (right[c] != up[c]) & (right[c] != left[c]);
        let down_is_new = (down[c] != up[c]) & (down[c] != left[c]) & (down[c] != right[c]);
        let score = up_size[c]
            + left_size[c] * i32::from(left_is_new)
            + right_size[c] * i32::from(right_is_new)
            + down_size[c] * i32::from(down_is_new);
        best = best.max(score);
    }
    best
}

/// The grid, with one or two rows of 0s below it, so that its last row gets to be a middle row.
fn read_bands() -> Result<Vec<Band>, String> {
    // Line by line, the 2 MB of text never have to be in memory at once.
    let input = BufReader::with_capacity(1 << 15, io::stdin());
    let mut lines = input.lines().map_while(Result::ok).filter(|line| !line.trim().is_empty());
    let header = lines.next().unwrap_or_default();
    let mut words = header.split_whitespace();
    let rows = side(words.next(), "the height N")?;
    let columns = side(words.next(), "the width M")?;

    let mut bands = vec![vec![0; columns]; rows / 2 + 1];
    let mut has_a_zero = false;
    for row in 0..rows {
        let line = lines.next().unwrap_or_default();
        let cells = parse_row(&line).filter(|cells| cells.len() == columns).ok_or_else(|| {
            format!("row {} must be {columns} digits 0 or 1, one space apart", row + 1)
        })?;
        has_a_zero = has_a_zero || cells.contains(&0);
        let half = if row % 2 == 0 { TOP } else { BOTTOM };
        for (column, cell) in zip(&mut bands[row / 2], cells) {
            *column |= cell * half;
        }
    }
    if has_a_zero {
        Ok(bands)
    } else {
        Err("the grid must hold at least one 0".into())
    }
}

/// The digits of a line such as `0 1 1`, or `None` if it has any other form.
fn parse_row(line: &str) -> Option<Vec<u8>> {
    // With a space added, each cell is two bytes. Read as one number, `1 ` is one more than `0 `,
    // as the first byte is the low one. Any other pair gives more than 1, as the subtraction wraps.
    let line = [line.trim(), " "].concat();
    let value = |pair: &[u8]| u16::from_le_bytes([pair[0], pair[1]]);
    let digits = line.as_bytes().chunks_exact(2).map(|pair| value(pair).wrapping_sub(value(b"0 ")));
    let is_legal = digits.clone().fold(line.len() % 2 == 0, |legal, digit| legal & (digit <= 1));
    is_legal.then(|| digits.map(|digit| digit as u8).collect())
}

fn side(word: Option<&str>, name: &str) -> Result<usize, String> {
    let word = word.ok_or_else(|| format!("the first line ends too soon: add {name}"))?;
    match word.parse() {
        Ok(number @ 2..=MAX_SIDE) => Ok(number),
        _ => Err(format!("{name} must be a number in 2..={MAX_SIDE}, not `{word}`")),
    }
}
