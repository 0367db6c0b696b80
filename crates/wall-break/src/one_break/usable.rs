//! The cells that a shortest route may need.
//!
//! A wall is worth breaking only if it joins two open cells that no open cell
//! joins as directly. So thick walls drop out, and leave plain corridors.
//!
//! ```text
//! W is worth it    . W .    # .    W is not    . .
//!                           . W                . W
//! ```
//!
//! In the second picture both walls would do, so only the one on the right is kept.

use std::borrow::Cow;

use grid_core::Cpu;
use grid_core::Heading::{Down, Left, Right, Up};
use grid_core::on_cpu;
use grid_core::tile::facing;

use crate::Map;

/// A plane of the open cells and, if a wall may be broken, the walls that are worth it.
pub(super) fn cells(map: &Map, may_break: bool) -> Cow<'_, [u64]> {
    if may_break {
        Cow::Owned(on_cpu!(Cpu::detect(), with_walls(&map.open, map.tiling.next(0, Down))))
    } else {
        Cow::Borrowed(&map.open)
    }
}

/// One loop over slices of equal length, which the compiler turns into vector code.
#[inline(always)]
fn with_walls(open: &[u64], pitch: usize) -> Vec<u64> {
    let mut usable = open.to_vec();
    let inner = &mut usable[pitch + 1..open.len() - pitch - 1];
    let count = inner.len();
    let band = |first: usize| [0, 1, 2].map(|col| &open[first + col..][..count]);
    let (above, level, below) = (band(0), band(pitch), band(2 * pitch));
    for (index, cells) in inner.iter_mut().enumerate() {
        let column = |col: usize| {
            let open = level[col][index];
            (facing(open, above[col][index], Up), open, facing(open, below[col][index], Down))
        };
        let (before, (up, open, down), after) = (column(0), column(1), column(2));
        let (left, right) = (facing(open, before.1, Left), facing(open, after.1, Right));
        let through = left & right | up & down;
        let past_left = up & !facing(up, before.0, Left) | down & !facing(down, before.2, Left);
        *cells = open | through | left & past_left;
    }
    usable
}
