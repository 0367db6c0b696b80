//! Finds the route in the log, by reading it once from the end.
//!
//! The trace stands on a cell and asks of each entry: did you hold a state that led here? The
//! move must fit the levels: a free move comes from the same level, and a detour from the one
//! before. A state is always logged before those that it leads to, so no entry is read twice.

use super::log::{Flood, Leg, Log, Place, Walk};
use super::memory::{self, Result};
use super::rules::{Rules, States, each, on_bit};
use super::search::Search;
use super::visited::Visited;
use crate::tile::SIDE;
use crate::{Cell, Heading, each_heading, on_cpu};

pub(super) struct Trace<const N: usize> {
    /// The route from `cell` to the goal, the last leg first.
    legs: Vec<Leg>,
    moves: usize,
    cell: Cell,
    level: u32,
    /// The heading by which the route leaves `cell`, and what it carries then, in bit 0.
    exit: Heading,
    carried: States<N>,
}

impl<const N: usize> Trace<N> {
    /// Stands on the goal of a search that has just reached it.
    pub(super) fn new<R: Rules<N>>(search: &Search<'_, R, N>) -> Self {
        let cell = search.visited.aim.cell();
        let (terrain, bit) = terrain_at(&search.visited, cell);
        // The route ends here, but any way on will do to say what has arrived.
        let ways_on = Heading::ALL.map(|exit| {
            (exit, each(R::leave(terrain, search.states_at_goal(), exit), |cells| cells >> bit))
        });
        let is_open = |&(_, carried): &(Heading, States<N>)| R::cells(carried) != 0;
        let (exit, carried) = ways_on.into_iter().find(is_open).unwrap_or(ways_on[0]);
        Self { legs: Vec::new(), moves: 0, cell, level: search.frontier.level, exit, carried }
    }

    /// Goes back as far as the log of `search` reaches.
    pub(super) fn read<R: Rules<N>>(&mut self, search: &Search<'_, R, N>) -> Result {
        let Log { floods, walks, legs, .. } = &search.log;
        let (mut floods, mut legs) = (&floods[..], &legs[..]);
        on_cpu!(search.visited.cpu, {
            let mut walks = walks.iter().rev();
            loop {
                let walk = walks.next();
                let (later_floods, legs_of_walk);
                (floods, later_floods) = floods.split_at(walk.map_or(0, |walk| walk.floods_before));
                self.read_floods(&search.visited, later_floods)?;
                let Some(walk) = walk else { return Ok(()) };
                (legs, legs_of_walk) = legs.split_at(walk.first_leg);
                self.read_walk(&search.visited, walk, legs_of_walk)?;
            }
        })
    }

    #[inline(always)]
    fn read_floods<R: Rules<N>>(
        &mut self,
        visited: &Visited<'_, R, N>,
        floods: &[Flood<N>],
    ) -> Result {
        let mut near = tiles_near(visited, self.cell);
        for flood in floods.iter().rev() {
            if near.iter().fold(false, |is_near, &tile| is_near | (tile == flood.tile))
                && flood.level.wrapping_sub(self.level.wrapping_sub(1)) <= 1
            {
                while self.step_back(visited, flood)? {}
                near = tiles_near(visited, self.cell);
            }
        }
        Ok(())
    }

    /// Moves to a neighbour that `flood` reached, if the route may have come from there.
    #[inline(always)]
    fn step_back<R: Rules<N>>(
        &mut self,
        visited: &Visited<'_, R, N>,
        flood: &Flood<N>,
    ) -> Result<bool> {
        // Straight on first: it is the likeliest, and it makes for few bends.
        for turn in [0, 1, 3, 2] {
            let entry = self.exit.turned(turn);
            let from = self.cell.moved(entry.opposite());
            if !visited.tiling.contains(from)
                || visited.tiling.locate(from).0 != flood.tile as usize
                || flood.level + visited.aim.detours(from, self.cell, 1) != self.level
            {
                continue;
            }
            let (terrain, bit) = terrain_at(visited, from);
            let carried = each(R::leave(terrain, flood.reached, entry), |cells| (cells >> bit) & 1);
            if self.follows_from(visited, carried, entry) {
                memory::push(&mut self.legs, Leg { heading: entry, moves: 1 })?;
                self.moves += 1;
                (self.cell, self.level) = (from, flood.level);
                (self.exit, self.carried) = (entry, carried);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Moves to the start of `walk`, if the route may have come along it.
    #[inline(always)]
    fn read_walk<R: Rules<N>>(
        &mut self,
        visited: &Visited<'_, R, N>,
        walk: &Walk,
        legs: &[Leg],
    ) -> Result {
        let carried = on_bit(walk.planes, 0);
        if walk.to == Place::new(self.cell, self.level)
            && self.follows_from(visited, carried, legs[legs.len() - 1].heading)
        {
            self.legs.try_reserve(legs.len())?;
            self.legs.extend(legs.iter().rev());
            self.moves += legs.iter().map(|leg| usize::from(leg.moves)).sum::<usize>();
            (self.cell, self.level) = (walk.from.cell(), walk.from.level);
            (self.exit, self.carried) = (legs[0].heading, carried);
        }
        Ok(())
    }

    /// Whether a move by `entry` that brings `carried` here can go on as the route does.
    #[inline(always)]
    fn follows_from<R: Rules<N>>(
        &self,
        visited: &Visited<'_, R, N>,
        carried: States<N>,
        entry: Heading,
    ) -> bool {
        let (terrain, bit) = terrain_at(visited, self.cell);
        let arrived = R::enter(terrain, each(carried, |cells| cells << bit), entry);
        let leaving = each(R::leave(terrain, arrived, self.exit), |cells| cells >> bit);
        (R::cells(carried) != 0) & (R::cells(R::fresh(self.carried, leaving)) == 0)
    }

    /// The cells from where the trace stands to the goal.
    pub(super) fn into_cells(self) -> Result<Vec<Cell>> {
        let mut cells = memory::with_capacity(self.moves + 1 + SIDE)?;
        let mut cell = self.cell;
        cells.push(cell);
        for &Leg { heading, moves } in self.legs.iter().rev() {
            let step = Cell::new(0, 0).moved(heading);
            let after = |moves: usize| {
                let along = |at: usize, step: usize| at.wrapping_add(step.wrapping_mul(moves));
                Cell::new(along(cell.row, step.row), along(cell.col, step.col))
            };
            // Writing the longest leg and cutting it short needs no branch.
            let length = cells.len() + usize::from(moves);
            cells.extend((1..SIDE + 1).map(after));
            cells.truncate(length);
            cell = after(moves.into());
        }
        Ok(cells)
    }
}

/// The terrain of a tile that has been met, and the number of `cell` in it.
#[inline(always)]
fn terrain_at<'a, R: Rules<N>, const N: usize>(
    visited: &'a Visited<'_, R, N>,
    cell: Cell,
) -> (&'a R::Terrain, u32) {
    let (number, bit) = visited.tiling.locate(cell);
    let slot = visited.slot(number).expect("a logged tile has been met");
    (&visited[slot].terrain, bit.trailing_zeros())
}

/// The tiles that hold the four neighbours of `cell`.
#[inline(always)]
fn tiles_near<R: Rules<N>, const N: usize>(visited: &Visited<'_, R, N>, cell: Cell) -> [u32; 4] {
    let (number, bit) = visited.tiling.locate(cell);
    each_heading!(|heading| {
        let is_on_edge = (bit & crate::tile::edge(heading)) != 0;
        (if is_on_edge { visited.tiling.next(number, heading) } else { number }) as u32
    })
}
