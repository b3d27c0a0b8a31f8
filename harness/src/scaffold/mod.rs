//! Makes new workspaces, problems and judges. However it is interrupted, the workspace still builds.

mod manifest;

use std::fs;
use std::path::{Path, PathBuf};

use crate::catalog::{CasePart, Catalog, Problem, Settings, entries, name, testcase_ac};
use crate::finding::fault::{FileFault, ScaffoldFault};
use crate::finding::{Result, require};
use crate::store::{self, Existing, TEMPORARY};
use crate::text::read_file;

const LONGEST_NAME: usize = 100;
/// Cargo refuses these as names of binaries, or the workspace already has them.
const TAKEN: [&str; 6] = ["build", "deps", "examples", "incremental", "harness", "judges"];

/// Whether every system can take this as the name of one visible file or folder.
pub fn is_portable(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_ascii_lowercase();
    let is_device = matches!(stem.trim_end_matches(|c: char| c.is_ascii_digit()), "com" | "lpt")
        && stem.len() == 4
        || ["con", "prn", "aux", "nul"].contains(&stem.as_str());
    !name.is_empty()
        && name.len() <= 2 * LONGEST_NAME
        && !crate::catalog::is_hidden(name)
        && !is_device
        && !name.contains(|c: char| c.is_control() || r#"/\<>:"|?*"#.contains(c))
}

/// The letters of a problem's name: ASCII and Hangul ones, which Cargo takes in a judge's name.
fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || ('가'..='힣').contains(&c)
}

/// The words of any text, as a plain folder name. It may come out empty.
pub fn slug(text: &str) -> String {
    let text = name::composed(text).to_lowercase();
    let words: Vec<_> = text.split(|c| !is_letter(c)).filter(|word| !word.is_empty()).collect();
    words.join("-").chars().take(LONGEST_NAME / 2).collect::<String>().trim_end_matches('-').into()
}

/// Makes `root` an empty workspace.
pub fn workspace(root: &Path) -> Result<()> {
    let manifest = root.join("Cargo.toml");
    require(!manifest.exists(), || ScaffoldFault::WorkspaceExists((&manifest).into()))?;
    // Cargo refuses a `members` pattern that matches nothing, unless the folder holds a file.
    let files = [("problems/.gitkeep", ""), ("testdata/.gitkeep", ""), (".gitignore", "/target\n")];
    let mut files: Vec<_> =
        files.iter().map(|(path, text)| (root.join(path), text.as_bytes())).collect();
    files.retain(|(path, _)| !path.exists());
    files.push((manifest, b"[workspace]\nmembers = [\"problems/*\"]\nresolver = \"2\"\n"));
    store::write(&files, Existing::Keep)
}

/// The problem with a crate that has this name or its number.
pub fn namesake(catalog: &Catalog, name: &str) -> Option<String> {
    let number = name::split(name).0;
    let is_namesake = |other: &&String| {
        other.eq_ignore_ascii_case(name) || !number.is_empty() && name::split(other).0 == number
    };
    let namesakes = catalog.packages.iter().filter(is_namesake);
    namesakes.min_by_key(|&other| other != name).cloned()
}

