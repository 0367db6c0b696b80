//! Map parsing, bit planes and breadth-first search for the gridjudge solvers.

mod bfs;
mod bitset;
mod cell;
mod grid;
mod input;

pub use bfs::Bfs;
pub use bitset::BitSet;
pub use cell::{Cell, Heading};
pub use grid::Grid;
pub use input::{Alphabet, Field, InputError, MAX_SIDE, Reader, Rows, read_input};
