#![doc = include_str!("../README.md")]

mod bfs;
mod bitset;
mod cell;
mod cell_search;
pub mod detour;
mod grid;
mod input;
mod kernel;
mod levels;
mod memory;
mod path;
mod print;
mod shape;
#[doc(hidden)]
pub mod tile;
mod tiling;

pub use bfs::Bfs;
pub use bitset::BitSet;
pub use cell::{Cell, Heading};
#[doc(hidden)]
pub use cell_search::{CellRules, Exits, exits_below};
pub use grid::Grid;
pub use input::{Alphabet, COLS, Field, InputError, ROWS, Reader, Rows, decode, read_input};
#[doc(hidden)]
pub use kernel::{Cpu, SIDE_PAIRS};
pub use levels::search_levels;
#[doc(hidden)]
pub use print::{debug_rows, write_rows};
pub use shape::{MAX_SIDE, ShapeError, shape_of};
pub use tiling::Tiling;
