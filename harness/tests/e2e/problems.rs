//! The repository's own problems, as their folders describe them.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use walkdir::WalkDir;

use crate::fixture::repository;

/// The most bytes in the input of a small case.
const SMALL: usize = 48;

pub struct Problem {
    pub name: String,
}

/// The keys of `[package.metadata.judge]` that tests look at.
#[derive(Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    pub title: String,
    pub link: String,
    pub time_limit: f64,
    pub memory_limit: f64,
    compare: toml::Value,
}

impl Default for Settings {
    fn default() -> Self {
        let (title, link) = Default::default();
        Self { title, link, time_limit: 2.0, memory_limit: 256.0, compare: "lines".into() }
    }
}

pub struct Case {
    pub name: String,
    pub input: String,
    pub answer: String,
}

/// The problems with a write-up or a judge. One that a user has just started has neither.
pub fn finished() -> Vec<Problem> {
    let folders = fs::read_dir(repository().join("problems")).unwrap().map(Result::unwrap);
    let problems: Vec<_> = folders
        .map(|folder| Problem { name: folder.file_name().into_string().unwrap() })
        .filter(|problem| problem.write_up().exists() || !problem.judge_sources().is_empty())
        .collect();
    assert!(problems.len() >= 10, "only {} problems were found", problems.len());
    problems
}

impl Problem {
    pub fn folder(&self) -> PathBuf {
        repository().join("problems").join(&self.name)
    }

    pub fn write_up(&self) -> PathBuf {
        self.folder().join("README.md")
    }

    pub fn settings(&self) -> Settings {
        let manifest: toml::Table =
            toml::from_str(&read(&self.folder().join("Cargo.toml"))).unwrap();
        manifest["package"]["metadata"]["judge"].clone().try_into().unwrap()
    }

    pub fn has_one_answer(&self) -> bool {
        matches!(self.settings().compare.as_str(), Some("lines" | "exact"))
    }

    /// The submission and the examples.
    pub fn solutions(&self) -> Vec<PathBuf> {
        files(&self.folder(), "rs")
    }

    pub fn has_replay(&self) -> bool {
        self.judge_sources().iter().any(|source| read(source).contains("fn replayer"))
    }

    /// The smallest stored case, and every other small one, by rising size.
    pub fn small_cases(&self) -> Vec<Case> {
        let folder = repository().join("testdata").join(&self.name);
        let size = |input: &PathBuf| input.metadata().unwrap().len() as usize;
        let mut inputs = files(&folder, "in");
        inputs.sort_by_key(size);
        let smallest = size(inputs.first().unwrap_or_else(|| panic!("{folder:?} has no case")));
        inputs.retain(|input| size(input) <= SMALL.max(smallest));
        let case = |input: &PathBuf| Case {
            name: input.file_stem().unwrap().to_str().unwrap().into(),
            input: read(input),
            answer: read(&input.with_extension("out")),
        };
        inputs.iter().map(case).collect()
    }

    /// A judge is one file, or a folder.
    fn judge_sources(&self) -> Vec<PathBuf> {
        let judges = repository().join("harness/judges/src/bin");
        let places = [format!("{}.rs", self.name), self.name.clone()].map(|it| judges.join(it));
        places.iter().filter(|it| it.exists()).flat_map(|it| files(it, "rs")).collect()
    }
}

fn files(place: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = WalkDir::new(place).sort_by_file_name().into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}"))
}
