//! The planes are the binary digits of a count for each cell.
//!
//! The count is the most breaks left, plus one; 0 is "not reached".
//! Only a higher count makes a cell worth searching again.
//!
//! ```text
//! plane 1   . . # #
//! plane 0   . # . #
//! count     0 1 2 3
//! ```

use grid_core::detour::{Rules, States, Survey};
use grid_core::{Cell, Heading};

use crate::Map;

/// `breaks + 1` must fit in `DIGITS` bits.
pub(super) struct ManyBreaks<'a, const DIGITS: usize> {
    pub(super) map: &'a Map,
    pub(super) breaks: usize,
}

impl<const DIGITS: usize> Rules<DIGITS> for ManyBreaks<'_, DIGITS> {
    /// The walls.
    type Terrain = u64;

    fn survey(&self, tile: usize, _corner: Cell, on_map: u64) -> Survey<u64, DIGITS> {
        // No count beats the highest, which bars the cells off the map.
        let barred = [!on_map; DIGITS];
        Survey { terrain: !self.map.open[tile], barred, junctions: !0 }
    }

    fn start(&self, cell: u64) -> States<DIGITS> {
        std::array::from_fn(|digit| cell * ((self.breaks + 1) >> digit & 1) as u64)
    }

    #[inline(always)]
    fn leave(_walls: &u64, counts: States<DIGITS>, _heading: Heading) -> States<DIGITS> {
        counts
    }

    /// Takes 1 from the count of each wall that has one.
    #[inline(always)]
    fn enter(walls: &u64, mut counts: States<DIGITS>, _heading: Heading) -> States<DIGITS> {
        let mut borrow = Self::cells(counts) & walls;
        for digit in &mut counts {
            (*digit, borrow) = (*digit ^ borrow, borrow & !*digit);
        }
        counts
    }

    /// Every cell is a junction.
    fn passage(_walls: &u64, _entry: Heading, _exit: Heading) -> u64 {
        0
    }

    #[inline(always)]
    fn merge(one: States<DIGITS>, other: States<DIGITS>) -> States<DIGITS> {
        let one_wins = greater(one, other);
        std::array::from_fn(|digit| one[digit] & one_wins | other[digit] & !one_wins)
    }

    #[inline(always)]
    fn fresh(counts: States<DIGITS>, seen: States<DIGITS>) -> States<DIGITS> {
        let better = greater(counts, seen);
        std::array::from_fn(|digit| counts[digit] & better)
    }
}

/// The cells where `one` counts higher than `other`: the highest digit that differs decides.
#[inline(always)]
fn greater<const DIGITS: usize>(one: States<DIGITS>, other: States<DIGITS>) -> u64 {
    one.iter().zip(other).fold(0, |greater, (one, other)| one & !other | greater & !(one ^ other))
}
