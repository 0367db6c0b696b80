//! A map as its bare rows of text.

use std::fmt;
use std::str::FromStr;

use grid_core::{Cell, InputError, Reader, debug_rows, write_rows};

use crate::input::CELLS;
use crate::{Error, Map};

impl Map {
    fn symbol(&self, cell: Cell) -> u8 {
        if self.is_open(cell) { b'0' } else { b'1' }
    }
}

/// The rows in `0` (open) and `1` (wall), with a line feed after each.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, self.rows(), self.cols(), |cell| self.symbol(cell))
    }
}

/// The size and the rows, cut short for a large map.
impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_rows(f, self.rows(), self.cols(), |cell| self.symbol(cell))
    }
}

/// Reads rows of `0` (open) and `1` (wall), with no header. Blanks and empty lines are
/// skipped, any cell may be a wall, and an error has the line and the column.
impl FromStr for Map {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read_rows(text).map_err(Error::Input)
    }
}

fn read_rows(text: &str) -> Result<Map, InputError> {
    let mut reader = Reader::new(text.as_bytes())?;
    let [rows, cols] = reader.shape()?;
    reader.map(rows, cols, CELLS, Map::scan)
}
