//! The fewest moves from one start to every cell.
//!
//! Here moves away from the start are free, so open ground is a single level. A cell's moves
//! are its straight distance plus twice its level, and the levels are painted from the log.

use super::aim::Aim;
use super::give_up::{BY_CELLS, first_check, is_slower_than_cells};
use super::log::{Flood, Log};
use super::rules::Rules;
use super::search::{Limit, Search, Status};
use crate::cell_search::{CellRules, Layout};
use crate::memory::{self, Result};
use crate::tile::SIDE;
use crate::{Cell, Heading, Tiling, on_cpu};

const UNREACHED: u32 = u32::MAX;
/// The entries that are logged between paintings: few enough to stay in the cache.
const BATCH: usize = 512;

/// The fewest moves to each cell of a map.
#[derive(Clone)]
pub struct Field(Found);

#[derive(Clone)]
enum Found {
    ByTiles(Levels),
    ByCells { layout: Layout, moves: Vec<u32> },
}

#[derive(Clone)]
struct Levels {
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
        Self::or_by_cells(rules, None, tiling, start)
    }

    /// Likewise, but where floods are slow it searches by `cell_rules`, which must agree with `rules`.
    pub fn or_by_cells<R: Rules<N>, const N: usize>(
        rules: &R,
        cell_rules: Option<&dyn CellRules>,
        tiling: Tiling,
        start: Cell,
    ) -> Result<Self> {
        let levels = memory::filled(tiling.tiles(), [UNREACHED; _])?;
        let (mut found, mut check) = (Levels { tiling, start, levels }, first_check(tiling));
        let mut search = Search::new(rules, tiling, &[start], Aim::AwayFrom(start))?;
        search.log.is_kept = true;
        loop {
            let is_due = search.visits > check;
            if let Some(cells) = cell_rules
                && BY_CELLS.get().unwrap_or_else(|| is_due && is_slower_than_cells(&search, cells))
            {
                drop((search, found));
                let moves = cells.moves_to_all(start)?;
                return Ok(Self(Found::ByCells { layout: Layout::new(tiling), moves }));
            }
            check = if is_due { 2 * search.visits } else { check };
            let status = search.run(Limit { visits: search.visits + BATCH, tiles: usize::MAX })?;
            on_cpu!(search.visited.surveys.cpu, found.paint::<R, N>(&search.log));
            search.log.clear();
            if status != Status::Paused {
                return Ok(Self(Found::ByTiles(found)));
            }
        }
    }

    /// The fewest moves to `cell`, which must be on the map.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<usize> {
        let reached = |count: u32| (count != UNREACHED).then_some(count as usize);
        match &self.0 {
            Found::ByCells { layout, moves } => reached(moves[layout.index(cell)]),
            Found::ByTiles(Levels { tiling, start, levels }) => {
                let level = reached(levels[tiling.locate(cell).0][Tiling::bit_number(cell)])?;
                Some(cell.distance(*start) + 2 * level)
            }
        }
    }
}

impl Levels {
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
