//! The rules as planes: one of states for each heading of exit, and six of safe passages.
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

pub(crate) struct SafeTriples<'a> {
    map: &'a Map,
    limit: u8,
    cpu: Cpu,
    /// The tile and the bit of the school and of the home.
    ends: [(usize, u64); 2],
}

impl<'a> SafeTriples<'a> {
    pub(crate) fn new(map: &'a Map, limit: u8) -> Self {
        let ends = [map.school, map.home].map(|end| map.tiling.locate(end));
        Self { map, limit, cpu: Cpu::detect(), ends }
    }
}

impl Rules<4> for SafeTriples<'_> {
    /// For each pair of sides, the cells that are safe to pass between them.
    type Terrain = [u64; 6];

    #[inline(always)]
    fn survey(&self, tile: usize, corner: Cell, on_map: u64) -> Survey<[u64; 6], 4> {
        let Self { map, limit, cpu, .. } = *self;
        let mut safe = cpu.light_triples(&map.hazards, map.index(corner), map.width(), limit);
        // A state is a way to leave a cell, so the ends need one to count as reached.
        let ends = self
            .ends
            .iter()
            .fold(0, |ends, &(end, bit)| if end == tile { ends | bit } else { ends });
        for cells in &mut safe {
            *cells = *cells & on_map | ends;
        }
        Survey { terrain: safe, barred: [0; 4], junctions: at_least::<2>(&safe) }
    }

    fn start(&self, cell: u64) -> States<4> {
        [cell; 4]
    }

    /// A move carries nothing but its cells: the heading says the rest.
    #[inline(always)]
    fn leave(_safe: &[u64; 6], states: States<4>, heading: Heading) -> States<4> {
        [states[heading as usize], 0, 0, 0]
    }

    #[inline(always)]
    fn enter(safe: &[u64; 6], [cells, ..]: States<4>, entry: Heading) -> States<4> {
        each_heading!(
            |exit| cells & safe.get(usize::from(PAIR[entry as usize][exit as usize])).unwrap_or(&0)
        )
    }

    #[inline(always)]
    fn passage(safe: &[u64; 6], entry: Heading, exit: Heading) -> u64 {
        safe[usize::from(PAIR[entry as usize][exit as usize])]
    }
}
