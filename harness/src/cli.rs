//! The command line. Each command's own arguments stand in its file under `commands/`.

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};

use crate::commands::options::Globals;
use crate::commands::{audit, bench, list, run, stress, test};
use crate::model::Status;

const EXAMPLES: &str = "\
Examples (in the workspace, write `cargo run -p harness --` for `harness`):
  harness                               judge every problem
  harness 13460 two-coins               judge two, by number or by name
  harness 13460 --case 'article-*'      judge some cases
  harness 13460 --solution my.py        judge your own attempt
  harness run 5014 --input floors.txt   see what a solution prints

Exit codes:
  0  every case passed
  1  a solution failed
  2  wrong usage, unusable test data, nothing to judge, or a judge error";

/// An offline judge: runs solutions on their test data, and says why they fail.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, max_term_width = 110)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    test: test::Args,
    #[command(flatten)]
    globals: Globals,
}

#[derive(Subcommand)]
enum Command {
    /// Judge solutions on their cases (the default)
    Test(test::Args),
    /// Feed a solution a file, or what you type, and show its output
    Run(run::Args),
    /// Look for a counterexample among generated inputs, and shrink it
    Stress(stress::Args),
    /// Check the test data: legal inputs, right answers, no duplicates, every bound reached
    Audit(audit::Args),
    /// Time solutions on the largest inputs, against the cost of reading them
    Bench(bench::Args),
    /// List the problems with their limits and cases
    List(list::Args),
}

impl Cli {
    pub fn run(self) -> Result<Status> {
        let Self { command, test, globals } = self;
        let Some(command) = command else { return test.run(&globals) };
        ensure!(test == test::Args::default(), "put the command first, and its options after it");
        match command {
            Command::Test(args) => args.run(&globals),
            Command::Run(args) => args.run(&globals),
            Command::Stress(args) => args.run(&globals),
            Command::Audit(args) => args.run(&globals),
            Command::Bench(args) => args.run(&globals),
            Command::List(args) => args.run(&globals),
        }
    }
}
