//! `harness run`: feeds a solution one input and shows what it prints.

use std::io::{IsTerminal, stderr, stdout};
use std::path::PathBuf;

use anyhow::Result;

use super::options::{Globals, SolutionOptions, read_input};
use crate::build::Builder;
use crate::judge::Helpers;
use crate::model::{Limits, MB, Status, Verdict};
use crate::render::progress::Progress;
use crate::render::{self, escaped, escaped_lines, megabytes, milliseconds};

/// There is no answer here whose size could set the cap.
const OUTPUT_CAP: u64 = 64 * MB;

#[derive(clap::Args)]
pub struct Args {
    /// A problem's folder name, its number, or the words after the number
    problem: String,
    #[command(flatten)]
    solution: SolutionOptions,
    /// The input [default: what is typed or piped in]
    #[arg(long, short, value_name = "FILE")]
    input: Option<PathBuf>,
}

impl Args {
    pub fn run(&self, globals: &Globals) -> Result<Status> {
        let catalog = globals.catalog()?;
        let problem = catalog.problem(&self.problem)?;
        let progress = Progress::start();
        let listener = |event: crate::model::Event| progress.show(event);
        let builder = Builder::new(&catalog.languages, &listener);
        let helpers = Helpers::new(&problem, &builder);
        let contestant = self.solution.contestant(&helpers)?;
        progress.finish();
        let contestant = match contestant {
            Ok(contestant) => contestant,
            Err(compile_error) => {
                render::eprint(render::failure::compile_error(&compile_error));
                return Ok(Status::Failed);
            }
        };

        let input = read_input(self.input.as_deref())?;
        let outcome =
            contestant.run(&input.bytes, Limits { output: OUTPUT_CAP, ..contestant.limits })?;
        // A pipe gets the bytes as they are; a screen gets them harmless, and not a whole flood.
        let for_screen = |bytes: &[u8]| {
            let kept = if outcome.verdict == Verdict::Accepted {
                bytes.len()
            } else {
                bytes.len().min(4096)
            };
            let text = escaped_lines(&String::from_utf8_lossy(&bytes[..kept]));
            if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }.into_bytes()
        };
        render::print(if stdout().is_terminal() {
            for_screen(&outcome.output)
        } else {
            outcome.output.clone()
        });
        let said = outcome.stderr.as_bytes();
        render::eprint(if stderr().is_terminal() { for_screen(said) } else { said.to_vec() });

        let usage =
            format!("{}, {}", milliseconds(outcome.usage.cpu), megabytes(outcome.usage.memory));
        render::eprint(match outcome.verdict {
            Verdict::Accepted => format!("finished in {usage}\n"),
            verdict => format!("{} {} ({usage})\n", verdict.code(), escaped(&outcome.reason)),
        });
        Ok(outcome.verdict.status())
    }
}
