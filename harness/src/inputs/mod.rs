//! Makes inputs and changes them, knowing no problem. Both shrinking and growing see an input
//! as a `sheet`: `format` is what all inputs of a problem share, and `layout` a guess from one alone.

mod format;
mod grow;
mod grown;
mod kept;
mod layout;
mod sheet;
pub mod shrink;
mod supply;

pub use self::format::Format;
pub use self::grown::{GrownInput, GrownInputs};
pub use self::supply::{Supply, Trial, from_shapes};
