//! The rules as planes: one of states for each heading, and six of safe passages.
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
use grid_core::{Cell, Cpu, Heading, SIDE_PAIRS};

use crate::Map;

/// For the heading of entry and that of exit, the pair of sides that they use.
const PAIR: [[u8; 4]; 4] = {
    let mut pair = [[0; 4]; 4];
    let mut index = 0;
    while index < SIDE_PAIRS.len() {
        let [one, other] = SIDE_PAIRS[index];
        pair[one.opposite() as usize][other as usize] = index as u8;
        pair[other.opposite() as usize][one as usize] = index as u8;
        index += 1;
    }
    pair
};

pub(crate) struct SafeTriples<'a> {
    pub(crate) map: &'a Map,
    pub(crate) limit: u8,
    pub(crate) cpu: Cpu,
}

impl Rules<4> for SafeTriples<'_> {
    /// For each pair of sides, the cells that are safe to pass between them.
    type Terrain = [u64; 6];

    #[inline(always)]
    fn survey(&self, tile: usize, corner: Cell) -> Survey<[u64; 6], 4> {
        let Self { map, limit, cpu } = *self;
        let mut safe = cpu.light_triples(&map.hazards, map.index(corner), map.width(), limit);
        // Any first move will do: if it is unsafe, so is every triple that follows.
        let mut ends = 0;
        for (end_tile, bit) in [map.tiling.locate(map.school), map.tiling.locate(map.home)] {
            ends |= if end_tile == tile { bit } else { 0 };
        }
        for cells in &mut safe {
            *cells = *cells & map.tiling.on_map(corner) | ends;
        }
        Survey { terrain: safe, barred: [0; 4], junctions: at_least::<2>(&safe) }
    }

    fn start(&self, cell: u64) -> States<4> {
        [cell; 4]
    }

    #[inline(always)]
    fn leave(safe: &[u64; 6], entered: States<4>, exit: Heading) -> States<4> {
        let mut leaving = [0; 4];
        for entry in Heading::ALL {
            if entry != exit.opposite() {
                leaving[exit as usize] |=
                    entered[entry as usize] & Self::passage(safe, entry, exit);
            }
        }
        leaving
    }

    #[inline(always)]
    fn passage(safe: &[u64; 6], entry: Heading, exit: Heading) -> u64 {
        safe[usize::from(PAIR[entry as usize][exit as usize])]
    }

    #[inline(always)]
    fn after_corridor(_planes: u16, heading: Heading) -> u16 {
        1 << heading as usize
    }
}
