//! The rules as planes: one of states for each heading of entry, and six of safe passages.
//!
//! Whether three cells in a row are safe depends only on the middle one and on
//! which two of its sides are used. Two of four sides can be picked in six ways.
//!
//! ```text
//!   4        limit 9:  left and right   1 + 5 + 3   safe
//! 1 5 3                left and up      1 + 5 + 4   not safe
//! ```

use grid_core::detour::{Rules, States, Survey};
use grid_core::tile::{at_least, facing};
use grid_core::{Cell, Cpu, Heading, SIDE_PAIRS, each_heading};

use crate::Map;

/// For the heading of entry and that of exit, the pair of sides that they use.
const PAIR: [[u8; 4]; 4] = {
    let mut pair = [[u8::MAX; 4]; 4];
    let mut index = 0;
    while index < SIDE_PAIRS.len() {
        let [one, other] = SIDE_PAIRS[index];
        pair[one.opposite() as usize][other as usize] = index as u8;
        pair[other.opposite() as usize][one as usize] = index as u8;
        index += 1;
    }
    pair
};

/// The highest sum of three hazards. A higher limit is the same as this one.
const HIGHEST_SUM: usize = 27;

pub(crate) struct SafeTriples<'a> {
    map: &'a Map,
    limit: u8,
    cpu: Cpu,
    ends: [End; 2],
}

/// The start or the goal. It is the middle of no three cells, so it is safe to pass in any way.
#[derive(Clone, Copy)]
struct End {
    tile: usize,
    /// Its bit for each pair of sides. If the ends are neighbours that sum to more than
    /// the limit, the start has none for the pairs with the goal's side.
    safe: [u64; 6],
}

impl<'a> SafeTriples<'a> {
    /// It is `None` if an end alone is over the limit.
    pub(crate) fn new(map: &'a Map, start: Cell, goal: Cell, limit: usize) -> Option<Self> {
        let limit = limit.min(HIGHEST_SUM) as u8;
        let is_too_much = map.hazard(start) + map.hazard(goal) > limit;
        let is_closed = |&side: &Heading| is_too_much && start.moved(side) == goal;
        let ends = [(start, Heading::ALL.into_iter().find(is_closed)), (goal, None)].map(
            |(cell, closed_side)| {
                let (tile, bit) = map.tiling.locate(cell);
                let is_open = |sides: [Heading; 2]| !sides.map(Some).contains(&closed_side);
                End { tile, safe: SIDE_PAIRS.map(|sides| if is_open(sides) { bit } else { 0 }) }
            },
        );
        let are_safe = map.hazard(start).max(map.hazard(goal)) <= limit;
        are_safe.then(|| Self { map, limit, cpu: Cpu::detect(), ends })
    }
}

impl Rules<4> for SafeTriples<'_> {
    /// For each pair of sides, the cells that are safe to pass between them.
    type Terrain = [u64; 6];

    const ENTER_NEEDS_TERRAIN: bool = false;

    #[inline(always)]
    fn survey(&self, tile: usize, corner: Cell, on_map: u64) -> Survey<[u64; 6], 4> {
        let Self { map, limit, cpu, .. } = *self;
        let light = cpu.light_triples(&map.hazards, map.index(corner), map.width(), limit);
        let mut safe = std::array::from_fn(|pair| light[pair] & on_map);
        for end in &self.ends {
            if end.tile == tile {
                safe = std::array::from_fn(|pair| safe[pair] | end.safe[pair]);
            }
        }
        let barred = outdone(&safe, [0; 4]);
        Survey { terrain: safe, barred, junctions: at_least::<2>(&safe) }
    }

    fn start(&self, cell: u64) -> States<4> {
        [cell; 4]
    }

    /// A move carries nothing but its cells: the heading says the rest.
    #[inline(always)]
    fn leave(safe: &[u64; 6], states: States<4>, exit: Heading) -> States<4> {
        let passing = |entry: Heading| states[entry as usize] & Self::passage(safe, entry, exit);
        [passing(exit) | passing(exit.turned(1)) | passing(exit.turned(3)), 0, 0, 0]
    }

    #[inline(always)]
    fn enter(_safe: &[u64; 6], [cells, ..]: States<4>, entry: Heading) -> States<4> {
        each_heading!(|plane| if plane == entry { cells } else { 0 })
    }

    #[inline(always)]
    fn passage(safe: &[u64; 6], entry: Heading, exit: Heading) -> u64 {
        safe[usize::from(PAIR[entry as usize][exit as usize])]
    }

    #[inline(always)]
    fn fill_dead_ends(survey: &mut Survey<[u64; 6], 4>) {
        let safe = &mut survey.terrain;
        loop {
            // What lies beyond the tile may lead on.
            let passable = at_least::<1>(safe);
            let leads_on = each_heading!(|side| facing(passable, !0, side));
            *safe = std::array::from_fn(|pair| {
                let [one, other] = SIDE_PAIRS[pair];
                safe[pair] & leads_on[one as usize] & leads_on[other as usize]
            });
            if at_least::<1>(safe) == passable {
                break;
            }
        }
        survey.junctions = at_least::<2>(safe);
    }

    #[inline(always)]
    fn with_outdone(safe: &[u64; 6], seen: States<4>) -> States<4> {
        outdone(safe, each_heading!(|exit| Self::leave(safe, seen, exit)[0]))
    }
}

/// The states that have no safe way on, but for the moves already `made` by each heading.
#[inline(always)]
fn outdone(safe: &[u64; 6], made: [u64; 4]) -> States<4> {
    each_heading!(|entry| {
        let new = |exit: Heading| SafeTriples::passage(safe, entry, exit) & !made[exit as usize];
        !(new(entry) | new(entry.turned(1)) | new(entry.turned(3)))
    })
}
