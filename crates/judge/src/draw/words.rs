//! The words beside a map.

use grid_core::Cell;
use unicode_width::UnicodeWidthStr;

use crate::model::Lang;

/// Where a cell is, counted from 1 as the problems do.
pub(crate) fn place(cell: Cell, lang: Lang) -> String {
    let (row, col) = (cell.row + 1, cell.col + 1);
    lang.pick(format!("row {row}, column {col}"), format!("{row}행 {col}열"))
}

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
