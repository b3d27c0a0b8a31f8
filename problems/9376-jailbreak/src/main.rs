//! # BOJ 9376: 탈옥 (Jailbreak)
//!
//! <https://www.acmicpc.net/problem/9376>
//!
//! **Task.** Two prisoners must get out of a prison of walls and doors. An opened door stays open.
//! Find the fewest doors to open, for each of up to 100 prisons.
//!
//! **Idea.** The routes of three parties must meet: the outside and the two prisoners. If a
//! prisoner's cell counts as a door, they can always meet on a door. A 0-1 BFS from each party
//! prices the doors: a round floods all it can, and the next opens every door it has touched. The
//! searches take turns, the least worked first, and each stops once no door beyond it can beat the
//! best meeting. The map is cut into 8×8 tiles of one `u64`, so a step moves 64 cells.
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
    parties: [Map; 3],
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
    let (tile, mut first) = (prisoners.iter().take_while(|&&cells| cells == 0).count(), [0; TILES]);
    first[tile] = 1 << prisoners[tile].trailing_zeros();
    let second = array::from_fn(|tile| prisoners[tile] ^ first[tile]);
    let outside = map_of(rows, |cell| cell != 0).map(|it| !it);
    let doors = array::from_fn(|tile| doors[tile] | prisoners[tile]);
    Ok(Prison { walls, doors, parties: [outside, first, second] })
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

fn fewest_doors(Prison { walls, doors, parties }: &Prison) -> Option<u16> {
    let mut searches: [Search; 3] = array::from_fn(|party| Search::new(&parties[party], walls));
    let mut prices = [[FAR; 3]; 64 * TILES];
    // The least sum of prices on one door: for all three parties, and without each of them.
    let (mut best, mut without) = (FAR, [FAR; 3]);
    loop {
        // A door that `a` has not priced sums to at least `bound(a) - 1`: it costs `a` its `next`,
        // and the others `without[a]` or, if they have yet to meet, the sum of theirs less one.
        let next: [u16; 3] = array::from_fn(|party| searches[party].next);
        let bound = |a: usize| (next[a] + without[a] + 1).min(next.iter().sum());
        let a = (0..3).min_by_key(|&party| (bound(party), searches[party].work))?;
        if bound(a) > best {
            return (best < FAR).then(|| best - 2); // All three paid for the door where they meet.
        }
        let (b, c) = ((a + 1) % 3, (a + 2) % 3);
        searches[a].take_turn(doors, |door, price| {
            prices[door][a] = price;
            let (for_b, for_c) = (prices[door][b], prices[door][c]);
            if for_b + for_c < 2 * FAR {
                without[b] = without[b].min(price + for_c);
                without[c] = without[c].min(price + for_b);
                best = best.min(price + for_b + for_c);
            }
        });
    }
}

/// A 0-1 BFS that has opened every door cheaper than `next`, with `work` visits to tiles.
struct Search {
    next: u16,
    work: usize,
    unseen: Map,
    frontiers: [Frontier; 2],
}

impl Search {
    fn new(party: &Map, walls: &Map) -> Self {
        let mut even = Frontier::EMPTY;
        party.iter().enumerate().for_each(|(tile, &cells)| even.add(tile, cells));
        let unseen = array::from_fn(|tile| !(walls[tile] | party[tile]));
        Self { next: 0, work: 0, unseen, frontiers: [even, Frontier::EMPTY] }
    }

    /// Tells `open` of more doors and their prices. Turns lengthen, so choosing one costs little.
    fn take_turn(&mut self, doors: &Map, mut open: impl FnMut(usize, u16)) {
        let Self { next, work, unseen, frontiers: [even, odd] } = self;
        let (mut reached, mut closed) = if *next % 2 == 0 { (even, odd) } else { (odd, even) };
        for price in *next..*next + 1 + *next / 16 {
            while let Some((tile, mut flood)) = reached.pop() {
                *work += 1;
                let mut opened = flood & doors[tile];
                while opened != 0 {
                    open(64 * tile + opened.trailing_zeros() as usize, price);
                    opened &= opened - 1;
                }
                let room = flood | (unseen[tile] & !doors[tile]);
                while step(flood) & room != flood {
                    flood = step(step(flood) & room) & room;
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
            mem::swap(&mut reached, &mut closed);
            *next = if reached.len == 0 { FAR } else { price + 1 };
        }
    }
}

/// The cells and their side neighbours within the tile.
fn step(cells: Cells) -> Cells {
    cells | (cells << 8) | (cells >> 8) | ((cells & !BOTTOM_ROW) << 1) | ((cells & !TOP_ROW) >> 1)
}

/// A stack of tiles to visit. Cells that arrive for a tile while it waits join the same visit.
struct Frontier {
    cells: Map,
    tiles: [u8; TILES],
    len: usize,
}

impl Frontier {
    const EMPTY: Self = Self { cells: [0; TILES], tiles: [0; TILES], len: 0 };

    fn add(&mut self, tile: usize, cells: Cells) {
        if self.cells[tile] == 0 && cells != 0 {
            self.tiles[self.len] = tile as u8;
            self.len += 1;
        }
        self.cells[tile] |= cells;
    }

    fn pop(&mut self) -> Option<(usize, Cells)> {
        self.len = self.len.checked_sub(1)?;
        let tile = usize::from(self.tiles[self.len]);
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
