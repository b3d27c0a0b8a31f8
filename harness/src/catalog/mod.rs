//! Finds the problems, and matches them with their test data and their judges.

mod data;
mod folder;
mod manifest;
pub mod name;
mod problem;
pub mod testcase_ac;
mod workspace;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub use self::data::{Case, CasePart, CheckerText, Hints, Input};
pub use self::folder::classify;
pub use self::manifest::{Acceptance, Settings, table_at};
pub use self::problem::{Entry, JudgeBinary, Problem, Solution, SolutionKind, read_test_data};
pub use self::workspace::{Workspace, absolute, entries, is_hidden};
use crate::finding::fault::{CatalogFault, DataFault, FileFault};
use crate::finding::{Fault, Result, require};
use crate::language::Languages;

pub struct Catalog {
    pub workspace: Option<Workspace>,
    pub languages: Languages,
    pub testdata: PathBuf,
    /// `--testdata` was given, so only what has a folder there is judged by default.
    is_redirected: bool,
    /// Every problem by name: those with a crate, and test data folders that match no crate.
    problems: BTreeMap<String, Places>,
    /// The names of those with a crate.
    pub packages: Vec<String>,
    /// Case files that stand in `testdata` itself, and folders that several problems could own.
    misplaced: Vec<Fault>,
}

#[derive(Default)]
struct Places {
    package: Option<PathBuf>,
    folders: Vec<PathBuf>,
    judge: Option<JudgeBinary>,
}

#[derive(Default)]
pub struct Selection {
    pub problems: Vec<Problem>,
    pub faults: Vec<Fault>,
}

impl Catalog {
    /// Lists names only; a problem's files are read when it is selected.
    pub fn open(root: Option<&Path>, testdata: Option<&Path>) -> Result<Self> {
        let workspace = Workspace::find(root)?;
        if let Some(folder) = testdata {
            require(folder.is_dir(), || CatalogFault::TestdataNotAFolder(folder.into()))?;
        }
        let by_default = workspace.as_ref().map_or("testdata".into(), Workspace::testdata);
        let mut catalog = Self {
            languages: workspace
                .as_ref()
                .map_or_else(|| Ok(Languages::default()), Workspace::languages)?,
            testdata: absolute(testdata.unwrap_or(&by_default))?,
            is_redirected: testdata.is_some(),
            workspace,
            problems: BTreeMap::new(),
            packages: Vec::new(),
            misplaced: Vec::new(),
        };
        catalog.find_packages()?;
        catalog.find_test_data()?;
        Ok(catalog)
    }

    /// The same catalog, after problems have been added.
    pub fn reopened(&self) -> Result<Self> {
        let root = self.workspace.as_ref().map(|workspace| workspace.root.as_path());
        Self::open(root, self.is_redirected.then_some(&self.testdata).map(PathBuf::as_path))
    }

    fn find_packages(&mut self) -> Result<()> {
        let Some(workspace) = &self.workspace else { return Ok(()) };
        for (name, path) in
            entries(&workspace.problems())?.into_iter().filter(|(_, path)| path.is_dir())
        {
            self.problems.entry(name.clone()).or_default().package = Some(path);
            self.packages.push(name);
        }
        for (file, path) in entries(&workspace.judges())? {
            let folder = path.join("main.rs").exists().then_some(file.as_str());
            let Some(binary) = folder.or(file.strip_suffix(".rs")) else { continue };
            if let [owner] = name::resolve(binary, &self.packages)[..] {
                let judge = JudgeBinary {
                    manifest: workspace.judges_manifest(),
                    name: binary.into(),
                    source: path,
                };
                self.problems.entry(owner.clone()).or_default().judge = Some(judge);
            }
        }
        Ok(())
    }

    fn find_test_data(&mut self) -> Result<()> {
        let (mut folders, files): (Vec<_>, Vec<_>) = entries(&self.testdata)?
            .into_iter()
            .partition(|(_, path)| path.is_dir() || !path.exists());
        let mut loose = files.iter().filter(|(name, _)| classify(name).is_some()).peekable();
        let is_one_problem = self.is_redirected
            && folders.iter().all(|(folder, _)| {
                name::split(folder).0.is_empty() && name::resolve(folder, &self.packages).is_empty()
            })
            && (loose.peek().is_some() || testcase_ac::holds_problem(&self.testdata));
        if is_one_problem {
            let real = self.testdata.canonicalize().map_err(FileFault::reading(&self.testdata))?;
            folders = vec![(name::file_name(&real), self.testdata.clone())];
        } else {
            self.misplaced
                .extend(loose.map(|(_, path)| CatalogFault::StrayCase(path.into()).into()));
        }

        for (folder, path) in folders {
            let owner = match name::resolve(&folder, &self.packages)[..] {
                _ if !path.exists() => {
                    self.misplaced.push(DataFault::BrokenSymlink(path.into()).into());
                    continue;
                }
                [] => &folder,
                [owner] => owner,
                [first, second, ..] => {
                    let (first, second) = (first.clone(), second.clone());
                    self.misplaced.push(
                        CatalogFault::AmbiguousFolder { path: path.into(), first, second }.into(),
                    );
                    continue;
                }
            };
            let owned = &mut self.problems.entry(owner.clone()).or_default().folders;
            owned.insert(if *owner == folder { 0 } else { owned.len() }, path);
        }
        Ok(())
    }

