//! A map's rows as text, for each solver's `Display` and `Debug`.

use std::fmt;

use crate::Cell;

/// `Debug` shows at most this many rows and columns.
const SHOWN: (usize, usize) = (20, 60);

fn row_text(row: usize, cols: usize, symbol: impl Fn(Cell) -> u8) -> String {
    (0..cols).map(|col| char::from(symbol(Cell::new(row, col)))).collect()
}

/// Writes each cell's ASCII `symbol`, with a line feed after each row.
pub fn write_rows(
    f: &mut fmt::Formatter<'_>,
    rows: usize,
    cols: usize,
    symbol: impl Fn(Cell) -> u8,
) -> fmt::Result {
    (0..rows).try_for_each(|row| writeln!(f, "{}", row_text(row, cols, &symbol)))
}

/// Writes `Map { rows: 2, cols: 3, cells: ["010", "000"] }`. Of a large map it shows the top left
/// corner, with `…` for the rest.
pub fn debug_rows(
    f: &mut fmt::Formatter<'_>,
    rows: usize,
    cols: usize,
    symbol: impl Fn(Cell) -> u8,
) -> fmt::Result {
    let rest = if cols > SHOWN.1 { "…" } else { "" };
    let shown = (0..rows.min(SHOWN.0)).map(|row| row_text(row, cols.min(SHOWN.1), &symbol) + rest);
    let cells: Vec<_> = shown.chain((rows > SHOWN.0).then(|| "…".into())).collect();
    f.debug_struct("Map").field("rows", &rows).field("cols", &cols).field("cells", &cells).finish()
}
