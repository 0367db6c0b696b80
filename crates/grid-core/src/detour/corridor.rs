//! Corridors: a lone state jumps from bend to bend, and waits at the next junction for its level.
//!
//! A flood gains nothing here, with one live bit and a new level for each step
//! away from the goal. Nothing can join a corridor midway, so a state may run
//! ahead of its level, and need not mark the cells that it passes.

use std::hint::select_unpredictable;

use super::Search;
use super::rules::{Rules, States};
use super::visited::Tile;
use crate::Heading::{self, Down, Left, Right, Up};
use crate::tile::{self, SIDE};
use crate::{each_heading, on_cpu};

/// A walk pauses after about this many moves, so that little is wasted if the search ends first.
const LONGEST_WALK: usize = 1024;

const SIDEWAYS: [Heading; 2] = [Right, Left];
const UPRIGHT: [Heading; 2] = [Down, Up];

/// A lone state on the move.
#[derive(Clone, Copy)]
pub(super) struct Lone {
    slot: u32,
    /// One bit for each plane that it carries.
    planes: u32,
    bit: u32,
    heading: Heading,
}

/// Where a walk is in its tile.
struct Walker {
    bit: usize,
    is_forward: bool,
    moves: usize,
}

enum Stop {
    Junction,
    DeadEnd,
    /// The walker is on the first cell of the next tile.
    Edge,
}

impl<R: Rules<N>, const N: usize> Search<'_, R, N> {
    /// Sends a state on from the end of its walk.
    #[inline(always)]
    pub(super) fn branch(&mut self, Lone { slot, planes, bit, heading }: Lone) {
        let carried = std::array::from_fn(|plane| u64::from(planes >> plane & 1) << bit);
        let tile = &mut self.visited[slot];
        let state = R::enter(&tile.terrain, carried, heading);
        if !tile.is_walked {
            return self.frontier.add(slot, tile, state, false);
        }
        let state = R::fresh(state, tile.seen);
        tile.seen = R::merge(tile.seen, state);
        let mut exits = 0;
        let planes = each_heading!(|exit| {
            let planes = planes_on(R::leave(&tile.terrain, state, exit), bit);
            exits |= u64::from(planes != 0) << exit as usize;
            planes
        });
        // No shortest route turns straight back.
        for exit in tile::bits(exits & !(1 << (heading as usize ^ 2))) {
            self.walk(Lone { slot, planes: planes[exit % 4], bit, heading: Right.turned(exit) });
        }
    }

    /// Walks each of the states that a flood has brought to the edge of `slot`.
    #[cold]
    #[inline(never)]
    pub(super) fn walk_out(&mut self, slot: u32, heading: Heading) {
        let leaving = R::leave(&self.visited[slot].terrain, self.last_flooded, heading);
        on_cpu!(self.cpu, {
            for bit in tile::bits(R::cells(leaving) & tile::edge(heading)) {
                let bit = bit as u32;
                self.walk(Lone { slot, planes: planes_on(leaving, bit), bit, heading });
            }
        });
    }

    /// Takes a state to the next junction, unless it meets a dead end.
    #[inline(always)]
    fn walk(&mut self, Lone { mut slot, planes, bit, mut heading }: Lone) {
        let distance_before = self.visited.distance_to_goal(slot, bit as usize);
        let mut number = self.visited[slot].number as usize;
        let mut walker = Walker { bit: bit as usize, is_forward: heading.is_forward(), moves: 0 };
        // The walker leaves its first cell whatever that is, but may stop on that of a new tile.
        let mut least = 1;
        loop {
            let stop;
            (stop, heading) = walker.through(&self.visited[slot], heading, least);
            match stop {
                Stop::DeadEnd => return,
                Stop::Junction => break,
                Stop::Edge => {
                    number = self.visited.tiling.next(number, heading);
                    (slot, least) = (self.visited.slot(number), 0);
                    if walker.moves >= LONGEST_WALK {
                        break;
                    }
                }
            }
        }
        let distance = self.visited.distance_to_goal(slot, walker.bit);
        let detours = (walker.moves + distance - distance_before) / 2;
        let arrival = Lone { slot, planes, bit: walker.bit as u32, heading };
        self.later.push(self.frontier.level, detours as u32, arrival);
    }
}

#[inline(always)]
fn planes_on<const N: usize>(states: States<N>, bit: u32) -> u32 {
    (0..N).fold(0, |planes, plane| planes | ((states[plane] >> bit & 1) as u32) << plane)
}

impl Walker {
    /// Follows the corridor to its end in `tile`, and returns the last heading.
    #[inline(always)]
    fn through<R: Rules<N>, const N: usize>(
        &mut self,
        tile: &Tile<R, N>,
        heading: Heading,
        mut least: u64,
    ) -> (Stop, Heading) {
        if heading.is_upright() {
            if let Some(end) = self.jump(tile, least, UPRIGHT, SIDEWAYS) {
                return end;
            }
            least = 1;
        }
        // Every bend changes the axis, so no branch has to guess it.
        loop {
            if let Some(end) = self.jump(tile, least, SIDEWAYS, UPRIGHT) {
                return end;
            }
            least = 1;
            if let Some(end) = self.jump(tile, least, UPRIGHT, SIDEWAYS) {
                return end;
            }
        }
    }

    /// Moves straight on as far as the corridor does, and turns if it bends. Both ways along
    /// the axis are worked out and one is selected, which is cheaper than a mispredicted branch.
    #[inline(always)]
    fn jump<R: Rules<N>, const N: usize>(
        &mut self,
        tile: &Tile<R, N>,
        least: u64,
        [forward, backward]: [Heading; 2],
        turns: [Heading; 2],
    ) -> Option<(Stop, Heading)> {
        let Self { bit, is_forward, .. } = *self;
        let heading = select_unpredictable(is_forward, forward, backward);
        let stride = if forward.is_upright() { SIDE } else { 1 };
        let stops = |heading| !R::passage(&tile.terrain, heading, heading) | tile.junctions;
        let gap = |heading| tile::gap(stops(heading), bit, least, heading);
        let gap = select_unpredictable(is_forward, gap(forward), gap(backward));
        let to = select_unpredictable(is_forward, bit + gap, bit.wrapping_sub(gap));
        let leaves_tile = to ^ bit >= SIDE * stride;
        if leaves_tile {
            let along = bit / stride % SIDE;
            self.moves += select_unpredictable(is_forward, SIDE - along, along + 1);
            self.bit = bit - along * stride + usize::from(!is_forward) * (SIDE - 1) * stride;
            return Some((Stop::Edge, heading));
        }
        let [on, back] = turns.map(|turn| {
            let passage = |heading| R::passage(&tile.terrain, heading, turn) & !tile.junctions;
            select_unpredictable(is_forward, passage(forward), passage(backward))
        });
        let has = |cells: u64| cells >> to & 1 == 1;
        *self = Self { bit: to, is_forward: has(on), moves: self.moves + gap / stride };
        let stop = if has(tile.junctions) { Stop::Junction } else { Stop::DeadEnd };
        (!has(on | back)).then_some((stop, heading))
    }
}
