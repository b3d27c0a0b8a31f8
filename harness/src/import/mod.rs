//! Brings problems in from other tools. Each format becomes a `Parcel`, which is then unpacked.

mod companion;
mod folders;
mod kattis;
mod listen;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub use self::listen::Listener;
use crate::catalog::{Catalog, Problem, Role, Settings, name};
use crate::model::{Bytes, shown};
use crate::scaffold;
use crate::store::{self, Existing};
use crate::text::{self, Text, fingerprint};

#[derive(Default)]
pub struct Parcel {
    /// A plain folder name, for when the problem is new.
    name: String,
    settings: Settings,
    cases: Vec<Sample>,
    /// Helpers and whatever else is copied as it is: its new name, and where it is now.
    files: Vec<(String, PathBuf)>,
    /// What cannot be used, and why.
    remarks: Vec<String>,
}

struct Sample {
    name: String,
    input: Content,
    answer: Content,
    hint: Option<PathBuf>,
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

pub struct Receipt {
    pub problem: Problem,
    pub is_new: bool,
    pub cases: usize,
    pub files: usize,
    pub unchanged: usize,
    pub remarks: Vec<String>,
    /// What was not brought in because something else is in its place, or it could not be read.
    pub refusals: Vec<String>,
}

impl Parcel {
    /// Recognises the layout of a folder, or a saved request of Competitive Companion.
    pub fn read(path: &Path, catalog: &Catalog) -> Result<Self> {
        ensure!(path.exists(), "{} does not exist", shown(path));
        if path.is_dir() {
            return folders::read(&path.canonicalize()?, &catalog.languages);
        }
        let request = companion::Request::parse(&Text::read(path)?.bytes);
        request
            .with_context(|| {
                format!("{} is no problem's folder; unpack it if it is an archive", shown(path))
            })?
            .into_parcel()
    }

    /// Stores what is missing from the problem `chosen`, or from the one that the parcel names.
    pub fn unpack(
        self,
        catalog: &Catalog,
        chosen: Option<&str>,
        existing: Existing,
    ) -> Result<Receipt> {
        let by_words = chosen.and_then(|chosen| {
            catalog.matches(chosen).into_iter().find(|it| catalog.packages.contains(it))
        });
        let wanted = chosen.map_or(self.name.clone(), name::composed);
        ensure!(!wanted.is_empty(), "the problem has no usable name; give one with --problem");
        let known = by_words.or_else(|| scaffold::namesake(catalog, &wanted));
        let problem = match &known {
            Some(known) => catalog.problem(known)?,
            None => scaffold::problem(catalog, &wanted, self.settings.clone())?,
        };
        let mut remarks = self.remarks;
        remarks.extend(other_limits(&problem, &self.settings));
        let mut receipt = Receipt {
            problem,
            is_new: known.is_none(),
            cases: 0,
            files: 0,
            unchanged: 0,
            remarks,
            refusals: Vec::new(),
        };

        let stored = receipt.problem.data.cases.iter().filter_map(|case| {
            Some((Text::read(case.path()?).ok()?, Text::read(case.answer.as_ref()?).ok()?))
        });
        let stored: HashSet<_> = stored
            .map(|(input, answer)| (fingerprint(&input.bytes), fingerprint(&answer.bytes)))
            .collect();
        for sample in &self.cases {
            match store_case(&receipt.problem, sample, &stored, existing) {
                Ok(is_new) => {
                    *if is_new { &mut receipt.cases } else { &mut receipt.unchanged } += 1
                }
                Err(error) => receipt.refusals.push(format!("{error:#}")),
            }
        }
        for (name, source) in &self.files {
            match store_file(&receipt.problem.folders[0].join(name), source, existing) {
                Ok(is_new) => {
                    *if is_new { &mut receipt.files } else { &mut receipt.unchanged } += 1
                }
                Err(error) => receipt.refusals.push(format!("{error:#}")),
            }
        }
        Ok(receipt)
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
    let hint = sample.hint.as_deref().map(text::read_file).transpose()?;
    let mut files = vec![
        (problem.case_file(&sample.name, Role::Input), &*input),
        (problem.case_file(&sample.name, Role::Answer), &*answer),
    ];
    files.extend(hint.as_deref().map(|hint| (problem.case_file(&sample.name, Role::Hint), hint)));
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
fn other_limits(problem: &Problem, imported: &Settings) -> Option<String> {
    let time = imported.time_limit.unwrap_or(problem.time_limit());
    let memory = imported.memory_limit.unwrap_or(problem.memory_limit());
    (time != problem.time_limit() || memory != problem.memory_limit()).then(|| {
        let (time, memory) = (time.as_secs_f64(), Bytes(memory));
        format!(
            "its limits are {time} s and {memory}; to use them, put them in the Cargo.toml of {}",
            problem.name
        )
    })
}
