//! The problem's text format.

use grid_core::{Alphabet, COLS, Cell, InputError, ROWS, Reader, Rows};

use crate::{Error, Map};

pub(crate) const CELLS: Alphabet =
    Alphabet { contains: |byte| matches!(byte, b'0' | b'1'), description: "0 or 1" };

/// Reads an input of 2206 through `scan`. If all of it is right, `take` gets the rows where they lie.
pub(crate) fn read<T, U>(
    input: &[u8],
    scan: impl Fn(Rows<'_>) -> Option<T>,
    take: impl FnOnce(Rows<'_>, T) -> U,
) -> Result<U, InputError> {
    let mut reader = Reader::new(input)?;
    let [rows, cols] = reader.header([ROWS, COLS])?;
    let scanned = read_rows(&mut reader, rows, cols, scan)?;
    Ok(take(reader.last_map(), scanned))
}

fn read_with_breaks(input: &[u8]) -> Result<(Map, usize), InputError> {
    let mut reader = Reader::new(input)?;
    let [rows, cols, breaks] = reader.header([ROWS, COLS, ("K", 1..=10)])?;
    Ok((read_rows(&mut reader, rows, cols, Map::scan)?, breaks))
}

impl Map {
    /// Reads an input of Baekjoon 14442, whose header `N M K` also gives the breaks.
    ///
    /// # Errors
    /// Those of [`Map::parse`], or if K is not 1 to 10.
    pub fn parse_with_breaks(input: &[u8]) -> Result<(Self, usize), Error> {
        read_with_breaks(input).map_err(Error::Input)
    }
}

fn read_rows<T>(
    reader: &mut Reader<'_>,
    rows: usize,
    cols: usize,
    scan: impl Fn(Rows<'_>) -> Option<T>,
) -> Result<T, InputError> {
    let map = reader.map(rows, cols, CELLS, scan)?;
    for (name, end) in [("first", Cell::new(0, 0)), ("last", Cell::new(rows - 1, cols - 1))] {
        if reader.last_map().symbol(end) != b'0' {
            return Err(reader.cell_error(end, format!("the {name} cell is a wall, but must be 0")));
        }
    }
    reader.expect_end(format_args!("row {} is one too many: the header says {rows}", rows + 1))?;
    Ok(map)
}
