//! The lengths from one start on a ragged map, with no break.
//!
//! Where nearly every cell is at a bend or a fork, a flood moves a cell or two at a time, and every
//! dead end must be searched too. There it is faster to take one cell at a time, with no branch
//! to mispredict.

use grid_core::tile::SIDE;
use grid_core::{Cell, Cpu, on_cpu};

use crate::{Error, Map};

/// A map is ragged if its walls have a corner for every so many open cells.
const CELLS_PER_CORNER: usize = 4;

/// No length is shorter than a wall's, so no search improves on it.
const WALL: u32 = 0;
const UNREACHED: u32 = u32::MAX;

/// The top left cell of each square of 2 × 2 cells within a tile.
pub(crate) const SQUARES: u64 = 0x007f_7f7f_7f7f_7f7f;

pub(crate) fn is_ragged(map: &Map) -> bool {
    let (mut cells, mut corners) = (0, 0);
    on_cpu!(Cpu::detect(), {
        for &open in &map.open {
            // A square holds a corner if an odd number of its cells are open.
            let pairs = open ^ (open >> 1);
            corners += ((pairs ^ (pairs >> SIDE)) & SQUARES).count_ones() as usize;
            cells += open.count_ones() as usize;
        }
    });
    corners * CELLS_PER_CORNER > cells
}

/// A length for each cell, row by row, inside a border of walls.
#[derive(Clone)]
pub(crate) struct RowField {
    width: usize,
    lengths: Vec<u32>,
}

impl RowField {
    pub(crate) fn new(map: &Map, start: Cell) -> Result<Self, Error> {
        let width = map.cols().next_multiple_of(SIDE) + 1;
        let mut field = Self { width, lengths: filled((map.rows() + 2) * width, WALL)? };
        on_cpu!(Cpu::detect(), field.mark_open_cells(map));

        let open_cells: usize = map.open.iter().map(|open| open.count_ones() as usize).sum();
        let mut queue = filled(open_cells + 1, 0)?;
        let (first, lengths) = (field.index(start), &mut field.lengths[..]);
        (queue[0], lengths[first]) = (first as u32, 1);
        let (mut front, mut back) = (0, 1);
        while front < back {
            let at = queue[front] as usize;
            let onward = lengths[at] + 1;
            front += 1;
            // All four are read before any is written, so that no read waits for a write.
            let around = [at + 1, at + width, at - 1, at - width].map(|next| (next, lengths[next]));
            for (next, length) in around {
                lengths[next] = length.min(onward);
                // The cell is always written to the queue, and only counts if it is new.
                queue[back] = next as u32;
                back += usize::from(length == UNREACHED);
            }
        }
        Ok(field)
    }

    #[inline(always)]
    fn mark_open_cells(&mut self, map: &Map) {
        for row in 0..map.rows() {
            let first = Cell::new(row, 0);
            let (at, tiles) = (self.index(first), &map.open[map.tiling.locate(first).0..]);
            let parts = self.lengths[at..][..self.width].as_chunks_mut::<SIDE>().0;
            for (lengths, open) in parts.iter_mut().zip(tiles) {
                let open = (open >> ((row % SIDE) * SIDE)) as u32;
                *lengths = std::array::from_fn(|col| ((open >> col) & 1) * UNREACHED);
            }
        }
    }

    /// The fewest cells to `cell`, which must be on the map.
    #[inline]
    pub(crate) fn get(&self, cell: Cell) -> Option<usize> {
        let length = self.lengths[self.index(cell)];
        (length != WALL && length != UNREACHED).then_some(length as usize)
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.width + cell.col
    }
}

pub(crate) fn filled<T: Clone>(length: usize, value: T) -> Result<Vec<T>, Error> {
    let mut values = Vec::new();
    values.try_reserve_exact(length).map_err(|_| Error::OutOfMemory)?;
    values.resize(length, value);
    Ok(values)
}
