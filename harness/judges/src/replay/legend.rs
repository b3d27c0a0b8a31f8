//! How each symbol of a replay is named and drawn.

/// One entry of a legend.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub(super) symbol: u8,
    pub(super) name: &'static str,
    pub(super) figure: Figure,
    pub(super) colour: Colour,
}

impl Look {
    /// `symbol` is a printable ASCII character, and is what a terminal shows.
    pub const fn new(symbol: u8, name: &'static str, figure: Figure, colour: Colour) -> Self {
        Self { symbol, name, figure, colour }
    }
}

/// What a page draws for a symbol.
#[derive(Clone, Copy, Debug)]
pub enum Figure {
    /// Bare ground.
    Floor,
    /// Tinted and hatched ground, for an area.
    Wash,
    /// A solid cell.
    Wall,
    /// A filled square that bears the symbol.
    Tile,
    /// An empty square that bears the symbol.
    Outline,
    /// A filled circle that bears the symbol.
    Disc,
    /// A filled diamond that bears the symbol.
    Diamond,
    /// An empty circle.
    Ring,
    /// A bar from the bottom left to the top right.
    Slash,
    /// A bar from the top left to the bottom right.
    Backslash,
    /// A solid trail.
    Line,
    /// A dotted trail.
    Dots,
}

/// The colours that every terminal has.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Colour {
    Grey,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
}
