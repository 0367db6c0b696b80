//! Long searches with several breaks, on a map of corridors one cell wide.
//!
//! There nearly every bend or broken wall starts a new level, so a flood moves only a few cells at
//! a visit. When the detour search finds that it crawls on such a map, it gives up, and
//! the query starts again with a search that takes the same levels one cell at a time.

mod queue;
mod search;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::ops::RangeInclusive;

use grid_core::tile::SIDE;
use grid_core::{Cpu, on_cpu};
pub(crate) use search::CellSearch;

use crate::Map;
use crate::ragged::SQUARES;

/// With fewer, floods are about as fast. With more, a cell's headings would not fit in a `u32`.
const BREAKS: RangeInclusive<usize> = 3..=14;
/// A map is narrow if it has more open cells than this for each open square of 2 × 2.
const CELLS_PER_SQUARE: usize = 32;

/// Whether a detour search that crawls should leave its query to a [`CellSearch`].
pub(crate) struct Handover<'a> {
    map: &'a Map,
    breaks: usize,
    answer: OnceCell<bool>,
}

impl<'a> Handover<'a> {
    pub(crate) fn new(map: &'a Map, breaks: usize) -> Self {
        Self { map, breaks, answer: OnceCell::new() }
    }

    pub(crate) fn ask(&self) -> bool {
        *self.answer.get_or_init(|| BREAKS.contains(&self.breaks) && is_narrow(self.map))
    }

    /// Whether the search has asked, and was told yes.
    pub(crate) fn is_agreed(&self) -> bool {
        self.answer.get() == Some(&true)
    }
}

fn is_narrow(map: &Map) -> bool {
    let (mut cells, mut squares) = (0, 0);
    on_cpu!(Cpu::detect(), {
        for &open in &map.open {
            let pairs = open & (open >> 1);
            squares += (pairs & (pairs >> SIDE) & SQUARES).count_ones() as usize;
            cells += open.count_ones() as usize;
        }
    });
    cells > squares * CELLS_PER_SQUARE
}
