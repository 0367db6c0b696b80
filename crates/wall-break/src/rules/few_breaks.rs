//! A few breaks, with a plane for each. One break is the problem itself.
//!
//! Plane n holds the cells that were reached with at least n breaks left. So leaving
//! a wall takes a state one plane down.
//!
//! ```text
//! map       . . # . .      entered from the left, with one break
//! plane 1   1 1 1 0 0      the break is spent on leaving the wall
//! plane 0   1 1 0 1 1      the wall is barred in plane 0
//! ```

use grid_core::detour::{Rules, States, Survey};
use grid_core::tile::{at_least, facing};
use grid_core::{Cell, Heading, each_heading};

use crate::Map;

/// `breaks` must be less than `PLANES`.
pub(crate) struct FewBreaks<'a, const PLANES: usize> {
    map: &'a Map,
    breaks: usize,
}

impl<'a, const PLANES: usize> FewBreaks<'a, PLANES> {
    pub(crate) fn new(map: &'a Map, breaks: usize) -> Self {
        Self { map, breaks }
    }

    /// Surveys a tile for routes that keep to the cells of `plane`, or without one to the map.
    #[inline(always)]
    fn survey_within(
        &self,
        plane: Option<&[u64]>,
        tile: usize,
        on_map: u64,
    ) -> Survey<Terrain, PLANES> {
        let Map { tiling, open, .. } = self.map;
        let (open, usable) = (open[tile], plane.map_or(on_map, |plane| plane[tile]));
        let exits = each_heading!(|heading| match plane {
            Some(plane) => usable & facing(usable, plane[tiling.next(tile, heading)], heading),
            None => !0,
        });
        Survey {
            terrain: Terrain { open, exits },
            barred: std::array::from_fn(|plane| if plane == 0 { !open } else { !usable }),
            // A walk cannot pay for a wall, so it must stop there.
            junctions: at_least::<3>(&exits) | (usable & !open),
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Terrain {
    pub(crate) open: u64,
    /// For each heading, the usable cells that have a usable neighbour that way.
    pub(crate) exits: [u64; 4],
}

impl<const PLANES: usize> Rules<PLANES> for FewBreaks<'_, PLANES> {
    type Terrain = Terrain;

    const ENTER_NEEDS_TERRAIN: bool = false;
    /// With two breaks or more, any wall may be worth one.
    const HAS_CORRIDORS: bool = PLANES <= 2;

    #[inline(always)]
    fn survey(&self, tile: usize, _corner: Cell, on_map: u64) -> Survey<Terrain, PLANES> {
        let Map { tiling, open, usable } = self.map;
        let plane = match PLANES {
            1 => Some(&open[..]),
            2 => usable.get(open, *tiling),
            _ => None,
        };
        self.survey_within(plane, tile, on_map)
    }

    /// It does without the usable walls, which take a pass over the whole map to find.
    #[inline(always)]
    fn quick_survey(&self, tile: usize, on_map: u64) -> Option<Survey<Terrain, PLANES>> {
        (PLANES == 2).then(|| self.survey_within(None, tile, on_map))
    }

    fn start(&self, cell: u64) -> States<PLANES> {
        std::array::from_fn(|plane| if plane <= self.breaks { cell } else { 0 })
    }

    #[inline(always)]
    fn leave(terrain: &Terrain, mut states: States<PLANES>, _heading: Heading) -> States<PLANES> {
        // With no break, no state is ever on a wall.
        let costs_nothing = if PLANES == 1 { !0 } else { terrain.open };
        let mut has_more = 0;
        for plane in states.iter_mut().rev() {
            (*plane, has_more) = ((*plane & costs_nothing) | has_more, has_more | *plane);
        }
        states
    }

    #[inline(always)]
    fn exits(terrain: &Terrain, heading: Heading) -> u64 {
        terrain.exits[heading as usize]
    }

    #[inline(always)]
    fn passage(terrain: &Terrain, _entry: Heading, exit: Heading) -> u64 {
        terrain.exits[exit as usize]
    }

    #[inline(always)]
    fn fill_dead_ends(survey: &mut Survey<Terrain, PLANES>) {
        let exits = &mut survey.terrain.exits;
        loop {
            let dead_ends = at_least::<1>(exits) & !at_least::<2>(exits);
            if dead_ends == 0 {
                break;
            }
            each_heading!(|heading| {
                exits[heading as usize] &= !(dead_ends | facing(dead_ends, 0, heading));
            });
        }
        survey.junctions = at_least::<3>(exits) | (at_least::<1>(exits) & !survey.terrain.open);
    }
}
