//! What a search knows of each tile. A tile is surveyed at first touch, so the rest cost nothing.

use super::aim::Aim;
use super::frontier::{Cursor, Frontier};
use super::memory::{self, Result};
use super::rules::{Rules, States, Survey};
use super::tables::{Mark, Method, Record, SEEN, Tables};
use crate::Heading::{Down, Right};
use crate::tile::SIDE;
use crate::{Cell, Cpu, Tiling, on_cpu};

/// A search that has surveyed more tiles than this can afford new tables, so it frees its own.
const MOST_TILES_CLEARED: usize = 1 << 16;

/// What the survey of a tile found.
#[derive(Clone)]
pub(super) struct Tile<T> {
    pub(super) terrain: T,
    pub(super) junctions: u64,
    corner: [u32; 2],
    number: u32,
}

impl<T> Tile<T> {
    #[inline(always)]
    pub(super) fn cell(&self, bit: usize) -> Cell {
        let [row, col] = self.corner;
        Cell::new(row as usize + bit / SIDE, col as usize + bit % SIDE)
    }
}

pub(super) struct Visited<'a, R: Rules<N>, const N: usize> {
    pub(super) rules: &'a R,
    pub(super) tiling: Tiling,
    pub(super) aim: Aim,
    pub(super) cpu: Cpu,
    /// In the order in which they were surveyed.
    pub(super) tiles: Vec<Tile<R::Terrain>>,
    pub(super) tables: Tables,
    pub(super) cursor: Cursor,
}

impl<'a, R: Rules<N>, const N: usize> Visited<'a, R, N> {
    /// No tile is surveyed yet, but there is room for `expected`.
    pub(super) fn new(rules: &'a R, tiling: Tiling, aim: Aim, expected: usize) -> Result<Self> {
        let count = tiling.tiles();
        assert!(count < 1 << 29, "the map is too large to search");
        let (tiles, tables) =
            (memory::with_capacity(expected.min(count))?, Tables::new::<N>(count)?);
        Ok(Self {
            rules,
            tiling,
            aim,
            cpu: Cpu::detect(),
            tiles,
            tables,
            cursor: Cursor::default(),
        })
    }

    pub(super) fn try_clone(&mut self) -> Result<Self>
    where
        R::Terrain: Clone,
    {
        let mut copy = Self::new(self.rules, self.tiling, self.aim, 0)?;
        (copy.tiles, copy.cursor) = (memory::copy(&self.tiles)?, self.cursor);
        for (level, index) in self.frontier().0.places() {
            *copy.frontier().0.entry(level, index) = *self.frontier().0.entry(level, index);
        }
        self.each_used(|number, record| *copy.record_mut(number) = *record);
        Ok(copy)
    }

    /// Every record that is not all zeros: states may also wait in a tile that is not surveyed.
    fn each_used(&mut self, mut take: impl FnMut(usize, &mut Record<N>)) {
        let (records, ring) = self.tables.split();
        let mut frontier = Frontier::new(&mut self.cursor, ring);
        let queued = frontier.places().map(|(level, index)| *frontier.entry(level, index));
        let surveyed = self.tiles.iter().map(|tile| tile.number);
        queued
            .chain(surveyed)
            .for_each(|number| take(number as usize, &mut records[number as usize]));
    }

    #[inline(always)]
    pub(super) fn frontier(&mut self) -> (Frontier<'_>, &mut [Record<N>]) {
        let (records, ring) = self.tables.split();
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
        Mark::of(self.record(number))
    }

    /// A tile that has been surveyed.
    #[inline(always)]
    pub(super) fn tile(&self, number: usize) -> &Tile<R::Terrain> {
        &self.tiles[self.mark(number).place()]
    }

    /// The tile that holds an end of the route, and the end's bit in it.
    pub(super) fn end(&mut self, cell: Cell) -> Result<(usize, u64)> {
        assert!(self.tiling.contains(cell), "{cell} is off the map");
        let (number, bit) = self.tiling.locate(cell);
        let place = self.meet(number)?.place();
        // A walk must stop here.
        self.tiles[place].junctions |= bit;
        Ok((number, bit))
    }

    /// The mark of a tile, which is surveyed if it is new.
    #[inline(always)]
    pub(super) fn meet(&mut self, number: usize) -> Result<Mark> {
        if self.mark(number).is(Method::Survey) {
            self.survey(number)?;
        }
        Ok(self.mark(number))
    }

    #[inline(never)]
    fn survey(&mut self, number: usize) -> Result {
        let place = self.tiles.len();
        if place == self.tiles.capacity() {
            self.tiles.try_reserve_exact((3 * place + 1).min(self.tiling.tiles() - place))?;
        }
        on_cpu!(self.cpu, {
            let corner = self.tiling.cell(number, 0);
            let on_map = self.tiling.on_map(corner);
            let Survey { terrain, barred, junctions } = if on_map != 0 {
                self.rules.survey(number, corner, on_map)
            } else {
                Survey { terrain: R::Terrain::default(), barred: [!0; N], junctions: 0 }
            };
            // A flood looks at all four neighbours, which a tile of the border does not have.
            let is_walked = on_map == 0 || is_worth_walking::<R, N>(&terrain, junctions);
            let method = if is_walked { Method::Walk } else { self.aim.flood_method(corner) };
            let record = self.record_mut(number);
            Mark::set(record, method, place);
            record[SEEN] = barred;
            let corner = [corner.row as u32, corner.col as u32];
            self.tiles.push(Tile { terrain, junctions, corner, number: number as u32 });
        });
        Ok(())
    }
}

impl<R: Rules<N>, const N: usize> Drop for Visited<'_, R, N> {
    fn drop(&mut self) {
        if self.tiles.len() <= MOST_TILES_CLEARED && !std::thread::panicking() {
            self.each_used(|_, record| *record = [[0; N]; 4]);
            std::mem::take(&mut self.tables).keep();
        }
    }
}

#[inline(always)]
fn is_worth_walking<R: Rules<N>, const N: usize>(terrain: &R::Terrain, junctions: u64) -> bool {
    let straight = R::passage(terrain, Right, Right) | R::passage(terrain, Down, Down);
    R::HAS_CORRIDORS && junctions.count_ones() * 8 < (straight & !junctions).count_ones()
}
