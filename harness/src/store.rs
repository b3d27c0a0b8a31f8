//! Writes users' files: whole or not at all, and over nothing unless told to.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::finding::fault::FileFault;
use crate::finding::{Result, require};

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
        require(self == Self::Replace || path.symlink_metadata().is_err(), || {
            FileFault::Exists(path.into())
        })
    }
}

/// Writes files that belong together. All are prepared before the first takes its name.
pub fn write(files: &[(PathBuf, &[u8])], existing: Existing) -> Result<()> {
    let mut prepared = Vec::new();
    for (path, content) in files {
        existing.allows(path)?;
        prepared.push((path, prepare(path, content).map_err(FileFault::writing(path))?));
    }
    for (path, file) in prepared {
        let named = if existing == Existing::Keep {
            file.persist_noclobber(path)
        } else {
            file.persist(path)
        };
        match named.map_err(|failure| failure.error) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                return Err(FileFault::Exists(path.into()).into());
            }
            named => named.map_err(FileFault::writing(path))?,
        };
    }
    Ok(())
}

fn prepare(path: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    // Made by hand to get ordinary permissions: a temporary file is private by default.
    let mut file = tempfile::Builder::new()
        .prefix(TEMPORARY)
        .make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(content)?;
    Ok(file)
}
