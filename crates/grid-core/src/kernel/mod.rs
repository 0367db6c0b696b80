//! Turns bytes into tiles: one algorithm each, over AVX2 or over plain words.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod block;
mod digits;
mod words;

use std::cell::Cell as Flag;
use std::ops::RangeInclusive;

use crate::Rows;
pub use block::SIDE_PAIRS;

thread_local! {
    static PORTABLE_ONLY: Flag<bool> = const { Flag::new(false) };
}

/// The vector code that this machine can run.
#[derive(Clone, Copy, Debug)]
pub struct Cpu {
    #[cfg(target_arch = "x86_64")]
    avx2: Option<avx2::Avx2>,
}

/// Runs `$work` with `$lanes` bound to the CPU's back end, compiled once for each.
macro_rules! dispatch {
    ($cpu:expr, |$lanes:pat_param| $work:expr) => {{
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = $cpu.avx2 {
            let $lanes = avx2;
            return avx2.run(
                #[inline(always)]
                || $work,
            );
        }
        let $lanes = words::Words;
        $work
    }};
}

/// Evaluates an expression, and all that is inlined into it, with a [`Cpu`]'s instructions.
///
/// ```
/// assert_eq!(grid_core::on_cpu!(grid_core::Cpu::detect(), 7u64.count_ones()), 3);
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! on_cpu {
    ($cpu:expr, $work:expr) => {
        $cpu.run(
            #[inline(always)]
            || $work,
        )
    };
}

impl Cpu {
    /// The fastest back end, chosen at run time.
    #[inline]
    pub fn detect() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            avx2: avx2::Avx2::detect().filter(|_| !PORTABLE_ONLY.get()),
        }
    }

    /// Runs `work` on this thread as a CPU without vector code would, to compare the two.
    pub fn portably<T>(work: impl FnOnce() -> T) -> T {
        struct Restore(bool);
        impl Drop for Restore {
            fn drop(&mut self) {
                PORTABLE_ONLY.set(self.0);
            }
        }
        let _restore = Restore(PORTABLE_ONLY.replace(true));
        work()
    }

    /// What [`on_cpu!`] calls. It gains nothing unless `work` is inlined.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        dispatch!(self, |_| work())
    }

    /// Sorts a map's cells into `classes` of bytes, and makes each tile from its cells of each class.
    ///
    /// The tiles are in the order of [`Tiling`](crate::Tiling), with default ones
    /// for the border. It is `None` if some cell is in no class. The classes come
    /// from a closure so that they are constants in the vector code.
    #[inline(always)]
    pub fn classify<const N: usize, T: Clone + Default>(
        self,
        text: Rows<'_>,
        classes: impl Fn() -> [RangeInclusive<u8>; N],
        make: impl Fn([u64; N]) -> T,
    ) -> Option<Vec<T>> {
        dispatch!(self, |lanes| block::classify(lanes, text, &classes(), &make, |_, _| false))
    }

    /// The tiles of the cells that are `0`, or `None` if some cell is neither `0` nor `1`: what
    /// [`classify`](Self::classify) gives for these two classes, but sooner.
    #[doc(hidden)]
    #[allow(clippy::redundant_closure, reason = "only a closure is sure to be inlined")]
    pub fn zeros(self, text: Rows<'_>) -> Option<Vec<u64>> {
        dispatch!(self, |lanes| block::classify(
            lanes,
            text,
            &[b'0'..=b'0', b'1'..=b'1'],
            |[zeros, _]| zeros,
            #[inline(always)]
            |band, tiles| digits::zeros(band, tiles),
        ))
    }

    /// For each pair in [`SIDE_PAIRS`], the cells of a tile whose value, added to
    /// those of their two neighbours on these sides, is at most `limit`.
    ///
    /// The tile starts at `values[at]`, and its rows are `stride` apart. Values
    /// must be at most 42, and `limit` at most 127.
    #[inline(always)]
    pub fn light_triples(self, values: &[u8], at: usize, stride: usize, limit: u8) -> [u64; 6] {
        dispatch!(self, |lanes| block::light_triples(lanes, values, at, stride, limit))
    }
}
