//! The fewest moves from one start to every cell.
//!
//! Here moves away from the start are free, so open ground is a single level. A cell's
//! moves are its straight distance plus twice its level, and are painted from the log.

use super::aim::Aim;
use super::log::{Flood, Leg, Log};
use super::memory::{self, Result};
use super::rules::Rules;
use super::search::{Limit, Outcome, Search};
use crate::tile::{self, SIDE};
use crate::{Cell, Tiling, on_cpu};

const UNREACHED: u32 = u32::MAX;
/// The entries that are logged between paintings: few enough to stay in the cache.
const BATCH: usize = 512;
/// Up to this many cells of a tile are painted one by one, and more of them row by row.
const FEW_CELLS: u32 = 8;

/// The fewest moves to each cell of a map.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Field {
    /// How far apart the rows are: whole tiles.
    width: usize,
    moves: Vec<u32>,
}

impl Field {
    /// Searches all that can be reached from `start`, which must be on the map.
    pub fn new<R: Rules<N>, const N: usize>(
        rules: &R,
        tiling: Tiling,
        start: Cell,
    ) -> Result<Self> {
        let width = tiling.cols().next_multiple_of(SIDE);
        let size = tiling.rows().next_multiple_of(SIDE) * width;
        let mut field = Self { width, moves: memory::with_capacity(size)? };
        field.moves.resize(size, UNREACHED);
        let mut search = Search::new(rules, tiling, &[start], Aim::AwayFrom(start))?;
        search.log.is_kept = true;
        loop {
            let outcome = search.run(Limit::work(search.work + BATCH))?;
            on_cpu!(search.visited.cpu, field.paint::<R, N>(&search.log, tiling, start));
            search.log.clear();
            if outcome != Outcome::Paused {
                return Ok(field);
            }
        }
    }

    /// The fewest moves to `cell`, which must be on the map.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<usize> {
        let moves = self.moves[self.index(cell)];
        (moves != UNREACHED).then_some(moves as usize)
    }

    #[inline(always)]
    fn index(&self, cell: Cell) -> usize {
        cell.row * self.width + cell.col
    }

    #[inline(always)]
    fn paint<R: Rules<N>, const N: usize>(&mut self, log: &Log<N>, tiling: Tiling, start: Cell) {
        for &Flood { reached, tile, level } in &log.floods {
            self.paint_tile(tiling.cell(tile as usize, 0), R::cells(reached), start, level);
        }
        let mut legs = &log.legs[..];
        for walk in log.walks.iter().rev() {
            let legs_of_walk;
            (legs, legs_of_walk) = legs.split_at(walk.first_leg);
            let moves = walk.from.cell().distance(start) as u32 + 2 * walk.from.level;
            self.paint_walk(walk.from.cell(), moves, legs_of_walk);
        }
    }

    #[inline(always)]
    fn paint_tile(&mut self, corner: Cell, cells: u64, start: Cell, level: u32) {
        let gap = |first: usize, offset: usize, to: usize| {
            (first as u32 + offset as u32).abs_diff(to as u32)
        };
        let first = self.index(corner);
        if cells.count_ones() <= FEW_CELLS {
            for bit in tile::bits(cells) {
                let (row, col) = (bit / SIDE, bit % SIDE);
                let distance = gap(corner.row, row, start.row) + gap(corner.col, col, start.col);
                let best = &mut self.moves[first + row * self.width + col];
                *best = (distance + 2 * level).min(*best);
            }
            return;
        }
        let across: [u32; SIDE] = std::array::from_fn(|col| gap(corner.col, col, start.col));
        for (row, reached) in cells.to_le_bytes().into_iter().enumerate() {
            let down = gap(corner.row, row, start.row) + 2 * level;
            let best = &mut self.moves[first + row * self.width..][..SIDE];
            for col in 0..SIDE {
                let is_reached = (u32::from(reached) & (1 << col)) != 0;
                best[col] = best[col].min(if is_reached { down + across[col] } else { UNREACHED });
            }
        }
    }

    #[inline(always)]
    fn paint_walk(&mut self, from: Cell, mut moves: u32, legs: &[Leg]) {
        let width = self.width as isize;
        let mut at = self.index(from);
        for leg in legs {
            let step = [1, width, -1, -width][leg.heading as usize];
            for _ in 0..leg.moves {
                (at, moves) = (at.wrapping_add_signed(step), moves + 1);
                self.moves[at] = self.moves[at].min(moves);
            }
        }
    }
}
