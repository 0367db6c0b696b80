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
        cells.extend(self.moves.iter().rev().map(move |&heading| {
            cell = cell.moved(heading);
            cell
        }));
        Ok(cells)
    }
}
