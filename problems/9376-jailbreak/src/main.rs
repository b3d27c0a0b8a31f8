//! # BOJ 9376: 탈옥 (Jailbreak)
//!
//! <https://www.acmicpc.net/problem/9376>
//!
//! **Task.** Two prisoners must get out of a prison of walls and doors. An opened door stays open.
//! Find the fewest doors to open, for each of up to 100 prisons.
//!
//! **Idea.** The opened doors must connect three parties: the outside and the two prisoners. They
//! form a *chain* from party to party, or a *fork* of three routes that meet on a door. A 0-1 BFS
//! from each party prices both. It stops at the first other party that it finds, because a fork
//! with a longer route is no better than a chain. Each round floods all it can, then opens every
//! door it has touched. The map is cut into 8×8 tiles of one `u64`, so a step moves 64 cells.
//!
//! **Cost.** O(hw) time and memory for each prison.

use std::io::{self, BufRead, BufReader, BufWriter, Read, StdinLock, Write};
use std::{array, error::Error, iter, mem, ops::RangeInclusive};

type Input = BufReader<StdinLock<'static>>;
/// A set of cells in one tile: bit `8 * column + row`.
type Cells = u64;
/// 16×16 tiles, row by row. The edges wrap around, so the outside surrounds the prison.
type Map = [Cells; TILES];

struct Prison {
    walls: Map,
    doors: Map,
    outside: Map,
    prisoners: Map,
}

const ACROSS: usize = 16;
const TILES: usize = ACROSS * ACROSS;
const TOP_ROW: Cells = 0x0101_0101_0101_0101;
const BOTTOM_ROW: Cells = TOP_ROW << 7;
/// More doors than any prison has: the price of a route that has not arrived.
const FAR: u16 = 20_000;

fn main() -> Result<(), Box<dyn Error>> {
    let input = &mut BufReader::with_capacity(32_768, io::stdin().lock());
    let mut output = BufWriter::new(io::stdout());
    for case in 1..=number(input, "the count of prisons", 1..=100)? {
        let prison = read_prison(input).map_err(|error| format!("prison {case}: {error}"))?;
        let trapped = || format!("prison {case}: each prisoner must have a way out");
        writeln!(output, "{}", fewest_doors(&prison).ok_or_else(trapped)?)?;
    }
    Ok(output.flush()?)
}

fn read_prison(input: &mut Input) -> Result<Prison, String> {
    let height = number(input, "the height h", 2..=100)?;
    let width = number(input, "the width w", 2..=100)?;
    // Unlike `any` and `all`, a fold has no early exit, so it compiles to 16 cells at a time.
    let is_cell = |byte: &u8| b".*#$".iter().fold(false, |is, symbol| is | (byte == symbol));
    // Zeros pad the text to whole tiles, and stand for the outside.
    let rows = &mut [[0; 8 * ACROSS]; 104][..height.next_multiple_of(8)];
    for (row, nth) in rows.iter_mut().map(|row| &mut row[..width]).zip(1..=height) {
        while next_if(input, u8::is_ascii_whitespace).is_some() {}
        let fits = input.read_exact(row).is_ok() && next_if(input, u8::is_ascii_graphic).is_none();
        if !row.iter().fold(fits, |legal, byte| legal & is_cell(byte)) {
            return Err(format!("row {nth} of {height} must be {width} cells, each one of `.*#$`"));
        }
    }
    let [walls, doors, prisoners] = b"*#$".map(|symbol| map_of(rows, |cell| cell == symbol));
    if prisoners.iter().map(|cells| cells.count_ones()).sum::<u32>() != 2 {
        return Err("the map must hold exactly two prisoners `$`".into());
    }
    Ok(Prison { walls, doors, prisoners, outside: map_of(rows, |cell| cell != 0).map(|it| !it) })
}

/// Each byte of a tile is one of its columns, so eight rows of text fold into one line of bytes.
fn map_of(rows: &[[u8; 8 * ACROSS]], belongs: impl Fn(u8) -> bool) -> Map {
    let mut bytes = [0; 8 * TILES];
    for (line, text) in bytes.chunks_exact_mut(8 * ACROSS).zip(rows.chunks_exact(8)) {
        for (column, byte) in line.iter_mut().enumerate() {
            *byte = (0..8).map(|row| u8::from(belongs(text[row][column])) << row).sum();
        }
    }
    array::from_fn(|tile| Cells::from_le_bytes(array::from_fn(|column| bytes[8 * tile + column])))
}

