//! The input on which a solution failed last, in files whose names stay the same: `failed/PROBLEM.in`
//! for each problem, and `failed/last.in` for a debugger. The answers are in `.out` beside them.

use std::path::PathBuf;

use crate::catalog::{Problem, config};
use crate::finding::Result;
use crate::store::{Batch, Existing};

fn input_file(name: &str) -> Result<PathBuf> {
    Ok(config::folder()?.join("failed").join(format!("{name}.in")))
}

/// Gives the file for a debugger.
pub fn keep(problem: &Problem, input: &[u8], answer: Option<&[u8]>) -> Result<PathBuf> {
    let (own, last) = (input_file(problem.key())?, input_file("last")?);
    let mut batch = Batch::new(Existing::Replace);
    for file in [&own, &last] {
        batch.write(file, input)?;
        match answer {
            Some(answer) => batch.write(&file.with_extension("out"), answer)?,
            None => batch.remove(&file.with_extension("out"))?,
        }
    }
    batch.commit().map(|()| last)
}

/// The problem's input file, if a solution has failed.
pub fn last(problem: &Problem) -> Option<PathBuf> {
    input_file(problem.key()).ok().filter(|file| file.is_file())
}
