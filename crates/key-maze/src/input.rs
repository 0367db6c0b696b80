//! The problem's text format.

use grid_core::{Alphabet, COLS, InputError, ROWS, Reader, Rows};

use crate::Map;
use crate::keys::Keys;
use crate::square::{DOCUMENT, FLOOR, WALL};
use crate::tiles::{self, Tile};

const CELLS: Alphabet = Alphabet {
    contains: |byte| byte.is_ascii_alphabetic() || matches!(byte, WALL | FLOOR | DOCUMENT),
    description: "*, ., $ or a letter",
};

/// Hands each case to `take` as it is read, so that only one is held at a time.
pub(crate) fn read(
    input: &[u8],
    mut take: impl FnMut(Rows<'_>, Vec<Tile>, Keys),
) -> Result<(), InputError> {
    let mut reader = Reader::new(input)?;
    let [cases] = reader.header([("the number of cases", 0..=usize::MAX)])?;
    for case in 1..=cases {
        reader.expect_more(format_args!("case {case} is missing: the header says {cases}"))?;
        let [rows, cols] = reader.header([ROWS, COLS])?;
        let tiles = reader.map(rows, cols, CELLS, tiles::scan)?;
        let held = held_keys(&mut reader, case, rows)?;
        take(reader.last_map(), tiles, held);
    }
    reader.finish(format_args!("text follows the last case: the header says {cases}"))
}

/// Reads a map that has no header.
pub(crate) fn read_rows(text: &str) -> Result<Map, InputError> {
    let mut reader = Reader::new(text.as_bytes())?;
    let [rows, cols] = reader.shape()?;
    reader.map(rows, cols, CELLS, Map::scan)
}

fn held_keys(reader: &mut Reader<'_>, case: usize, rows: usize) -> Result<Keys, InputError> {
    let (mut held, mut is_none) = (Keys::default(), false);
    reader.line(format_args!("the key line of case {case}"), |symbol| {
        match (symbol, held.with(symbol)) {
            (_, Some(more)) if !is_none => held = more,
            ('0', _) if !is_none && held == Keys::default() => is_none = true,
            _ => {
                return Err(format!(
                    "expected the key line of case {case} (a to z, or a lone 0) after row {rows}"
                ));
            }
        }
        Ok(())
    })?;
    Ok(held)
}
