//! What a Kattis or ICPC problem package says besides its cases.

use std::path::Path;

use yaml_rust2::{Yaml, YamlLoader};

use super::Package;
use crate::catalog::{Acceptance, entries};
use crate::compare::Comparison;
use crate::finding::fault::{BadValue, ImportFault, SettingsFault};
use crate::finding::{Fault, ImportNote, Result, require};
use crate::language::Languages;
use crate::limit;
use crate::model::shown;
use crate::text::read_string;

pub fn is_package(root: &Path) -> bool {
    ["problem.yaml", "data/sample", "data/secret"].iter().any(|part| root.join(part).exists())
}

pub fn describe(root: &Path, package: &mut Package, languages: &Languages) -> Result<()> {
    let problem = yaml(&root.join("problem.yaml"))?;
    let kind = [words(&problem["type"]), words(&problem["validation"])].concat();
    let is = |word: &str| kind.iter().any(|it| it == word);
    require(!is("interactive") && !is("multi-pass"), || ImportFault::Interactive {
        problem: shown(root),
    })?;

    let has = |folders: [&str; 2]| folders.iter().any(|folder| root.join(folder).is_dir());
    if is("custom") || has(["output_validators", "output_validator"]) {
        package.notes.push(ImportNote::KattisOutputValidator);
    } else {
        let groups =
            ["data/testdata.yaml", "data/secret/testdata.yaml", "data/secret/test_group.yaml"];
        let mut flags = words(&problem["validator_flags"]);
        for group in groups {
            let group = yaml(&root.join(group))?;
            flags.extend(
                ["output_validator_flags", "output_validator_args"]
                    .iter()
                    .flat_map(|&key| words(&group[key])),
            );
        }
        package.settings.acceptance = Some(Acceptance::Compare(comparison(&flags)));
    }
    if has(["input_validators", "input_format_validators"]) {
        package.notes.push(ImportNote::KattisInputValidators);
    }

    let name = &problem["name"];
    let title =
        name.as_str().or(name["en"].as_str()).or_else(|| name.as_hash()?.values().next()?.as_str());
    let number = |words: Vec<String>| words.first()?.parse::<f64>().ok();
    let seconds =
        number(words(&problem["limits"]["time_limit"])).or_else(|| stated_time_limit(root));
    package.settings.title = title.map(String::from);
    let refuse = |value| mend(&root.join("problem.yaml"), value);
    package.settings.time_limit = seconds.map(limit::time).transpose().map_err(refuse)?;
    package.settings.memory_limit = number(words(&problem["limits"]["memory"]))
        .map(limit::memory)
        .transpose()
        .map_err(refuse)?;

    let accepted = entries(&root.join("submissions").join("accepted"))?.into_iter();
    let references =
        accepted.filter(|(_, path)| path.is_file() && languages.by_extension(path).is_some());
    package.files.extend(references.map(|(name, path)| (format!("correct_{name}"), path)));
    Ok(())
}

fn mend(path: &Path, value: BadValue) -> Fault {
    SettingsFault::File { path: path.into(), value }.into()
}

/// A file that is not there says nothing.
fn yaml(path: &Path) -> Result<Yaml> {
    let text = if path.exists() { read_string(path)? } else { String::new() };
    let documents = YamlLoader::load_from_str(&text)
        .map_err(|error| mend(path, BadValue::Unparsed(error.to_string())))?;
    Ok(documents.into_iter().next().unwrap_or(Yaml::Null))
}

/// The format's versions write these as one string or as a list.
fn words(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => {
            text.split_whitespace().map(String::from).collect()
        }
        Yaml::Integer(number) => vec![number.to_string()],
        Yaml::Array(items) => items.iter().flat_map(words).collect(),
        _ => Vec::new(),
    }
}

fn comparison(flags: &[String]) -> Comparison {
    let value = |flag: &str| {
        let after = flags.iter().position(|it| it == flag || it == "float_tolerance")? + 1;
        flags
            .get(after)?
            .parse::<f64>()
            .ok()
            .filter(|tolerance| (0.0..f64::INFINITY).contains(tolerance))
    };
    match (value("float_absolute_tolerance"), value("float_relative_tolerance")) {
        (None, None) if flags.iter().any(|flag| flag == "space_change_sensitive") => {
            Comparison::Exact
        }
        (None, None) => Comparison::Tokens,
        (absolute, relative) => Comparison::Float {
            absolute: absolute.unwrap_or(0.0),
            relative: relative.unwrap_or(0.0),
        },
    }
}

/// Older packages keep the time limit in a file of DOMjudge's.
fn stated_time_limit(root: &Path) -> Option<f64> {
    let from_ini = || {
        let ini = read_string(&root.join("domjudge-problem.ini")).ok()?;
        ini.lines().find_map(|line| Some(line.strip_prefix("timelimit")?.to_owned()))
    };
    let text = read_string(&root.join(".timelimit")).ok().or_else(from_ini)?;
    text.trim_matches(|c: char| !c.is_ascii_digit() && c != '.').parse().ok()
}
