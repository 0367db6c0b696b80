//! What a search knows of each tile: the ground, the states seen, and those that wait.

use super::aim::Aim;
use super::atlas::{Atlas, Tile};
use super::frontier::{Cursor, Frontier};
use super::memory::{self, Result};
use super::rules::{Rules, States};
use super::tables::{Mark, Method, Record, Tables};
use crate::{Cell, Cpu, Tiling};

/// A search that has surveyed more tiles than this can afford new tables, so it frees its own.
const MOST_TILES_CLEARED: usize = 1 << 16;

pub(super) struct Visited<'a, R: Rules<N>, const N: usize> {
    pub(super) atlas: Atlas<'a, R, N>,
    pub(super) tables: Tables,
    pub(super) cursor: Cursor,
}

impl<'a, R: Rules<N>, const N: usize> Visited<'a, R, N> {
    /// No tile is surveyed yet, but there is room for `expected`.
    pub(super) fn new(rules: &'a R, tiling: Tiling, aim: Aim, expected: usize) -> Result<Self> {
        let count = tiling.tiles();
        assert!(count < 1 << 29, "the map is too large to search");
        let tiles = memory::with_capacity(expected.min(count))?;
        let atlas = Atlas { rules, tiling, aim, cpu: Cpu::detect(), has_all_ends: false, tiles };
        Ok(Self { atlas, tables: Tables::new::<N>(count)?, cursor: Cursor::default() })
    }

    pub(super) fn try_clone(&mut self) -> Result<Self>
    where
        R::Terrain: Clone,
    {
        let atlas = Atlas { tiles: memory::copy(&self.atlas.tiles)?, ..self.atlas };
        let tables = Tables::new::<N>(atlas.tiling.tiles())?;
        let mut copy = Self { atlas, tables, cursor: self.cursor };
        for (level, index) in self.frontier().0.queued() {
            *copy.frontier().0.entry(level, index) = *self.frontier().0.entry(level, index);
        }
        self.each_used(|number, record| *copy.record_mut(number) = *record);
        for &Tile { number, .. } in &self.atlas.tiles {
            copy.tables.marks[number as usize] = self.tables.marks[number as usize];
        }
        Ok(copy)
    }

    /// Every record that is not all zeros: states may also wait in a tile that is not surveyed.
    fn each_used(&mut self, mut take: impl FnMut(usize, &mut Record<N>)) {
        let (records, _, ring) = self.tables.split();
        let mut frontier = Frontier::new(&mut self.cursor, ring);
        for (level, index) in frontier.queued() {
            let number = *frontier.entry(level, index) as usize;
            take(number, &mut records[number]);
        }
        for tile in &self.atlas.tiles {
            take(tile.number as usize, &mut records[tile.number as usize]);
        }
    }

    #[inline(always)]
    pub(super) fn frontier(&mut self) -> (Frontier<'_>, &mut [Record<N>]) {
        let (records, _, ring) = self.tables.split();
        (Frontier::new(&mut self.cursor, ring), records)
    }

    /// Lets `states` wait in a tile for this level.
    #[inline(always)]
    pub(super) fn offer(&mut self, number: usize, states: States<N>) {
        let (mut frontier, records) = self.frontier();
        frontier.offer::<R, N>((number, &mut records[number]), states, false);
    }

    #[inline(always)]
    pub(super) fn record(&self, number: usize) -> &Record<N> {
        &self.tables.records()[number]
    }

    #[inline(always)]
    pub(super) fn record_mut(&mut self, number: usize) -> &mut Record<N> {
        &mut self.tables.split().0[number]
    }

    #[inline(always)]
    pub(super) fn mark(&self, number: usize) -> Mark {
        Mark(self.tables.marks[number])
    }

    /// A tile that has been surveyed.
    #[inline(always)]
    pub(super) fn tile(&self, number: usize) -> &Tile<R::Terrain> {
        &self.atlas.tiles[self.mark(number).index()]
    }

    /// The tile that holds an end of the route, and the end's bit in it.
    pub(super) fn end(&mut self, cell: Cell) -> Result<(usize, u64)> {
        assert!(self.atlas.tiling.contains(cell), "{cell} is off the map");
        let (number, bit) = self.atlas.tiling.locate(cell);
        let index = self.meet(number)?.index();
        // A walk must stop here.
        self.atlas.tiles[index].junctions |= bit;
        Ok((number, bit))
    }

    /// The mark of a tile, which is surveyed if it is new.
    #[inline(always)]
    pub(super) fn meet(&mut self, number: usize) -> Result<Mark> {
        if self.mark(number).is(Method::Survey) {
            let (records, marks, _) = self.tables.split();
            self.atlas.meet(number, marks, records)?;
        }
        Ok(self.mark(number))
    }
}

impl<R: Rules<N>, const N: usize> Drop for Visited<'_, R, N> {
    fn drop(&mut self) {
        if self.atlas.tiles.len() <= MOST_TILES_CLEARED && !std::thread::panicking() {
            self.each_used(|_, record| *record = [[0; N]; 3]);
            self.atlas.tiles.iter().for_each(|tile| self.tables.marks[tile.number as usize] = 0);
            std::mem::take(&mut self.tables).keep();
        }
    }
}
