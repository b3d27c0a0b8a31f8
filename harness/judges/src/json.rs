//! The one call that writes JSON.

use std::io::{self, Write};

use serde::Serialize;

pub(crate) fn text(value: &impl Serialize) -> String {
    let mut buffer = Buffer(Vec::new());
    serde_json::to_writer(&mut buffer, value).expect("a judge's data has only text keys");
    String::from_utf8(buffer.0).expect("JSON is UTF-8")
}

/// A bare `Vec` would be inlined at every comma and bracket, and slow down a judge's first build.
struct Buffer(Vec<u8>);

impl Write for Buffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    #[inline(never)]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
