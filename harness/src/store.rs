//! Writes users' files: whole or not at all, and over nothing unless told to.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use tempfile::TempPath;

use crate::finding::fault::FileFault;
use crate::finding::{Result, require};
use crate::process::files::is_in_use;

/// Hidden, so that one left by an interrupted command is ignored.
pub const TEMPORARY: &str = ".harness-";
/// The waits between attempts to rename a file that is in use.
const PAUSES_MS: [u64; 7] = [10, 20, 50, 100, 200, 500, 1000];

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
        match persist(file, path, existing) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                return Err(FileFault::Exists(path.into()).into());
            }
            named => named.map_err(FileFault::writing(path))?,
        };
    }
    Ok(())
}

fn prepare(path: &Path, content: &[u8]) -> io::Result<TempPath> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    // Made by hand to get ordinary permissions: a temporary file is private by default.
    let mut file = tempfile::Builder::new()
        .prefix(TEMPORARY)
        .make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(content)?;
    Ok(file.into_temp_path())
}

fn persist(file: TempPath, path: &Path, existing: Existing) -> io::Result<()> {
    let mut unnamed = Some(file);
    let attempt = || {
        let file = unnamed.take().expect("a failed attempt gives it back");
        let named = match existing {
            Existing::Keep => file.persist_noclobber(path),
            Existing::Replace => file.persist(path),
        };
        named.map_err(|failure| {
            unnamed = Some(failure.path);
            failure.error
        })
    };
    retry(attempt, is_in_use)
}

/// `fs::rename`, which waits up to two seconds for antivirus to let go of what was just written.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    // Windows gives the same error for a folder that is in the way, and that one does not pass.
    retry(|| fs::rename(from, to), |error| is_in_use(error) && !to.is_dir())
}

fn retry(
    mut attempt: impl FnMut() -> io::Result<()>,
    may_pass: impl Fn(&io::Error) -> bool,
) -> io::Result<()> {
    for pause in PAUSES_MS {
        match attempt() {
            Err(error) if may_pass(&error) => thread::sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The outcome and the number of attempts, when the first few fail in this way.
    fn after_failures(failures: usize, kind: ErrorKind) -> (Result<(), ErrorKind>, usize) {
        let mut attempts = 0;
        let attempt = || {
            attempts += 1;
            if attempts > failures { Ok(()) } else { Err(kind.into()) }
        };
        let outcome = retry(attempt, |error| error.kind() == ErrorKind::ResourceBusy);
        (outcome.map_err(|error| error.kind()), attempts)
    }

    #[test]
    fn only_a_file_in_use_is_tried_again_and_not_for_ever() {
        let (busy, gone) = (ErrorKind::ResourceBusy, ErrorKind::NotFound);
        assert_eq!(after_failures(3, busy), (Ok(()), 4));
        assert_eq!(after_failures(3, gone), (Err(gone), 1));
        assert_eq!(after_failures(usize::MAX, busy), (Err(busy), 8));
    }
}
