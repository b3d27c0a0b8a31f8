//! Makes inputs and changes them, knowing no problem. `sheet` and `layout` are the one model of
//! an input's structure.

mod conventions;
mod layout;
mod sheet;
pub mod shrink;
mod supply;

pub use self::conventions::Conventions;
pub use self::supply::{Supply, Trial, from_shapes};
