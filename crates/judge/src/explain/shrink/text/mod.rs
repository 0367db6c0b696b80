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
use std::time::{Duration, Instant};

use super::descent::{Descent, Trials, halves};
use crate::model::{Failure, Shrunk, Stopped, Subject};
use lines::Lines;

/// A guess is dropped once this many of its candidates were invalid, and none valid.
const PATIENCE: usize = 8;
/// The most time that goes into making other inputs to start from.
const GENERATING: Duration = Duration::from_secs(1);

/// What a problem knows of its inputs. Each method gives up once `cancelled` says so.
pub(crate) trait Referee {
    /// Whether it can tell a valid input, and answer it. If not, nothing is edited.
    fn can_edit(&self) -> bool;
    /// One of some generated inputs, from which to choose a better start.
    fn other(&self, index: usize, cancelled: &dyn Fn() -> bool) -> Option<String>;
    /// The right answer, or `None` if `input` is not valid.
    fn answer(&self, input: &str, cancelled: &dyn Fn() -> bool) -> Option<String>;
}

pub(crate) fn shrink_text(
    failure: Failure,
    referee: &dyn Referee,
    subject: &mut dyn Subject,
    progress: &mut dyn FnMut(&Failure),
) -> Shrunk {
    let answer = |input: &Lines, subject: &dyn Subject| {
        referee.answer(&input.to_string(), &|| subject.has_stopped())
    };
    let mut trials = Trials::new(subject, progress, failure.outcome.verdict, &answer, Lines::bytes);
    let mut best = Descent::new(Lines::of(&failure.input), failure);
    // Being stopped only means that the best so far is the result.
    let (Ok(()) | Err(Stopped)) = best.search(&mut trials, referee);
    best.into()
}

impl Descent<Lines> {
    fn search(
        &mut self,
        trials: &mut Trials<'_, Lines>,
        referee: &dyn Referee,
    ) -> Result<(), Stopped> {
        let started = Instant::now();
        let cancelled = || started.elapsed() > GENERATING || trials.subject.has_stopped();
        let mut others: Vec<_> =
            (0..).map_while(|index| referee.other(index, &cancelled)).collect();
        others.retain(|other| other.len() < self.input.bytes());
        others.sort_by_key(String::len);
        for other in others {
            if self.step(trials, Some(Lines::of(&other)))? {
                break;
            }
        }
        if referee.can_edit() { self.finish(trials, Self::text_round) } else { Ok(()) }
    }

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
        if let Some(fewer) = last.filter(|_| count > PATIENCE)
            && self.step(trials, keep(&original, &fewer))?
        {
            kept = fewer;
        }
        // Pairs are tried everywhere, since one thing alone often spoils a parity or a bracket.
        let runs = halves(count).filter(|&length| length > 2).map(|length| (length, length));
        for (length, stride) in runs.chain([(1, 1), (2, 1)]) {
            let mut start = 0;
            while start < kept.len() {
                if trials.valid == valid && trials.invalid > invalid + PATIENCE {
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
