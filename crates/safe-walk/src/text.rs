//! A map as its bare rows of text.

use std::fmt;
use std::str::FromStr;

use grid_core::{InputError, Reader, debug_rows, write_rows};

use crate::input::{has_header, read_map};
use crate::{Error, Map};

/// The rows in digits, `X` (wall), `S` (school) and `H` (home), with a line feed after each.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, self.rows(), self.cols(), |cell| self.text().0.symbol(cell))
    }
}

/// The size and the rows, cut short for a large map.
impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_rows(f, self.rows(), self.cols(), |cell| self.text().0.symbol(cell))
    }
}

/// Reads rows of digits, `X` (wall), one `S` (school) and one `H` (home), with no header.
/// Blanks and empty lines are skipped, and an error has the line and the column.
///
/// A first line `N M K` whose N and M are the size of the rest is refused: it is the problem's
/// header, which [`Map::parse`] reads. If such a line is meant as a row, leave out its blanks.
impl FromStr for Map {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read_rows(text).map_err(Error::Input)
    }
}

fn read_rows(text: &str) -> Result<Map, InputError> {
    if has_header(text.as_bytes()) {
        // Digits are cells, so it could pass for a row. This fails where the line starts.
        Reader::new(text.as_bytes())?.finish("this is the problem's header; use `Map::parse`")?;
    }
    let mut reader = Reader::new(text.as_bytes())?;
    let [rows, cols] = reader.shape()?;
    read_map(&mut reader, rows, cols, Map::scan)
}
