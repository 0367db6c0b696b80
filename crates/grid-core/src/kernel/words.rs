//! The portable back end: each row of a block is the eight bytes of a word.

use super::block::Lanes;
use crate::tile::SIDE;

pub(super) const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const TOP_BITS: u64 = 0x80 * EACH_BYTE;

#[derive(Clone, Copy)]
pub(super) struct Words;

impl Lanes for Words {
    type Block = [u64; SIDE];
    const NAME: &str = "portable";

    #[inline(always)]
    fn join(self, rows: [[u8; SIDE]; SIDE]) -> Self::Block {
        rows.map(u64::from_le_bytes)
    }

    #[inline(always)]
    fn add(self, left: Self::Block, right: Self::Block) -> Self::Block {
        let add = |a: u64, b: u64| ((a & !TOP_BITS) + (b & !TOP_BITS)) ^ ((a ^ b) & TOP_BITS);
        std::array::from_fn(|row| add(left[row], right[row]))
    }

    #[inline(always)]
    fn between(self, block: Self::Block, first: u8, last: u8) -> u64 {
        u64::from_le_bytes(block.map(|bytes| {
            // Adding 128 - n to seven bits sets the eighth if they are at least n.
            let low_at_least = |n: u64| (bytes & !TOP_BITS) + (0x80 - n) * EACH_BYTE;
            let at_least = |n: u64| match n {
                ..0x80 => low_at_least(n) | bytes,
                _ => low_at_least(n - 0x80) & bytes,
            };
            top_bits(at_least(first.into()) & !at_least(u64::from(last) + 1))
        }))
    }
}

/// Gathers the top bit of each byte: one multiplication lines all eight up in the highest.
///
/// ```text
/// bytes      h....... g....... f.......  …  a.......
/// product    hgfedcba ........ ........  …  ........
/// ```
#[inline(always)]
fn top_bits(bytes: u64) -> u8 {
    ((bytes & TOP_BITS).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8
}
