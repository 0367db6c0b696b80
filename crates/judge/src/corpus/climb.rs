//! Finds rare maps by hill climbing.
//!
//! Most random maps have no route or a straight one. Changing a cell at a time
//! and keeping whatever makes the route longer soon gives maps where every turn
//! and every break is forced.

use super::Rng;
use crate::problems::Puzzle;

/// The largest side that is worth climbing on.
pub(super) const MAX_SIDE: usize = 12;

/// Climbs to a map with a long route.
pub(crate) fn winding<P: Puzzle>(rng: &mut Rng, start: P) -> P {
    climb(rng, start, 300, |_, _| false)
}

/// Climbs to a map on which `is_sprung` holds, given the right answer.
/// Where the size leaves no room for one, the map merely winds.
pub(crate) fn trap<P: Puzzle>(rng: &mut Rng, start: P, is_sprung: impl Fn(&P, i64) -> bool) -> P {
    climb(rng, start, 2000, is_sprung)
}

fn climb<P: Puzzle>(
    rng: &mut Rng,
    mut input: P,
    steps: usize,
    is_sprung: impl Fn(&P, i64) -> bool,
) -> P {
    let mut height = input.answers()[0];
    for _ in 0..steps {
        let mut next = input.clone();
        (0..rng.within(1..=2)).for_each(|_| next.mutate(rng));
        let length = next.answers()[0];
        if length >= 0 && is_sprung(&next, length) {
            return next;
        }
        // A rare step down gets off a low peak.
        if length >= height || (length >= 0 && rng.percent(2)) {
            (input, height) = (next, length);
        }
    }
    input
}
