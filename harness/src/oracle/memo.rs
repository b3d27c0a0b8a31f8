//! What one helper has printed for the questions that every judging asks, kept in the cache.

use std::collections::BTreeMap;
use std::fs;
use std::sync::{Mutex, MutexGuard, OnceLock};

use crate::build::cache;

const FILE: &str = "printed";
/// Outputs up to this size share one file, and a larger one is an entry of its own.
const SMALL: usize = 8 << 10;
const MOST_SMALL: usize = 5000;

/// By question: what was printed, or nothing where the helper failed.
type Replies = BTreeMap<String, Option<String>>;

/// Saves itself when it is dropped.
pub struct Memo {
    /// The helper's identity.
    key: String,
    small: OnceLock<Mutex<Replies>>,
    has_grown: OnceLock<()>,
}

impl Memo {
    pub fn new(identity: &str) -> Self {
        let key = cache::key([FILE, identity].map(str::as_bytes));
        Self { key, small: OnceLock::new(), has_grown: OnceLock::new() }
    }

    pub fn question<'a>(&'a self, parts: impl IntoIterator<Item = &'a [u8]>) -> String {
        cache::key([self.key.as_bytes()].into_iter().chain(parts))
    }

    pub fn get(&self, question: &str) -> Option<Option<Vec<u8>>> {
        let small = self.small().get(question).map(|reply| reply.clone().map(String::into_bytes));
        small.or_else(|| read(question).map(Some))
    }

    pub fn add(&self, question: String, printed: Option<&[u8]>) {
        match printed.map(|bytes| (bytes, std::str::from_utf8(bytes))) {
            Some((bytes, text)) if bytes.len() > SMALL || text.is_err() => write(&question, bytes),
            _ if self.small().len() >= MOST_SMALL => {}
            small => {
                self.small()
                    .insert(question, small.and_then(|(_, text)| text.ok()).map(Into::into));
                self.has_grown.set(()).ok();
            }
        }
    }

    fn small(&self) -> MutexGuard<'_, Replies> {
        let load = || read(&self.key).and_then(|json| serde_json::from_slice(&json).ok());
        self.small.get_or_init(|| Mutex::new(load().unwrap_or_default())).lock().unwrap()
    }
}

impl Drop for Memo {
    fn drop(&mut self) {
        if self.has_grown.get().is_some() {
            cache::remove(&self.key);
            write(&self.key, &serde_json::to_vec(&*self.small()).expect("it is plain data"));
        }
    }
}

fn read(key: &str) -> Option<Vec<u8>> {
    fs::read(cache::find(key)?.join(FILE)).ok()
}

/// What cannot be kept is asked for again.
fn write(key: &str, content: &[u8]) {
    cache::entry(key, |folder| fs::write(folder.join(FILE), content).map_err(cache::unwritable))
        .ok();
}
