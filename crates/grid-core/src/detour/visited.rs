//! The tiles that a search has met. Each is surveyed at first touch, so the rest cost nothing.

use std::ops::{Index, IndexMut};

use super::aim::{Aim, Bearing};
use super::memory::{self, Result};
use super::rules::{Rules, States, Survey};
use crate::tile::SIDE;
use crate::{Cell, Cpu, Tiling, on_cpu};

/// A tile is walked if at most one of its cells in this many is a junction, and otherwise flooded.
const CELLS_PER_JUNCTION: u32 = 10;

/// All that the search knows of one tile.
#[derive(Clone)]
pub(super) struct Tile<T, const N: usize> {
    pub(super) terrain: T,
    pub(super) seen: States<N>,
    /// For the even and the odd levels.
    pub(super) waiting: [States<N>; 2],
    pub(super) junctions: u64,
    /// Its number in the [`Tiling`].
    pub(super) number: u32,
    corner: [u32; 2],
    pub(super) bearing: Bearing,
    pub(super) is_walked: bool,
}

impl<T, const N: usize> Tile<T, N> {
    #[inline(always)]
    pub(super) fn cell(&self, bit: usize) -> Cell {
        let [row, col] = self.corner;
        Cell::new(row as usize + bit / SIDE, col as usize + bit % SIDE)
    }
}

/// Tiles in the order in which they were met, each known by its slot in that order.
pub(super) struct Visited<'a, R: Rules<N>, const N: usize> {
    pub(super) rules: &'a R,
    pub(super) tiling: Tiling,
    pub(super) aim: Aim,
    pub(super) cpu: Cpu,
    /// For each tile number, its slot plus 1, or 0 until it is met.
    slots: Vec<u32>,
    tiles: Vec<Tile<R::Terrain, N>>,
}

impl<'a, R: Rules<N>, const N: usize> Visited<'a, R, N> {
    /// No tile yet, but room for `expected`.
    pub(super) fn new(rules: &'a R, tiling: Tiling, aim: Aim, expected: usize) -> Result<Self> {
        let tiles = memory::with_capacity(expected.min(tiling.tiles()))?;
        let slots = memory::borrow_table(tiling.tiles())?;
        Ok(Self { rules, tiling, aim, cpu: Cpu::detect(), slots, tiles })
    }

    pub(super) fn try_clone(&self) -> Result<Self>
    where
        R::Terrain: Clone,
    {
        let mut copy = Self::new(self.rules, self.tiling, self.aim, 0)?;
        copy.tiles = memory::copy(&self.tiles)?;
        for (tile, slot) in copy.tiles.iter().zip(1..) {
            copy.slots[tile.number as usize] = slot;
        }
        Ok(copy)
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.tiles.len()
    }

    /// The slot that holds an end of the route, and the end's bit in it.
    pub(super) fn end(&mut self, cell: Cell) -> Result<(u32, u64)> {
        let (number, bit) = self.tiling.locate(cell);
        let slot = self.meet(number)?;
        // A walk must stop here.
        self[slot].junctions |= bit;
        Ok((slot, bit))
    }

    /// The slot of the tile with this number, if it has been met.
    #[inline(always)]
    pub(super) fn slot(&self, number: usize) -> Option<u32> {
        // Written as the bounds check of the next indexing, which it then replaces.
        let slot = self.slots[number].wrapping_sub(1);
        ((slot as usize) < self.tiles.len()).then_some(slot)
    }

    /// The slot of the tile with this number, which is surveyed if it is new.
    #[inline(always)]
    pub(super) fn meet(&mut self, number: usize) -> Result<u32> {
        match self.slot(number) {
            Some(slot) => Ok(slot),
            None => self.survey(number),
        }
    }

    #[cold]
    #[inline(never)]
    fn survey(&mut self, number: usize) -> Result<u32> {
        let slot = self.tiles.len();
        if slot == self.tiles.capacity() {
            self.tiles.try_reserve_exact((3 * slot + 1).min(self.tiling.tiles() - slot))?;
        }
        on_cpu!(self.cpu, {
            let corner = self.tiling.cell(number, 0);
            let on_map = self.tiling.on_map(corner);
            let Survey { terrain, barred, junctions } = if on_map != 0 {
                self.rules.survey(number, corner, on_map)
            } else {
                Survey { terrain: R::Terrain::default(), barred: [!0; N], junctions: 0 }
            };
            self.tiles.push(Tile {
                terrain,
                seen: barred,
                waiting: [[0; N]; 2],
                junctions,
                number: number as u32,
                corner: [corner.row as u32, corner.col as u32],
                bearing: self.aim.bearing(corner),
                is_walked: junctions.count_ones() * CELLS_PER_JUNCTION <= on_map.count_ones(),
            });
        });
        self.slots[number] = slot as u32 + 1;
        Ok(slot as u32)
    }
}

impl<R: Rules<N>, const N: usize> Drop for Visited<'_, R, N> {
    fn drop(&mut self) {
        for tile in &self.tiles {
            self.slots[tile.number as usize] = 0;
        }
        memory::return_table(std::mem::take(&mut self.slots));
    }
}

impl<R: Rules<N>, const N: usize> Index<u32> for Visited<'_, R, N> {
    type Output = Tile<R::Terrain, N>;

    #[inline(always)]
    fn index(&self, slot: u32) -> &Self::Output {
        &self.tiles[slot as usize]
    }
}

impl<R: Rules<N>, const N: usize> IndexMut<u32> for Visited<'_, R, N> {
    #[inline(always)]
    fn index_mut(&mut self, slot: u32) -> &mut Self::Output {
        &mut self.tiles[slot as usize]
    }
}
