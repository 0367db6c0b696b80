//! The shapes that a map built in code may have.

use std::fmt;

use crate::{Cell, Grid};

/// The most rows, and the most columns, that a solver accepts.
pub const MAX_SIDE: usize = 10_000;

/// Why some cells do not make a map.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ShapeError {
    /// A side is 0, or more than 10,000.
    Size {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
    /// A row is not as long as the first.
    Ragged {
        /// The row, counted from 0.
        row: usize,
        /// Its length.
        cells: usize,
        /// The length of the first row.
        cols: usize,
    },
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size { rows, cols } => {
                write!(f, "the map is {rows} × {cols}, but each side must be 1 to {MAX_SIDE}")
            }
            Self::Ragged { row, cells, cols } => {
                write!(f, "the length of row {row} is {cells}, but that of row 0 is {cols}")
            }
        }
    }
}

impl std::error::Error for ShapeError {}

/// The rows and columns of `rows`, if they make a rectangle.
pub fn shape_of<T>(rows: &[impl AsRef<[T]>]) -> Result<(usize, usize), ShapeError> {
    let lengths = || rows.iter().map(|row| row.as_ref().len());
    let cols = lengths().next().unwrap_or(0);
    match lengths().enumerate().find(|&(_, cells)| cells != cols) {
        Some((row, cells)) => Err(ShapeError::Ragged { row, cells, cols }),
        None => Ok((rows.len(), cols)),
    }
}

impl<T> Grid<T> {
    /// Like [`from_fn`](Self::from_fn), for a size that a solver accepts.
    pub fn try_from_fn(
        rows: usize,
        cols: usize,
        value: impl FnMut(Cell) -> T,
    ) -> Result<Self, ShapeError> {
        if [rows, cols].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            Ok(Self::from_fn(rows, cols, value))
        } else {
            Err(ShapeError::Size { rows, cols })
        }
    }
}
