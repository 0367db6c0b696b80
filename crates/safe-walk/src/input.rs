//! The problem's text format.

use grid_core::{Alphabet, COLS, Field, InputError, ROWS, Reader, Rows};

use crate::Error;

const CELLS: Alphabet = Alphabet {
    contains: |byte| matches!(byte, b'0'..=b'9' | b'X' | b'S' | b'H'),
    description: "a digit, X, S or H",
};

const HEADER: [Field; 3] = [ROWS, COLS, ("the limit K", 0..=usize::MAX)];

/// Reads the rows through `scan`. If the whole input is right, `take` gets
/// the rows where they lie, what `scan` gave, and the limit.
pub(crate) fn read<T, U>(
    input: &[u8],
    scan: impl Fn(Rows<'_>) -> Result<T, Error>,
    take: impl FnOnce(Rows<'_>, T, usize) -> U,
) -> Result<U, InputError> {
    let mut reader = Reader::new(input)?;
    let [rows, cols, limit] = reader.header(HEADER)?;
    let scanned = read_map(&mut reader, rows, cols, scan)?;
    reader.expect_end(format_args!("row {} is one too many: the header says {rows}", rows + 1))?;
    Ok(take(reader.last_map(), scanned, limit))
}

/// Whether the first line is `N M K`, and the rest has that size.
pub(crate) fn has_header(input: &[u8]) -> bool {
    let Ok(mut reader) = Reader::new(input) else { return false };
    reader.header(HEADER).is_ok_and(|[rows, cols, _]| reader.shape() == Ok([rows, cols]))
}

pub(crate) fn read_map<T>(
    reader: &mut Reader,
    rows: usize,
    cols: usize,
    scan: impl Fn(Rows<'_>) -> Result<T, Error>,
) -> Result<T, InputError> {
    let map = reader.map(rows, cols, CELLS, |text| match scan(text) {
        Err(Error::Hazard(_)) => None,
        map => Some(map),
    })?;
    map.map_err(|error| match error {
        Error::SecondSchool(cell) => reader.cell_error(cell, "the map has a second school (S)"),
        Error::SecondHome(cell) => reader.cell_error(cell, "the map has a second home (H)"),
        missing => reader.map_error(missing),
    })
}
