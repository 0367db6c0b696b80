//! The questions about a trip to one goal: how many moves, and by which cells.

use super::aim::Aim;
use super::log::{Flood, Log};
use super::memory::{self, Result};
use super::path::Path;
use super::rules::Rules;
use super::search::{Limit, Outcome, Search};
use super::trace::Trace;
use crate::{Cell, Tiling};

/// The first probe is made when the search has met this many tiles more than a dive would.
const FIRST_PROBE: usize = 256;
/// A probe may meet one tile for each this many that the search has met.
const PROBE_SHARE: usize = 32;

/// A search crawls if its work is more than this for each tile that it has met.
const CRAWL: usize = 6;
/// It is first checked for that after this much work, and one more for each tile of the map.
const FIRST_CHECK: usize = 1024;

/// The log may take about this many bytes, or [`LOG_BYTES_PER_CELL`] if that is more.
const LOG_BYTES: usize = 48 << 20;
const LOG_BYTES_PER_CELL: usize = 4;

/// A search to be made: by some rules, on a map, to a goal. All its cells must be on the map.
///
/// For a route, the rules must meet one more condition: of any two things that moves by one
/// heading carry from one cell, one is as good as both.
pub struct Trip<'a, R> {
    rules: &'a R,
    tiling: Tiling,
    goal: Cell,
    pub(super) log_bytes: usize,
    gives_up: Option<&'a dyn Fn() -> bool>,
}

impl<'a, R> Trip<'a, R> {
    /// A trip to `goal`.
    pub fn new(rules: &'a R, tiling: Tiling, goal: Cell) -> Self {
        let log_bytes = (tiling.rows() * tiling.cols()).saturating_mul(LOG_BYTES_PER_CELL);
        Self { rules, tiling, goal, log_bytes: log_bytes.max(LOG_BYTES), gives_up: None }
    }

    /// If the search crawls, it asks `gives_up`, and on a yes it ends as if there were no route.
    /// It asks only once it has worked so long that the caller can afford a pass over the map.
    #[must_use]
    pub fn giving_up_if(self, gives_up: &'a dyn Fn() -> bool) -> Self {
        Self { gives_up: Some(gives_up), ..self }
    }

    /// The fewest moves from `start`.
    pub fn moves<const N: usize>(&self, start: Cell) -> Result<Option<usize>>
    where
        R: Rules<N>,
    {
        let mut search = self.search(&[start], true)?;
        let outcome = self.run(&mut search, &[start], usize::MAX)?;
        let detours = search.level() as usize;
        Ok((outcome == Outcome::Goal).then(|| start.distance(self.goal) + 2 * detours))
    }

    /// Any shortest route from `start`.
    pub fn route<const N: usize>(&self, start: Cell) -> Result<Option<Path>>
    where
        R: Rules<N, Terrain: Clone>,
    {
        self.traced(&[start], true, u32::MAX)
    }

    /// Of the shortest routes from `start`, one that arrives in the best state.
    pub fn best_route<const N: usize>(&self, start: Cell) -> Result<Option<Path>>
    where
        R: Rules<N, Terrain: Clone>,
    {
        // Without the dive, the search finishes the goal's level, and so finds them all.
        self.traced(&[start], false, u32::MAX)
    }

    /// A shortest route from any of `starts`.
    pub fn route_from_any<const N: usize>(&self, starts: &[Cell]) -> Result<Option<Path>>
    where
        R: Rules<N, Terrain: Clone>,
    {
        let Some(route) = self.traced(starts, true, u32::MAX)? else { return Ok(None) };
        // A level is two moves wide, and the search stops at the first route that it finds in it:
        //
        //     A . . G . B      A is 3 moves away and B is 2. Both set out in level 0.
        //
        // So an odd route may have a rival that is one move shorter. That can only
        // come from a start at an even distance, and a second search tries just those.
        let moves = route.moves.len();
        if moves.is_multiple_of(2) {
            return Ok(Some(route));
        }
        let distance = |start: &Cell| start.distance(self.goal);
        let mut rivals = memory::copy(starts)?;
        rivals.retain(|start| distance(start).is_multiple_of(2) && distance(start) < moves);
        let Some(least) = rivals.iter().map(distance).min() else { return Ok(Some(route)) };
        let last_level = ((moves - least) / 2) as u32;
        Ok(self.traced(&rivals, true, last_level)?.or(Some(route)))
    }

    fn search<const N: usize>(&self, starts: &[Cell], may_dive: bool) -> Result<Search<'a, R, N>>
    where
        R: Rules<N>,
    {
        let mut search = Search::new(self.rules, self.tiling, starts, Aim::Toward(self.goal))?;
        search.is_diving = may_dive;
        Ok(search)
    }

