//! Makes a failing input as small as it can be.
//!
//! Steps down from the input find a local minimum. A search among tiny maps
//! then looks for a smaller failure that no such steps lead to.

mod cut;
mod descent;
mod tiny;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use crate::kit::{GridInput, Scope};
use crate::model::{Failure, Shrunk, Stopped, Subject, Verdict};
pub(crate) use cut::cropped;
use descent::Descent;

/// A map that a reader takes in at a glance.
const TINY: usize = 30;
/// A failure that stays above this many cells probably needs its size.
const SMALL: usize = 400;

/// Runs candidates, each at most once.
struct Trials<'a> {
    subject: &'a mut dyn Subject,
    progress: &'a mut dyn FnMut(&Failure),
    verdict: Verdict,
    hasher: RandomState,
    tried: HashSet<u64>,
    fewest_cells: usize,
}

impl Trials<'_> {
    /// The failure on `candidate`, if that is new and of the right kind.
    fn run(&mut self, candidate: &impl GridInput) -> Result<Option<Failure>, Stopped> {
        let input = candidate.to_string();
        let hash = self.hasher.hash_one(&input);
        if self.tried.contains(&hash) {
            return Ok(None);
        }
        let expected = candidate.answer();
        let outcome = self.subject.run(&input, &expected).ok_or(Stopped)?;
        if outcome.verdict != self.verdict {
            self.tried.insert(hash);
            return Ok(None);
        }
        let failure = Failure { input, expected, outcome };
        if candidate.cells() <= self.fewest_cells {
            self.fewest_cells = candidate.cells();
            (self.progress)(&failure);
        }
        Ok(Some(failure))
    }
}

pub(crate) fn shrink<P: GridInput>(
    failure: Failure,
    subject: &mut dyn Subject,
    progress: &mut dyn FnMut(&Failure),
) -> Shrunk {
    let verdict = failure.outcome.verdict;
    let Ok(input) = P::read(failure.input.as_bytes(), Scope::Contest) else {
        return Shrunk { failure, is_minimal: false };
    };
    let (hasher, tried, fewest_cells) = (RandomState::new(), HashSet::new(), input.cells());
    let mut trials = Trials { subject, progress, verdict, hasher, tried, fewest_cells };
    let mut best = Descent::new(input, failure);
    // Being stopped only means that the best so far is the result.
    let (Ok(()) | Err(Stopped)) = search(&mut best, &mut trials);
    Shrunk { failure: best.failure, is_minimal: best.is_minimal }
}

fn search<P: GridInput>(best: &mut Descent<P>, trials: &mut Trials<'_>) -> Result<(), Stopped> {
    // Runs on a large map are slow, so first see whether a tiny one will do.
    if best.input.cells() > SMALL && best.input.maps().len() == 1 {
        try_tiny(best, trials, 40)?;
    }
    best.finish(trials)?;
    try_tiny(best, trials, 60)?;
    if (TINY + 1..=SMALL).contains(&best.input.cells()) {
        try_tiny(best, trials, 600)?;
    }
    Ok(())
}

/// Spends up to `runs` on maps smaller than the best, and descends from the first that fails.
fn try_tiny<P: GridInput>(
    best: &mut Descent<P>,
    trials: &mut Trials<'_>,
    runs: usize,
) -> Result<(), Stopped> {
    for candidate in tiny::inputs::<P>(best.input.cells() - 1, runs) {
        if let Some(failure) = trials.run(&candidate)? {
            let mut other = Descent::new(candidate, failure);
            let finished = other.finish(trials);
            if other.input.cells() < best.input.cells() {
                *best = other;
            }
            return finished;
        }
    }
    Ok(())
}
