//! Open ground: all the states of a tile move at once.
//!
//! Nearly all of a search's time is spent here. So a [`Sweep`] borrows just what floods need,
//! which lets that stay in registers, and runs from level to level until something else is due.

use super::aim::FreeMoves;
use super::frontier::{Cursor, Frontier};
use super::log::{Flood, Log};
use super::memory::{self, Result};
use super::rules::{Rules, States, each};
use super::search::Search;
use super::tables::{Mark, Method, Record, SEEN, waiting};
use super::visited::Tile;
use crate::{Heading, each_heading, on_cpu, tile};

const ROUNDS: usize = 1;

struct Sweep<'a, R: Rules<N>, const N: usize> {
    frontier: Frontier<'a>,
    records: &'a mut [Record<N>],
    tiles: &'a [Tile<R::Terrain>],
    /// How far apart the numbers of two tiles are, if one is above the other.
    pitch: usize,
    work: usize,
    log: &'a mut Log<N>,
}

impl<R: Rules<N>, const N: usize> Search<'_, R, N> {
    /// Floods tile after tile, until the next needs another method or a level ends.
    /// It goes on to the next level if that is before `stop`, and if nothing else is due.
    #[inline(never)]
    pub(super) fn sweep(&mut self, stop: u32, most_work: usize) -> Result {
        let (goal, goal_bit) = self.goal;
        on_cpu!(self.visited.cpu, {
            let mut cursor = self.visited.cursor;
            let mut sweep = self.borrow(&mut cursor);
            let outcome = sweep.run(stop, most_work, goal, goal_bit);
            (self.work, self.visited.cursor) = (sweep.work, cursor);
            outcome
        })
    }

    /// Floods a tile by any method. It has been surveyed, and taken from the queue.
    #[inline(never)]
    pub(super) fn flood(&mut self, number: usize) -> Result {
        if R::ENTER_NEEDS_TERRAIN {
            for heading in Heading::ALL {
                self.visited.meet(self.visited.tiling.next(number, heading))?;
            }
        }
        on_cpu!(self.visited.cpu, {
            let free = self.visited.aim.free_moves(self.visited.tile(number).cell(0));
            let mut cursor = self.visited.cursor;
            let mut sweep = self.borrow(&mut cursor);
            let outcome = sweep.flood(number, free);
            (self.work, self.visited.cursor) = (sweep.work, cursor);
            outcome
        })
    }

    #[inline(always)]
    fn borrow<'a>(&'a mut self, cursor: &'a mut Cursor) -> Sweep<'a, R, N> {
        let (records, ring) = self.visited.tables.split();
        let (tiles, pitch) = (&self.visited.tiles, self.visited.tiling.next(0, Heading::Down));
        let frontier = Frontier::new(cursor, ring);
        Sweep { frontier, records, tiles, pitch, work: self.work, log: &mut self.log }
    }
}

