//! One problem: its settings, its solutions and its test data.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::cases::{Case, Role, TestData};
use super::manifest::{
    Acceptance, DEFAULT_MEMORY_LIMIT, DEFAULT_TIME_LIMIT, METADATA_FILE, Metadata, Settings,
};
use super::{name, workspace};
use crate::compare::Comparison;
use crate::language::Languages;
use crate::model::{Source, shown};

#[derive(Clone, Debug)]
pub struct Problem {
    pub name: String,
    pub settings: Settings,
    pub acceptance: Acceptance,
    /// Its folder under `problems/`, if it has one.
    pub package: Option<PathBuf>,
    /// Its test data folders. New cases go into the first, which may not exist yet.
    pub folders: Vec<PathBuf>,
    pub data: TestData,
    pub judge: Option<JudgeBinary>,
    /// It has many right answers but no checker, so a WA may be unjust.
    pub lacks_checker: bool,
    /// Its checker was written for testcase.ac, which trims the output and the answer for it.
    pub trims_for_checker: bool,
}

/// A binary of the workspace's judges crate.
#[derive(Clone, Debug)]
pub struct JudgeBinary {
    pub manifest: PathBuf,
    pub name: String,
}

/// A program to be judged.
#[derive(Clone, Debug)]
pub struct Solution {
    /// `main.rs`, `examples/dfs-16197.rs`, or the user's own file.
    pub label: String,
    pub source: Source,
    pub time_limit: Duration,
}

impl Problem {
    pub(super) fn load(
        name: String,
        package: Option<PathBuf>,
        folders: Vec<PathBuf>,
        judge: Option<JudgeBinary>,
        languages: &Languages,
    ) -> Result<Self> {
        let manifest =
            package.as_ref().map(|package| Settings::from_manifest(&package.join("Cargo.toml")));
        let mut settings = manifest.transpose()?.unwrap_or_default();
        let mut data = TestData::default();
        let (mut is_from_testcase_ac, mut special_judge) = (false, false);

        for folder in folders.iter().filter(|folder| folder.exists()) {
            let metadata = Some(folder.join(METADATA_FILE)).filter(|path| path.exists());
            let metadata = metadata.as_deref().map(Metadata::read).transpose()?;
            data.read(folder, metadata.as_ref(), languages);
            if let Some(metadata) = metadata {
                settings = settings.or(metadata.settings);
                is_from_testcase_ac = true;
                special_judge |= metadata.special_judge;
            }
        }
        for rivals in [&data.helpers.checkers, &data.helpers.validators] {
            if let [first, second, ..] = &rivals[..] {
                bail!(
                    "both {} and {} exist; keep one of them",
                    shown(&first.path),
                    shown(&second.path)
                );
            }
        }
        let has_checker = !data.helpers.checkers.is_empty();
        let comparison =
            if is_from_testcase_ac { Comparison::Unwrapped } else { Comparison::Lines };
        let trims_for_checker = is_from_testcase_ac && has_checker;
        let by_default =
            if has_checker { Acceptance::Checker } else { Acceptance::Compare(comparison) };
        let acceptance = settings.acceptance.unwrap_or(by_default);
        let lacks_checker = special_judge && settings.acceptance.is_none() && !has_checker;
        Ok(Self {
            name,
            settings,
            acceptance,
            package,
            folders,
            data,
            judge,
            lacks_checker,
            trims_for_checker,
        })
    }

    pub fn title(&self) -> &str {
        self.settings.title.as_deref().unwrap_or_default()
    }

    pub fn time_limit(&self) -> Duration {
        self.settings.time_limit.unwrap_or(DEFAULT_TIME_LIMIT)
    }

    pub fn memory_limit(&self) -> u64 {
        self.settings.memory_limit.unwrap_or(DEFAULT_MEMORY_LIMIT)
    }

    pub fn main(&self) -> Result<Solution> {
        let package = self.package.as_ref().with_context(|| {
            format!("{0} has no crate; name your file with --solution, or start one with `harness new {0}`", self.name)
        })?;
        let source = Source::at(package.join("src").join("main.rs"));
        Ok(Solution { label: "main.rs".into(), source, time_limit: self.time_limit() })
    }

    pub fn examples(&self) -> Result<Vec<Solution>> {
        let Some(package) = &self.package else { return Ok(Vec::new()) };
        let files = workspace::entries(&package.join("examples"))?.into_iter();
        let examples = files.filter(|(file, _)| file.ends_with(".rs")).map(|(file, path)| {
            Solution { label: format!("examples/{file}"), ..self.attempt(Source::at(path)) }
        });
        Ok(examples.collect())
    }

    /// Any file as a solution. An example keeps its longer time limit when it is named this way.
    pub fn attempt(&self, source: Source) -> Solution {
        let stem = source.path.file_stem().unwrap_or_default().to_string_lossy();
        let is_example = source.path.parent().is_some_and(|parent| parent.ends_with("examples"));
        let longer = self.settings.example_time_limits.get(&*stem).filter(|_| is_example);
        let time_limit = longer.copied().unwrap_or(self.time_limit());
        Solution { label: shown(&source.path), source, time_limit }
    }

    /// The user's own file if one is named, else main.rs.
    pub fn solution(&self, attempt: Option<&Source>) -> Result<Solution> {
        attempt.map_or_else(|| self.main(), |source| Ok(self.attempt(source.clone())))
    }

    /// The cases that any of `patterns` names, or all if there is no pattern.
    pub fn cases(&self, patterns: &[String]) -> Vec<&Case> {
        let cases = &self.data.cases;
        let mut wanted = vec![patterns.is_empty(); cases.len()];
        for pattern in patterns {
            let pattern = name::composed(pattern);
            let glob = glob::Pattern::new(&pattern).ok();
            let exact = cases.iter().position(|case| case.name == pattern);
            for (index, case) in cases.iter().enumerate() {
                let last = case.name.rsplit('/').next().unwrap_or_default();
                let by_glob = || {
                    glob.as_ref().is_some_and(|glob| glob.matches(&case.name) || glob.matches(last))
                };
                let by_path =
                    || case.path().is_some_and(|path| path.ends_with(Path::new(&pattern)));
                wanted[index] |=
                    exact.map_or_else(|| by_glob() || by_path(), |exact| exact == index);
            }
        }
        cases.iter().zip(wanted).filter_map(|(case, wanted)| wanted.then_some(case)).collect()
    }

    /// The file that plays this role for a case, however it is spelled, or else where it belongs.
    pub fn case_file(&self, case: &str, role: Role) -> PathBuf {
        let extension = match role {
            Role::Input => "in",
            Role::Answer => "out",
            Role::Hint => "hint",
        };
        let existing = self.data.files.get(&(case.into(), role)).cloned();
        existing.unwrap_or_else(|| self.folders[0].join(format!("{case}.{extension}")))
    }

    /// Everything in its test data that cannot be used.
    pub fn faults(&self) -> Vec<String> {
        let unanswered = self.data.unanswered.iter().map(|input| {
            format!(
                "{} has no answer; add its .out beside it, or let the reference write it: harness add {} --fill",
                shown(input),
                crate::process::quote(&self.name)
            )
        });
        self.data.faults.iter().cloned().chain(unanswered).collect()
    }
}
