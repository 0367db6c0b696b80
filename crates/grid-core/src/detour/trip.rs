//! The questions about a trip to one goal: how many moves, and by which cells.
//!
//! Each is put to the search of tiles first. If that gives up, the search of cells answers it.

use super::aim::Aim;
use super::give_up::{BY_CELLS, first_check, is_roundabout, is_slower_than_cells, log_room};
use super::rules::Rules;
use super::search::{Limit, Search, Status};
use super::trace::Trace;
use crate::cell_search::CellRules;
use crate::memory::{self, Result};
use crate::path::Path;
use crate::tile::SIDE;
use crate::{Cell, Tiling};

/// Whether the goal is enclosed is first checked after this many surveys beyond a straight route's.
const FIRST_ENCLOSURE_CHECK: usize = 256;
/// That check may survey the search's own limit of tiles, divided by this.
const ENCLOSURE_CHECK_SHARE: usize = 32;

/// How the search of tiles ended.
enum Outcome<T> {
    Found(T),
    NoRoute,
    /// The search of cells would be faster, or need less memory.
    GaveUp,
}

/// A search to be made: by some rules, on a map, to a goal. All its cells must be on the map.
///
/// For a route, of any two states that leave one cell by one heading, one must dominate the other.
pub struct Trip<'a, R> {
    rules: &'a R,
    tiling: Tiling,
    goal: Cell,
    /// Without these, the search of tiles never gives up.
    cell_rules: Option<&'a dyn CellRules>,
}

impl<'a, R> Trip<'a, R> {
    /// A trip to `goal`.
    pub fn new(rules: &'a R, tiling: Tiling, goal: Cell) -> Self {
        Self { rules, tiling, goal, cell_rules: None }
    }

    /// Where floods are slow, searches by `cell_rules` instead. They must allow the same moves.
    #[must_use]
    pub fn or_by_cells(self, cell_rules: &'a dyn CellRules) -> Self {
        Self { cell_rules: Some(cell_rules), ..self }
    }

    /// Does nothing. The callback is never called.
    #[deprecated = "use `or_by_cells`"]
    #[must_use]
    pub fn giving_up_if(self, _gives_up: &'a dyn Fn() -> bool) -> Self {
        self
    }

    /// The fewest moves from `start`.
    pub fn moves<const N: usize>(&self, start: Cell) -> Result<Option<usize>>
    where
        R: Rules<N>,
    {
        let search = Search::new(self.rules, self.tiling, &[start], Aim::Toward(self.goal))?;
        let outcome = self.run_with_checks(search, &[start], |search| {
            Ok(start.distance(self.goal) + 2 * search.level() as usize)
        })?;
        self.finish(outcome, |cells| cells.moves(start, self.goal))
    }

    /// Whether a short search finds a route from `start` that has no detour. It may miss one.
    pub fn finds_direct_route<const N: usize>(&self, start: Cell) -> Result<bool>
    where
        R: Rules<N>,
    {
        let mut search = Search::new(self.rules, self.tiling, &[start], Aim::Toward(self.goal))?;
        search.last_level = 0;
        // That is twice the tiles which such a route crosses.
        let visits = 2 * start.distance(self.goal) / SIDE;
        Ok(search.run(Limit { visits, tiles: visits })? == Status::Goal)
    }

    /// Any shortest route from `start`.
    pub fn route<const N: usize>(&self, start: Cell) -> Result<Option<Path>>
    where
        R: Rules<N>,
    {
        let outcome =
            self.run_with_checks(self.logged_search(&[start])?, &[start], Trace::route)?;
        self.finish(outcome, |cells| cells.route(&[start], self.goal))
    }

    /// Of the shortest routes from `start`, one that arrives with the most left, such as breaks.
    pub fn best_route<const N: usize>(&self, start: Cell) -> Result<Option<Path>>
    where
        R: Rules<N>,
    {
        let mut search = self.logged_search(&[start])?;
        // Breadth first, the search finishes the goal's level, and so finds them all.
        search.visited.surveys.is_depth_first = false;
        let outcome = self.run_with_checks(search, &[start], Trace::route)?;
        self.finish(outcome, |cells| cells.route(&[start], self.goal))
    }

