//! One file for each command: its arguments, and what it does.

pub mod audit;
pub mod bench;
pub mod list;
pub mod options;
pub mod run;
pub mod stress;
pub mod test;