/// Makes a problem's crate and its test data folder, and gives the problem.
pub fn problem(catalog: &Catalog, name: &str, mut settings: Settings) -> Result<Problem> {
    let workspace = catalog.require_workspace()?;
    let is_plain =
        name.starts_with(is_letter) && name.chars().all(|c| is_letter(c) || "-_".contains(c));
    require(is_plain && is_portable(name), || ScaffoldFault::NotAPlainName(name.into()))?;
    require(!TAKEN.contains(&name), || ScaffoldFault::ReservedName(name.into()))?;
    if let Some(namesake) = namesake(catalog, name) {
        return Err(ScaffoldFault::ProblemExists(workspace.problems().join(namesake).into()).into());
    }

    let number = name::split(name).0;
    if !number.is_empty() {
        settings.link.get_or_insert(format!("https://www.acmicpc.net/problem/{number}"));
    }
    let mut heading = heading(name, &settings);
    heading.extend(settings.link.iter().map(|link| format!("\n//!\n//! <{}>", one_line(link))));
    let main = include_str!("templates/main.rs").replace("{heading}", &heading);
    let manifest = manifest::text(&manifest::free_package_name(catalog, name)?, &settings);

    // A folder under problems/ without its manifest would stop Cargo, so it arrives whole.
    let folder = workspace.problems().join(name);
    let assemble = || {
        let staging = tempfile::Builder::new().prefix(TEMPORARY).tempdir_in(&workspace.root)?;
        let staged = staging.path().join(name);
        fs::create_dir_all(staged.join("src"))?;
        fs::write(staged.join("Cargo.toml"), &manifest)?;
        fs::write(staged.join("src").join("main.rs"), &main)?;
        store::rename(&staged, &folder)
    };
    assemble().map_err(FileFault::writing(&folder))?;

    let problem = catalog.reopened()?.problem(name)?;
    if entries(&problem.folders[0])?.is_empty() {
        store::write(&[(problem.folders[0].join(".gitkeep"), b"")], Existing::Replace)?;
    }
    Ok(problem)
}

/// The same, with the title, limits and samples that the archive has for its number.
pub fn archived_problem(catalog: &Catalog, name: &str, title: Option<String>) -> Result<Problem> {
    let folder = catalog.archive()?.and_then(|archive| archive.folder_of(name::split(name).0));
    let archived = folder
        .map(|folder| testcase_ac::read(&folder, &catalog.languages))
        .transpose()?
        .unwrap_or_default();
    let stated = Settings { acceptance: None, ..archived.settings };
    let problem = problem(catalog, name, Settings { title, ..Settings::default() }.or(stated))?;
    for case in archived.cases.iter().filter(|case| case.name.starts_with("sample")) {
        let Some((input, answer)) = case.path().zip(case.answer.as_deref()) else { continue };
        let [input_file, answer_file] =
            [CasePart::Input, CasePart::Answer].map(|part| problem.case_file(&case.name, part));
        if !input_file.exists() && !answer_file.exists() {
            store::write(
                &[(input_file, &read_file(input)?), (answer_file, &read_file(answer)?)],
                Existing::Keep,
            )?;
        }
    }
    Ok(problem)
}

/// Adds a judge to fill in or, where there is no judges crate, helper files. Gives their paths.
pub fn judge(catalog: &Catalog, problem: &Problem) -> Result<Vec<PathBuf>> {
    let workspace = catalog.require_workspace()?;
    if let Some(judge) = &problem.judge {
        return Err(ScaffoldFault::JudgeExists {
            problem: problem.name.clone(),
            path: (&judge.source).into(),
        }
        .into());
    }
    let judge = include_str!("templates/judge.rs")
        .replace("{heading}", &heading(&problem.name, &problem.settings));
    let helpers = &problem.data.helpers;
    let files: Vec<_> = if workspace.judges_manifest().exists() {
        vec![(workspace.judges().join(&problem.name).join("main.rs"), judge.as_bytes())]
    } else {
        let templates = [
            (&helpers.references, "correct.rs", include_str!("templates/correct.rs")),
            (&helpers.generators, "generator.rs", include_str!("templates/generator.rs")),
            (&helpers.validators, "validator.rs", include_str!("templates/validator.rs")),
        ];
        let missing = templates.into_iter().filter(|(present, ..)| present.is_empty());
        missing.map(|(_, file, code)| (problem.folders[0].join(file), code.as_bytes())).collect()
    };
    require(!files.is_empty(), || ScaffoldFault::HelpersExist {
        problem: problem.name.clone(),
        folder: (&problem.folders[0]).into(),
    })?;
    store::write(&files, Existing::Keep)?;
    Ok(files.into_iter().map(|(path, _)| path).collect())
}

fn heading(name: &str, settings: &Settings) -> String {
    settings.title.as_ref().map_or(name.into(), |title| format!("{name}: {}", one_line(title)))
}

/// Text that cannot end the comment that it stands in, nor trip rustc's lint on reordering marks.
fn one_line(text: &str) -> String {
    let is_break = |c: char| {
        c.is_control()
            || c.is_whitespace()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.split(is_break).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
