//! Builds a problem's judge, the one kind of program that goes through Cargo.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::cache;
use super::toolchain::TOOL_LIMITS;
use crate::catalog::JudgeBinary;
use crate::model::Limits;
use crate::process::{self, End, Job};

/// Gives a copy in the cache: any other build may remove Cargo's file for a moment, or replace it.
pub fn build(judge: &JudgeBinary) -> Result<String> {
    keep(&run_cargo(judge)?).or_else(|_| keep(&run_cargo(judge)?))
}

fn keep(executable: &str) -> Result<String> {
    let file = fs::metadata(executable).with_context(|| format!("cannot read {executable}"))?;
    let identity = format!("{executable} {} {:?}", file.len(), file.modified()?);
    let name = format!("judge{}", std::env::consts::EXE_SUFFIX);
    let copy = |folder: &Path| Ok(fs::copy(executable, folder.join(&name)).map(drop)?);
    Ok(cache::entry(&cache::key([identity.as_bytes()]), copy)?.join(name).to_string_lossy().into())
}

/// The path comes from Cargo's own report, so that a stale executable is never used.
fn run_cargo(judge: &JudgeBinary) -> Result<String> {
    let cargo = std::env::var("CARGO").unwrap_or("cargo".into());
    let manifest = judge.manifest.to_string_lossy();
    let format = "--message-format=json-render-diagnostics";
    // With --workspace, the dependencies get the features that they have already been built with.
    let command = [
        &cargo,
        "build",
        "--quiet",
        "--workspace",
        format,
        "--manifest-path",
        &manifest,
        "--bin",
        &judge.name,
    ]
    .map(String::from);
    // Cargo may have to download, or to wait for another build.
    let limits = Limits { time: Duration::from_secs(600), ..TOOL_LIMITS };
    let here = std::env::current_dir()?;
    let run = process::run(&Job { folder: Some(&here), ..Job::new(&command, limits) })?;
    let complaint = String::from_utf8_lossy(&run.stderr);
    ensure!(
        run.end == End::Exit(0),
        "the judge {} does not build:\n{}",
        judge.name,
        complaint.trim_end()
    );

    let messages = serde_json::Deserializer::from_slice(&run.stdout).into_iter::<Value>();
    let executables =
        messages.map_while(Result::ok).filter_map(|it| it["executable"].as_str().map(String::from));
    executables
        .last()
        .with_context(|| format!("Cargo named no executable for the judge {}", judge.name))
}
