//! Open ground: all the states of a tile move at once.
//!
//! Nearly all of a search's time is spent here. So a [`Flooder`] borrows only what floods need,
//! which then stays in registers, and goes on until the main loop has something else to do.

use super::aim::{FreeMoves, everywhere};
use super::frontier::{Cursor, Frontier};
use super::log::{Flood, Log};
use super::rules::{Rules, States, each};
use super::search::{Limit, Search};
use super::surveys::Surveys;
use super::tables::{Method, Record, SEEN, TileRef, waiting};
use crate::Heading::{self, Down, Left, Right, Up};
use crate::memory::{self, Result};
use crate::{each_heading, on_cpu, tile};

struct Flooder<'a, 'rules, R: Rules<N>, const N: usize> {
    frontier: Frontier<'a>,
    records: &'a mut [Record<N>],
    tile_refs: &'a mut [u32],
    surveys: &'a mut Surveys<'rules, R, N>,
    /// How far apart the numbers of two tiles are, if one is above the other.
    pitch: usize,
    visits: usize,
    cells_reached: usize,
    log: &'a mut Log<N>,
}

impl<R: Rules<N>, const N: usize> Search<'_, R, N> {
    /// Floods tile `number`, which has been surveyed and taken from the queue. Breadth first,
    /// it floods on until a tile must be walked, or level `stop` or `limit` is reached.
    #[inline(never)]
    pub(super) fn flood_from(&mut self, mut number: usize, stop: u32, limit: Limit) -> Result {
        on_cpu!(self.visited.surveys.cpu, {
            let (goal, is_depth_first) = (self.goal, self.visited.surveys.is_depth_first);
            let mut cursor = self.visited.cursor;
            let (records, tile_refs, queues) = self.visited.tables.split();
            let mut flooder = Flooder {
                frontier: Frontier::new(&mut cursor, queues),
                records,
                tile_refs,
                pitch: self.visited.surveys.tiling.next(0, Down),
                surveys: &mut self.visited.surveys,
                visits: self.visits,
                cells_reached: self.cells_reached,
                log: &mut self.log,
            };
            // This spares most of a flood's bounds checks.
            assert!((1..1 << 29).contains(&flooder.pitch));
            let outcome = loop {
                if let Err(error) = flooder.flood(number) {
                    break Err(error);
                }
                match if is_depth_first { Ok(None) } else { flooder.take_next(stop, limit, goal) } {
                    Ok(Some(next)) => number = next,
                    end => break end.map(drop),
                }
            };
            (self.visits, self.cells_reached) = (flooder.visits, flooder.cells_reached);
            self.visited.cursor = cursor;
            outcome
        })
    }
}

impl<R: Rules<N>, const N: usize> Flooder<'_, '_, R, N> {
    /// The next tile to flood, of this level or the next, unless the main loop is needed first.
    #[inline(always)]
    fn take_next(&mut self, stop: u32, limit: Limit, goal: (usize, u64)) -> Result<Option<usize>> {
        let Cursor { level, first, end, next_end } = *self.frontier.at;
        if first == end {
            let is_at_goal = (R::cells(self.records[goal.0][SEEN]) & goal.1) != 0;
            if is_at_goal || next_end == 0 || level + 1 >= stop || self.visits > limit.visits {
                return Ok(None);
            }
            self.frontier.at.advance();
        }
        let number = self.frontier.oldest();
        if !TileRef(self.tile_refs[number]).is_flooded() {
            memory::cold_path();
            if self.surveys.tiles.len() > limit.tiles
                || !self.surveys.look_up(number, self.tile_refs, self.records)?.is_flooded()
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
                let next = self.surveys.tiling.next(number, heading);
                self.surveys.look_up(next, self.tile_refs, self.records)?;
            }
        }
        // Saying in constants which moves are free gives a flood half the work. With many
        // planes, four more copies of it would take too long to compile.
        let tile_ref = TileRef(self.tile_refs[number]);
        if const { N <= 5 } && !tile_ref.is(Method::FloodInLine) {
            return match (tile_ref.is_free(Up), tile_ref.is_free(Left)) {
                (false, false) => self.flood_by(number, const { everywhere(Down, Right) }),
                (false, true) => self.flood_by(number, const { everywhere(Down, Left) }),
                (true, false) => self.flood_by(number, const { everywhere(Up, Right) }),
                (true, true) => self.flood_by(number, const { everywhere(Up, Left) }),
            };
        }
        let corner = self.surveys.tiles[tile_ref.index()].cell(0);
        self.flood_by(number, self.surveys.aim.free_moves(corner))
    }

    /// Takes the states that wait in a tile as far as `free` moves go, and one move further.
    #[inline(always)]
    fn flood_by(&mut self, number: usize, free: FreeMoves) -> Result {
        let (level, pitch, tiles) = (self.frontier.at.level, self.pitch, &self.surveys.tiles);
        let terrain_of = |number: usize| &tiles[TileRef(self.tile_refs[number]).index()].terrain;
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
        self.frontier.enqueue::<R, N>((number, record), after_detour, true);

        let is_detour = each_heading!(|side| (free[side as usize] & tile::edge(side)) == 0);
        let crossed = each_heading!(|side| {
            let carried = each(R::leave(terrain, reached, side), |cells| tile::cross(cells, side));
            let next = first + beside[side as usize];
            R::enter(if R::ENTER_NEEDS_TERRAIN { terrain_of(next) } else { terrain }, carried, side)
        });
        // With few planes, queueing nothing costs less than a mispredicted branch. So one
        // branch, on whether any fresh state leaves the tile, stands for all four sides.
        let any_fresh = N <= 2 && {
            let fresh = each_heading!(|side| {
                let (side, next) = (side as usize, &around[beside[side as usize]]);
                let queued = next[waiting(level + u32::from(is_detour[side]))];
                R::cells(R::fresh(R::fresh(crossed[side], next[SEEN]), queued))
            });
            (fresh[0] | fresh[1] | fresh[2] | fresh[3]) != 0
        };
        if N > 2 || any_fresh {
            each_heading!(|side| {
                let (side, index) = (side as usize, beside[side as usize]);
                if N <= 2 || R::cells(crossed[side]) != 0 {
                    let next = (first + index, &mut around[index]);
                    self.frontier.enqueue::<R, N>(next, crossed[side], is_detour[side]);
                }
            });
        }

        self.visits += 1;
        self.cells_reached += R::cells(reached).count_ones() as usize;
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
