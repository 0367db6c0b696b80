//! A map's rows, seen in place in the input.

use crate::{Cell, Grid, Tiling};

/// Rows of one byte a cell, a fixed number of bytes apart.
#[derive(Clone, Copy, Debug)]
pub struct Rows<'a> {
    /// Runs on past the last row, so that vector loads rarely need a copy.
    pub(crate) bytes: &'a [u8],
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) stride: usize,
}

impl<'a> Rows<'a> {
    /// The rows of a solver's own copy of a map. They must all be in `bytes`.
    #[doc(hidden)]
    #[inline]
    pub fn new(bytes: &'a [u8], tiling: Tiling, stride: usize) -> Self {
        Self { bytes, rows: tiling.rows(), cols: tiling.cols(), stride }
    }

    /// The start of `text` as rows, if each has the same line end in the right place. At the
    /// end of the text, the last row may have none.
    pub(super) fn in_place(text: &'a [u8], rows: usize, cols: usize) -> Option<Self> {
        let is_crlf = *text.get(cols)? == b'\r';
        let stride = cols + 1 + usize::from(is_crlf);
        let ends_well =
            |line: &[u8]| line[stride - 1] == b'\n' && (!is_crlf || line[cols] == b'\r');
        let size = rows.checked_mul(stride)?;
        let is_cut = text.len() + (stride - cols) == size;
        let mut lines = if is_cut { text } else { text.get(..size)? }.chunks_exact(stride);
        lines.all(ends_well).then_some(Self { bytes: text, rows, cols, stride })
    }

    /// The number of rows, and the number of columns.
    #[inline]
    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    /// All the rows with the gaps between them, and how many bytes apart they start.
    #[inline]
    pub fn strided(&self) -> (&'a [u8], usize) {
        (&self.bytes[..self.bytes.len().min(self.rows * self.stride)], self.stride)
    }

    /// How the map is cut into tiles.
    #[doc(hidden)]
    #[inline]
    pub fn tiling(&self) -> Tiling {
        Tiling::new(self.rows, self.cols)
    }

    /// The character of `cell`, which must be on the map.
    #[doc(hidden)]
    #[inline]
    pub fn symbol(&self, cell: Cell) -> u8 {
        self.bytes[cell.row * self.stride + cell.col]
    }

    /// In a map of `0` and `1`, the zeros of the tile with this top left cell. The bits of cells
    /// that are off the map mean nothing.
    #[doc(hidden)]
    #[inline(always)]
    pub fn zeros(&self, corner: Cell) -> u64 {
        let rest = &self.bytes[corner.row * self.stride + corner.col..];
        crate::kernel::zeros_of_tile(rest, self.stride)
    }

    /// The cells of one row.
    #[inline]
    pub fn row(&self, row: usize) -> &'a [u8] {
        &self.bytes[row * self.stride..][..self.cols]
    }
}

impl<'a> From<&'a Grid<u8>> for Rows<'a> {
    fn from(grid: &'a Grid<u8>) -> Self {
        Self { bytes: grid.values(), rows: grid.rows(), cols: grid.cols(), stride: grid.cols() }
    }
}

impl From<Rows<'_>> for Grid<u8> {
    fn from(text: Rows<'_>) -> Self {
        let mut values = Vec::with_capacity(text.rows * text.cols);
        for row in 0..text.rows {
            values.extend_from_slice(text.row(row));
        }
        Self::from_values(text.rows, text.cols, values)
    }
}
