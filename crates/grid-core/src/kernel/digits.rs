//! Rows of `0` and `1` into tiles, in plain code that the compiler turns into vectors.
//!
//! The digit's lowest bit is all that matters, so no byte needs comparing. Each row adds one bit
//! to a byte for each column. That makes a tile with rows and columns exchanged, which three
//! swaps put right.
//!
//! ```text
//! text     zeros by column     zeros by row
//! 1 0 0         . . #             . # #
//! 1 1 1         # . .             . . .
//! 0 1 1         # . .             # . .
//! ```

use super::block::{Band, Lanes};
use super::words::{EACH_BYTE, Words};

/// Makes `tiles` the zeros of a band. Returns whether every byte
/// was a 0 or a 1; if not, the tiles mean nothing.
#[inline(always)]
pub(super) fn zeros(rows: Band<'_>, tiles: &mut [u64]) -> bool {
    let mut any_bits = 0;
    for (index, tile) in tiles.iter_mut().enumerate() {
        let mut columns = 0;
        for (row, words) in rows.iter().enumerate() {
            let is_zero = u64::from_le_bytes(words[index]) ^ (u64::from(b'1') * EACH_BYTE);
            any_bits |= is_zero;
            columns |= is_zero << row;
        }
        *tile = transposed(columns);
    }
    any_bits & !EACH_BYTE == 0
}

/// The zeros of one tile, whose rows start `stride` apart. Other bytes count by their lowest bit.
#[inline(always)]
pub(crate) fn zeros_of_tile(bytes: &[u8], stride: usize) -> u64 {
    let rows = Words.load_or_pad(bytes, stride).into_iter().enumerate();
    transposed(rows.fold(0, |columns, (row, digits)| columns | ((!digits & EACH_BYTE) << row)))
}

/// Swaps the top right and bottom left quarters of each square of 2, then 4, then 8 cells a side.
#[inline(always)]
fn transposed(cells: u64) -> u64 {
    let swap = |cells: u64, top_right: u64, distance: u32| {
        let differ = (cells ^ (cells >> distance)) & top_right;
        cells ^ differ ^ (differ << distance)
    };
    let cells = swap(cells, 0x00aa_00aa_00aa_00aa, 7);
    let cells = swap(cells, 0x0000_cccc_0000_cccc, 14);
    swap(cells, 0x0000_0000_f0f0_f0f0, 28)
}
