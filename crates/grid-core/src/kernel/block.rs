//! The kernels, written once for any way to hold a block of 8 × 8 bytes.

use std::ops::RangeInclusive;

use crate::Heading::{self, Down, Left, Right, Up};
use crate::tile::{self, SIDE};
use crate::{Cell, Rows, Tiling, each_heading};

/// The six ways to pick two sides of a cell.
pub const SIDE_PAIRS: [[Heading; 2]; 6] =
    [[Right, Down], [Right, Left], [Right, Up], [Down, Left], [Down, Up], [Left, Up]];

/// A back end.
pub(super) trait Lanes: Copy {
    /// The bytes of one tile.
    type Block: Copy;

    /// The first 8 bytes of 8 rows that are `stride` apart. Panics if they are not all there.
    fn load(self, bytes: &[u8], stride: usize) -> Self::Block;

    /// Adds byte to byte. No sum may pass 255.
    fn add(self, left: Self::Block, right: Self::Block) -> Self::Block;

    /// The cells whose byte is in `first..=last`, which must not be empty.
    fn between(self, block: Self::Block, first: u8, last: u8) -> u64;
}

/// `short_cut` is offered the text and the whole tiles of each band of 8 rows, and says whether it
/// has made them.
#[inline(always)]
pub(super) fn classify<const N: usize, T: Clone + Default>(
    lanes: impl Lanes,
    text: Rows<'_>,
    classes: &[RangeInclusive<u8>; N],
    make: impl Fn([u64; N]) -> T,
    short_cut: impl Fn(&[u8], &mut [T]) -> bool,
) -> Option<Vec<T>> {
    let Rows { bytes, rows, cols, stride } = text;
    let tiling = Tiling::new(rows, cols);
    let mut tiles = vec![T::default(); tiling.tiles()];
    let mut strays = 0;
    for row in (0..rows).step_by(SIDE) {
        let (first, _) = tiling.locate(Cell::new(row, 0));
        let band = tile::first_rows(rows - row);
        let last_tile = band & tile::first_cols((cols + SIDE - 1) % SIDE + 1);
        let band_tiles = &mut tiles[first..][..cols.div_ceil(SIDE)];
        let whole = if row + SIDE <= rows { cols / SIDE } else { 0 };
        let is_cut = whole > 0 && short_cut(&bytes[row * stride..], &mut band_tiles[..whole]);
        let done = if is_cut { whole } else { 0 };
        let (mut rest, mut left) = (&bytes[row * stride + done * SIDE..], band_tiles.len() - done);
        for tile in &mut band_tiles[done..] {
            left -= 1;
            let block = if rest.len() >= (SIDE - 1) * stride + SIDE {
                lanes.load(rest, stride)
            } else {
                lanes.load(padded(rest, stride).as_flattened(), SIDE)
            };
            rest = rest.get(SIDE..).unwrap_or_default();
            let on_map = if left == 0 { last_tile } else { band };
            let mut members = [0; N];
            for (cells, class) in members.iter_mut().zip(classes) {
                let (first, last) = (*class.start(), *class.end());
                *cells = if first <= last { lanes.between(block, first, last) & on_map } else { 0 };
            }
            strays |= members.iter().fold(on_map, |rest, cells| rest & !cells);
            *tile = make(members);
        }
    }
    (strays == 0).then_some(tiles)
}

/// A block that runs past the end of the input, filled up with zeros.
#[cold]
fn padded(bytes: &[u8], stride: usize) -> [[u8; SIDE]; SIDE] {
    let mut block = [[0; SIDE]; SIDE];
    for (row, start) in block.iter_mut().zip((0..bytes.len()).step_by(stride)) {
        match bytes[start..].first_chunk() {
            Some(whole) => *row = *whole,
            None => row[..bytes.len() - start].copy_from_slice(&bytes[start..]),
        }
    }
    block
}

#[inline(always)]
pub(super) fn light_triples(
    lanes: impl Lanes,
    values: &[u8],
    at: usize,
    stride: usize,
    limit: u8,
) -> [u64; 6] {
    let around = &values[at - stride..];
    let middle = lanes.load(&around[stride..], stride);
    let beside = each_heading!(|side| {
        let first = [stride + 1, 2 * stride, stride - 1, 0][side as usize];
        lanes.load(&around[first..], stride)
    });
    let mut light = [0; 6];
    for pair in 0..SIDE_PAIRS.len() {
        let [one, other] = SIDE_PAIRS[pair];
        let sum = lanes.add(lanes.add(middle, beside[one as usize]), beside[other as usize]);
        light[pair] = lanes.between(sum, 0, limit);
    }
    light
}
