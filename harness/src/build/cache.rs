//! The folder of finished builds. An entry appears whole or not at all, so runs can share it.

use std::path::{Path, PathBuf, absolute};
use std::time::Duration;
use std::{env, fs, io};

use xxhash_rust::xxh3::Xxh3;

use crate::finding::fault::BuildFault;
use crate::finding::{Fault, Result};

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

pub fn root() -> Result<PathBuf> {
    let chosen =
        env::var_os("HARNESS_CACHE_DIR").filter(|path| !path.is_empty()).map(PathBuf::from);
    let root = chosen.or_else(|| Some(dirs::cache_dir()?.join("offline-judge-harness")));
    Ok(root.and_then(|root| absolute(root).ok()).ok_or(BuildFault::NoCacheFolder)?)
}

/// For `map_err`, on writing into the cache.
pub fn unwritable(cause: io::Error) -> Fault {
    match root() {
        Ok(root) => BuildFault::CacheUnwritable { path: root.into(), cause: cause.into() }.into(),
        Err(fault) => fault,
    }
}

/// Cleaners of caches remove old files and leave their folders.
fn is_whole(entry: &Path) -> bool {
    let files = fs::read_to_string(entry.join(".files"));
    files.is_ok_and(|files| files.lines().all(|file| entry.join(file).exists()))
}

pub fn has(key: &str) -> bool {
    root().is_ok_and(|root| is_whole(&root.join(key)))
}

/// The entry's folder. If there is none yet, `fill` makes its content in another place first.
pub fn entry<E: From<Fault>>(
    key: &str,
    fill: impl FnOnce(&Path) -> Result<(), E>,
) -> Result<PathBuf, E> {
    let root = root()?;
    let entry = root.join(key);
    if is_whole(&entry) {
        return Ok(entry);
    }
    fs::create_dir_all(&root).map_err(unwritable)?;
    sweep(&root);
    let staging =
        tempfile::Builder::new().prefix(UNFINISHED).tempdir_in(&root).map_err(unwritable)?;
    fill(staging.path())?;
    publish(staging.path(), &entry).map_err(unwritable)?;
    Ok(entry)
}

fn publish(staging: &Path, entry: &Path) -> io::Result<()> {
    let files = fs::read_dir(staging)?
        .flatten()
        .map(|file| file.file_name().to_string_lossy().into_owned());
    fs::write(staging.join(".files"), files.collect::<Vec<_>>().join("\n"))?;
    if entry.exists() && !is_whole(entry) {
        fs::remove_dir_all(entry).ok();
    }
    // Another run may have finished the same build first.
    fs::rename(staging, entry).or_else(|error| if is_whole(entry) { Ok(()) } else { Err(error) })
}

/// Keeps an input that the user may want again, and gives its path.
pub fn keep(name: &str, content: &[u8]) -> Result<PathBuf> {
    let key = key([name.as_bytes(), content]);
    Ok(entry(&key[..12], |folder| fs::write(folder.join(name), content).map_err(unwritable))?
        .join(name))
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
