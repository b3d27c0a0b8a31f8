//! Brings problems in from other tools. Each format becomes a `Package`, which is then stored.

mod companion;
mod folders;
mod kattis;
mod listen;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub use self::listen::Listener;
use crate::catalog::{CasePart, Catalog, Hints, Problem, Settings, name};
use crate::finding::fault::{FileFault, ImportFault};
use crate::finding::{Fault, ImportNote, Result, require};
use crate::scaffold;
use crate::store::{self, Existing};
use crate::text::{self, Text, fingerprint};

#[derive(Default)]
pub struct Package {
    /// A plain folder name, for when the problem is new.
    name: String,
    settings: Settings,
    cases: Vec<Sample>,
    /// Helpers and whatever else is copied as it is: its new name, and where it is now.
    files: Vec<(String, PathBuf)>,
    /// What cannot be used, and why.
    notes: Vec<ImportNote>,
}

struct Sample {
    name: String,
    input: Content,
    answer: Content,
    hints: Hints,
}

enum Content {
    File(PathBuf),
    Text(String),
}

impl Content {
    fn read(&self) -> Result<Vec<u8>> {
        Ok(match self {
            Self::File(path) => Text::read(path)?.bytes,
            Self::Text(text) => Text::clean(text.clone().into()).bytes,
        })
    }
}

pub struct Imported {
    pub problem: Problem,
    pub is_new: bool,
    pub cases: usize,
    pub files: usize,
    pub unchanged: usize,
    pub notes: Vec<ImportNote>,
    /// What was not brought in because something else is in its place, or it could not be read.
    pub refusals: Vec<Fault>,
}

impl Package {
    /// Recognises the layout of a folder, or a saved request of Competitive Companion.
    pub fn read(path: &Path, catalog: &Catalog) -> Result<Self> {
        require(path.exists(), || FileFault::Missing(path.into()))?;
        if path.is_dir() {
            return folders::read(
                &path.canonicalize().map_err(FileFault::reading(path))?,
                &catalog.languages,
            );
        }
        let request = companion::Request::parse(&Text::read(path)?.bytes);
        request
            .map_err(|error| ImportFault::UnknownFile {
                path: path.into(),
                details: error.to_string(),
            })?
            .into_package()
    }

    /// Stores what is missing from the problem `chosen`, or from the one that the package names.
    pub fn store(
        self,
        catalog: &Catalog,
        chosen: Option<&str>,
        existing: Existing,
    ) -> Result<Imported> {
        let by_words = chosen.and_then(|chosen| {
            catalog.matches(chosen).into_iter().find(|it| catalog.packages.contains(it))
        });
        let wanted = chosen.map_or(self.name.clone(), name::composed);
        require(!wanted.is_empty(), || ImportFault::Nameless)?;
        let known = by_words.or_else(|| scaffold::namesake(catalog, &wanted));
        let problem = match &known {
            Some(known) => catalog.problem(known)?,
            None => scaffold::problem(catalog, &wanted, self.settings.clone())?,
        };
        let mut notes = self.notes;
        notes.extend(other_limits(&problem, &self.settings));
        let mut imported = Imported {
            problem,
            is_new: known.is_none(),
            cases: 0,
            files: 0,
            unchanged: 0,
            notes,
            refusals: Vec::new(),
        };

        let stored = imported.problem.data.cases.iter().filter_map(|case| {
            Some((Text::read(case.path()?).ok()?, Text::read(case.answer.as_ref()?).ok()?))
        });
        let stored: HashSet<_> = stored
            .map(|(input, answer)| (fingerprint(&input.bytes), fingerprint(&answer.bytes)))
            .collect();
        for sample in &self.cases {
            match store_case(&imported.problem, sample, &stored, existing) {
                Ok(is_new) => {
                    *if is_new { &mut imported.cases } else { &mut imported.unchanged } += 1
                }
                Err(fault) => imported.refusals.push(fault),
            }
        }
        for (name, source) in &self.files {
            match store_file(&imported.problem.folders[0].join(name), source, existing) {
                Ok(is_new) => {
                    *if is_new { &mut imported.files } else { &mut imported.unchanged } += 1
                }
                Err(fault) => imported.refusals.push(fault),
            }
        }
        Ok(imported)
    }
}

/// Whether anything had to be written.
fn store_case(
    problem: &Problem,
    sample: &Sample,
    stored: &HashSet<(u64, u64)>,
    existing: Existing,
) -> Result<bool> {
    let (input, answer) = (sample.input.read()?, sample.answer.read()?);
    if stored.contains(&(fingerprint(&input), fingerprint(&answer))) {
        return Ok(false);
    }
    let read = |hint: &Option<PathBuf>| hint.as_deref().map(text::read_file).transpose();
    let hints = [("", read(&sample.hints.plain)?), (".ko", read(&sample.hints.korean)?)];
    let mut files = vec![
        (problem.case_file(&sample.name, CasePart::Input), &*input),
        (problem.case_file(&sample.name, CasePart::Answer), &*answer),
    ];
    for (suffix, hint) in &hints {
        let path = problem.case_file(&format!("{}{suffix}", sample.name), CasePart::Hint);
        files.extend(hint.as_deref().map(|hint| (path, hint)));
    }
    // An interrupted import may have left half of the case.
    files.retain(|(path, content)| !Text::read(path).is_ok_and(|text| text.bytes == *content));
    store::write(&files, existing).map(|()| true)
}

fn store_file(path: &Path, source: &Path, existing: Existing) -> Result<bool> {
    let content = text::read_file(source)?;
    if text::read_file(path).is_ok_and(|present| present == content) {
        return Ok(false);
    }
    store::write(&[(path.into(), &content)], existing).map(|()| true)
}

/// A manifest that exists is the user's, and is never rewritten.
fn other_limits(problem: &Problem, imported: &Settings) -> Option<ImportNote> {
    let time = imported.time_limit.unwrap_or(problem.time_limit());
    let memory = imported.memory_limit.unwrap_or(problem.memory_limit());
    (time != problem.time_limit() || memory != problem.memory_limit())
        .then(|| ImportNote::OtherLimits { problem: problem.name.clone(), time, memory })
}
