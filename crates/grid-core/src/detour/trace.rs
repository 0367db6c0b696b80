//! Finds the route in the log, by reading it once from the end.
//!
//! The trace starts on the goal, and looks back through the log for a state that leads to its
//! cell. It moves there, and looks on. A free move must come from the same level, and a detour
//! from the one before. A state is logged before those that it leads to, so one pass is enough.

use super::log::{Flood, Log, Walk, Waypoint};
use super::rules::{Rules, States, each, on_bit};
use super::search::Search;
use super::visited::Visited;
use crate::Heading::{self, Down, Left, Right, Up};
use crate::memory::{self, Result};
use crate::path::Path;
use crate::{Cell, Tiling, each_heading, on_cpu, tile};

pub(super) struct Trace<const N: usize> {
    /// The route from the cell on which the trace stands to the goal.
    path: Path,
    /// The level at which the route is on that cell.
    level: u32,
    /// The heading by which it leaves, and what it carries then, in bit 0.
    exit: Heading,
    carried: States<N>,
}

/// For each heading by which a cell can be entered, where and when that move would start.
struct Origins {
    tiles: [u32; 4],
    levels: [u32; 4],
    bits: [u64; 4],
}

impl Origins {
    #[inline(always)]
    fn new(tiling: Tiling, cell: Cell, level: u32, goal: Cell) -> Self {
        let (number, bit) = tiling.locate(cell);
        let tiles = each_heading!(|entry| {
            let back = entry.opposite();
            let is_on_edge = (bit & tile::edge(back)) != 0;
            (if is_on_edge { tiling.next(number, back) } else { number }) as u32
        });
        let levels = each_heading!(|entry| {
            let is_detour = match entry {
                Right => cell.col > goal.col,
                Down => cell.row > goal.row,
                Left => cell.col < goal.col,
                Up => cell.row < goal.row,
            };
            level.wrapping_sub(is_detour.into())
        });
        let bits = each_heading!(|entry| tile::facing(bit, bit, entry));
        Self { tiles, levels, bits }
    }

    /// One bit for each heading whose origin is among `cells`, which `flood` reached.
    #[inline(always)]
    fn among<const N: usize>(&self, flood: &Flood<N>, cells: u64) -> u32 {
        (0..4).fold(0, |entries, entry| {
            let is_there = (self.tiles[entry] == flood.tile) & (self.levels[entry] == flood.level);
            entries | (u32::from(is_there & ((self.bits[entry] & cells) != 0)) << entry)
        })
    }
}

impl<const N: usize> Trace<N> {
    /// The route of a search that has just reached its goal, and has kept its log.
    #[inline(never)]
    pub(super) fn route<R: Rules<N>>(search: &Search<'_, R, N>) -> Result<Path> {
        let goal = search.visited.surveys.aim.cell();
        let (terrain, bit) = terrain_at(&search.visited, goal);
        let arrived = search.seen_at(search.goal);
        // The route takes no exit from the goal, so any open one serves to read its state.
        let ways_on = Heading::ALL
            .map(|exit| (exit, each(R::leave(terrain, arrived, exit), |cells| cells >> bit)));
        let is_open = |&(_, carried): &(Heading, States<N>)| R::cells(carried) != 0;
        let (exit, carried) = ways_on.into_iter().find(is_open).unwrap_or(ways_on[0]);
        let path = Path { start: goal, moves: Vec::new() };
        let mut trace = Self { path, level: search.level(), exit, carried };

        let Log { floods, walks, moves, .. } = &search.log;
        let (mut floods, mut moves) = (&floods[..], &moves[..]);
        on_cpu!(search.visited.surveys.cpu, {
            let mut walks = walks.iter().rev();
            loop {
                let walk = walks.next();
                let (later_floods, moves_of_walk);
                (floods, later_floods) = floods.split_at(walk.map_or(0, |walk| walk.floods_before));
                trace.read_floods(&search.visited, later_floods)?;
                let Some(walk) = walk else { return Ok(trace.path) };
                (moves, moves_of_walk) = moves.split_at(walk.first_move);
                trace.read_walk(&search.visited, walk, moves_of_walk)?;
            }
        })
    }

