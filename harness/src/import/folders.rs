//! Problems that other tools keep in folders.

use std::path::Path;

use super::{Content, Package, Sample, kattis};
use crate::build::find_testlib;
use crate::catalog::testcase_ac::{self, METADATA_FILE};
use crate::catalog::{Case, Input, Settings, entries, name, read_test_data};
use crate::finding::fault::ImportFault;
use crate::finding::{ImportNote, Result, require};
use crate::language::Languages;
use crate::model::Source;
use crate::{scaffold, text};

/// Folders that hold a problem's cases and say nothing of its name.
const INNER: [&str; 4] = ["data", "test", "tests", "testcases"];

pub fn read(folder: &Path, languages: &Languages) -> Result<Package> {
    let is_inner = INNER.contains(&name::file_name(folder).as_str());
    let root = folder.parent().filter(|_| is_inner).unwrap_or(folder);
    let inner = INNER.iter().map(|inner| root.join(inner)).find(|inner| inner.is_dir());
    let cases = inner.as_deref().filter(|_| !is_inner).unwrap_or(folder);

    let mut package =
        Package { name: scaffold::slug(&name::file_name(root)), ..Package::default() };
    if testcase_ac::holds_problem(root) {
        package.take_folder(root, languages)?;
        package.files.push((METADATA_FILE.into(), root.join(METADATA_FILE)));
        return Ok(package);
    }
    let holds_many = entries(cases)?.iter().any(|(_, inner)| testcase_ac::holds_problem(inner))
        || root.join("testcase").is_dir();
    require(!holds_many, || ImportFault::ManyProblems(folder.into()))?;
    if kattis::is_package(root) {
        kattis::describe(root, &mut package, languages)?;
        for group in ["sample", "secret"].into_iter().filter(|group| cases.join(group).is_dir()) {
            let known = package.cases.len();
            package.take_folder(&cases.join(group), languages)?;
            package.cases[known..]
                .iter_mut()
                .for_each(|case| case.name.insert_str(0, &format!("{group}/")));
        }
    } else {
        package.take_folder(cases, languages)?;
        package.note_halves(cases)?;
    }
    require(!package.cases.is_empty(), || ImportFault::NoCases {
        folder: folder.into(),
        notes: package.notes.clone(),
    })?;
    Ok(package)
}

impl Package {
    /// Takes a folder that the harness could judge as it is.
    fn take_folder(&mut self, folder: &Path, languages: &Languages) -> Result<()> {
        let mut data = read_test_data(folder, languages)?;
        // How to compare follows from the files that are copied, and needs no word in a manifest.
        self.settings =
            std::mem::take(&mut self.settings).or(Settings { acceptance: None, ..data.settings });
        self.notes.extend(data.faults.into_iter().map(ImportNote::Unusable));
        let unanswered = data.unanswered.iter().filter_map(Case::path);
        self.notes.extend(unanswered.map(|input| ImportNote::NoAnswer { input: input.into() }));

        let mut programs: Vec<Source> =
            data.helpers.sources_mut().map(|source| source.clone()).collect();
        for case in data.cases {
            match (case.input, case.answer) {
                (Input::File(input), Some(answer)) => {
                    self.cases.push(Sample {
                        name: case.name,
                        input: Content::File(input),
                        answer: Content::File(answer),
                        hints: case.hints,
                    });
                }
                (Input::File(input), None) => self.files.push((format!("{}.in", case.name), input)),
                (Input::Generated { program, seed: None }, answer) => {
                    programs.push(program);
                    self.files.extend(answer.map(|answer| (name::file_name(&answer), answer)));
                }
                (Input::Generated { .. } | Input::Empty, _) => {}
            }
        }
        let mut testlib = None;
        for Source { path, .. } in programs {
            testlib = testlib.or(find_testlib(&path, &text::read_file(&path)?));
            self.files.push((name::file_name(&path), path));
        }
        self.files.extend(testlib.map(|header| ("testlib.h".into(), header)));
        Ok(())
    }

    /// boj-cli keeps a folder for each case, which may lack its answer.
    fn note_halves(&mut self, folder: &Path) -> Result<()> {
        for (_, case) in entries(folder)? {
            if case.join("input.txt").exists() && !case.join("output.txt").exists() {
                self.notes.push(ImportNote::NoOutputFile { folder: case.into() });
            }
        }
        Ok(())
    }
}
