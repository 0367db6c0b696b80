//! The rules for at most one break: two planes, "break still in hand" and "reached at all".
//!
//! A state in the first plane is in the second too, so a cell that was reached
//! with the break in hand is never searched again without it.

use std::borrow::Cow;

use grid_core::Heading::{self, Down, Left, Right, Up};
use grid_core::detour::{Rules, States, Survey};
use grid_core::tile::{at_least, facing};
use grid_core::{Cell, Cpu};

use crate::Map;

pub(crate) struct OneBreak<'a> {
    map: &'a Map,
    /// Open cells, and the walls that are worth the break.
    usable: Cow<'a, [u64]>,
}

#[derive(Default)]
pub(crate) struct Terrain {
    open: u64,
    /// For each heading, the cells that have a usable neighbour that way.
    exits: [u64; 4],
}

impl<'a> OneBreak<'a> {
    pub(crate) fn new(map: &'a Map, may_break: bool) -> Self {
        let usable = if may_break {
            Cpu::detect()
                .run(
                    #[inline(always)]
                    || usable_cells(map),
                )
                .into()
        } else {
            (&map.open).into()
        };
        Self { map, usable }
    }
}

/// A wall is worth breaking only if it joins two open cells that no open cell
/// joins as directly. So thick walls drop out, and leave plain corridors.
///
/// ```text
/// worth it   . W .    # .      not   . .
///                     . W            . W
/// ```
#[inline(always)]
fn usable_cells(map: &Map) -> Vec<u64> {
    let pitch = map.tiling.next(0, Down);
    let mut usable = vec![0; map.open.len()];
    let inner = &mut usable[pitch + 1..map.open.len() - pitch - 1];
    let count = inner.len();
    let band = |first: usize| [0, 1, 2].map(|col| &map.open[first + col..][..count]);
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
        let past_right = up & !facing(up, after.0, Right) | down & !facing(down, after.2, Right);
        *cells = open | through | left & past_left | right & past_right;
    }
    usable
}

impl Rules<2> for OneBreak<'_> {
    type Terrain = Terrain;

    #[inline(always)]
    fn survey(&self, tile: usize, corner: Cell) -> Survey<Terrain, 2> {
        let (open, usable) =
            (self.map.open[tile], self.usable[tile] & self.map.tiling.on_map(corner));
        let beside = |heading| {
            usable & facing(usable, self.usable[self.map.tiling.next(tile, heading)], heading)
        };
        let exits = [beside(Right), beside(Down), beside(Left), beside(Up)];
        Survey {
            terrain: Terrain { open, exits },
            barred: [!usable, !open],
            junctions: at_least::<3>(&exits) | usable & !open,
        }
    }

    fn start(&self, cell: u64) -> States<2> {
        [cell, cell]
    }

    #[inline(always)]
    fn leave(terrain: &Terrain, [in_hand, any]: States<2>, heading: Heading) -> States<2> {
        let exits = terrain.exits[heading as usize];
        [in_hand & terrain.open & exits, (in_hand | any) & exits]
    }

    #[inline(always)]
    fn passage(terrain: &Terrain, _entry: Heading, exit: Heading) -> u64 {
        terrain.exits[exit as usize]
    }
}
