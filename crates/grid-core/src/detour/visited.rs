//! The tiles that a search has met. Each is surveyed at first touch, so the rest cost nothing.

use std::ops::{Index, IndexMut};

use super::rules::{Rules, States, Survey};
use crate::tile::SIDE;
use crate::{Cell, Heading, Tiling};

/// Up to this many junctions, a tile is walked; with more it is flooded.
const MOST_JUNCTIONS_WALKED: u32 = 6;

const UNMET: u32 = u32::MAX;

pub(super) struct Tile<T, const N: usize> {
    pub(super) terrain: T,
    pub(super) seen: States<N>,
    /// For the even and the odd levels.
    pub(super) waiting: [States<N>; 2],
    pub(super) junctions: u64,
    number: u32,
    corner: [u16; 2],
}

impl<T, const N: usize> Tile<T, N> {
    #[inline(always)]
    pub(super) fn cell(&self, bit: usize) -> Cell {
        let [row, col] = self.corner.map(usize::from);
        Cell::new(row + bit / SIDE, col + bit % SIDE)
    }

    #[inline(always)]
    pub(super) fn is_walked(&self) -> bool {
        self.junctions.count_ones() <= MOST_JUNCTIONS_WALKED
    }
}

/// Tiles in the order in which they were met, each known by its slot in that order.
pub(super) struct Visited<'a, R: Rules<N>, const N: usize> {
    pub(super) rules: &'a R,
    tiling: Tiling,
    ends: [(usize, u64); 2],
    slots: Vec<u32>,
    tiles: Vec<Tile<R::Terrain, N>>,
}

impl<'a, R: Rules<N>, const N: usize> Visited<'a, R, N> {
    pub(super) fn new(rules: &'a R, tiling: Tiling, ends: [Cell; 2]) -> Self {
        Self {
            rules,
            tiling,
            ends: ends.map(|end| tiling.locate(end)),
            slots: vec![UNMET; tiling.tiles()],
            tiles: Vec::with_capacity(tiling.tiles()),
        }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.tiles.len()
    }

    pub(super) fn clear(&mut self) {
        for tile in self.tiles.drain(..) {
            self.slots[tile.number as usize] = UNMET;
        }
    }

    /// The slot that holds `cell`, and the cell's bit in it.
    pub(super) fn locate(&mut self, cell: Cell) -> (u32, u64) {
        let (number, bit) = self.tiling.locate(cell);
        (self.slot(number), bit)
    }

    /// The slot of the tile next to that in `slot`.
    #[inline(always)]
    pub(super) fn next(&mut self, slot: u32, heading: Heading) -> u32 {
        self.slot(self.tiling.next(self[slot].number as usize, heading))
    }

    #[inline(always)]
    fn slot(&mut self, number: usize) -> u32 {
        if self.slots[number] == UNMET {
            self.meet(number);
        }
        self.slots[number]
    }

    #[inline(never)]
    fn meet(&mut self, number: usize) {
        let corner = self.tiling.cell(number, 0);
        let Survey { terrain, barred, mut junctions } = if self.tiling.on_map(corner) == 0 {
            Survey { terrain: R::Terrain::default(), barred: [!0; N], junctions: 0 }
        } else {
            self.rules.survey(number, corner)
        };
        // A walk must stop at the goal, and must not circle for ever through the start.
        for (tile, bit) in self.ends {
            junctions |= if tile == number { bit } else { 0 };
        }
        self.slots[number] = self.tiles.len() as u32;
        self.tiles.push(Tile {
            terrain,
            seen: barred,
            waiting: [[0; N]; 2],
            junctions,
            number: number as u32,
            corner: [corner.row as u16, corner.col as u16],
        });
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
