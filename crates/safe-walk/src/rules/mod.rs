//! The problem's moves: for a whole tile at once, and for one cell at a time.

mod one_cell;
mod tiles;

use grid_core::{Cell, Rows};
use one_cell::OneCell;
use tiles::SafeTriples;

use crate::scan::hazard;

/// The highest sum of three hazards. A higher limit is the same as this one.
const HIGHEST_SUM: usize = 27;

/// A map's rows, and where its school and home are.
pub(crate) type Text<'a> = (Rows<'a>, [Cell; 2]);

/// It is `None` if an end alone is over the limit.
pub(crate) fn rules(map: Text, ends: [Cell; 2], limit: usize) -> Option<(SafeTriples, OneCell)> {
    let ((text, letters), limit) = (map, limit.min(HIGHEST_SUM) as u8);
    let are_safe = ends.iter().all(|&end| hazard(text.symbol(end)) <= limit);
    are_safe.then(|| (SafeTriples::new(text, letters, ends, limit), OneCell { text, limit }))
}
