//! One file for each command: its arguments, and what it does.

pub mod list;
pub mod options;
pub mod run;
pub mod test;
