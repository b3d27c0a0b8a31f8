//! Drives the real binary on real programs and files, as a user would.

mod add;
mod archive;
mod as_judged;
mod audit;
mod backups;
mod bench;
mod blank_lines;
mod cache;
mod catalog;
mod checked;
mod checkout;
mod committed;
mod comparisons;
mod copy;
mod determinism;
mod docs;
mod doubt;
mod files;
mod fixture;
mod folders;
mod generated;
mod grown;
mod habits;
mod import;
mod korean;
mod languages;
#[cfg(unix)]
mod leftovers;
mod listen;
mod log;
mod loose;
mod new;
mod problems;
mod reading;
mod record;
mod released;
mod reports;
mod show;
mod stress;
#[cfg(unix)]
mod terminal;
mod timeouts;
mod verdicts;
mod warm;
mod watch;
