//! Writes users' files: whole or not at all, and over nothing unless told to.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::NamedTempFile;

use crate::model::shown;

/// Hidden, so that one left by an interrupted command is ignored.
pub const TEMPORARY: &str = ".harness-";

#[derive(Clone, Copy, PartialEq)]
pub enum Existing {
    Keep,
    Replace,
}

impl Existing {
    pub fn forced(force: bool) -> Self {
        if force { Self::Replace } else { Self::Keep }
    }
}

/// Writes files that belong together. All are prepared before the first takes its name.
pub fn write(files: &[(PathBuf, &[u8])], existing: Existing) -> Result<()> {
    let refusal = |path: &Path| {
        format!("{} exists; choose another name, or replace it with --force", shown(path))
    };
    let mut prepared = Vec::new();
    for (path, content) in files {
        if existing == Existing::Keep && path.symlink_metadata().is_ok() {
            bail!(refusal(path));
        }
        prepared.push((
            path,
            prepare(path, content).with_context(|| format!("cannot write {}", shown(path)))?,
        ));
    }
    for (path, file) in prepared {
        let named = if existing == Existing::Keep {
            file.persist_noclobber(path)
        } else {
            file.persist(path)
        };
        match named.map_err(|failure| failure.error) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => bail!(refusal(path)),
            named => named.with_context(|| format!("cannot write {}", shown(path)))?,
        };
    }
    Ok(())
}

fn prepare(path: &Path, content: &[u8]) -> Result<NamedTempFile> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().context("it has no folder")?;
    fs::create_dir_all(folder)?;
    // Made by hand to get ordinary permissions: a temporary file is private by default.
    let mut file = tempfile::Builder::new()
        .prefix(TEMPORARY)
        .make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(content)?;
    Ok(file)
}

/// Writes `NAME.in` and `NAME.out`, and gives the path of the input.
pub fn write_case(
    folder: &Path,
    name: &str,
    input: &[u8],
    answer: &[u8],
    existing: Existing,
) -> Result<PathBuf> {
    let path = |extension| folder.join(format!("{name}.{extension}"));
    write(&[(path("in"), input), (path("out"), answer)], existing)?;
    Ok(path("in"))
}
