//! The tiles that a search has met. Each is surveyed at first touch, so the rest cost nothing.

use std::cmp::Ordering::{Greater, Less};
use std::ops::{Index, IndexMut};

use super::rules::{Rules, States, Survey};
use crate::tile::SIDE;
use crate::{Cell, Cpu, Tiling, on_cpu};

/// A tile is walked if at most one of its cells in this many is a junction, and otherwise flooded.
const CELLS_PER_JUNCTION: u32 = 10;

/// Past every slot.
const UNMET: u32 = u32::MAX;

/// Where the goal lies, seen from a tile.
#[derive(Clone, Copy)]
pub(super) enum Bearing {
    DownRight,
    DownLeft,
    UpRight,
    UpLeft,
    /// In the same row or column of tiles.
    InLine,
}

pub(super) struct Tile<R: Rules<N>, const N: usize> {
    pub(super) terrain: R::Terrain,
    pub(super) seen: States<N>,
    /// For the even and the odd levels.
    pub(super) waiting: [States<N>; 2],
    pub(super) junctions: u64,
    pub(super) number: u32,
    corner: [u16; 2],
    pub(super) bearing: Bearing,
    pub(super) is_walked: bool,
}

impl<R: Rules<N>, const N: usize> Tile<R, N> {
    #[inline(always)]
    pub(super) fn cell(&self, bit: usize) -> Cell {
        let [row, col] = self.corner.map(usize::from);
        Cell::new(row + bit / SIDE, col + bit % SIDE)
    }
}

/// Tiles in the order in which they were met, each known by its slot in that order.
pub(super) struct Visited<'a, R: Rules<N>, const N: usize> {
    pub(super) rules: &'a R,
    pub(super) tiling: Tiling,
    pub(super) goal: Cell,
    cpu: Cpu,
    slots: Vec<u32>,
    tiles: Vec<Tile<R, N>>,
}

impl<'a, R: Rules<N>, const N: usize> Visited<'a, R, N> {
    pub(super) fn new(rules: &'a R, tiling: Tiling, cpu: Cpu) -> Self {
        let (slots, tiles) = (
            vec![UNMET; tiling.tiles()],
            Vec::with_capacity(tiling.rows().div_ceil(SIDE) * tiling.cols().div_ceil(SIDE)),
        );
        Self { rules, tiling, goal: Cell::default(), cpu, slots, tiles }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.tiles.len()
    }

    #[inline(always)]
    pub(super) fn distance_to_goal(&self, slot: u32, bit: usize) -> usize {
        self[slot].cell(bit).distance(self.goal)
    }

    /// Forgets all tiles, for a search toward `goal`.
    pub(super) fn restart(&mut self, goal: Cell) {
        for tile in self.tiles.drain(..) {
            self.slots[tile.number as usize] = UNMET;
        }
        self.goal = goal;
    }

    /// The slot that holds an end of the route, and the end's bit in it.
    pub(super) fn end(&mut self, cell: Cell) -> (u32, u64) {
        let (number, bit) = self.tiling.locate(cell);
        let slot = self.slot(number);
        // A walk must stop here.
        self[slot].junctions |= bit;
        (slot, bit)
    }

    /// The slot of the tile with this number.
    #[inline(always)]
    pub(super) fn slot(&mut self, number: usize) -> u32 {
        match self.slots[number] {
            slot if (slot as usize) < self.tiles.len() => slot,
            _ => self.meet(number),
        }
    }

    #[cold]
    #[inline(never)]
    fn meet(&mut self, number: usize) -> u32 {
        on_cpu!(self.cpu, {
            let corner = self.tiling.cell(number, 0);
            let on_map = self.tiling.on_map(corner);
            let Survey { terrain, barred, junctions } = if on_map != 0 {
                self.rules.survey(number, corner, on_map)
            } else {
                Survey { terrain: R::Terrain::default(), barred: [!0; N], junctions: 0 }
            };
            let compare = |here: usize, goal: usize| (here / SIDE).cmp(&(goal / SIDE));
            let bearing =
                match (compare(corner.row, self.goal.row), compare(corner.col, self.goal.col)) {
                    (Less, Less) => Bearing::DownRight,
                    (Less, Greater) => Bearing::DownLeft,
                    (Greater, Less) => Bearing::UpRight,
                    (Greater, Greater) => Bearing::UpLeft,
                    _ => Bearing::InLine,
                };
            let slot = self.tiles.len() as u32;
            self.slots[number] = slot;
            self.tiles.push(Tile {
                terrain,
                seen: barred,
                waiting: [[0; N]; 2],
                junctions,
                number: number as u32,
                corner: [corner.row as u16, corner.col as u16],
                bearing,
                is_walked: junctions.count_ones() * CELLS_PER_JUNCTION <= on_map.count_ones(),
            });
            slot
        })
    }
}

impl<R: Rules<N>, const N: usize> Index<u32> for Visited<'_, R, N> {
    type Output = Tile<R, N>;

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
