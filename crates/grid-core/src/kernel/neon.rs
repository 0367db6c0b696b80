//! The NEON back end: a block is four vectors of two rows each.

use std::arch::aarch64::*;

use super::block::Lanes;
use crate::tile::SIDE;

#[derive(Clone, Copy)]
pub(super) struct Neon;

impl Lanes for Neon {
    type Block = [uint8x16_t; 4];
    const NAME: &str = "neon";

    #[inline(always)]
    fn join(self, rows: [[u8; SIDE]; SIDE]) -> Self::Block {
        let rows = rows.map(u64::from_le_bytes);
        // SAFETY: this file is compiled only for CPUs that have NEON.
        [0, 2, 4, 6]
            .map(|at| unsafe { vcombine_u8(vcreate_u8(rows[at]), vcreate_u8(rows[at + 1])) })
    }

    #[inline(always)]
    fn add(self, left: Self::Block, right: Self::Block) -> Self::Block {
        // SAFETY: this file is compiled only for CPUs that have NEON.
        std::array::from_fn(|part| unsafe { vaddq_u8(left[part], right[part]) })
    }

    /// NEON cannot gather a bit from each byte. So each byte that passes keeps
    /// the bit of its column, and three rounds of adding neighbours sum each row.
    #[inline(always)]
    fn between(self, block: Self::Block, first: u8, last: u8) -> u64 {
        // SAFETY: this file is compiled only for CPUs that have NEON.
        unsafe {
            let column_bits = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
            let [a, b, c, d] = block.map(|bytes| {
                let above_first = vsubq_u8(bytes, vdupq_n_u8(first));
                vandq_u8(vcleq_u8(above_first, vdupq_n_u8(last - first)), column_bits)
            });
            let half_rows = vpaddq_u8(vpaddq_u8(a, b), vpaddq_u8(c, d));
            vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(half_rows, half_rows)))
        }
    }
}