impl<R: Rules<N>, const N: usize> Sweep<'_, R, N> {
    #[inline(always)]
    fn run(&mut self, stop: u32, most_work: usize, goal: usize, goal_bit: u64) -> Result {
        loop {
            while let Some(number) = self.frontier.oldest() {
                // Saying in constants which moves are free gives each flood half the work.
                let mark = Mark::of(&self.records[number]);
                if mark.is(Method::FloodDownRight) {
                    self.flood_oldest(number, [!0, !0, 0, 0])?;
                } else if mark.is(Method::FloodDownLeft) {
                    self.flood_oldest(number, [0, !0, !0, 0])?;
                } else if mark.is(Method::FloodUpRight) {
                    self.flood_oldest(number, [!0, 0, 0, !0])?;
                } else if mark.is(Method::FloodUpLeft) {
                    self.flood_oldest(number, [0, 0, !0, !0])?;
                } else {
                    return Ok(());
                }
            }
            let Cursor { level, next_end, .. } = *self.frontier.at;
            let is_at_goal = (R::cells(self.records[goal][SEEN]) & goal_bit) != 0;
            if is_at_goal || next_end == 0 || level + 1 >= stop || self.work > most_work {
                return Ok(());
            }
            self.frontier.at.advance();
        }
    }

    #[inline(always)]
    fn flood_oldest(&mut self, number: usize, free: FreeMoves) -> Result {
        self.frontier.at.first += 1;
        self.flood(number, free)
    }

    /// Takes the states that wait in a tile as far as `free` moves go, and one move further.
    #[inline(always)]
    fn flood(&mut self, number: usize, free: FreeMoves) -> Result {
        let (level, pitch, tiles) = (self.frontier.at.level, self.pitch, self.tiles);
        let terrain_of = |record: &Record<N>| &tiles[Mark::of(record).place()].terrain;
        // From the tile above to the one below, so that one bounds check serves all five.
        let first = number.wrapping_sub(pitch);
        let around = &mut self.records[first..][..2 * pitch + 1];
        let beside = [pitch + 1, 2 * pitch, pitch - 1, 0];

        let record = &mut around[pitch];
        let terrain = terrain_of(record);
        let starts = std::mem::replace(&mut record[waiting(level)], [0; N]);
        let reached = fill::<R, N>(terrain, starts, record[SEEN], free);
        record[SEEN] = R::merge(record[SEEN], reached);
        let after_detour = step::<R, N>(terrain, reached, each(free, |cells| !cells));
        self.frontier.offer::<R, N>((number, record), after_detour, true);

        let is_detour = each_heading!(|side| (free[side as usize] & tile::edge(side)) == 0);
        let mut news = 0;
        let crossed = each_heading!(|side| {
            let record = &around[beside[side as usize]];
            let carried = each(R::leave(terrain, reached, side), |cells| tile::cross(cells, side));
            let entered = if R::ENTER_NEEDS_TERRAIN { terrain_of(record) } else { terrain };
            let fresh = R::fresh(R::enter(entered, carried, side), record[SEEN]);
            let place = waiting(level + u32::from(is_detour[side as usize]));
            news |= R::cells(R::fresh(fresh, record[place]));
            fresh
        });
        // On open ground there is seldom news, and on ragged ground nearly always. So one
        // branch for all four sides is well predicted, where a branch for each would not be.
        if news != 0 {
            each_heading!(|side| {
                let (side, index) = (side as usize, beside[side as usize]);
                let tile = (first + index, &mut around[index]);
                self.frontier.offer::<R, N>(tile, crossed[side], is_detour[side]);
            });
        }

        self.work += 1;
        if self.log.is_kept {
            memory::push(&mut self.log.floods, Flood { reached, tile: number as u32, level })?;
        }
        Ok(())
    }
}

/// All the states within a tile that are fresh after `seen`, and that `free` moves reach from `starts`.
#[inline(always)]
fn fill<R: Rules<N>, const N: usize>(
    terrain: &R::Terrain,
    starts: States<N>,
    seen: States<N>,
    free: FreeMoves,
) -> States<N> {
    let mut reached = R::fresh(starts, seen);
    loop {
        let mut before = reached;
        for _ in 0..ROUNDS {
            before = reached;
            reached = R::merge(reached, R::fresh(step::<R, N>(terrain, reached, free), seen));
        }
        if (0..N).fold(0, |changed, plane| changed | (reached[plane] ^ before[plane])) == 0 {
            return reached;
        }
    }
}

/// Where one move takes `states` within a tile, if each heading is open only to the cells `from`.
#[inline(always)]
fn step<R: Rules<N>, const N: usize>(
    terrain: &R::Terrain,
    states: States<N>,
    from: [u64; 4],
) -> States<N> {
    let mut moved = [0; N];
    each_heading!(|heading| {
        let leaving = R::leave(terrain, states, heading);
        let carried = each(leaving, |cells| tile::step(cells & from[heading as usize], heading));
        moved = R::merge(moved, R::enter(terrain, carried, heading));
    });
    moved
}
