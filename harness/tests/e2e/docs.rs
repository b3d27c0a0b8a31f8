//! Keeps the documents true: their tables, their commands and their links.

mod commands;

use std::fs;
use std::path::{Path, PathBuf};

use crate::fixture::repository;
use crate::problems;

const READMES: [&str; 2] = ["README.md", "README.ko.md"];

fn documents() -> Vec<(PathBuf, String)> {
    let folders = ["harness/docs", "harness/judges", "problems"]
        .map(|folder| walkdir::WalkDir::new(repository().join(folder)));
    let files = folders.into_iter().flatten().map(|entry| entry.unwrap().into_path());
    let files = files
        .filter(|path| path.extension().is_some_and(|it| it == "md"))
        .chain(READMES.map(|it| repository().join(it)));
    files.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn links(text: &str) -> impl Iterator<Item = &str> {
    text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0))
}

#[test]
fn the_problem_tables_list_each_finished_problem_as_its_manifest_has_it() {
    for readme in READMES {
        let text = fs::read_to_string(repository().join(readme)).unwrap();
        let rows: Vec<_> = text
            .lines()
            .filter(|line| line.starts_with("| [") && line.contains("/src/main.rs)"))
            .collect();
        let leads_to = |row, file: &Path| links(row).any(|link| repository().join(link) == file);
        let problems = problems::finished();
        for problem in &problems {
            let submission = problem.folder().join("src/main.rs");
            let row = rows.iter().find(|row| leads_to(row, &submission));
            let row = row.unwrap_or_else(|| panic!("{readme} does not list {}", problem.name));
            let settings = problem.settings();
            let limits = format!("| {} s, {} MB |", settings.time_limit, settings.memory_limit);
            for fact in [settings.title, settings.link, limits] {
                assert!(row.contains(&fact), "{readme}: {row} lacks {fact}");
            }
            let write_up = Some(problem.write_up()).filter(|file| file.exists());
            for file in problem.solutions().into_iter().chain(write_up) {
                assert!(leads_to(row, &file), "{readme} lacks {file:?}");
            }
        }
        assert_eq!(rows.len(), problems.len(), "{readme} has a row too many");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor =
        |heading: &str| heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    for (path, text) in documents() {
        for link in links(&text).filter(|link| !link.contains("://")) {
            let (file, fragment) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{path:?} links to {link}");
            let has_heading = |target: &Path| {
                fs::read_to_string(target)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && anchor(line) == fragment)
            };
            assert!(fragment.is_empty() || has_heading(&target), "{path:?} links to {link}");
        }
    }
}
