//! A route as straight legs, before it is spelled out cell by cell.

use super::log::Leg;
use super::memory::{self, Result};
use crate::Cell;
use crate::tile::SIDE;

/// A route that a search has found.
pub struct Path {
    pub(super) start: Cell,
    /// The last leg first.
    pub(super) legs: Vec<Leg>,
}

impl Path {
    /// Its moves: one less than its cells.
    pub fn moves(&self) -> usize {
        self.legs.iter().map(|leg| usize::from(leg.moves)).sum()
    }

    /// Its cells, both ends included. Each junction after the first
    /// cell is shown to `notice` as it is passed, and so are some other cells.
    #[inline]
    pub fn cells(&self, mut notice: impl FnMut(Cell)) -> Result<Vec<Cell>> {
        let mut cells = memory::with_capacity(self.moves() + 1 + SIDE)?;
        let mut cell = self.start;
        cells.push(cell);
        for &Leg { heading, moves } in self.legs.iter().rev() {
            let mut next = cell.moved(heading);
            if moves == 1 {
                cells.push(next);
            } else {
                // Writing the longest leg and cutting it short needs no branch.
                let length = cells.len() + usize::from(moves);
                let mut ahead = cell;
                cells.extend((0..SIDE).map(|_| {
                    ahead = ahead.moved(heading);
                    ahead
                }));
                cells.truncate(length);
                let (step, moves) = (Cell::new(0, 0).moved(heading), usize::from(moves));
                let along = |at: usize, step: usize| at.wrapping_add(step.wrapping_mul(moves));
                next = Cell::new(along(cell.row, step.row), along(cell.col, step.col));
            }
            if moves != 0 {
                notice(next);
            }
            cell = next;
        }
        Ok(cells)
    }
}