    /// Runs `search` to its end, or until its work passes `most_work`.
    ///
    /// If the goal is shut in, the search would cover all the rest of the map. So each time
    /// that it has grown eightfold, a short probe from the goal looks for a way out.
    fn run<const N: usize>(
        &self,
        search: &mut Search<'a, R, N>,
        starts: &[Cell],
        most_work: usize,
    ) -> Result<Outcome>
    where
        R: Rules<N>,
    {
        let nearest = starts.iter().map(|start| start.distance(self.goal)).min().unwrap_or(0);
        let mut tiles = FIRST_PROBE + starts.len() + nearest / 2;
        let mut check = self.gives_up.map_or(usize::MAX, |_| FIRST_CHECK + self.tiling.tiles());
        loop {
            let outcome = search.run(Limit { work: most_work.min(check), tiles })?;
            if outcome != Outcome::Paused || search.work > most_work {
                return Ok(outcome);
            }
            if search.work > check {
                let met = search.visited.atlas.tiles.len();
                if search.work <= CRAWL * met {
                    check = search.work.saturating_mul(2);
                    continue;
                }
                // The caller's own search may have no probe, so one is made first.
                if self.is_shut_in(starts, (FIRST_PROBE + met) / PROBE_SHARE)?
                    || self.gives_up.is_some_and(|gives_up| gives_up())
                {
                    return Ok(Outcome::Exhausted);
                }
                check = usize::MAX;
            } else if self.is_shut_in(starts, tiles / PROBE_SHARE)? {
                return Ok(Outcome::Exhausted);
            } else {
                tiles = tiles.saturating_mul(8);
            }
        }
    }

    /// Whether a probe of so many `tiles` finds all that the goal reaches, and no start in it.
    pub(super) fn is_shut_in<const N: usize>(&self, starts: &[Cell], tiles: usize) -> Result<bool>
    where
        R: Rules<N>,
    {
        let work = 4 * tiles;
        if let &[start] = starts {
            let mut probe = Search::new(self.rules, self.tiling, &[self.goal], Aim::Toward(start))?;
            return Ok(probe.run(Limit { work, tiles })? == Outcome::Exhausted);
        }
        // A probe toward one start would skip the dead ends in which the others may lie.
        let aim = Aim::AwayFrom(self.goal);
        let mut probe = Search::new(self.rules, self.tiling, &[self.goal], aim)?;
        for &start in starts {
            probe.visited.end(start)?;
        }
        let tiles = tiles + probe.visited.atlas.tiles.len();
        Ok(probe.run(Limit { work, tiles })? == Outcome::Exhausted
            && starts.iter().all(|&start| R::cells(probe.seen_at(self.tiling.locate(start))) == 0))
    }

    fn traced<const N: usize>(
        &self,
        starts: &[Cell],
        may_dive: bool,
        last_level: u32,
    ) -> Result<Option<Path>>
    where
        R: Rules<N, Terrain: Clone>,
    {
        if starts.is_empty() {
            return Ok(None);
        }
        let begin = || {
            let mut search = self.search(starts, may_dive)?;
            search.last_level = last_level;
            Result::Ok(search)
        };
        let room = self.log_bytes / size_of::<Flood<N>>();
        let mut search = begin()?;
        search.log.is_kept = true;
        let mut outcome = self.run(&mut search, starts, room)?;
        if outcome == Outcome::Paused {
            search.log = Log::default();
            outcome = self.run(&mut search, starts, usize::MAX)?;
        }
        if outcome == Outcome::Exhausted {
            return Ok(None);
        }
        let mut trace = Trace::new(&search);
        if search.log.is_kept {
            trace.read(&search)?;
        } else {
            let end = search.work;
            drop(search);
            replay(&mut trace, begin()?, end, room, &mut Log::default())?;
        }
        Ok(Some(trace.path))
    }
}

/// Lets `trace` read a log that is too long to keep: that of `search` until its work is `end`.
///
/// A copy of the search runs on to the middle, and replays the later half. That is repeated
/// until a part has only `room` entries. The time grows by half the search for each halving.
fn replay<R: Rules<N, Terrain: Clone>, const N: usize>(
    trace: &mut Trace<N>,
    mut search: Search<'_, R, N>,
    mut end: usize,
    room: usize,
    log: &mut Log<N>,
) -> Result {
    while end - search.work > room {
        let mut copy = search.try_clone()?;
        copy.run(Limit::work(search.work.midpoint(end)))?;
        if copy.work >= end {
            // A search pauses only between levels, and this one is too large to split.
            break;
        }
        let middle = copy.work;
        replay(trace, copy, end, room, log)?;
        end = middle;
    }
    // The parts take turns with one log, to spare the allocator.
    log.clear();
    log.is_kept = true;
    std::mem::swap(&mut search.log, log);
    search.run(Limit::work(end - 1))?;
    trace.read(&search)?;
    std::mem::swap(&mut search.log, log);
    Ok(())
}
