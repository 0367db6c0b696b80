//! Corridors: a lone state jumps from bend to bend, and waits at the next junction for its level.
//!
//! A flood gains nothing here, with one live bit and a new level for each step
//! away from the goal. Nothing can join a corridor midway, so a state may run
//! ahead of its level, and need not mark the cells that it passes.

use std::cmp::Ordering;
use std::collections::binary_heap::PeekMut;

use super::Search;
use super::rules::{Rules, States, cells};
use crate::Heading;
use crate::tile::{self, SIDE};

/// For each heading and cell of a tile, the cells ahead of it.
static AHEAD: [[u64; SIDE * SIDE]; 4] = {
    let mut ahead = [[0; SIDE * SIDE]; 4];
    let mut index = 0;
    while index < 4 * SIDE * SIDE {
        let (heading, bit) = (Heading::ALL[index % 4], index / 4);
        ahead[index % 4][bit] = tile::slide(tile::step(1 << bit, heading), !0, heading);
        index += 1;
    }
    ahead
};

/// A state at the end of a corridor.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    level: u32,
    slot: u32,
    planes: u16,
    bit: u8,
    heading: Heading,
}

impl Arrival {
    #[inline(always)]
    pub(super) fn level(self) -> u32 {
        self.level
    }
}

impl<R: Rules<N>, const N: usize> Search<'_, R, N> {
    /// A state whose level has come.
    #[inline(always)]
    pub(super) fn arrival_due(&mut self) -> Option<Arrival> {
        self.later.peek_mut().filter(|first| first.level == self.level).map(PeekMut::pop)
    }

    /// Sends a state on from its junction, and returns its slot.
    #[inline(always)]
    pub(super) fn branch(&mut self, Arrival { slot, planes, bit, heading, .. }: Arrival) -> u32 {
        let state = std::array::from_fn(|plane| u64::from(planes >> plane & 1) << bit);
        let tile = &mut self.visited[slot];
        if !tile.is_walked() {
            self.queue(slot, state, false);
            return slot;
        }
        let state = R::fresh(state, tile.seen);
        tile.seen = R::merge(tile.seen, state);
        let mut leaving = [[0; N]; 4];
        let mut exits = 0;
        for exit in Heading::ALL {
            leaving[exit as usize] = R::leave(&tile.terrain, state, exit);
            exits |= u64::from(cells(leaving[exit as usize]) != 0) << exit as usize;
        }
        for exit in tile::bits(exits & !(1 << heading.opposite() as usize)) {
            self.walk(slot, bit.into(), leaving[exit], Heading::Right.turned(exit));
        }
        slot
    }

    #[inline(never)]
    pub(super) fn walk_apart(
        &mut self,
        slot: u32,
        bit: usize,
        leaving: States<N>,
        heading: Heading,
    ) {
        self.walk(slot, bit, leaving, heading)
    }

    /// Takes the state of `leaving` that is on `bit` to the next junction, unless it meets a dead end.
    #[inline(always)]
    fn walk(&mut self, mut slot: u32, mut bit: usize, leaving: States<N>, mut heading: Heading) {
        let planes =
            (0..N).fold(0, |planes, plane| planes | ((leaving[plane] >> bit & 1) as u16) << plane);
        let first = self.visited[slot].cell(bit);
        let (mut at, mut moves) = (first, 0);
        loop {
            let mut tile = &self.visited[slot];
            let stops_in = |tile: &super::visited::Tile<_, N>| {
                !R::passage(&tile.terrain, heading, heading) | tile.junctions
            };
            let mut stops = AHEAD[heading as usize][bit] & stops_in(tile);
            while stops == 0 {
                slot = self.visited.next(slot, heading);
                tile = &self.visited[slot];
                let line = AHEAD[heading as usize][bit]
                    | 1 << bit
                    | AHEAD[heading.opposite() as usize][bit];
                stops = line & stops_in(tile);
            }
            bit = std::hint::select_unpredictable(
                heading.is_forward(),
                stops.trailing_zeros(),
                stops.ilog2(),
            ) as usize;
            moves += at.distance(tile.cell(bit));
            at = tile.cell(bit);
            let clockwise = R::passage(&tile.terrain, heading, heading.turned(1));
            let anticlockwise = R::passage(&tile.terrain, heading, heading.turned(3));
            if ((clockwise | anticlockwise) & !tile.junctions) >> bit & 1 == 0 {
                if tile.junctions >> bit & 1 == 1 {
                    let detours = (moves + at.distance(self.goal) - first.distance(self.goal)) / 2;
                    let (level, planes) =
                        (self.level + detours as u32, R::after_corridor(planes, heading));
                    self.later.push(Arrival { level, slot, planes, bit: bit as u8, heading });
                }
                return;
            }
            heading = heading.turned(1 + 2 * (anticlockwise >> bit & 1) as usize);
        }
    }
}

/// The lowest level is the greatest, to come first out of a heap.
impl Ord for Arrival {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        other.level.cmp(&self.level)
    }
}

impl PartialOrd for Arrival {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Arrival {
    fn eq(&self, other: &Self) -> bool {
        self.level == other.level
    }
}

impl Eq for Arrival {}
