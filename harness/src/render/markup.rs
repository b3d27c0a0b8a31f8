//! Makes any text safe to stand in XML or HTML.

use super::escaped_lines;

/// XML has no way to hold most control characters, so they are spelled out first.
pub fn text(raw: &str) -> String {
    escaped_lines(raw).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// For a value in double quotes.
pub fn attribute(raw: &str) -> String {
    text(raw).replace('"', "&quot;").replace('\n', "&#10;")
}