    #[inline(always)]
    fn read_floods<R: Rules<N>>(
        &mut self,
        visited: &Visited<'_, R, N>,
        mut floods: &[Flood<N>],
    ) -> Result {
        'step: while !floods.is_empty() {
            let origins = Origins::new(
                visited.surveys.tiling,
                self.path.start,
                self.level,
                visited.surveys.aim.cell(),
            );
            while let Some((flood, earlier)) = floods.split_last() {
                if origins.tiles.contains(&flood.tile) {
                    let entries = origins.among(flood, R::cells(flood.reached));
                    if entries != 0 && self.step_back(visited, flood, entries)? {
                        self.cross_tile(visited, flood)?;
                        continue 'step;
                    }
                }
                floods = earlier;
            }
        }
        Ok(())
    }

    /// Moves to a neighbour that `flood` reached, if the route may have come from there
    /// by one of `entries`.
    #[inline(always)]
    fn step_back<R: Rules<N>>(
        &mut self,
        visited: &Visited<'_, R, N>,
        flood: &Flood<N>,
        entries: u32,
    ) -> Result<bool> {
        // Straight on first: it is the likeliest, and it makes for few bends.
        for entry in [0, 1, 3, 2].map(|turn| self.exit.turned(turn)) {
            if !has(entries.into(), entry as usize) {
                continue;
            }
            let from = self.path.start.moved(entry.opposite());
            let (terrain, bit) = terrain_at(visited, from);
            let carried = each(R::leave(terrain, flood.reached, entry), |cells| (cells >> bit) & 1);
            if self.follows_from(visited, carried, entry) {
                memory::push(&mut self.path.moves, entry)?;
                (self.path.start, self.level) = (from, flood.level);
                (self.exit, self.carried) = (entry, carried);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Having stepped into `flood`, goes on back through it by free moves for as long as it can.
    /// This is only a short cut: it works out for the whole tile what `step_back` does for a cell.
    ///
    /// ```text
    /// ↓ o . .      Right and Down are free, and the flood reached each cell but the dots.
    /// ↓ o o o      The trace stands on T, which the route leaves by Right. It goes back
    /// → → T o      straight on while that is linked, and else turns: the arrows, last first.
    /// ```
    ///
    /// `links[entry][exit]` holds the cells where a route that leaves along
    /// axis `exit` may have come in along axis `entry`. Axis 0 is sideways.
    #[inline(always)]
    fn cross_tile<R: Rules<N>>(&mut self, visited: &Visited<'_, R, N>, flood: &Flood<N>) -> Result {
        let (cell, goal) = (self.path.start, visited.surveys.aim.cell());
        let sideways = if cell.col <= goal.col { Right } else { Left };
        let upright = if cell.row <= goal.row { Down } else { Up };
        let free = [sideways, upright];
        let mut axis = usize::from(self.exit.is_upright());
        let mut bit = Tiling::bit_number(cell);
        let cells = R::cells(flood.reached);
        let led_to = tile::step(cells, sideways) | tile::step(cells, upright);
        if (self.exit != free[axis]) | !has(led_to, bit) {
            return Ok(());
        }

        let tile = visited.tile(flood.tile as usize);
        let terrain = &tile.terrain;
        let leaving =
            [R::leave(terrain, flood.reached, sideways), R::leave(terrain, flood.reached, upright)];
        let links =
            [links::<R, N>(terrain, leaving, free, 0), links::<R, N>(terrain, leaving, free, 1)];
        let signed =
            |heading: Heading, bits: isize| if heading.is_forward() { bits } else { -bits };
        let strides = [signed(sideways, 1), signed(upright, tile::SIDE as isize)];
        loop {
            let (goes_straight, turns) =
                (has(links[axis][axis], bit), has(links[axis ^ 1][axis], bit));
            if !(goes_straight | turns) {
                break;
            }
            axis ^= usize::from(!goes_straight);
            bit = bit.wrapping_add_signed(-strides[axis]);
            memory::push(&mut self.path.moves, free[axis])?;
        }
        self.path.start = tile.cell(bit);
        (self.exit, self.carried) = (free[axis], each(leaving[axis], |cells| (cells >> bit) & 1));
        Ok(())
    }

    /// Moves to the start of `walk`, if the route may have come along it.
    #[inline(always)]
    fn read_walk<R: Rules<N>>(
        &mut self,
        visited: &Visited<'_, R, N>,
        walk: &Walk,
        moves: &[Heading],
    ) -> Result {
        let carried = on_bit(walk.planes, 0);
        if walk.to == Waypoint::new(self.path.start, self.level)
            && self.follows_from(visited, carried, moves[moves.len() - 1])
        {
            self.path.moves.try_reserve(moves.len())?;
            self.path.moves.extend(moves.iter().rev());
            (self.path.start, self.level) = (walk.from.cell(), walk.from.level);
            (self.exit, self.carried) = (moves[0], carried);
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
        let (terrain, bit) = terrain_at(visited, self.path.start);
        let arrived = R::enter(terrain, each(carried, |cells| cells << bit), entry);
        let leaving = each(R::leave(terrain, arrived, self.exit), |cells| cells >> bit);
        (R::cells(carried) != 0) & (R::cells(R::fresh(self.carried, leaving)) == 0)
    }
}

/// For an exit by each of the `free` headings, the cells in which
/// a move by `free[entry]` brings all that is `leaving` that way.
#[inline(always)]
fn links<R: Rules<N>, const N: usize>(
    terrain: &R::Terrain,
    leaving: [States<N>; 2],
    free: [Heading; 2],
    entry: usize,
) -> [u64; 2] {
    let carried = each(leaving[entry], |cells| tile::step(cells, free[entry]));
    let arrived = R::enter(terrain, carried, free[entry]);
    let mut links = [R::cells(carried); 2];
    for exit in 0..2 {
        links[exit] &= !R::cells(R::fresh(leaving[exit], R::leave(terrain, arrived, free[exit])));
    }
    links
}

#[inline(always)]
fn has(cells: u64, bit: usize) -> bool {
    ((cells >> bit) & 1) == 1
}

/// The terrain of a tile that has been surveyed, and the number of `cell` in it.
#[inline(always)]
fn terrain_at<'a, R: Rules<N>, const N: usize>(
    visited: &'a Visited<'_, R, N>,
    cell: Cell,
) -> (&'a R::Terrain, usize) {
    (&visited.tile(visited.surveys.tiling.locate(cell).0).terrain, Tiling::bit_number(cell))
}