    /// A shortest route from any of `starts`.
    pub fn route_from_any<const N: usize>(&self, starts: &[Cell]) -> Result<Option<Path>>
    where
        R: Rules<N>,
    {
        if starts.is_empty() {
            return Ok(None);
        }
        let mut outcome =
            self.run_with_checks(self.logged_search(starts)?, starts, Trace::route)?;
        // A level is two moves wide, and the search stops at the first route that it finds in it:
        //
        //     A . . G . B      A is 3 moves away and B is 2. Both are in level 0.
        //
        // So an odd route may have a rival that is one move shorter. That can only
        // come from a start at an even distance, and a second search tries just those.
        if let Outcome::Found(Path { moves, .. }) = &outcome
            && moves.len() % 2 == 1
        {
            let (moves, distance) = (moves.len(), |start: &Cell| start.distance(self.goal));
            let mut rivals = memory::with_capacity::<Cell>(starts.len())?;
            rivals.extend(starts.iter().filter(|it| distance(it) % 2 == 0 && distance(it) < moves));
            if let Some(least) = rivals.iter().map(distance).min() {
                let mut search = self.logged_search(&rivals)?;
                search.last_level = ((moves - least) / 2) as u32;
                match self.run_with_checks(search, &rivals, Trace::route)? {
                    Outcome::NoRoute => {}
                    other => outcome = other,
                }
            }
        }
        self.finish(outcome, |cells| cells.route(starts, self.goal))
    }

    fn logged_search<const N: usize>(&self, starts: &[Cell]) -> Result<Search<'a, R, N>>
    where
        R: Rules<N>,
    {
        let mut search = Search::new(self.rules, self.tiling, starts, Aim::Toward(self.goal))?;
        search.log.is_kept = true;
        Ok(search)
    }

    fn finish<T>(
        &self,
        outcome: Outcome<T>,
        by_cells: impl FnOnce(&dyn CellRules) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        match outcome {
            Outcome::Found(answer) => Ok(Some(answer)),
            Outcome::NoRoute => Ok(None),
            Outcome::GaveUp => {
                by_cells(self.cell_rules.expect("only a search with cell rules gives up"))
            }
        }
    }

    /// Runs `search` to its end, and reads the `answer` from it if it reaches the goal.
    ///
    /// It pauses for two checks, at ever longer intervals: whether the goal is enclosed,
    /// which would make it search all the rest of the map, and whether to give up.
    fn run_with_checks<T, const N: usize>(
        &self,
        mut search: Search<'a, R, N>,
        starts: &[Cell],
        answer: impl FnOnce(&Search<'a, R, N>) -> Result<T>,
    ) -> Result<Outcome<T>>
    where
        R: Rules<N>,
    {
        if self.cell_rules.is_some() && BY_CELLS.get() == Some(true) {
            return Ok(Outcome::GaveUp);
        }
        let distance = starts.iter().map(|start| start.distance(self.goal)).min().unwrap_or(0);
        let most_visits = if search.log.is_kept { log_room::<N>(self.tiling) } else { usize::MAX };
        let mut limit = Limit {
            visits: self.cell_rules.map_or(usize::MAX, |_| first_check(self.tiling)),
            tiles: FIRST_ENCLOSURE_CHECK + starts.len() + distance / 2,
        };
        loop {
            match search.run(limit)? {
                Status::Goal => return Ok(Outcome::Found(answer(&search)?)),
                Status::Exhausted => return Ok(Outcome::NoRoute),
                Status::Paused => {}
            }
            let surveyed = search.visited.surveys.tiles.len();
            let mut gives_up = false;
            if let Some(cells) = self.cell_rules
                && search.visits > limit.visits
            {
                gives_up = search.visits > most_visits
                    || (is_slower_than_cells(&search, cells) && is_roundabout(&search, distance));
                limit.visits = most_visits.min(2 * search.visits);
            }
            // The search of cells has no such check, so one is made before it starts.
            if gives_up || surveyed > limit.tiles {
                if self.is_enclosed(starts, limit.tiles / ENCLOSURE_CHECK_SHARE)? {
                    return Ok(Outcome::NoRoute);
                }
                limit.tiles = limit.tiles.saturating_mul(8);
            }
            if gives_up {
                return Ok(Outcome::GaveUp);
            }
        }
    }

    /// Whether a search from the goal runs out within so many `tiles`, and reaches no start.
    pub fn is_enclosed<const N: usize>(&self, starts: &[Cell], tiles: usize) -> Result<bool>
    where
        R: Rules<N>,
    {
        let visits = 4 * tiles;
        // A search toward one start would skip the dead ends in which the others may lie.
        let aim = Aim::AwayFrom(self.goal);
        let mut back = Search::new(self.rules, self.tiling, &[self.goal], aim)?;
        for &start in starts {
            back.visited.end(start)?;
        }
        let tiles = tiles + back.visited.surveys.tiles.len();
        Ok(back.run(Limit { visits, tiles })? == Status::Exhausted
            && starts.iter().all(|&start| R::cells(back.seen_at(self.tiling.locate(start))) == 0))
    }
}
