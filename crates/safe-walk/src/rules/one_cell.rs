//! The moves for the search of single cells.
//!
//! A route carries the hazard of the cell before. A cell's word has its own hazard in the high
//! four bits, and in the low four the exits by which a route has left it.

use grid_core::{CellRules, Exits, Rows, Tiling, exits_below};

use crate::scan::hazard;

/// The lowest bit of the hazard.
const HAZARD: u32 = 4;
/// A wall, as a hazard that fits in four bits.
const WALL: u8 = 10;

/// The start's hazard must be within `limit`.
pub(crate) struct OneCell<'a> {
    pub(crate) text: Rows<'a>,
    pub(crate) limit: u8,
}

impl CellRules for OneCell<'_> {
    fn tiling(&self) -> Tiling {
        self.text.tiling()
    }

    #[inline(always)]
    fn fill_row(&self, row: usize, words: &mut [u8]) {
        for (word, &symbol) in words.iter_mut().zip(self.text.row(row)) {
            *word = hazard(symbol).min(WALL) << HAZARD;
        }
    }

    fn cells_per_flood(&self) -> usize {
        8
    }

    fn start(&self) -> u16 {
        0
    }

    #[inline(always)]
    fn visit(&self, word: &mut u32, around: [u32; 4], back: Exits, before: u32) -> (Exits, u32) {
        let here = *word >> HAZARD;
        let least_unsafe = (u32::from(self.limit) + 1 - before - here).min(WALL.into());
        let exits = exits_below(around, least_unsafe << HAZARD) & !(back | *word);
        *word |= exits;
        (exits, here)
    }
}
