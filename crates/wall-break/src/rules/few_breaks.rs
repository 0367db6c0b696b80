//! No break, or one: the problem itself, and the case that is tuned hardest.
//!
//! Plane n holds the cells that were reached with at least n breaks left. So leaving
//! a wall takes a state one plane down.
//!
//! ```text
//! map       . . # . .
//! plane 1   # # # . .      from the left, with one break
//! plane 0   # # . # #      the wall is barred in plane 0
//! ```

use grid_core::detour::{Rules, States, Survey};
use grid_core::tile::{at_least, facing};
use grid_core::{Cell, Heading, each_heading};

use crate::Map;

/// The rules for `PLANES - 1` breaks, which is 0 or 1.
pub(crate) struct FewBreaks<'a, const PLANES: usize> {
    map: &'a Map,
    /// The cells that a route may enter.
    usable: &'a [u64],
}

impl<'a, const PLANES: usize> FewBreaks<'a, PLANES> {
    pub(crate) fn new(map: &'a Map) -> Self {
        Self { map, usable: if PLANES == 1 { &map.open } else { &map.usable } }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Terrain {
    open: u64,
    /// For each heading, the usable cells that have a usable neighbour that way.
    exits: [u64; 4],
}

impl<const PLANES: usize> Rules<PLANES> for FewBreaks<'_, PLANES> {
    type Terrain = Terrain;

    const ENTER_NEEDS_TERRAIN: bool = false;

    #[inline(always)]
    fn survey(&self, tile: usize, _corner: Cell, _on_map: u64) -> Survey<Terrain, PLANES> {
        let (open, usable) = (self.map.open[tile], self.usable[tile]);
        let exits = each_heading!(|heading| {
            usable & facing(usable, self.usable[self.map.tiling.next(tile, heading)], heading)
        });
        Survey {
            terrain: Terrain { open, exits },
            barred: std::array::from_fn(|plane| if plane == 0 { !open } else { !usable }),
            // A walker cannot pay for a wall, so it must stop there.
            junctions: at_least::<3>(&exits) | (usable & !open),
        }
    }

    fn start(&self, cell: u64) -> States<PLANES> {
        [cell; PLANES]
    }

    #[inline(always)]
    fn leave(terrain: &Terrain, states: States<PLANES>, _heading: Heading) -> States<PLANES> {
        std::array::from_fn(|plane| {
            let kept = if PLANES == 1 { states[0] } else { states[plane] & terrain.open };
            let paid = states.get(plane + 1).unwrap_or(&0);
            kept | paid
        })
    }

    #[inline(always)]
    fn exits(terrain: &Terrain, heading: Heading) -> u64 {
        terrain.exits[heading as usize]
    }

    #[inline(always)]
    fn passage(terrain: &Terrain, _entry: Heading, exit: Heading) -> u64 {
        terrain.exits[exit as usize]
    }
}
