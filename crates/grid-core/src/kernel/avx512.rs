//! The AVX-512 back end: a block is one vector, and comparing it gives a tile.

use std::arch::x86_64::*;

use super::block::Lanes;
use crate::tile::SIDE;

/// Proof that the CPU has AVX-512 for bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Avx512(());

impl Avx512 {
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw");
        present.then_some(Self(()))
    }

    #[inline(always)]
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512bw")]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: only `detect` makes an `Avx512`, after it has seen these features.
        unsafe { with_features(work) }
    }
}

impl Lanes for Avx512 {
    type Block = __m512i;
    const NAME: &str = "avx512";

    #[inline(always)]
    fn join(self, rows: [[u8; SIDE]; SIDE]) -> Self::Block {
        let [a, b, c, d, e, f, g, h] = rows.map(i64::from_le_bytes);
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_setr_epi64(a, b, c, d, e, f, g, h) }
    }

    #[inline(always)]
    fn add(self, left: Self::Block, right: Self::Block) -> Self::Block {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_add_epi8(left, right) }
    }

    #[inline(always)]
    fn between(self, block: Self::Block, first: u8, last: u8) -> u64 {
        // SAFETY: `self` proves AVX-512.
        unsafe {
            let above_first = _mm512_sub_epi8(block, _mm512_set1_epi8(first as i8));
            _mm512_cmple_epu8_mask(above_first, _mm512_set1_epi8((last - first) as i8))
        }
    }
}
