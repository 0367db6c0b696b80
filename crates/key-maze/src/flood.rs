//! A flood from outside, a tile at a time.
//!
//! Keys only accumulate, so they are no part of the state. A locked door that
//! the flood touches is parked under its letter, and rejoins when the key is found.

use std::collections::VecDeque;

use grid_core::Heading::{Down, Left, Right, Up};
use grid_core::{Cell, Cpu, tile};

use crate::{Error, Map};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Keys(u32);

impl Keys {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn parse(letters: &str) -> Result<Self, Error> {
        letters.chars().try_fold(Self::NONE, |keys, key| keys.with(key).ok_or(Error::Held(key)))
    }

    pub(crate) fn with(self, key: char) -> Option<Self> {
        key.is_ascii_lowercase().then(|| Self(self.0 | 1 << (key as u8 - b'a')))
    }

    pub(crate) fn letters(self) -> impl Iterator<Item = char> {
        tile::bits(self.0.into()).map(|index| char::from(b'a' + index as u8))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tile {
    pub(crate) open: u64,
    pub(crate) doors: u64,
    pub(crate) keys: u64,
    pub(crate) documents: u64,
    pub(crate) waiting: u64,
}

impl Tile {
    #[inline(always)]
    pub(crate) fn taken(&self) -> u64 {
        self.documents & !self.open
    }
}

pub(crate) struct Flooded {
    pub(crate) tiles: Vec<Tile>,
    pub(crate) count: usize,
}

struct Flood<'a> {
    map: &'a Map,
    tiles: Vec<Tile>,
    queue: VecDeque<u32>,
    held: u32,
    last_parked: [u32; 26],
    parked: Vec<(u32, u32)>,
}

pub(crate) fn flood(
    map: &Map,
    tiles: Vec<Tile>,
    held: Keys,
    mut on_key: impl FnMut(char, Cell),
) -> Flooded {
    Cpu::detect().run(
        #[inline(always)]
        || {
            let queue = VecDeque::with_capacity(tiles.len());
            let mut flood = Flood {
                map,
                tiles,
                queue,
                held: held.0,
                last_parked: [u32::MAX; 26],
                parked: Vec::new(),
            };
            let (rows, cols) = (map.rows(), map.cols());
            for col in (0..cols).step_by(tile::SIDE) {
                for row in [0, rows - 1] {
                    let (number, bit) = map.tiling.locate(Cell::new(row, col));
                    flood.touch(number, bit * tile::edge(Up));
                }
            }
            for row in (0..rows).step_by(tile::SIDE) {
                for col in [0, cols - 1] {
                    let (number, bit) = map.tiling.locate(Cell::new(row, col));
                    flood.touch(number, bit * tile::edge(Left));
                }
            }
            while let Some(number) = flood.queue.pop_front() {
                flood.fill(number as usize, &mut on_key);
            }
            let count = flood.tiles.iter().map(|tile| tile.taken().count_ones() as usize).sum();
            Flooded { tiles: flood.tiles, count }
        },
    )
}

impl Flood<'_> {
    #[inline(always)]
    fn touch(&mut self, number: usize, cells: u64) {
        let tile = &mut self.tiles[number];
        let cells = cells & (tile.open | tile.doors);
        if cells != 0 {
            if tile.waiting == 0 {
                self.queue.push_back(number as u32);
            }
            tile.waiting |= cells;
        }
    }

    #[inline(always)]
    fn fill(&mut self, number: usize, on_key: &mut impl FnMut(char, Cell)) {
        let tile = &mut self.tiles[number];
        let touched = std::mem::take(&mut tile.waiting);
        let mut reached = touched & tile.open;
        loop {
            reached = tile::slide(reached, tile.open, Right)
                | tile::slide(reached, tile.open, Left)
                | tile::slide(reached, tile.open, Down)
                | tile::slide(reached, tile.open, Up);
            let more = tile::spread(reached) & tile.open;
            if more == reached {
                break;
            }
            reached = more;
        }
        tile.open &= !reached;
        let (keys, doors) = (reached & tile.keys, (touched | tile::spread(reached)) & tile.doors);
        if keys | doors != 0 {
            tile.doors &= !doors;
            self.meet(number, keys, doors, on_key);
        }
        for heading in [Right, Down, Left, Up] {
            self.touch(self.map.tiling.next(number, heading), tile::cross(reached, heading));
        }
    }

    #[inline(always)]
    fn meet(&mut self, number: usize, keys: u64, doors: u64, on_key: &mut impl FnMut(char, Cell)) {
        for bit in tile::bits(keys) {
            let cell = self.map.tiling.cell(number, bit);
            let letter = self.map.letter(cell);
            let index = usize::from(letter - b'a');
            if self.held >> index & 1 == 0 {
                self.held |= 1 << index;
                on_key(letter.into(), cell);
                let mut next = self.last_parked[index];
                while let Some(&(door, earlier)) = self.parked.get(next as usize) {
                    self.unlock(door as usize / 64, 1 << (door % 64));
                    next = earlier;
                }
            }
        }
        for bit in tile::bits(doors) {
            let index = usize::from(self.map.letter(self.map.tiling.cell(number, bit)) - b'a');
            if self.held >> index & 1 == 1 {
                self.unlock(number, 1 << bit);
            } else {
                let earlier =
                    std::mem::replace(&mut self.last_parked[index], self.parked.len() as u32);
                self.parked.push(((number * 64 + bit) as u32, earlier));
            }
        }
    }

    #[inline(always)]
    fn unlock(&mut self, number: usize, door: u64) {
        self.tiles[number].open |= door;
        self.touch(number, door);
    }
}
