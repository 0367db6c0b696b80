//! One search, level by level. It can be paused, resumed and copied.

use super::aim::Aim;
use super::corridor::Walker;
use super::frontier::Cursor;
use super::log::Log;
use super::memory::{self, Result};
use super::rules::{Rules, States, each};
use super::tables::SEEN;
use super::visited::Visited;
use super::wheel::Wheel;
use crate::{Cell, Tiling, on_cpu};

pub(super) struct Search<'a, R: Rules<N>, const N: usize> {
    pub(super) visited: Visited<'a, R, N>,
    /// Walkers that have run ahead to the end of a corridor, and wait there for their level.
    pub(super) arrivals: Wheel<Walker>,
    pub(super) log: Log<N>,
    /// The floods and walks so far, logged or not.
    pub(super) work: usize,
    /// Whether the search goes depth first, and stops at the goal in the middle of its level.
    pub(super) is_diving: bool,
    /// The search gives up after this level.
    pub(super) last_level: u32,
    /// The starts that have yet to set out, the next one last.
    starts: Vec<Start>,
    /// The goal's tile and bit. No bit is set if there is no goal.
    pub(super) goal: (usize, u64),
}

#[derive(Clone, Copy)]
struct Start {
    level: u32,
    number: usize,
    bit: u64,
}

/// When to pause: after the level in which the work passes `work`, or once more `tiles` are met.
#[derive(Clone, Copy)]
pub(super) struct Limit {
    pub(super) work: usize,
    pub(super) tiles: usize,
}

impl Limit {
    pub(super) fn work(work: usize) -> Self {
        Self { work, tiles: usize::MAX }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    /// The goal is reached, at the frontier's level.
    Goal,
    /// Nothing is left to search.
    Exhausted,
    Paused,
}

impl<'a, R: Rules<N>, const N: usize> Search<'a, R, N> {
    /// A search from all of `starts`, of which there must be one.
    ///
    /// A start that is further from the goal than the nearest one sets out at a later level,
    /// as if it had got there by detours.
    pub(super) fn new(rules: &'a R, tiling: Tiling, starts: &[Cell], aim: Aim) -> Result<Self> {
        let distance = |start: &Cell| start.distance(aim.cell());
        let least = starts.iter().map(distance).min().unwrap_or(0);
        let mut visited = Visited::new(rules, tiling, aim, 16 * (least + 4))?;
        let goal = match aim {
            Aim::Toward(goal) => visited.end(goal)?,
            Aim::AwayFrom(_) => (0, 0),
        };
        let mut waiting = memory::with_capacity(starts.len())?;
        for start in starts {
            let (number, bit) = visited.end(*start)?;
            waiting.push(Start { level: (distance(start) / 2 - least / 2) as u32, number, bit });
        }
        visited.atlas.has_all_ends = matches!(aim, Aim::Toward(_));
        waiting.sort_unstable_by_key(|start| std::cmp::Reverse(start.level));
        let mut search = Self {
            visited,
            arrivals: Wheel::new(),
            log: Log::default(),
            work: 0,
            is_diving: matches!(aim, Aim::Toward(_)),
            last_level: u32::MAX,
            starts: waiting,
            goal,
        };
        search.set_out();
        Ok(search)
    }

    /// A copy that will do just what this search will, but has no log.
    pub(super) fn try_clone(&mut self) -> Result<Self>
    where
        R::Terrain: Clone,
    {
        Ok(Self {
            visited: self.visited.try_clone()?,
            arrivals: self.arrivals.try_clone()?,
            log: Log::default(),
            starts: memory::copy(&self.starts)?,
            ..*self
        })
    }

    /// Searches on. Where it pauses makes no difference to what it does.
    #[inline(never)]
    pub(super) fn run(&mut self, limit: Limit) -> Result<Outcome> {
        on_cpu!(self.visited.atlas.cpu, {
            loop {
                let was_diving = self.is_diving;
                if was_diving {
                    self.dive()?;
                } else if !self.finish_level(limit)? {
                    return Ok(Outcome::Paused);
                }
                if R::cells(self.states_at_goal()) != 0 {
                    return Ok(Outcome::Goal);
                }
                if !was_diving && !self.next_level() {
                    return Ok(Outcome::Exhausted);
                }
                if self.work > limit.work || self.visited.atlas.tiles.len() > limit.tiles {
                    return Ok(Outcome::Paused);
                }
            }
        })
    }

