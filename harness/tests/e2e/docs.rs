//! Keeps the documents true: their tables, their commands and their links.

use std::fs;
use std::path::{Path, PathBuf};

use crate::fixture::{Fixture, repository, stdout};

const READMES: [&str; 2] = ["README.md", "README.ko.md"];

fn documents() -> Vec<(PathBuf, String)> {
    let folders =
        ["harness/docs", "problems"].map(|folder| walkdir::WalkDir::new(repository().join(folder)));
    let files = folders.into_iter().flatten().map(|entry| entry.unwrap().into_path());
    let files = files
        .filter(|path| path.extension().is_some_and(|it| it == "md"))
        .chain(READMES.map(|it| repository().join(it)));
    files.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn links(text: &str) -> impl Iterator<Item = &str> {
    text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0))
}

/// Only problems with a write-up: one that a user has just started need not be listed.
#[test]
fn the_problem_tables_agree_with_the_manifests() {
    let problems =
        fs::read_dir(repository().join("problems")).unwrap().map(|entry| entry.unwrap().path());
    let problems: Vec<_> = problems.filter(|problem| problem.join("README.md").exists()).collect();
    for readme in READMES {
        let text = fs::read_to_string(repository().join(readme)).unwrap();
        let rows: Vec<_> = text
            .lines()
            .filter(|line| line.starts_with("| [") && line.contains("/src/main.rs)"))
            .collect();
        assert!(rows.len() >= 10, "{readme} lists {} problems", rows.len());
        for row in rows {
            let problem = problems
                .iter()
                .find(|it| links(row).any(|link| repository().join(link) == it.join("src/main.rs")))
                .unwrap();
            let manifest: toml::Table =
                toml::from_str(&fs::read_to_string(problem.join("Cargo.toml")).unwrap()).unwrap();
            let judge = &manifest["package"]["metadata"]["judge"];
            let number = |key: &str| judge[key].as_integer().unwrap();
            let limits = format!("| {} s, {} MB |", number("time-limit"), number("memory-limit"));
            for fact in [judge["title"].as_str().unwrap(), judge["link"].as_str().unwrap(), &limits]
            {
                assert!(row.contains(fact), "{readme}: {row} lacks {fact}");
            }
            for example in fs::read_dir(problem.join("examples")).into_iter().flatten() {
                let example = example.unwrap().path();
                assert!(
                    links(row).any(|link| repository().join(link) == example),
                    "{readme} lacks {example:?}"
                );
            }
        }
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

/// With `--help` at its end, a command is parsed up to there, and not run.
#[test]
fn every_documented_command_parses_and_every_command_is_documented() {
    let (fixture, mut commands) = (Fixture::folder(), Vec::new());
    for (_, text) in documents() {
        let blocks = text.split("```sh\n").skip(1).filter_map(|block| block.split("```").next());
        for line in blocks.flat_map(str::lines) {
            let arguments = ["cargo run -p harness --", "harness "]
                .iter()
                .find_map(|start| line.strip_prefix(start));
            commands.extend(arguments.map(|arguments| shlex::split(arguments).unwrap()));
        }
    }
    for command in &commands {
        fixture
            .harness()
            .args(command)
            .arg("--help")
            .assert()
            .append_context("command", command.join(" "))
            .success();
    }
    let help = stdout(&fixture.run(&["--help"]));
    let listed =
        help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let names = listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    for name in names.filter(|name| !["help", "test"].contains(name)) {
        assert!(
            commands.iter().any(|command| command.first().is_some_and(|first| first == name)),
            "no example of {name}"
        );
    }
}
