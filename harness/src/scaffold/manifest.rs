//! Writes a new problem's Cargo.toml.

use anyhow::Result;

use crate::catalog::{Acceptance, Catalog, Settings, name, table_at};
use crate::compare::Comparison;
use crate::model::MB;

/// `boj-1260`, or with a further number if that is taken: two packages of one name stop Cargo.
pub fn free_package_name(catalog: &Catalog, problem: &str) -> Result<String> {
    let problems = catalog.require_workspace()?.problems();
    let taken = catalog.packages.iter().filter_map(|folder| {
        let package = table_at(&problems.join(folder).join("Cargo.toml"), &["package"]).ok()?;
        Some(package.get("name")?.as_str()?.replace('_', "-"))
    });
    let taken: Vec<String> = taken.collect();
    let (number, words) = name::split(problem);
    let ascii = super::slug(&words.replace(|c: char| !c.is_ascii(), " "));
    let stem = format!(
        "boj-{}",
        [number, &ascii].into_iter().find(|it| !it.is_empty()).unwrap_or("problem")
    );
    let mut names = [stem.clone()].into_iter().chain((2..).map(|copy| format!("{stem}-{copy}")));
    Ok(names.find(|name| !taken.contains(name)).expect("some number is free"))
}

/// Limits that are not known stand as comments, ready to be filled in.
pub fn text(package: &str, settings: &Settings) -> String {
    let mut text =
        format!("[package]\nname = \"{package}\"\nversion = \"0.0.0\"\nedition = \"2021\"\n");
    text += "rust-version = \"1.73\"\npublish = false\n\n[package.metadata.judge]\n";
    text.extend(settings.title.iter().map(|title| format!("title = {}\n", string(title))));
    text.extend(settings.link.iter().map(|link| format!("link = {}\n", string(link))));
    text += &settings
        .time_limit
        .map_or("# time-limit = 2".into(), |time| format!("time-limit = {}", time.as_secs_f64()));
    text += " # seconds\n";
    text += &settings.memory_limit.map_or("# memory-limit = 256".into(), |bytes| {
        format!("memory-limit = {}", bytes as f64 / MB as f64)
    });
    text += " # MB\n";
    text.extend(settings.acceptance.map(|acceptance| match acceptance {
        Acceptance::Compare(Comparison::Float { absolute, relative }) => {
            format!("compare = {{ absolute = {absolute:e}, relative = {relative:e} }}\n")
        }
        _ => format!("compare = \"{}\"\n", acceptance.name()),
    }));
    text
}

/// A JSON string is a TOML string, but for DEL, which TOML wants escaped.
fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f")
}
