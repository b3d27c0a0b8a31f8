//! GCC's precompiled headers. One takes seconds to make and saves most of every later build.

use std::collections::BTreeSet;
use std::fs;
use std::sync::Mutex;

use super::cache::{self, Entry};
use super::compile::Order;
use super::compiler::Compiler;
use super::{BuildError, headers};
use crate::finding::Fault;
use crate::process::PLATFORM;

/// GCC takes `NAME.gch` in place of `NAME` if it suits the build, and else reads the text.
const HEADER: &str = "preamble.hpp";

pub fn flags(header: &Entry) -> Vec<String> {
    vec!["-include".into(), header.join(HEADER).to_string_lossy().into()]
}

/// The beginning of the order's source, compiled with the order's own flags.
pub fn header_for(order: &Order) -> Option<Entry> {
    let preamble = headers::preamble(&String::from_utf8_lossy(order.code), order.testlib.is_some());
    if order.compiler() != Compiler::Gcc || preamble.is_empty() {
        return None;
    }
    // The checked build's header comes before the source, so it must come before this too.
    let first = order.extras.header.map(|(name, _)| format!("#include \"{name}\"\n"));
    let code = first.unwrap_or_default() + &preamble;
    let mut language = order.language.clone();
    language.source = Some(HEADER.into());
    language.flags.push("-c".into());
    let link = std::mem::take(&mut language.link).remove(PLATFORM).unwrap_or_default();
    language.flags.extend(link.into_iter().filter(|word| word.starts_with("-D")));
    let order = Order { language: &language, code: code.as_bytes(), ..*order };

    let key = order.key();
    cache::find(&key).or_else(|| was_wanted_before(&key).then(|| make(&order, &key))?)
}

/// A header does not pay for itself in one run, so the first run to want one only leaves a mark.
fn was_wanted_before(key: &str) -> bool {
    static MARKED_NOW: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let mark = cache::key([b"wanted", key.as_bytes()]);
    let leave_mark = |_: &_| {
        MARKED_NOW.lock().unwrap().insert(key.into());
        Ok::<_, Fault>(())
    };
    cache::entry(&mark, leave_mark).is_ok() && !MARKED_NOW.lock().unwrap().contains(key)
}

fn make(order: &Order, key: &str) -> Option<Entry> {
    let entry = cache::dependent_entry(key, |folder| {
        order.lay_out(folder)?;
        // If it fails, the entry has only the text, and no later build loses time by trying again.
        let dependencies = match order.compile(folder, None) {
            Err(BuildError::Source(_)) => return Ok(Vec::new()),
            other => other?,
        };
        let output = folder.join(format!("Main{}", std::env::consts::EXE_SUFFIX));
        fs::rename(output, folder.join(format!("{HEADER}.gch"))).map_err(cache::unwritable)?;
        Ok::<_, BuildError>(dependencies)
    });
    entry.ok()
}
