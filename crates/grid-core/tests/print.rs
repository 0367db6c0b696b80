//! Rows as `Display` and `Debug` write them.

use std::fmt::from_fn;

use grid_core::{Cell, debug_rows, write_rows};

fn digit(cell: Cell) -> u8 {
    b'0' + ((cell.row + cell.col) % 10) as u8
}

#[test]
fn a_small_map_is_shown_whole() {
    assert_eq!(from_fn(|f| write_rows(f, 2, 3, digit)).to_string(), "012\n123\n");
    let debug = from_fn(|f| debug_rows(f, 2, 3, digit)).to_string();
    assert_eq!(debug, r#"Map { rows: 2, cols: 3, cells: ["012", "123"] }"#);
}

#[test]
fn a_large_map_is_cut_short() {
    let debug = from_fn(|f| debug_rows(f, 10_000, 10_000, digit)).to_string();
    assert!(debug.len() < 1500 && debug.ends_with(r#"5678…", "…"] }"#), "{debug}");
}
