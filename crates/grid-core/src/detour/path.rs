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
        cells.push(self.start);
        // With row and column in one word, and a batch at a time, a move is a single addition.
        const ROW: u64 = 1 << 32;
        const STEPS: [u64; 4] = [1, ROW, 1u64.wrapping_neg(), ROW.wrapping_neg()];
        let mut at = self.start.row as u64 * ROW + self.start.col as u64;
        let mut batch = [self.start; 64];
        for moves in self.moves.rchunks(batch.len()) {
            for (cell, &heading) in batch.iter_mut().zip(moves.iter().rev()) {
                at = at.wrapping_add(STEPS[heading as usize]);
                *cell = Cell::new((at / ROW) as usize, (at % ROW) as usize);
            }
            cells.extend_from_slice(&batch[..moves.len()]);
        }
        Ok(cells)
    }
}
