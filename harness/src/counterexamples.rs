//! Remembers the inputs on which solutions have failed, so that the next run tries them first.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::build::cache;
use crate::catalog::{Case, Entry, Input, Problem, real};
use crate::finding::Result;
use crate::inputs::Trial;
use crate::model::Origin;
use crate::store::{self, Existing};

/// Only the newest few are tried.
const TRIED: usize = 10;
const NAME: &str = "counterexample";
/// A grown input may be beyond the statement, so it says what it is in later runs too.
const GROWN_NAME: &str = "counterexample-grown";

fn short_key(parts: &[&[u8]]) -> String {
    cache::key(parts.iter().copied())[..6].into()
}

fn problem_folder(problem: &Problem) -> Result<PathBuf> {
    let key = short_key(&[problem.folders[0].as_os_str().as_encoded_bytes()]);
    Ok(cache::root()?.join("counterexamples").join(format!("{}-{key}", problem.name)))
}

/// A problem with a judge has audited cases, so there a counterexample stays with its solution.
fn folder(Entry { problem, solution }: &Entry) -> Result<PathBuf> {
    let own = || short_key(&[real(&solution.source.path).as_os_str().as_encoded_bytes()]);
    let folder = problem_folder(problem)?;
    Ok(if problem.judge.is_some() { folder.join(own()) } else { folder })
}

/// Gives the file in which the input is kept.
pub fn remember(entry: &Entry, Trial { origin, input, .. }: &Trial) -> Result<PathBuf> {
    let name = if let Origin::Grown(_) = origin { GROWN_NAME } else { NAME };
    let path = folder(entry)?.join(format!("{name}-{}.in", short_key(&[input])));
    store::write(&[(path.clone(), input)], Existing::Replace)?;
    Ok(path)
}

pub fn was_grown(case: &Case) -> bool {
    case.name.starts_with(GROWN_NAME)
}

/// The newest first. They have no answers, as the reference may have been mended since.
pub fn recall(entry: &Entry) -> Vec<Case> {
    let files = folder(entry).map(|folder| newest_first(&folder)).unwrap_or_default();
    files.into_iter().take(TRIED).map(as_case).collect()
}

pub fn as_case(file: PathBuf) -> Case {
    let name = file.file_stem().unwrap_or_default().to_string_lossy().into();
    Case::unanswered(name, Input::File(file))
}

pub fn last(problem: &Problem) -> Option<PathBuf> {
    newest_first(&problem_folder(problem).ok()?).into_iter().next()
}

pub fn forget(file: &Path) {
    fs::remove_file(file).ok();
}

fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let files = WalkDir::new(folder).into_iter().flatten().map(|entry| entry.into_path());
    let mut files: Vec<PathBuf> =
        files.filter(|file| file.extension() == Some("in".as_ref())).collect();
    files.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|it| it.modified()).ok()));
    files
}
