//! The folder of finished builds. An entry appears whole or not at all, so runs can share it.

use std::path::{Path, PathBuf, absolute};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};
use xxhash_rust::xxh3::Xxh3;

const UNFINISHED: &str = "unfinished-";
/// An unfinished build of this age belongs to a run that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

/// Names an entry by everything that goes into it.
pub fn key<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hash = Xxh3::new();
    for part in parts {
        hash.update(&part.len().to_le_bytes());
        hash.update(part);
    }
    format!("{:032x}", hash.digest128())
}

fn root() -> Result<PathBuf> {
    let chosen =
        env::var_os("HARNESS_CACHE_DIR").filter(|path| !path.is_empty()).map(PathBuf::from);
    let root = chosen.or_else(|| Some(dirs::cache_dir()?.join("offline-judge-harness")));
    Ok(absolute(root.context("this user has no cache folder; name one in HARNESS_CACHE_DIR")?)?)
}

/// The entry's folder. If there is none yet, `fill` makes its content in another place first.
pub fn entry(key: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let root = root()?;
    let entry = root.join(key);
    // Cleaners of caches remove old files and leave their folders.
    let is_whole = || {
        let files = fs::read_to_string(entry.join(".files"));
        files.is_ok_and(|files| files.lines().all(|file| entry.join(file).exists()))
    };
    if is_whole() {
        return Ok(entry);
    }
    let unwritable = || {
        format!(
            "cannot write to the build cache {}; name another in HARNESS_CACHE_DIR",
            root.display()
        )
    };
    fs::create_dir_all(&root).with_context(unwritable)?;
    sweep(&root);
    let staging =
        tempfile::Builder::new().prefix(UNFINISHED).tempdir_in(&root).with_context(unwritable)?;
    fill(staging.path())?;
    let files = fs::read_dir(&staging)?
        .flatten()
        .map(|file| file.file_name().to_string_lossy().into_owned());
    fs::write(staging.path().join(".files"), files.collect::<Vec<_>>().join("\n"))?;

    if entry.exists() && !is_whole() {
        fs::remove_dir_all(&entry).ok();
    }
    match fs::rename(&staging, &entry) {
        // Another run may have finished the same build first.
        Err(error) if !is_whole() => Err(error).with_context(unwritable),
        _ => Ok(entry),
    }
}

/// Keeps an input that the user may want again, and gives its path.
pub fn keep(name: &str, content: &[u8]) -> Result<PathBuf> {
    let key = key([name.as_bytes(), content]);
    Ok(entry(&key[..12], |folder| Ok(fs::write(folder.join(name), content)?))?.join(name))
}

fn sweep(root: &Path) {
    for entry in fs::read_dir(root).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED)
            && age() > Some(ABANDONED_AFTER)
        {
            fs::remove_dir_all(entry.path()).ok();
        }
    }
}