fn fewest_doors(prison: &Prison) -> Option<u16> {
    // For each door, what the routes of the outside and of the farther prisoner pay to meet on it.
    let mut fork = [2 * FAR; 64 * TILES];
    let (first_link, nearer) = search(prison, &prison.outside, |door, opened| {
        fork[door] = FAR + opened;
        true
    })?;
    let farther = array::from_fn(|tile| prison.prisoners[tile] ^ nearer[tile]);
    let mut least_for_two = FAR;
    let (second_link, _) = search(prison, &farther, |door, opened| {
        fork[door] = fork[door] - FAR + opened - 1; // The shared door is opened once.
        least_for_two = least_for_two.min(fork[door]);
        true
    })?;
    // The best chain is known. The last search goes on only while a fork could still beat it.
    let mut best = first_link + second_link;
    search(prison, &nearer, |door, opened| {
        best = best.min(fork[door] + opened - 1);
        least_for_two + opened - 1 < best
    });
    Some(best)
}

/// The fewest doors from `party` to another party, and one cell of that party. On the way, `open`
/// hears of each door and its distance, nearest first, and ends the search by answering `false`.
fn search(
    Prison { walls, doors, outside, prisoners }: &Prison,
    party: &Map,
    mut open: impl FnMut(usize, u16) -> bool,
) -> Option<(u16, Map)> {
    let others: Map = array::from_fn(|tile| (outside[tile] | prisoners[tile]) ^ party[tile]);
    let mut unseen: Map = array::from_fn(|tile| !(walls[tile] | party[tile]));
    let (mut reached, mut closed) = (&mut Frontier::new(), &mut Frontier::new());
    (0..TILES).filter(|&tile| party[tile] != 0).for_each(|tile| reached.add(tile, party[tile]));
    let mut opened = 0;
    while reached.len > 0 {
        while let Some((tile, entered)) = reached.pop() {
            let room = entered | (unseen[tile] & !doors[tile]);
            let mut flood = step(entered) & room;
            while step(flood) & room != flood {
                flood = step(step(flood) & room) & room;
            }
            if flood & others[tile] != 0 {
                let cell = 1 << (flood & others[tile]).trailing_zeros();
                return Some((opened, array::from_fn(|at| if at == tile { cell } else { 0 })));
            }
            closed.add(tile, step(flood) & unseen[tile] & doors[tile]);
            unseen[tile] &= !step(flood);
            let mut spill = |into: usize, edge: Cells| {
                let new = edge & unseen[into];
                if new != 0 {
                    unseen[into] ^= new;
                    reached.add(into, new & !doors[into]);
                    closed.add(into, new & doors[into]);
                }
            };
            spill((tile + 1) % TILES, flood >> 56);
            spill((tile + TILES - 1) % TILES, flood << 56);
            spill((tile + ACROSS) % TILES, (flood & BOTTOM_ROW) >> 7);
            spill((tile + TILES - ACROSS) % TILES, (flood & TOP_ROW) << 7);
        }
        opened += 1;
        mem::swap(&mut reached, &mut closed);
        for &tile in &reached.tiles[..reached.len] {
            let mut doors = reached.cells[tile];
            while doors != 0 {
                open(64 * tile + doors.trailing_zeros() as usize, opened).then_some(())?;
                doors &= doors - 1;
            }
        }
    }
    None
}

/// The cells and their side neighbours within the tile.
fn step(cells: Cells) -> Cells {
    cells | (cells << 8) | (cells >> 8) | ((cells & !BOTTOM_ROW) << 1) | ((cells & !TOP_ROW) >> 1)
}

/// A stack of tiles to visit. Cells that arrive for a tile while it waits join the same visit.
struct Frontier {
    cells: Map,
    tiles: [usize; TILES + 1],
    len: usize,
}

impl Frontier {
    fn new() -> Self {
        Self { cells: [0; TILES], tiles: [0; TILES + 1], len: 0 }
    }

    /// Always writes the tile, and keeps it only if it is new: cheaper than a mispredicted branch.
    fn add(&mut self, tile: usize, cells: Cells) {
        self.tiles[self.len] = tile;
        self.len += usize::from((self.cells[tile] == 0) & (cells != 0));
        self.cells[tile] |= cells;
    }

    fn pop(&mut self) -> Option<(usize, Cells)> {
        self.len = self.len.checked_sub(1)?;
        let tile = self.tiles[self.len];
        Some((tile, mem::take(&mut self.cells[tile])))
    }
}

fn number(input: &mut Input, name: &str, legal: RangeInclusive<usize>) -> Result<usize, String> {
    while next_if(input, u8::is_ascii_whitespace).is_some() {}
    let word: String = iter::from_fn(|| next_if(input, |it| !it.is_ascii_whitespace())).collect();
    let number = word.parse().ok().filter(|number| legal.contains(number));
    let found = if word.is_empty() { "the end of the input".into() } else { format!("`{word}`") };
    number.ok_or_else(|| format!("{name} must be a number in {legal:?}, not {found}"))
}

/// Takes the next byte if it is wanted. Streaming spares the page faults of a 1 MB buffer.
fn next_if(input: &mut Input, wanted: fn(&u8) -> bool) -> Option<char> {
    let byte = input.fill_buf().ok()?.first().copied().filter(wanted)?;
    input.consume(1);
    Some(byte.into())
}
