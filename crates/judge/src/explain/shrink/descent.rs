//! Takes every step that keeps the failure, large ones first, for any kind of input.

use std::collections::HashMap;
use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::iter::successors;
use std::ops::Range;

use crate::model::{Failure, Reproduce, Shrunk, Stopped};

/// Half of `count`, a quarter, and so on down to 1.
pub(super) fn halves(count: usize) -> impl Iterator<Item = usize> {
    successors(Some(count.div_ceil(2).max(1)), |&part| (part > 1).then_some(part.div_ceil(2)))
}

/// What came of a candidate.
#[derive(Clone)]
pub(super) enum Trial {
    /// It is no input of the problem.
    Invalid,
    /// The program passes it, or fails in another way.
    Passes,
    Fails(Failure),
}

/// Gives the right answer to a candidate, or `None` if that is no input.
type Answer<'a, T> = &'a dyn Fn(&T, &dyn Reproduce) -> Option<String>;

/// Runs candidates. One that does not fail is run only once.
pub(super) struct Trials<'a, T> {
    pub(super) program: &'a mut dyn Reproduce,
    /// How many candidates have been valid, and how many not.
    pub(super) valid: usize,
    pub(super) invalid: usize,
    progress: &'a mut dyn FnMut(&Failure),
    answer: Answer<'a, T>,
    weight: fn(&T) -> usize,
    least_weight: usize,
    hasher: RandomState,
    tried: HashMap<u64, Trial>,
}

impl<'a, T: Display> Trials<'a, T> {
    /// `progress` sees each failure whose `weight` is the least so far.
    pub(super) fn new(
        program: &'a mut dyn Reproduce,
        progress: &'a mut dyn FnMut(&Failure),
        answer: Answer<'a, T>,
        weight: fn(&T) -> usize,
    ) -> Self {
        let (valid, invalid, hasher, tried) = Default::default();
        let least_weight = usize::MAX;
        Self { program, valid, invalid, progress, answer, weight, least_weight, hasher, tried }
    }

    pub(super) fn run(&mut self, candidate: &T) -> Result<Trial, Stopped> {
        let input = candidate.to_string();
        let hash = self.hasher.hash_one(&input);
        let trial = match self.tried.get(&hash) {
            Some(known) => known.clone(),
            None => self.run_new(candidate, input)?,
        };
        *if matches!(trial, Trial::Invalid) { &mut self.invalid } else { &mut self.valid } += 1;
        match &trial {
            Trial::Fails(failure) if (self.weight)(candidate) <= self.least_weight => {
                self.least_weight = (self.weight)(candidate);
                (self.progress)(failure);
            }
            Trial::Fails(_) => {}
            _ => _ = self.tried.insert(hash, trial.clone()),
        }
        Ok(trial)
    }

    fn run_new(&mut self, candidate: &T, input: String) -> Result<Trial, Stopped> {
        let Some(expected) = (self.answer)(candidate, self.program) else {
            return if self.program.has_stopped() { Err(Stopped) } else { Ok(Trial::Invalid) };
        };
        let outcome = self.program.fails(&input, &expected)?;
        Ok(outcome
            .map_or(Trial::Passes, |outcome| Trial::Fails(Failure { input, expected, outcome })))
    }
}

/// The smallest failing input so far.
pub(super) struct Descent<T> {
    pub(super) input: T,
    pub(super) failure: Failure,
    is_minimal: bool,
}

impl<T: Display> Descent<T> {
    pub(super) fn new(input: T, failure: Failure) -> Self {
        Self { input, failure, is_minimal: false }
    }

    /// Goes on until a whole `round` of steps changes nothing.
    pub(super) fn finish(
        &mut self,
        trials: &mut Trials<'_, T>,
        round: fn(&mut Self, &mut Trials<'_, T>) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        while !self.is_minimal {
            let before = self.failure.input.clone();
            round(self, trials)?;
            self.is_minimal = self.failure.input == before;
        }
        Ok(())
    }

    /// Moves to `candidate` if it fails too.
    pub(super) fn step(
        &mut self,
        trials: &mut Trials<'_, T>,
        candidate: Option<T>,
    ) -> Result<bool, Stopped> {
        let Some(candidate) = candidate else { return Ok(false) };
        let Trial::Fails(failure) = trials.run(&candidate)? else { return Ok(false) };
        (self.input, self.failure) = (candidate, failure);
        Ok(true)
    }

    /// Tries `edit` on each run of `length` things, `stride` apart, while `count` says there are more.
    pub(super) fn edit_each_part(
        &mut self,
        trials: &mut Trials<'_, T>,
        (length, stride): (usize, usize),
        count: impl Fn(&T) -> usize,
        edit: impl Fn(&T, Range<usize>) -> Option<T>,
    ) -> Result<(), Stopped> {
        let mut start = 0;
        while start < count(&self.input) {
            let part = start..count(&self.input).min(start + length);
            if !self.step(trials, edit(&self.input, part))? {
                start += stride;
            }
        }
        Ok(())
    }
}

impl<T> From<Descent<T>> for Shrunk {
    fn from(Descent { failure, is_minimal, .. }: Descent<T>) -> Self {
        Self { failure, is_minimal }
    }
}
