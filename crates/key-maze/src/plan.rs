//! A map's cells as bit planes, beside the text that they were read from.

use grid_core::{Cell, Cpu, Rows, Tiling, on_cpu};

use crate::flood::flood;
use crate::keys::Keys;
use crate::square::{DOCUMENT, FLOOR, WALL};

/// The cells of each kind, among 8 × 8.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tile {
    /// Cells that are no wall.
    pub(crate) free: u64,
    pub(crate) documents: u64,
    pub(crate) keys: u64,
    pub(crate) doors: u64,
}

/// The tiles of some rows, or `None` if a byte is none of the problem's characters.
pub(crate) fn scan(text: Rows<'_>) -> Option<Vec<Tile>> {
    let classes = || [WALL..=WALL, FLOOR..=FLOOR, DOCUMENT..=DOCUMENT, b'a'..=b'z', b'A'..=b'Z'];
    Cpu::detect().classify(text, classes, |[_, floor, documents, keys, doors]| Tile {
        free: floor | documents | keys | doors,
        documents,
        keys,
        doors,
    })
}

/// A map's text, where the flood reads the letters of keys and doors. It is borrowed, from a
/// [`Map`](crate::Map) or straight from the input.
#[derive(Clone, Copy)]
pub(crate) struct Plan<'a> {
    pub(crate) tiling: Tiling,
    /// The rows, `stride` apart.
    pub(crate) text: &'a [u8],
    pub(crate) stride: usize,
}

impl<'a> From<Rows<'a>> for Plan<'a> {
    fn from(rows: Rows<'a>) -> Self {
        let ((height, width), (text, stride)) = (rows.size(), rows.strided());
        Self { tiling: Tiling::new(height, width), text, stride }
    }
}

impl Plan<'_> {
    /// The character of `cell`.
    #[inline]
    pub(crate) fn symbol(self, cell: Cell) -> u8 {
        self.text[cell.row * self.stride + cell.col]
    }

    /// The number of documents in reach. The flood uses the tiles up.
    pub(crate) fn count(self, mut tiles: Vec<Tile>, held: Keys) -> usize {
        on_cpu!(Cpu::detect(), {
            flood(self, &mut tiles, held, |_, _| {});
            tiles.iter().map(|tile| (tile.documents & !tile.free).count_ones() as usize).sum()
        })
    }
}
