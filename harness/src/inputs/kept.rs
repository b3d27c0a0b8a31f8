//! The inputs that every judging generates, kept in the cache with their answers.

use std::collections::BTreeMap;
use std::fs;
use std::sync::Mutex;

use crate::build::cache;
use crate::text::Text;

const FILE: &str = "inputs.json";
/// Of an input and its answer together.
const LARGEST: usize = 32 << 10;
const MOST: usize = 300;

/// By number: an input, and what the reference printed for it.
type Pairs = BTreeMap<usize, (String, String)>;

/// Saves itself when it is dropped.
pub struct Kept {
    key: String,
    pairs: Mutex<Pairs>,
    count_on_file: usize,
}

impl Kept {
    /// `makers` is the identity of the generators and the reference.
    pub fn load(makers: &str) -> Self {
        let key = cache::key([FILE.as_bytes(), makers.as_bytes()]);
        let saved = cache::find(&key).and_then(|entry| fs::read(entry.join(FILE)).ok());
        let pairs: Pairs =
            saved.and_then(|it| serde_json::from_slice(&it).ok()).unwrap_or_default();
        Self { key, count_on_file: pairs.len(), pairs: pairs.into() }
    }

    pub fn get(&self, number: usize) -> Option<(Vec<u8>, Text)> {
        let (input, answer) = self.pairs.lock().unwrap().get(&number)?.clone();
        Some((input.into(), Text::clean(answer.into())))
    }

    pub fn add(&self, number: usize, input: &[u8], answer: &Text) {
        let printed = answer.saved.as_ref().unwrap_or(&answer.bytes);
        if number < MOST && input.len() + printed.len() <= LARGEST {
            let text = |bytes: &[u8]| String::from_utf8(bytes.into()).ok();
            self.pairs
                .lock()
                .unwrap()
                .extend(text(input).zip(text(printed)).map(|it| (number, it)));
        }
    }
}

impl Drop for Kept {
    fn drop(&mut self) {
        let Ok(pairs) = self.pairs.get_mut() else { return };
        if pairs.len() > self.count_on_file {
            let json = serde_json::to_vec(pairs).expect("it is plain data");
            cache::remove(&self.key);
            cache::entry(&self.key, |folder| {
                fs::write(folder.join(FILE), json).map_err(cache::unwritable)
            })
            .ok();
        }
    }
}
