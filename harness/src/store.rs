//! Writes users' files: whole or not at all, and over nothing unless told to.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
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

    pub fn allows(self, path: &Path) -> Result<()> {
        ensure!(self == Self::Replace || path.symlink_metadata().is_err(), refusal(path));
        Ok(())
    }
}

/// Writes files that belong together. All are prepared before the first takes its name.
pub fn write(files: &[(PathBuf, &[u8])], existing: Existing) -> Result<()> {
    let mut prepared = Vec::new();
    for (path, content) in files {
        existing.allows(path)?;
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

fn refusal(path: &Path) -> String {
    format!("{} exists and is kept; choose another name, or replace it with --force", shown(path))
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
