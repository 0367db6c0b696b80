//! Open ground: all the states of a tile move at once.
//!
//! Nearly all of a search's time is spent here. So a [`Sweep`] borrows just what floods need,
//! which lets that stay in registers, and runs from level to level until something else is due.

use super::aim::{FreeMoves, everywhere};
use super::atlas::Atlas;
use super::frontier::{Cursor, Frontier};
use super::log::{Flood, Log};
use super::memory::{self, Result};
use super::rules::{Rules, States, each};
use super::search::{Limit, Search};
use super::tables::{Mark, Method, Record, SEEN, waiting};
use crate::Heading::{self, Down, Left, Right, Up};
use crate::{each_heading, on_cpu, tile};

struct Sweep<'a, 'rules, R: Rules<N>, const N: usize> {
    frontier: Frontier<'a>,
    records: &'a mut [Record<N>],
    marks: &'a mut [u32],
    atlas: &'a mut Atlas<'rules, R, N>,
    /// How far apart the numbers of two tiles are, if one is above the other.
    pitch: usize,
    work: usize,
    log: &'a mut Log<N>,
}

impl<R: Rules<N>, const N: usize> Search<'_, R, N> {
    /// Floods tile `number`, which has been surveyed and taken from the queue. Unless the search
    /// is diving, it floods on until a tile must be walked, or level `stop` or `limit` is reached.
    #[inline(never)]
    pub(super) fn sweep(&mut self, mut number: usize, stop: u32, limit: Limit) -> Result {
        on_cpu!(self.visited.atlas.cpu, {
            let (goal, is_diving) = (self.goal, self.is_diving);
            let mut cursor = self.visited.cursor;
            let (records, marks, ring) = self.visited.tables.split();
            let mut sweep = Sweep {
                frontier: Frontier::new(&mut cursor, ring),
                records,
                marks,
                pitch: self.visited.atlas.tiling.next(0, Down),
                atlas: &mut self.visited.atlas,
                work: self.work,
                log: &mut self.log,
            };
            // This spares most of a flood's bounds checks.
            assert!((1..1 << 29).contains(&sweep.pitch));
            let outcome = loop {
                if let Err(error) = sweep.flood(number) {
                    break Err(error);
                }
                match if is_diving { Ok(None) } else { sweep.take_next(stop, limit, goal) } {
                    Ok(Some(next)) => number = next,
                    end => break end.map(drop),
                }
            };
            (self.work, self.visited.cursor) = (sweep.work, cursor);
            outcome
        })
    }
}

impl<R: Rules<N>, const N: usize> Sweep<'_, '_, R, N> {
    /// The next tile to flood, of this level or the next, unless something else is due first.
    #[inline(always)]
    fn take_next(&mut self, stop: u32, limit: Limit, goal: (usize, u64)) -> Result<Option<usize>> {
        let Cursor { level, first, end, next_end } = *self.frontier.at;
        if first == end {
            let is_at_goal = (R::cells(self.records[goal.0][SEEN]) & goal.1) != 0;
            if is_at_goal || next_end == 0 || level + 1 >= stop || self.work > limit.work {
                return Ok(None);
            }
            self.frontier.at.advance();
        }
        let number = self.frontier.oldest();
        if !Mark(self.marks[number]).is_flooded() {
            std::hint::cold_path();
            if self.atlas.tiles.len() > limit.tiles
                || !self.atlas.meet(number, self.marks, self.records)?.is_flooded()
            {
                return Ok(None);
            }
        }
        self.frontier.at.first += 1;
        Ok(Some(number))
    }

