//! Finds a language's compiler, and learns which one it is.

use std::time::Duration;

use crate::language::Language;
use crate::model::{Limits, MB};
use crate::process::{self, End, Job};

pub const TOOL_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4096 * MB, stack: 64 * MB, output: 1024 * MB };

#[derive(Clone, Debug)]
pub struct Toolchain {
    pub path: String,
    pub version: String,
}

/// Why a language has no compiler here.
#[derive(Clone, Debug)]
pub enum Absence {
    NotFound,
    /// This one fails to tell its version.
    Broken(String),
}

impl Toolchain {
    pub fn find(language: &Language) -> Result<Self, Absence> {
        let names = std::iter::once(language.tool())
            .chain(language.alternatives.iter().map(String::as_str));
        let paths = names.filter_map(|name| std::path::absolute(which::which(name).ok()?).ok());
        // One that will not tell its version may be a stub that only advertises the real thing.
        let mut silent = None;
        for path in paths.map(|path| path.to_string_lossy().into_owned()) {
            let real =
                Some(&language.locate).filter(|it| !it.is_empty()).and_then(|it| ask(&path, it));
            let path = real.filter(|real| which::which(real).is_ok()).unwrap_or(path);
            match ask(&path, language.version.as_deref().unwrap_or(&["--version".into()])) {
                Some(version) => return Ok(Self { path, version }),
                None => silent = silent.or(Some(path)),
            }
        }
        match silent {
            // A user's own language may well have a tool that knows no --version.
            Some(path) if language.install.is_none() => Ok(Self { path, version: String::new() }),
            Some(path) => Err(Absence::Broken(path)),
            None => Err(Absence::NotFound),
        }
    }
}

fn ask(tool: &str, arguments: &[String]) -> Option<String> {
    let command = [&[tool.to_owned()], arguments].concat();
    let run = process::run(&Job::new(&command, TOOL_LIMITS)).ok()?;
    let said = if run.stdout.is_empty() { &run.stderr } else { &run.stdout };
    (run.end == End::Exit(0)).then(|| String::from_utf8_lossy(said).trim().into())
}
