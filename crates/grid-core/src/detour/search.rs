//! One search, level by level. It can be paused, resumed and copied.

use super::aim::Aim;
use super::corridor::Walker;
use super::frontier::Frontier;
use super::log::Log;
use super::memory::{self, Result};
use super::rules::{Rules, States};
use super::visited::Visited;
use super::wheel::Wheel;
use crate::{Cell, Tiling, on_cpu};

pub(super) struct Search<'a, R: Rules<N>, const N: usize> {
    pub(super) visited: Visited<'a, R, N>,
    pub(super) frontier: Frontier,
    /// Walkers that have run ahead to the end of a corridor, and wait there for their level.
    pub(super) arrivals: Wheel<Walker>,
    /// What the last flood reached. Kept here, it costs the flood nothing unless a walk needs it.
    pub(super) last_flooded: States<N>,
    pub(super) log: Log<N>,
    /// The floods and walks so far, logged or not.
    pub(super) work: usize,
    /// Whether the search goes depth first, and stops at the goal in the middle of its level.
    pub(super) is_diving: bool,
    /// The search gives up after this level.
    pub(super) last_level: u32,
    /// The starts that have yet to set out, the next one last.
    starts: Vec<Start>,
    /// The goal's slot and bit. No bit is set if there is no goal.
    goal: (u32, u64),
}

#[derive(Clone, Copy)]
struct Start {
    level: u32,
    slot: u32,
    bit: u64,
}

/// When to pause: once the search has gone past either.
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
            let (slot, bit) = visited.end(*start)?;
            waiting.push(Start { level: (distance(start) / 2 - least / 2) as u32, slot, bit });
        }
        waiting.sort_unstable_by_key(|start| std::cmp::Reverse(start.level));
        let mut search = Self {
            visited,
            frontier: Frontier::default(),
            arrivals: Wheel::new(),
            last_flooded: [0; N],
            log: Log::default(),
            work: 0,
            is_diving: matches!(aim, Aim::Toward(_)),
            last_level: u32::MAX,
            starts: waiting,
            goal,
        };
        search.set_out()?;
        Ok(search)
    }

    /// A copy that will do just what this search will, but has no log.
    pub(super) fn try_clone(&self) -> Result<Self>
    where
        R::Terrain: Clone,
    {
        Ok(Self {
            visited: self.visited.try_clone()?,
            frontier: self.frontier.try_clone()?,
            arrivals: self.arrivals.try_clone()?,
            log: Log::default(),
            starts: memory::copy(&self.starts)?,
            ..*self
        })
    }

    /// Searches on. Where it pauses makes no difference to what it does.
    #[inline(never)]
    pub(super) fn run(&mut self, limit: Limit) -> Result<Outcome> {
        on_cpu!(self.visited.cpu, {
            loop {
                let was_diving = self.is_diving;
                if was_diving {
                    self.dive()?;
                } else {
                    self.finish_level()?;
                }
                if R::cells(self.states_at_goal()) != 0 {
                    return Ok(Outcome::Goal);
                }
                if !was_diving && !self.next_level()? {
                    return Ok(Outcome::Exhausted);
                }
                if self.work > limit.work || self.visited.len() > limit.tiles {
                    return Ok(Outcome::Paused);
                }
            }
        })
    }

    #[inline(always)]
    pub(super) fn states_at_goal(&self) -> States<N> {
        let (slot, bit) = self.goal;
        super::rules::each(self.visited[slot].seen, |cells| cells & bit)
    }

    /// Visits the newest tile. Level 0 is often most of the map, and often holds the goal.
    #[inline(always)]
    fn dive(&mut self) -> Result {
        let Some(slot) = self.frontier.pop_newest() else {
            self.is_diving = false;
            return Ok(());
        };
        let queued = self.frontier.slots().len();
        self.flood_anywhere(slot)?;
        // Go on along the axis with further to go: the diagonal has the most ways round things.
        let (corner, goal) = (self.visited[slot].cell(0), self.visited.aim.cell());
        if let [sideways, upright] = &mut self.frontier.slots()[queued..]
            && corner.col.abs_diff(goal.col) > corner.row.abs_diff(goal.row)
        {
            std::mem::swap(sideways, upright);
        }
        self.is_diving = self.work < 2 * self.visited.len() + 64;
        Ok(())
    }

    #[inline(always)]
    fn finish_level(&mut self) -> Result {
        loop {
            while let Some(slot) = self.frontier.pop_oldest() {
                self.flood(slot)?;
            }
            let Some(walker) = self.arrivals.pop(self.frontier.level) else { return Ok(()) };
            self.arrive(walker)?;
        }
    }

    /// Moves on to the next level that has something to do, if there is one.
    #[inline(always)]
    fn next_level(&mut self) -> Result<bool> {
        if !self.frontier.advance() {
            let arrival = self.arrivals.first_from(self.frontier.level);
            let start = self.starts.last().map(|start| start.level);
            let Some(level) = arrival.into_iter().chain(start).min() else { return Ok(false) };
            self.frontier.level = level;
        }
        self.arrivals.turn(self.frontier.level);
        if !self.starts.is_empty() {
            self.set_out()?;
        }
        Ok(self.frontier.level <= self.last_level)
    }

    /// Queues the starts of this level.
    #[cold]
    fn set_out(&mut self) -> Result {
        let level = self.frontier.level;
        while let Some(Start { slot, bit, .. }) = self.starts.pop_if(|start| start.level == level) {
            let states = self.visited.rules.start(bit);
            self.frontier.add::<R, N>(slot, &mut self.visited[slot], states, false)?;
        }
        Ok(())
    }
}
