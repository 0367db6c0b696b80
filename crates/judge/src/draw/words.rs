//! Wraps the words beside a map.

use unicode_width::UnicodeWidthStr;

/// Breaks `text` at spaces into lines of at most `cols` columns, where its words allow.
pub(super) fn wrap(text: &str, cols: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= cols => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
