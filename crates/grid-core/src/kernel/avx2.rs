//! The AVX2 back end: a block is two vectors of four rows each.

use std::arch::x86_64::*;

use super::block::Lanes;
use crate::tile::SIDE;

/// Proof that the CPU has AVX2 and the bit instructions of its generation.
#[derive(Clone, Copy, Debug)]
pub(super) struct Avx2(());

impl Avx2 {
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    #[inline(always)]
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: only `detect` makes an `Avx2`, after it has seen these features.
        unsafe { with_features(work) }
    }
}

impl Lanes for Avx2 {
    type Block = [__m256i; 2];
    const NAME: &str = "avx2";

    #[inline(always)]
    fn join(self, rows: [[u8; SIDE]; SIDE]) -> Self::Block {
        let row = |row: usize| i64::from_le_bytes(rows[row]);
        // SAFETY: `self` proves AVX2.
        unsafe {
            [
                _mm256_setr_epi64x(row(0), row(1), row(2), row(3)),
                _mm256_setr_epi64x(row(4), row(5), row(6), row(7)),
            ]
        }
    }

    #[inline(always)]
    fn load(self, bytes: &[u8], stride: usize) -> Self::Block {
        assert!(stride <= u32::MAX as usize && bytes.len() >= stride * (SIDE - 1) + SIDE);
        // SAFETY: the assertion proves that 8 bytes of rows 0 to 7 are in `bytes`.
        let row = |row| unsafe { bytes.as_ptr().add(row * stride).cast::<[u8; SIDE]>().read() };
        self.join([row(0), row(1), row(2), row(3), row(4), row(5), row(6), row(7)])
    }

    #[inline(always)]
    fn add(self, left: Self::Block, right: Self::Block) -> Self::Block {
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_add_epi8(left[0], right[0]), _mm256_add_epi8(left[1], right[1])] }
    }

    #[inline(always)]
    fn between(self, block: Self::Block, first: u8, last: u8) -> u64 {
        let mut cells = 0;
        for (half, bytes) in block.into_iter().enumerate() {
            // SAFETY: `self` proves AVX2.
            let mask = unsafe {
                let above_first = _mm256_sub_epi8(bytes, _mm256_set1_epi8(first as i8));
                let capped = _mm256_min_epu8(above_first, _mm256_set1_epi8((last - first) as i8));
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(above_first, capped))
            };
            cells |= u64::from(mask as u32) << (32 * half);
        }
        cells
    }
}
