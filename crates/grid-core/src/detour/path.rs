//! A route as its moves, before it is spelled out cell by cell.

use super::memory::{self, Result};
use crate::{Cell, Heading};

/// A route that a search has found.
pub struct Path {
    pub(super) start: Cell,
    /// The last move first.
    pub(super) moves: Vec<Heading>,
}

impl Path {
    /// Its cells, both ends included.
    pub fn cells(&self) -> Result<Vec<Cell>> {
        let mut cells = memory::with_capacity(self.moves.len() + 1)?;
        let mut cell = self.start;
        cells.push(cell);
        // A batch at a time, the cell stays in a register and no move checks for room.
        let mut batch = [cell; 32];
        for moves in self.moves.rchunks(batch.len()) {
            for (place, &heading) in batch.iter_mut().zip(moves.iter().rev()) {
                cell = cell.moved(heading);
                *place = cell;
            }
            cells.extend_from_slice(&batch[..moves.len()]);
        }
        Ok(cells)
    }
}
