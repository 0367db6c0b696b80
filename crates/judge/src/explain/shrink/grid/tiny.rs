//! Tiny inputs that are likely to fail a wrong program.

use crate::kit::lists::edge_inputs;
use crate::kit::{GridInput, Rng};
use crate::model::Size;

const MOST_CELLS: usize = 50;
const MAPS_IN_AN_INPUT: usize = 20;

/// Up to `count` inputs whose maps have at most `cells`, smallest first: the core's edge
/// cases, and fresh ones from the problem's own families.
pub(super) fn inputs<P: GridInput>(cells: usize, count: usize) -> Vec<P> {
    let (cells, together) = (cells.min(MOST_CELLS), MAPS_IN_AN_INPUT.min(P::MAX_CASES));
    let sides = || *P::SPEC.limits.sides.start()..=8;
    let sizes: Vec<_> = sides()
        .flat_map(|rows| sides().map(move |cols| Size::new(rows, cols)))
        .filter(|size| (cells / 3..=cells).contains(&size.cells()))
        .collect();
    if sizes.is_empty() || P::FAMILIES.is_empty() {
        return Vec::new();
    }
    let rng = &mut Rng::new(count as u64);
    let mut maps: Vec<P> = edge_inputs::<P>(cells).flat_map(|input| input.split()).collect();
    rng.shuffle(&mut maps);
    maps.truncate(count * together);
    while maps.len() < count * together {
        let (family, size) = (&P::FAMILIES[rng.below(P::FAMILIES.len())], rng.pick(&sizes));
        let input = (family.make)(&mut Rng::new(rng.below(1 << 30) as u64), size);
        maps.extend(input.split().into_iter().take(together));
    }
    maps.sort_by_key(P::cells);
    maps.chunks(together).map(P::joined).collect()
}
