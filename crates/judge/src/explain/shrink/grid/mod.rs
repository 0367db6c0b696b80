//! Shrinks the input of a built-in problem.
//!
//! Steps down from the input find a local minimum. A search among tiny maps
//! then looks for a smaller failure that no such steps lead to.

mod cut;
mod steps;
mod tiny;

use super::descent::{Descent, Trial, Trials};
use crate::kit::{GridInput, Scope};
use crate::model::{Failure, Reproduce, Shrunk, Stopped};
pub(crate) use cut::cropped;

/// A map that a reader takes in at a glance.
const GLANCE_CELLS: usize = 30;
/// A failure that stays above this many cells probably needs its size.
const LARGE_CELLS: usize = 400;

pub(crate) fn shrink_maps<P: GridInput>(
    failure: Failure,
    program: &mut dyn Reproduce,
    progress: &mut dyn FnMut(&Failure),
) -> Shrunk {
    let Ok(input) = P::read(failure.input.as_bytes(), Scope::Contest) else {
        return Shrunk { failure, is_minimal: false };
    };
    let answer = |input: &P, _: &dyn Reproduce| Some(input.answer());
    let mut trials = Trials::new(program, progress, &answer, P::cells);
    let mut best = Descent::new(input, failure);
    // Being stopped only means that the best so far is the result.
    let (Ok(()) | Err(Stopped)) = search(&mut best, &mut trials);
    best.into()
}

fn search<P: GridInput>(best: &mut Descent<P>, trials: &mut Trials<'_, P>) -> Result<(), Stopped> {
    // Runs on a large map are slow, so first see whether a tiny one will do.
    if best.input.cells() > LARGE_CELLS && best.input.maps().len() == 1 {
        try_tiny(best, trials, 40)?;
    }
    best.finish(trials, Descent::<P>::round)?;
    try_tiny(best, trials, 60)?;
    if (GLANCE_CELLS + 1..=LARGE_CELLS).contains(&best.input.cells()) {
        try_tiny(best, trials, 600)?;
    }
    Ok(())
}

/// Spends up to `runs` on maps smaller than the best, and descends from the first that fails.
fn try_tiny<P: GridInput>(
    best: &mut Descent<P>,
    trials: &mut Trials<'_, P>,
    runs: usize,
) -> Result<(), Stopped> {
    for candidate in tiny::inputs::<P>(best.input.cells() - 1, runs) {
        if let Trial::Fails(failure) = trials.run(&candidate)? {
            let mut other = Descent::new(candidate, failure);
            let finished = other.finish(trials, Descent::<P>::round);
            if other.input.cells() < best.input.cells() {
                *best = other;
            }
            return finished;
        }
    }
    Ok(())
}
