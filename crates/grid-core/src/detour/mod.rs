//! Shortest routes by counting detours, not steps (Hadlock's maze router).
//!
//! A route is as long as the straight distance, plus twice its steps away from
//! the goal. Level n of the search is all that n such steps reach. Steps toward
//! the goal are free, so a level is a flood, and a flood fills whole tiles.
//!
//! ```text
//! S 0 0 0 0      the level of each cell:
//! # # # # 0      the length is 7 + 2 × 4
//! 4 3 2 1 0
//! 4 # # # #
//! 4 4 4 G .
//! ```

mod corridor;
mod flood;
mod rules;
mod visited;

use std::collections::{BinaryHeap, VecDeque};

pub use rules::{Rules, States, Survey};

use crate::{Cell, Cpu, Tiling};
use corridor::Arrival;
use visited::Visited;

/// The search from the goal may look at one tile in this many.
const PROBE_SHARE: usize = 256;

/// The fewest moves from `start` to `goal`, which must be on the map.
pub fn fewest_moves<const N: usize>(
    rules: &impl Rules<N>,
    tiling: Tiling,
    start: Cell,
    goal: Cell,
) -> Option<usize> {
    let mut search = Search {
        visited: Visited::new(rules, tiling, [start, goal]),
        goal,
        level: 0,
        now: VecDeque::new(),
        next: VecDeque::new(),
        later: BinaryHeap::new(),
    };
    // A short probe from the far end settles at once a goal that is shut in.
    let attempts = [(goal, start, tiling.tiles() / PROBE_SHARE), (start, goal, usize::MAX)];
    let detours = Cpu::detect().run(
        #[inline(always)]
        || {
            for (from, to, most_tiles) in attempts {
                match search.run(from, to, most_tiles) {
                    End::Goal => return Some(search.level as usize),
                    End::NoRoute => break,
                    End::GaveUp => search.clear(),
                }
            }
            None
        },
    )?;
    Some(start.distance(goal) + 2 * detours)
}

enum End {
    Goal,
    NoRoute,
    GaveUp,
}

struct Search<'a, R: Rules<N>, const N: usize> {
    visited: Visited<'a, R, N>,
    goal: Cell,
    /// The steps away from the goal that the states in `now` have taken.
    level: u32,
    /// The slots with states that wait for this level.
    now: VecDeque<u32>,
    /// The slots with states that wait for the next level.
    next: VecDeque<u32>,
    /// States that have run ahead, to the end of a corridor.
    later: BinaryHeap<Arrival>,
}

impl<R: Rules<N>, const N: usize> Search<'_, R, N> {
    #[inline(always)]
    fn run(&mut self, start: Cell, goal: Cell, most_tiles: usize) -> End {
        if most_tiles == 0 {
            return End::GaveUp;
        }
        self.goal = goal;
        let (slot, start) = self.visited.locate(start);
        let (goal_slot, goal) = self.visited.locate(goal);
        self.queue(slot, self.visited.rules.start(start), false);
        while self.visited.len() <= most_tiles {
            let slot = if let Some(slot) =
                if self.level == 0 { self.now.pop_back() } else { self.now.pop_front() }
            {
                self.flood(slot);
                slot
            } else if let Some(arrival) = self.arrival_due() {
                self.branch(arrival)
            } else if !self.next.is_empty() {
                std::mem::swap(&mut self.now, &mut self.next);
                self.level += 1;
                continue;
            } else if let Some(arrival) = self.later.pop() {
                self.level = arrival.level();
                self.branch(arrival)
            } else {
                return End::NoRoute;
            };
            if slot == goal_slot && rules::cells(self.visited[slot].seen) & goal != 0 {
                return End::Goal;
            }
        }
        End::GaveUp
    }

    /// Lets those of `states` that are fresh wait in `slot`, for this level or after a detour.
    #[inline(always)]
    fn queue(&mut self, slot: u32, states: States<N>, is_detour: bool) {
        let tile = &mut self.visited[slot];
        let fresh = R::fresh(states, tile.seen);
        if rules::cells(fresh) != 0 {
            let waiting = &mut tile.waiting[(self.level + u32::from(is_detour)) as usize % 2];
            if rules::cells(*waiting) == 0 {
                if is_detour { &mut self.next } else { &mut self.now }.push_back(slot);
            }
            *waiting = R::merge(*waiting, fresh);
        }
    }

    fn clear(&mut self) {
        self.visited.clear();
        self.level = 0;
        self.now.clear();
        self.next.clear();
        self.later.clear();
    }
}
