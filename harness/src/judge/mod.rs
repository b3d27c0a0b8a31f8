//! Judges one program on one input: runs it, and gives the verdict with its reason.

mod assess;
mod contestant;
mod crash;
mod evidence;
mod explain;
mod helpers;

pub use self::assess::find_defect;
pub use self::contestant::{Contestant, Outcome, Overrides};
pub use self::evidence::{Evidence, Preview};
pub use self::helpers::{BoundReach, FULL_SIZE, Helper, Helpers, ShapeRequest};
