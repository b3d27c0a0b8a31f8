//! What the harness keeps for a user, whatever folder they work in.

use std::env;
use std::path::PathBuf;

use toml::{Table, Value};

use super::{absolute, table_at};
use crate::finding::Result;
use crate::finding::fault::CatalogFault;
use crate::store::{self, Existing};

const ARCHIVE_KEY: &str = "archive";

pub fn folder() -> Result<PathBuf> {
    let chosen =
        env::var_os("HARNESS_CONFIG_DIR").filter(|path| !path.is_empty()).map(PathBuf::from);
    let folder = chosen.or_else(|| Some(dirs::config_dir()?.join("offline-judge-harness")));
    absolute(&folder.ok_or(CatalogFault::NoConfigFolder)?)
}

/// Where a user's own cases go when there is no workspace.
pub fn testdata() -> Option<PathBuf> {
    Some(folder().ok()?.join("testdata"))
}

fn file() -> Result<PathBuf> {
    Ok(folder()?.join("config.toml"))
}

fn read() -> Result<Table> {
    file().ok().filter(|file| file.exists()).map_or(Ok(Table::new()), |file| table_at(&file, &[]))
}

pub fn archive() -> Result<Option<PathBuf>> {
    Ok(read()?.get(ARCHIVE_KEY).and_then(Value::as_str).map(PathBuf::from))
}

pub fn set_archive(folder: Option<PathBuf>) -> Result<()> {
    let mut table = read()?;
    table.remove(ARCHIVE_KEY);
    table.extend(
        folder.map(|folder| (ARCHIVE_KEY.into(), folder.to_string_lossy().as_ref().into())),
    );
    store::write(&[(file()?, table.to_string().as_bytes())], Existing::Replace)
}