    #[inline(always)]
    pub(super) fn level(&self) -> u32 {
        self.visited.cursor.level
    }

    #[inline(always)]
    pub(super) fn states_at_goal(&self) -> States<N> {
        self.seen_at(self.goal)
    }

    /// The states seen on an end of the route, which is given as its tile and bit.
    #[inline(always)]
    pub(super) fn seen_at(&self, (number, bit): (usize, u64)) -> States<N> {
        each(self.visited.record(number)[SEEN], |cells| cells & bit)
    }

    /// Visits the newest tile. Level 0 is often most of the map, and often holds the goal.
    #[inline(never)]
    fn dive(&mut self) -> Result {
        let Cursor { level, first, end, .. } = self.visited.cursor;
        if first == end {
            self.is_diving = false;
            return Ok(());
        }
        let number = *self.visited.frontier().0.entry(level, end - 1) as usize;
        let is_flooded = self.visited.meet(number)?.is_flooded();
        self.visited.cursor.end -= 1;
        if is_flooded {
            self.sweep(number, level, Limit::work(0))?;
        } else {
            self.walk_waiting(number)?;
        }

        // Go on along the axis with further to go: the diagonal has the most ways round things.
        if self.visited.cursor.end == end + 1 {
            let (corner, goal) = (self.visited.tile(number).cell(0), self.visited.atlas.aim.cell());
            let wants_sideways = corner.col.abs_diff(goal.col) > corner.row.abs_diff(goal.row);
            let mut frontier = self.visited.frontier().0;
            let (older, newer) = (*frontier.entry(level, end - 1), *frontier.entry(level, end));
            if (older.abs_diff(number as u32) == 1) == wants_sideways {
                (*frontier.entry(level, end - 1), *frontier.entry(level, end)) = (newer, older);
            }
        }
        // Depth first, a tile may be visited for each of many small gains. Stop once it is.
        self.is_diving = self.work < 2 * self.visited.atlas.tiles.len() + 64;
        Ok(())
    }

    /// Finishes this level, and perhaps some more. It says no if it has paused in the middle of one.
    #[inline(always)]
    fn finish_level(&mut self, limit: Limit) -> Result<bool> {
        loop {
            while self.visited.cursor.first != self.visited.cursor.end {
                if self.visited.atlas.tiles.len() > limit.tiles {
                    return Ok(false);
                }
                let number = self.visited.frontier().0.oldest();
                let is_flooded = self.visited.meet(number)?.is_flooded();
                self.visited.cursor.first += 1;
                if is_flooded {
                    let stop = self.next_event().unwrap_or(u32::MAX).min(self.last_level);
                    self.sweep(number, stop, limit)?;
                } else {
                    self.walk_waiting(number)?;
                }
            }
            if !R::HAS_CORRIDORS {
                return Ok(true);
            }
            let Some(walker) = self.arrivals.pop(self.level()) else { return Ok(true) };
            self.arrive(walker)?;
        }
    }

    /// The first level at which a walker may arrive, or a start sets out.
    #[inline(always)]
    fn next_event(&self) -> Option<u32> {
        let start = self.starts.last().map(|start| start.level);
        self.arrivals.first_from(self.level()).into_iter().chain(start).min()
    }

    /// Moves on to the next level that has something to do, and says whether there is one.
    #[inline(always)]
    fn next_level(&mut self) -> bool {
        self.visited.cursor.advance();
        if self.visited.cursor.end == 0 {
            let Some(level) = self.next_event() else { return false };
            self.visited.cursor.level = level;
        }
        self.arrivals.turn(self.level());
        if !self.starts.is_empty() {
            self.set_out();
        }
        self.level() <= self.last_level
    }

    /// Queues the starts of this level.
    #[cold]
    fn set_out(&mut self) {
        let level = self.level();
        while let Some(Start { number, bit, .. }) = self.starts.pop_if(|start| start.level == level)
        {
            self.visited.offer(number, self.visited.atlas.rules.start(bit));
        }
    }
}
