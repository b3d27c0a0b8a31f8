//! Drives the real binary on real programs and files, as a user would.

mod catalog;
mod committed;
mod comparisons;
mod files;
mod fixture;
mod languages;
#[cfg(unix)]
mod leftovers;
mod reports;
mod verdicts;