    #[inline(always)]
    fn flood(&mut self, number: usize) -> Result {
        if R::ENTER_NEEDS_TERRAIN {
            for heading in Heading::ALL {
                let next = self.atlas.tiling.next(number, heading);
                self.atlas.meet(next, self.marks, self.records)?;
            }
        }
        // Saying in constants which moves are free gives a flood half the work. With many
        // planes, four more copies of it would take too long to compile.
        let mark = Mark(self.marks[number]);
        if const { N <= 5 } && !mark.is(Method::FloodInLine) {
            return match (mark.is_free(Up), mark.is_free(Left)) {
                (false, false) => self.flood_by(number, const { everywhere(Down, Right) }),
                (false, true) => self.flood_by(number, const { everywhere(Down, Left) }),
                (true, false) => self.flood_by(number, const { everywhere(Up, Right) }),
                (true, true) => self.flood_by(number, const { everywhere(Up, Left) }),
            };
        }
        let corner = self.atlas.tiles[mark.index()].cell(0);
        self.flood_by(number, self.atlas.aim.free_moves(corner))
    }

    /// Takes the states that wait in a tile as far as `free` moves go, and one move further.
    #[inline(always)]
    fn flood_by(&mut self, number: usize, free: FreeMoves) -> Result {
        let (level, pitch, tiles) = (self.frontier.at.level, self.pitch, &self.atlas.tiles);
        let terrain_of = |number: usize| &tiles[Mark(self.marks[number]).index()].terrain;
        // From the tile above to the one below, so that one bounds check serves all five.
        let first = number.wrapping_sub(pitch);
        let around = &mut self.records[first..][..2 * pitch + 1];
        let beside = [pitch + 1, 2 * pitch, pitch - 1, 0];

        let record = &mut around[pitch];
        let terrain = terrain_of(number);
        let starts = std::mem::replace(&mut record[waiting(level)], [0; N]);
        let (reached, seen) = fill::<R, N>(terrain, starts, record[SEEN], free);
        record[SEEN] = R::with_outdone(terrain, seen);
        let after_detour = step::<R, N>(terrain, reached, each(free, |cells| !cells));
        self.frontier.offer::<R, N>((number, record), after_detour, true);

        let is_detour = each_heading!(|side| (free[side as usize] & tile::edge(side)) == 0);
        let crossed = each_heading!(|side| {
            let carried = each(R::leave(terrain, reached, side), |cells| tile::cross(cells, side));
            let next = first + beside[side as usize];
            R::enter(if R::ENTER_NEEDS_TERRAIN { terrain_of(next) } else { terrain }, carried, side)
        });
        // With few planes an offer costs less than a mispredicted branch. So one
        // branch, on whether there is any news at all, stands for all four sides.
        let has_news = N <= 2 && {
            let news = each_heading!(|side| {
                let (side, next) = (side as usize, &around[beside[side as usize]]);
                let queued = next[waiting(level + u32::from(is_detour[side]))];
                R::cells(R::fresh(R::fresh(crossed[side], next[SEEN]), queued))
            });
            (news[0] | news[1] | news[2] | news[3]) != 0
        };
        if N > 2 || has_news {
            each_heading!(|side| {
                let (side, index) = (side as usize, beside[side as usize]);
                if N <= 2 || R::cells(crossed[side]) != 0 {
                    let next = (first + index, &mut around[index]);
                    self.frontier.offer::<R, N>(next, crossed[side], is_detour[side]);
                }
            });
        }

        self.work += 1;
        if self.log.is_kept {
            memory::push(&mut self.log.floods, Flood { reached, tile: number as u32, level })?;
        }
        Ok(())
    }
}

/// The fresh states that `free` moves reach from `starts` within a tile, and all that is then seen.
#[inline(always)]
fn fill<R: Rules<N>, const N: usize>(
    terrain: &R::Terrain,
    starts: States<N>,
    mut seen: States<N>,
    free: FreeMoves,
) -> (States<N>, States<N>) {
    let mut front = R::fresh(starts, seen);
    let mut reached = front;
    loop {
        seen = R::merge(seen, front);
        front = R::fresh(step::<R, N>(terrain, front, free), seen);
        if R::cells(front) == 0 {
            return (reached, seen);
        }
        reached = R::merge(reached, front);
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
