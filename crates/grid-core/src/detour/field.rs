//! The fewest moves from one start to every cell.
//!
//! Here moves away from the start are free, so open ground is a single level. A cell's moves
//! are its straight distance plus twice its level, and the levels are painted from the log.

use super::aim::Aim;
use super::log::{Flood, Log};
use super::memory::{self, Result};
use super::rules::Rules;
use super::search::{Limit, Outcome, Search};
use crate::tile::SIDE;
use crate::{Cell, Heading, Tiling, on_cpu};

const UNREACHED: u32 = u32::MAX;
/// The entries that are logged between paintings: few enough to stay in the cache.
const BATCH: usize = 512;

/// The fewest moves to each cell of a map.
#[derive(Clone)]
pub struct Field {
    tiling: Tiling,
    start: Cell,
    /// For each tile, the level of each cell.
    levels: Vec<[u32; SIDE * SIDE]>,
}

impl Field {
    /// Searches all that can be reached from `start`, which must be on the map.
    pub fn new<R: Rules<N>, const N: usize>(
        rules: &R,
        tiling: Tiling,
        start: Cell,
    ) -> Result<Self> {
        let mut field = Self { tiling, start, levels: memory::with_capacity(tiling.tiles())? };
        field.levels.resize(tiling.tiles(), [UNREACHED; _]);
        let mut search = Search::new(rules, tiling, &[start], Aim::AwayFrom(start))?;
        search.log.is_kept = true;
        loop {
            let outcome = search.run(Limit::work(search.work + BATCH))?;
            on_cpu!(search.visited.atlas.cpu, field.paint::<R, N>(&search.log));
            search.log.clear();
            if outcome != Outcome::Paused {
                return Ok(field);
            }
        }
    }

    /// The fewest moves to `cell`, which must be on the map.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<usize> {
        let level = self.levels[self.tiling.locate(cell).0][Tiling::bit_number(cell)];
        (level != UNREACHED).then(|| cell.distance(self.start) + 2 * level as usize)
    }

    #[inline(always)]
    fn paint<R: Rules<N>, const N: usize>(&mut self, log: &Log<N>) {
        // If the compiler knew this value it would use masked stores, which are slow on AMD.
        let unreached = std::hint::black_box(UNREACHED);
        for &Flood { reached, tile, level } in &log.floods {
            paint_tile(&mut self.levels[tile as usize], R::cells(reached), level, unreached);
        }
        let mut moves = &log.moves[..];
        for walk in log.walks.iter().rev() {
            let moves_of_walk;
            (moves, moves_of_walk) = moves.split_at(walk.first_move);
            self.paint_walk(walk.from.cell(), walk.from.level, moves_of_walk);
        }
    }

    #[inline(always)]
    fn paint_walk(&mut self, mut cell: Cell, level: u32, moves: &[Heading]) {
        let mut so_far = cell.distance(self.start) + 2 * level as usize;
        for &heading in moves {
            (cell, so_far) = (cell.moved(heading), so_far + 1);
            let level = (so_far - cell.distance(self.start)) / 2;
            let best = &mut self.levels[self.tiling.locate(cell).0][Tiling::bit_number(cell)];
            *best = (level as u32).min(*best);
        }
    }
}

/// All 64 cells without a branch, which the compiler turns into vector code.
#[inline(always)]
fn paint_tile(levels: &mut [u32; SIDE * SIDE], cells: u64, level: u32, unreached: u32) {
    let halves = [cells as u32, (cells >> 32) as u32];
    for (levels, cells) in levels.as_chunks_mut::<32>().0.iter_mut().zip(halves) {
        for (bit, best) in levels.iter_mut().enumerate() {
            let painted = if (cells & (1 << bit)) != 0 { level } else { unreached };
            *best = painted.min(*best);
        }
    }
}
