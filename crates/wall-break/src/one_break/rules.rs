//! Two planes: "came here with the break in hand" and "came here at all".
//!
//! An open cell in the first plane is in the second too, so a cell that was
//! reached with the break in hand is never searched again without it. Only the
//! first plane may enter a wall, and it leaves in the second.

use grid_core::detour::{Rules, States, Survey};
use grid_core::tile::{at_least, facing};
use grid_core::{Cell, Heading, each_heading};

use crate::Map;

pub(super) struct OneBreak<'a> {
    pub(super) map: &'a Map,
    pub(super) usable: &'a [u64],
}

#[derive(Default)]
pub(super) struct Terrain {
    open: u64,
    /// For each heading, the usable cells that have a usable neighbour that way.
    exits: [u64; 4],
}

impl Rules<2> for OneBreak<'_> {
    type Terrain = Terrain;

    #[inline(always)]
    fn survey(&self, tile: usize, _corner: Cell, _on_map: u64) -> Survey<Terrain, 2> {
        let (open, usable) = (self.map.open[tile], self.usable[tile]);
        let exits = each_heading!(|heading| {
            usable & facing(usable, self.usable[self.map.tiling.next(tile, heading)], heading)
        });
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
