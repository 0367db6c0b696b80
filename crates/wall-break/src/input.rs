//! The problem's text format.

use grid_core::{Alphabet, COLS, Cell, InputError, ROWS, Reader};

use crate::Map;

const CELLS: Alphabet =
    Alphabet { contains: |byte| matches!(byte, b'0' | b'1'), description: "0 or 1" };

pub(crate) fn read(input: &[u8]) -> Result<Map, InputError> {
    let mut reader = Reader::new(input)?;
    let [rows, cols] = reader.header([ROWS, COLS])?;
    let map = reader.map(rows, cols, CELLS, Map::scan)?;
    for (name, end) in [("first", Cell::new(0, 0)), ("last", Cell::new(rows - 1, cols - 1))] {
        if !map.is_open(end) {
            return Err(reader.cell_error(end, format!("the {name} cell is a wall, but must be 0")));
        }
    }
    reader.finish(format_args!("row {} is one too many: the header says {rows}", rows + 1))?;
    Ok(map)
}
