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
use grid_core::tile::at_least;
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
    bit: u64,
    /// Where the other end is, if that is one move away and the two sum to more than the limit.
    closed_side: Option<Heading>,
}

impl<'a> SafeTriples<'a> {
    /// It is `None` if an end alone is over the limit.
    pub(crate) fn new(map: &'a Map, start: Cell, goal: Cell, limit: usize) -> Option<Self> {
        let limit = limit.min(HIGHEST_SUM) as u8;
        let is_too_much = map.hazard(start) + map.hazard(goal) > limit;
        let ends = [(start, goal), (goal, start)].map(|(end, other)| {
            let (tile, bit) = map.tiling.locate(end);
            let is_closed = |&side: &Heading| is_too_much && end.moved(side) == other;
            End { tile, bit, closed_side: Heading::ALL.into_iter().find(is_closed) }
        });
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
        let mut safe = cpu.light_triples(&map.hazards, map.index(corner), map.width(), limit);
        for cells in &mut safe {
            *cells &= on_map;
        }
        for end in self.ends.iter().filter(|end| end.tile == tile) {
            for (cells, sides) in safe.iter_mut().zip(SIDE_PAIRS) {
                if end.closed_side.is_none_or(|side| !sides.contains(&side)) {
                    *cells |= end.bit;
                }
            }
        }
        Survey { terrain: safe, barred: [0; 4], junctions: at_least::<2>(&safe) }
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
}
