//! A flood from outside, a tile at a time.
//!
//! Keys only accumulate, so they are no part of the state. A locked door that
//! the flood touches is parked under its letter, and rejoins when the key is found.

use grid_core::Heading::{Down, Left, Right, Up};
use grid_core::{Cell, Heading, Tiling, each_heading, tile};

use crate::Map;
use crate::keys::{Keys, Parked, letter};
use crate::map::Tile;

struct Flood<'a, F> {
    map: &'a Map,
    tiling: Tiling,
    tiles: &'a [Tile],
    /// For each tile, the cells that are no wall and that the flood has not touched.
    dry: &'a mut [u64],
    /// For each tile, the touched cells that the flood must go on from.
    waiting: &'a mut [u64],
    /// A ring of the tiles that have such cells. Border tiles never do, so it never fills.
    queue: &'a mut [u64],
    front: usize,
    back: usize,
    held: Keys,
    parked: Parked,
    on_key: F,
}

/// Returns each tile's cells that stay dry, and tells `on_key` of each new letter.
#[inline(always)]
pub(crate) fn flood(map: &Map, held: Keys, on_key: impl FnMut(usize, Cell)) -> Vec<u64> {
    let (tiling, tiles) = (map.tiling, &map.tiles[..]);
    // One allocation holds all three arrays.
    let mut words = Vec::with_capacity(3 * tiles.len());
    words.extend(tiles.iter().map(|tile| tile.free));
    words.resize(3 * tiles.len(), 0);
    let (dry, rest) = words.split_at_mut(tiles.len());
    let (waiting, rest) = rest.split_at_mut(tiles.len());
    let (queue, parked) = (&mut rest[..tiles.len()], Parked::new());
    Flood { map, tiling, tiles, dry, waiting, queue, front: 0, back: 0, held, parked, on_key }
        .run();
    words.truncate(tiles.len());
    words
}

impl<F: FnMut(usize, Cell)> Flood<'_, F> {
    #[inline(always)]
    fn run(mut self) {
        let (last_row, last_col) = (self.tiling.rows() - 1, self.tiling.cols() - 1);
        self.enter_along(Cell::new(0, 0), Right, last_col);
        self.enter_along(Cell::new(last_row, 0), Right, last_col);
        self.enter_along(Cell::new(0, 0), Down, last_row);
        self.enter_along(Cell::new(0, last_col), Down, last_row);
        while self.front != self.back {
            let number = self.queue[self.front] as usize;
            self.front = self.wrapped(self.front + 1);
            let mut reached = std::mem::take(&mut self.waiting[number]);
            // Sliding in has often done all there is to do.
            if tile::spread(reached) & self.dry[number] | reached & self.letters(number) != 0 {
                reached = self.fill(number, reached);
            }
            each_heading!(|heading| self.spill(number, reached, heading));
        }
    }

    /// The keys and doors of a tile that still matter. With every key in hand, all are floor.
    #[inline(always)]
    fn letters(&self, number: usize) -> u64 {
        if self.held == Keys::ALL { 0 } else { self.tiles[number].letters }
    }

    /// Touches one side of the map: the cell `first`, and `more` cells toward `heading`.
    #[inline(always)]
    fn enter_along(&mut self, first: Cell, heading: Heading, more: usize) {
        let (mut number, bit) = self.tiling.locate(first);
        let line = bit * tile::edge(if heading == Right { Up } else { Left });
        for _ in 0..more / tile::SIDE + 1 {
            if line & self.dry[number] != 0 {
                self.touch(number, line & self.dry[number]);
            }
            number = self.tiling.next(number, heading);
        }
    }

    /// Whether the tile must be queued is a coin toss on a ragged map. So it is
    /// always written, and only counts if it should.
    #[inline(always)]
    fn touch(&mut self, number: usize, cells: u64) {
        self.queue[self.back] = number as u64;
        self.back = self.wrapped(self.back + usize::from(self.waiting[number] == 0));
        self.waiting[number] |= cells;
        self.dry[number] &= !cells;
    }

    #[inline(always)]
    fn wrapped(&self, place: usize) -> usize {
        if place == self.queue.len() { 0 } else { place }
    }

    /// Floods one tile from the cells `touched`, and returns all that it reaches there.
    #[inline(always)]
    fn fill(&mut self, number: usize, touched: u64) -> u64 {
        let letters = self.letters(number);
        let (mut reached, mut met) = (touched & !letters, touched & letters);
        loop {
            for bit in tile::bits(met) {
                reached |= u64::from(self.meet(number, bit)) << bit;
            }
            reached = tile::fill(reached, self.dry[number] & !letters);
            met = tile::spread(reached) & self.dry[number] & letters;
            self.dry[number] &= !tile::spread(reached);
            if met == 0 {
                return reached;
            }
        }
    }

    /// Takes a key or knocks on a door, and says whether the flood may go on there.
    #[inline(always)]
    fn meet(&mut self, number: usize, bit: usize) -> bool {
        let cell = self.tiling.cell(number, bit);
        let symbol = self.map.symbol(cell);
        let letter = letter(symbol);
        if self.held.has(letter) {
            return true;
        }
        if symbol.is_ascii_uppercase() {
            self.parked.park(letter, number, bit);
            return false;
        }
        self.held.insert(letter);
        (self.on_key)(letter, cell);
        while let Some((number, bit)) = self.parked.take(letter) {
            self.touch(number, 1 << bit);
        }
        true
    }

    /// Passes the flood on toward `heading`, and straight on as far as it goes.
    #[inline(always)]
    fn spill(&mut self, number: usize, reached: u64, heading: Heading) {
        let mut next = self.tiling.next(number, heading);
        let cells = tile::cross(reached, heading) & self.dry[next];
        if cells == 0 {
            return;
        }
        let lanes = tile::slide(cells, !0, heading);
        while self.is_tunnel(next, lanes, heading) {
            self.dry[next] &= !lanes;
            next = self.tiling.next(next, heading);
            if cells & self.dry[next] == 0 {
                return;
            }
        }
        let open = self.dry[next] & !self.letters(next);
        self.touch(next, cells & self.dry[next] | tile::slide(cells & open, open, heading));
    }

    /// Whether `lanes` run right through a tile with nothing on them or beside them,
    /// so that the tile need not be queued at all.
    #[inline(always)]
    fn is_tunnel(&self, number: usize, lanes: u64, heading: Heading) -> bool {
        let beyond = |side| tile::cross(lanes, side) & self.dry[self.tiling.next(number, side)];
        self.dry[number] & tile::spread(lanes) == lanes
            && self.letters(number) & lanes | beyond(heading.turned(1)) | beyond(heading.turned(3))
                == 0
    }
}
