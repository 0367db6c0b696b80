//! The size of a map.

use std::fmt;
use std::str::FromStr;

use grid_core::Grid;

/// The size of a map. It is read and printed as `ROWSxCOLS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
}

impl Size {
    /// `rows` by `cols`.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// The number of cells.
    pub const fn cells(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    pub(crate) fn of<T>(map: &Grid<T>) -> Self {
        Self::new(map.rows(), map.cols())
    }

    pub(crate) const fn square(side: usize) -> Self {
        Self::new(side, side)
    }

    pub(crate) const fn transposed(self) -> Self {
        Self::new(self.cols, self.rows)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

impl FromStr for Size {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, ParseSizeError> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).ok_or(ParseSizeError)?;
        let side = |side: &str| side.trim().parse().map_err(|_| ParseSizeError);
        Ok(Self::new(side(rows)?, side(cols)?))
    }
}

/// A text is not a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a size is ROWSxCOLS, such as 20x30")]
#[non_exhaustive]
pub struct ParseSizeError;
