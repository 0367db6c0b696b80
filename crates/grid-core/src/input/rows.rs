//! A map's rows, seen in place in the input.

use crate::Grid;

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
    /// The start of `text` as rows, if it is long enough and the first line ends in the right place.
    /// At the end of the text, the last row may have no line end.
    pub(super) fn in_place(text: &'a [u8], rows: usize, cols: usize) -> Option<Self> {
        let stride = match text.get(cols..)? {
            [b'\n', ..] => cols + 1,
            [b'\r', b'\n', ..] => cols + 2,
            _ => return None,
        };
        let size = rows.checked_mul(stride)?;
        let is_cut = text.len() + (stride - cols) == size;
        (is_cut || text.len() >= size).then_some(Self { bytes: text, rows, cols, stride })
    }

    /// Whether each row that was found in place has the line end of the first.
    pub(super) fn end_alike(&self) -> bool {
        let ((text, stride), first_end) = (self.strided(), self.bytes[self.cols]);
        text.chunks_exact(stride)
            .all(|line| line[self.cols] == first_end && line[stride - 1] == b'\n')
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
