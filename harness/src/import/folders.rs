//! Problems that other tools keep in folders.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::{Content, Parcel, Sample, kattis};
use crate::build::find_testlib;
use crate::catalog::{Input, METADATA_FILE, Metadata, TestData, entries, name};
use crate::language::Languages;
use crate::model::{Source, shown};
use crate::{scaffold, text};

/// Folders that hold a problem's cases and say nothing of its name.
const INNER: [&str; 4] = ["data", "test", "tests", "testcases"];

pub fn read(folder: &Path, languages: &Languages) -> Result<Parcel> {
    let is_inner = INNER.contains(&name::file_name(folder).as_str());
    let root = folder.parent().filter(|_| is_inner).unwrap_or(folder);
    let inner = INNER.iter().map(|inner| root.join(inner)).find(|inner| inner.is_dir());
    let cases = inner.as_deref().filter(|_| !is_inner).unwrap_or(folder);

    let mut parcel = Parcel { name: scaffold::slug(&name::file_name(root)), ..Parcel::default() };
    if root.join(METADATA_FILE).exists() {
        let metadata = Metadata::read(&root.join(METADATA_FILE))?;
        parcel.take_folder(root, Some(&metadata), languages)?;
        parcel.files.push((METADATA_FILE.into(), root.join(METADATA_FILE)));
        parcel.settings = metadata.settings;
        return Ok(parcel);
    }
    if entries(cases)?.iter().any(|(_, inner)| inner.join(METADATA_FILE).exists())
        || root.join("testcase").is_dir()
    {
        bail!(
            "{} holds many problems; import one's folder, or judge them in place with --testdata",
            shown(folder)
        );
    }
    if kattis::is_package(root) {
        kattis::describe(root, &mut parcel, languages)?;
        for group in ["sample", "secret"].into_iter().filter(|group| cases.join(group).is_dir()) {
            let known = parcel.cases.len();
            parcel.take_folder(&cases.join(group), None, languages)?;
            parcel.cases[known..]
                .iter_mut()
                .for_each(|case| case.name.insert_str(0, &format!("{group}/")));
        }
    } else {
        parcel.take_folder(cases, None, languages)?;
        parcel.take_numbered_folders(cases)?;
    }
    ensure!(
        !parcel.cases.is_empty(),
        "{} holds no cases: expected metadata.yaml, data/sample/, test/NAME.in with NAME.out, or testcases/N/input.txt{}",
        shown(folder),
        parcel.remarks.iter().map(|remark| format!("\n{remark}")).collect::<String>()
    );
    Ok(parcel)
}

impl Parcel {
    /// Takes a folder that the harness could judge as it is.
    fn take_folder(
        &mut self,
        folder: &Path,
        metadata: Option<&Metadata>,
        languages: &Languages,
    ) -> Result<()> {
        let mut data = TestData::default();
        data.read(folder, metadata, languages);
        self.remarks.extend(data.faults);
        self.remarks.extend(
            data.unanswered
                .iter()
                .map(|input| format!("{} has no answer, and is left out", shown(input))),
        );

        let helpers = data.helpers;
        let mut programs =
            [helpers.checkers, helpers.validators, helpers.generators, helpers.references].concat();
        for case in data.cases {
            match (case.input, case.answer) {
                (Input::File(input), Some(answer)) => {
                    self.cases.push(Sample {
                        name: case.name,
                        input: Content::File(input),
                        answer: Content::File(answer),
                        hint: case.hint,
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

    /// boj-cli keeps a folder for each case.
    fn take_numbered_folders(&mut self, folder: &Path) -> Result<()> {
        for (name, case) in entries(folder)? {
            match (case.join("input.txt"), case.join("output.txt")) {
                (input, answer) if input.exists() && answer.exists() => {
                    self.cases.push(Sample {
                        name,
                        input: Content::File(input),
                        answer: Content::File(answer),
                        hint: None,
                    });
                }
                (input, _) if input.exists() => self
                    .remarks
                    .push(format!("{} has no output.txt, and is left out", shown(&case))),
                _ => {}
            }
        }
        Ok(())
    }
}