    /// The named problems, or all of them. `needs_crate` is false when the user brings the solution.
    pub fn select(&self, selectors: &[String], needs_crate: bool) -> Selection {
        let mut selection = Selection::default();
        let mut names = Vec::new();
        for selector in selectors {
            match self.resolve(selector) {
                Ok(name) => names.push(name),
                Err(fault) => selection.faults.push(fault),
            }
        }
        let is_all = selectors.is_empty();
        if is_all {
            names = self.candidates(needs_crate);
            selection.faults.extend(self.misplaced.iter().cloned());
        }
        names.sort_by(|a, b| name::natural(a, b));
        names.dedup();

        for (stray, places) in self.problems.iter().filter(|(_, places)| places.package.is_none()) {
            // A misspelt folder of a named problem holds cases that the user believes to be judged.
            let number = name::split(stray).0;
            let is_misspelt =
                || !number.is_empty() && names.iter().any(|name| name::split(name).0 == number);
            let is_overlooked =
                if is_all { needs_crate } else { is_misspelt() && !names.contains(stray) };
            if is_overlooked {
                let (path, nearest) =
                    ((&places.folders[0]).into(), name::nearest(stray, &self.packages));
                selection
                    .faults
                    .push(CatalogFault::StrayFolder { path, name: stray.clone(), nearest }.into());
            }
        }
        for name in names {
            match self.load(&name) {
                Ok(problem) => selection.problems.push(problem),
                Err(fault) => selection.faults.push(fault),
            }
        }
        selection
    }

    /// The problems that are meant when none is named.
    pub fn candidates(&self, needs_crate: bool) -> Vec<String> {
        let is_meant = |places: &Places| {
            (places.package.is_some() || !needs_crate)
                && !(self.is_redirected && places.folders.is_empty())
        };
        self.problems
            .iter()
            .filter(|(_, places)| is_meant(places))
            .map(|(name, _)| name.clone())
            .collect()
    }

    pub fn problem(&self, selector: &str) -> Result<Problem> {
        self.load(&self.resolve(selector)?)
    }

    /// The names of the problems that a selector could mean.
    pub fn matches(&self, selector: &str) -> Vec<String> {
        // Tab completion gives `problems/16197-two-coins/`, and Cargo says `boj-16197`.
        let selector = name::file_name(Path::new(selector));
        let everything: Vec<String> = self.problems.keys().cloned().collect();
        let spellings = [&selector, selector.strip_prefix("boj-").unwrap_or(&selector)];
        let attempts = spellings
            .into_iter()
            .flat_map(|it| [name::resolve(it, &self.packages), name::resolve(it, &everything)]);
        attempts
            .into_iter()
            .find(|found| !found.is_empty())
            .into_iter()
            .flatten()
            .cloned()
            .collect()
    }

    fn resolve(&self, selector: &str) -> Result<String> {
        Err(match &self.matches(selector)[..] {
            [name] => return Ok(name.clone()),
            [first, second, ..] => CatalogFault::AmbiguousProblem {
                selector: selector.into(),
                first: first.clone(),
                second: second.clone(),
            },
            [] if self.problems.is_empty() && self.workspace.is_none() => CatalogFault::NoWorkspace,
            [] => CatalogFault::UnknownProblem {
                selector: selector.into(),
                nearest: name::nearest(selector, self.problems.keys()),
            },
        }
        .into())
    }

    fn load(&self, name: &str) -> Result<Problem> {
        let Places { package, folders, judge } = &self.problems[name];
        let folders =
            if folders.is_empty() { vec![self.testdata.join(name)] } else { folders.clone() };
        Problem::load(name.into(), package.clone(), folders, judge.clone(), &self.languages)
    }

    pub fn require_workspace(&self) -> Result<&Workspace> {
        Ok(self.workspace.as_ref().ok_or(CatalogFault::NoWorkspace)?)
    }
}
