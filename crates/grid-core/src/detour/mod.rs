//! Shortest routes by counting detours, not steps (Hadlock's maze router).
//!
//! A route is as long as the straight distance, plus twice its steps away from
//! the goal. Level n of the search is all that n such steps reach. Steps toward
//! the goal are free, so a level is a flood, and a flood fills whole tiles.
//!
//! ```text
//! S 0 0 0 0      the level of each cell:
//! # # # # 0      the moves are 8 + 2 × 4
//! 4 3 2 1 0
//! 4 # # # #
//! 4 4 4 4 G
//! ```

mod corridor;
mod flood;
mod frontier;
mod rules;
mod visited;
mod wheel;

pub use rules::{Rules, States, Survey};

use crate::{Cell, Cpu, Tiling, on_cpu};
use corridor::Lone;
use frontier::Frontier;
use visited::Visited;
use wheel::Wheel;

/// The search from the goal may meet one tile in this many.
const PROBE_SHARE: usize = 256;

/// The fewest moves from `start` to `goal`, which must be on the map.
pub fn fewest_moves<const N: usize>(
    rules: &impl Rules<N>,
    tiling: Tiling,
    start: Cell,
    goal: Cell,
) -> Option<usize> {
    let cpu = Cpu::detect();
    let mut search = Search {
        cpu,
        visited: Visited::new(rules, tiling, cpu),
        frontier: Frontier::new(tiling.tiles()),
        later: Wheel::new(),
        last_flooded: [0; N],
    };
    // A short probe from the far end settles at once a goal that is shut in.
    let probe = tiling.tiles() / PROBE_SHARE;
    let mut end = if probe > 0 { search.run(goal, start, probe) } else { End::GaveUp };
    if let End::GaveUp = end {
        end = search.run(start, goal, usize::MAX);
    }
    matches!(end, End::Goal).then(|| start.distance(goal) + 2 * search.frontier.level as usize)
}

enum End {
    Goal,
    NoRoute,
    GaveUp,
}

struct Search<'a, R: Rules<N>, const N: usize> {
    cpu: Cpu,
    visited: Visited<'a, R, N>,
    frontier: Frontier,
    /// States that have run ahead, to the end of a corridor.
    later: Wheel<Lone>,
    /// What the last flood reached. Kept here, it costs the flood nothing unless a walk needs it.
    last_flooded: States<N>,
}

impl<R: Rules<N>, const N: usize> Search<'_, R, N> {
    /// Searches afresh, and gives up once it has met more than `most_tiles`.
    fn run(&mut self, start: Cell, goal: Cell, most_tiles: usize) -> End {
        self.visited.restart(goal);
        self.frontier.clear();
        self.later = Wheel::new();
        let ((slot, start), (goal_slot, goal)) = (self.visited.end(start), self.visited.end(goal));
        let states = self.visited.rules.start(start);
        self.frontier.add(slot, &mut self.visited[slot], states, false);
        let end = |search: &Self| {
            if R::cells(search.visited[goal_slot].seen) & goal != 0 {
                Some(End::Goal)
            } else {
                (search.visited.len() > most_tiles).then_some(End::GaveUp)
            }
        };
        // Level 0 is often most of the map, and often holds the goal: dive for it depth first.
        while let Some(slot) = self.frontier.pop() {
            self.dive(slot);
            if let Some(end) = end(self) {
                return end;
            }
        }
        on_cpu!(self.cpu, {
            loop {
                self.finish_level();
                if let Some(end) = end(self) {
                    return end;
                }
                if !self.frontier.advance() {
                    match self.later.first_from(self.frontier.level) {
                        Some(level) => self.frontier.level = level,
                        None => return End::NoRoute,
                    }
                }
                self.later.turn(self.frontier.level);
            }
        })
    }

    #[inline(always)]
    fn finish_level(&mut self) {
        loop {
            while let Some(slot) = self.frontier.pop() {
                self.flood(slot);
            }
            let Some(arrival) = self.later.pop(self.frontier.level) else { return };
            self.branch(arrival);
        }
    }
}
