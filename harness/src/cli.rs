//! The command line. Each command's own arguments stand in its file under `commands/`.

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};

use crate::commands::options::Globals;
use crate::commands::{add, audit, bench, copy, import, init, list, new, run, show, stress, test};
use crate::model::Status;

const EXAMPLES: &str = "\
Examples (in the workspace, write `cargo run -p harness --` for `harness`):
  harness                               judge every problem
  harness 13460 two-coins               judge two, by number or by name
  harness 13460 --case 'article-*'      judge some cases
  harness 13460 --solution my.py        judge your own attempt
  harness 13460 --watch                 judge again at every save
  harness stress 13460                  find a small input on which it fails
  harness show 13460 article-2 --play   watch how a case is solved
  harness run 5014 --input floors.txt   see what a solution prints
  harness new 1260-dfs-and-bfs          start another problem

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
    /// Replay how a case is solved, step by step
    Show(show::Args),
    /// Judge a submission and, if it passes, put it on the clipboard
    Copy(copy::Args),
    /// Store a case, with the answer that you give or the reference's
    Add(add::Args),
    /// Start a problem from the template
    New(new::Args),
    /// Bring in a problem from another tool's folder, or from the browser
    Import(import::Args),
    /// Make an empty workspace
    Init(init::Args),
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
            Command::Show(args) => args.run(&globals),
            Command::Copy(args) => args.run(&globals),
            Command::Add(args) => args.run(&globals),
            Command::New(args) => args.run(&globals),
            Command::Import(args) => args.run(&globals),
            Command::Init(args) => args.run(&globals),
            Command::Audit(args) => args.run(&globals),
            Command::Bench(args) => args.run(&globals),
            Command::List(args) => args.run(&globals),
        }
    }
}
