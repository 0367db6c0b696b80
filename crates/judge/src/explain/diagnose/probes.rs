//! Small inputs that tell mistakes apart.

use std::collections::HashSet;

use crate::explain::output::Probe;
use crate::kit::lists::edge_inputs;
use crate::kit::maps::converted;
use crate::kit::{GridInput, Rng, Scope};
use crate::model::Size;

/// Small enough for any language, and for programs that take exponential time.
const MOST_CELLS: usize = 100;
const WALK_STEPS: usize = 3000;

/// The core's smallest cases, mixed so that any few of them are of many kinds.
pub(super) fn general<P: GridInput>() -> Vec<P> {
    let mut probes: Vec<_> = edge_inputs::<P>(MOST_CELLS).collect();
    Rng::new(0).shuffle(&mut probes);
    probes
}

/// One map from each of those.
pub(super) fn single<P: GridInput>() -> impl Iterator<Item = P> {
    general::<P>().into_iter().filter_map(|probe| probe.split().pop())
}

/// The tiniest maps and short strips, with nothing in the way and the largest K. A search that is
/// badly wrong may still cross one of them.
pub(super) fn easiest<P: GridInput>() -> impl Iterator<Item = P> {
    let least = *P::SPEC.limits.sides.start();
    let sizes = [(1, 1), (2, 2), (5, 1), (1, 5), (2, 1), (1, 2)].into_iter();
    sizes.filter_map(move |(rows, cols)| {
        let empty = P::EMPTY(Size::new(least.max(rows), least.max(cols)));
        let plain = converted(empty.maps()[0], |it| P::plainer(it).first().copied().unwrap_or(it));
        P::read(empty.with_map(0, plain)?.to_string().as_bytes(), Scope::Contest).ok()
    })
}

pub(crate) fn easiest_inputs<P: GridInput>() -> Vec<Probe> {
    easiest::<P>().map(|input| (input.to_string(), input.answer())).collect()
}

/// Inputs with their answers: a few of one map, those of several, and then more of one.
pub(crate) fn small_inputs<P: GridInput>() -> Vec<Probe> {
    let general = general::<P>();
    let packs = general.iter().filter(|probe| probe.maps().len() > 1).cloned();
    let mut inputs: Vec<_> = general.iter().filter_map(|probe| probe.split().pop()).collect();
    let few = inputs.len().min(24);
    inputs.splice(few..few, packs);
    inputs.iter().map(|input| (input.to_string(), input.answer())).collect()
}

/// Up to `count` new inputs on which `tells` holds: those of the `known` ones for which it
/// does, each changed by a random walk that keeps it so.
pub(super) fn telling<P: GridInput>(
    known: &[P],
    count: usize,
    tells: impl Fn(&P) -> bool,
) -> Vec<P> {
    let mut walkers: Vec<_> =
        known.iter().filter(|input| tells(input)).take(count).cloned().collect();
    let mut seen: HashSet<_> = known.iter().map(P::to_string).collect();
    let (rng, mut found) = (&mut Rng::new(0), Vec::new());
    for index in (0..walkers.len()).cycle().take(WALK_STEPS) {
        let mut next = walkers[index].clone();
        (0..rng.within(1..=4) * next.maps().len()).for_each(|_| next.mutate(rng));
        if tells(&next) && seen.insert(next.to_string()) {
            found.push(next.clone());
            walkers[index] = next;
        }
        if found.len() == count {
            break;
        }
    }
    found
}
