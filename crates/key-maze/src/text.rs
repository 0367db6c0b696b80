//! A map as its rows alone: `Display`, `FromStr` and `Debug`.

use std::fmt;
use std::str::FromStr;

use grid_core::{debug_rows, write_rows};

use crate::{Error, Map, input};

/// The rows in the problem's characters, with a line feed after each.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, self.rows(), self.cols(), |cell| self.symbol(cell))
    }
}

/// The size and the rows; of a large map, only the top left corner.
impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_rows(f, self.rows(), self.cols(), |cell| self.symbol(cell))
    }
}

/// Reads what `Display` writes: the rows, with no header and no line of keys. Like
/// [`Map::parse`], it takes pasted text, and its errors have the line and column.
impl FromStr for Map {
    type Err = Error;

    fn from_str(rows: &str) -> Result<Self, Error> {
        input::read_rows(rows).map_err(Error::Input)
    }
}
