//! Shrinks an input whose format is unknown.
//!
//! It is read as lines of words, and every step is a guess: that this number counts those lines,
//! or that these are the edges of a graph. The problem's validator throws out the wrong guesses,
//! and its reference answers the rest.
//!
//! ```text
//! 3 4        2 4        2 2        2 2
//! 0110   →   0110   →   10    →    00
//! 1011       1011       11         01
//! 0001     a row less  columns   characters
//! ```

mod cases;
mod counts;
mod graph;
mod lines;
#[cfg(test)]
mod tests;
mod values;

use std::ops::Range;

use super::descent::{Descent, Trials, halves};
use crate::model::{Failure, Outcome, Reproduce, Shrunk, Stopped, Verdict};
pub(crate) use cases::Cases;
use lines::Lines;

/// A guess is dropped once this many of its candidates were invalid, and none valid.
const MOST_INVALID: usize = 8;
/// Nothing is learnt from the time on a shorter input.
const SHORTEST_TO_HALVE: usize = 200;

/// Gives the right answer, or `None` if the input is not valid. It gives up once told to stop.
type Answer<'a> = &'a dyn Fn(&str, &dyn Fn() -> bool) -> Option<String>;

pub(super) fn shrink_text(
    failure: Failure,
    answer: Answer,
    program: &mut dyn Reproduce,
    progress: &mut dyn FnMut(&Failure),
) -> Shrunk {
    let answer = |input: &Lines, program: &dyn Reproduce| {
        answer(&input.to_string(), &|| program.has_stopped())
    };
    let mut trials = Trials::new(program, progress, &answer, Lines::bytes);
    let mut best = Descent::new(Lines::of(&failure.input), failure);
    // Being stopped only means that the best so far is the result.
    let (Ok(()) | Err(Stopped)) = best.finish(&mut trials, Descent::text_round);
    best.into()
}

/// A valid part of `input` that is about half as long. It is the shrinker's first such step.
pub(crate) fn halved(
    input: &str,
    is_valid: &dyn Fn(&str) -> bool,
    stop: &dyn Fn() -> bool,
) -> Option<String> {
    /// Fails on the first input that it is given, and then says to stop.
    struct TakesFirst<'a>(bool, &'a dyn Fn() -> bool);
    impl Reproduce for TakesFirst<'_> {
        fn fails(&mut self, _: &str, _: &str) -> Result<Option<Outcome>, Stopped> {
            if std::mem::replace(&mut self.0, true) { Err(Stopped) } else { Ok(Some(no_outcome())) }
        }

        fn has_stopped(&self) -> bool {
            self.0 || self.1()
        }
    }
    let half = input.len() / 5..=input.len() * 2 / 3;
    let answer = |part: &str, stop: &dyn Fn() -> bool| {
        (half.contains(&part.len()) && !stop() && is_valid(part)).then(String::new)
    };
    let whole = Failure { input: input.into(), expected: String::new(), outcome: no_outcome() };
    let part = (input.len() > SHORTEST_TO_HALVE)
        .then(|| shrink_text(whole, &answer, &mut TakesFirst(false, stop), &mut |_| {}))?;
    Some(part.failure.input).filter(|part| part != input)
}

fn no_outcome() -> Outcome {
    let (stdout, stderr, cpu_time, memory_kib) = Default::default();
    Outcome { verdict: Verdict::WrongAnswer, stdout, stderr, cpu_time, memory_kib }
}

impl Descent<Lines> {
    fn text_round(&mut self, trials: &mut Trials<'_, Lines>) -> Result<(), Stopped> {
        let before = self.input.bytes();
        self.drop_inner_cases(trials)?;
        self.drop_counted(trials)?;
        self.drop_vertices(trials)?;
        // Values are many, so they wait while deleting still pays.
        if 2 * self.input.bytes() > before {
            self.lower_values(trials)?;
            self.drop_uncounted(trials)?;
        }
        Ok(())
    }

    /// Deletes runs from a list of `count` things, long runs first. `keep` makes the input that
    /// has only the things of these indices, from the input as it is now.
    fn delete_runs(
        &mut self,
        trials: &mut Trials<'_, Lines>,
        count: usize,
        keep: impl Fn(&Lines, &[usize]) -> Option<Lines>,
    ) -> Result<(), Stopped> {
        let (original, mut kept) = (self.input.clone(), Vec::from_iter(0..count));
        let (valid, invalid) = (trials.valid, trials.invalid);
        let without =
            |kept: &[usize], run: Range<usize>| [&kept[..run.start], &kept[run.end..]].concat();
        // The last thing alone comes first: if any deletion is valid, that one is.
        let last = count.checked_sub(1).map(|last| without(&kept, last..count));
        if let Some(fewer) = last.filter(|_| count > MOST_INVALID)
            && self.step(trials, keep(&original, &fewer))?
        {
            kept = fewer;
        }
        // Pairs are tried everywhere, since one thing alone often spoils a parity or a bracket.
        let runs = halves(count).filter(|&length| length > 2).map(|length| (length, length));
        for (length, stride) in runs.chain([(1, 1), (2, 1)]) {
            let mut start = 0;
            while start < kept.len() {
                if trials.valid == valid && trials.invalid > invalid + MOST_INVALID {
                    return Ok(());
                }
                let fewer = without(&kept, start..kept.len().min(start + length));
                if self.step(trials, keep(&original, &fewer))? {
                    kept = fewer;
                } else {
                    start += stride;
                }
            }
        }
        Ok(())
    }
}
