//! How each symbol and gauge of a replay is named and drawn.

use serde::{Serialize, Serializer};

use crate::phrase;

/// One entry of a legend.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Look {
    colour: Colour,
    figure: Figure,
    name: Name,
    symbol: char,
}

impl Look {
    /// `symbol` is a printable ASCII character, and is what a terminal shows.
    pub const fn new(symbol: u8, name: &'static str, figure: Figure, colour: Colour) -> Self {
        Self { symbol: symbol as char, name: Name { english: name, korean: name }, figure, colour }
    }

    /// Adds the name in Korean.
    pub const fn in_korean(mut self, name: &'static str) -> Self {
        self.name.korean = name;
        self
    }
}

/// A legend is a constant, so its language is chosen only when it is written.
#[derive(Clone, Copy, Debug)]
struct Name {
    english: &'static str,
    korean: &'static str,
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(phrase(self.english, self.korean))
    }
}

/// Defines an enum of the JSON's keywords together with its `ALL`, which so cannot lack a variant.
macro_rules! keywords {
    ($(#[$about:meta])* pub enum $name:ident { $($(#[$doc:meta])* $variant:ident,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Serialize)]
        #[serde(rename_all = "lowercase")]
        pub enum $name {
            $($(#[$doc])* $variant,)*
        }

        impl $name {
            /// Every variant.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }
    };
}

keywords! {
    /// What a page draws for a symbol.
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
}

keywords! {
    /// The colours that every terminal has.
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
}

keywords! {
    /// How a [`Gauge`](super::Gauge) is drawn.
    pub enum GaugeKind {
        /// A vessel that fills.
        Amount,
        /// A car on a track.
        Position,
    }
}
