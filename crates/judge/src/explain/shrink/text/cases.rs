//! Drops some of the cases of an input that holds several. The validator shows where each ends.

use std::ops::Range;

use super::lines::{Lines, Place};
use crate::explain::shrink::descent::{Descent, Trial, Trials};
use crate::model::Stopped;

/// The most bytes that the validator reads in search of the end of one case.
const EFFORT: usize = 1 << 20;
const FIRST: Place = Place { line: 0, word: 0 };

/// What stands round the cases.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Frame {
    /// A first line that counts them.
    Count,
    /// A last line that ends them, such as `0 0`.
    Sentinel,
    Nothing,
}

impl Frame {
    fn body(self, input: &Lines) -> Range<usize> {
        usize::from(self == Self::Count)..input.len() - usize::from(self == Self::Sentinel)
    }

    /// The input with only these cases.
    fn around(self, input: &Lines, cases: &[Range<usize>]) -> Lines {
        let body = self.body(input);
        let inner = cases.iter().flat_map(Range::clone);
        let lines = (0..body.start).chain(inner).chain(body.end..input.len());
        let mut framed = Lines(lines.map(|line| input.0[line].clone()).collect());
        if self == Self::Count {
            framed.set(FIRST, cases.len());
        }
        framed
    }
}

/// Where the case at `start` may end: before a line like its first. Ends that one of its own
/// numbers points at come first.
fn ends(input: &Lines, start: usize, last: usize) -> impl Iterator<Item = usize> {
    let header = input.words(start).len();
    let counts: Vec<_> =
        (0..header.min(4)).filter_map(|word| input.count_at(Place { line: start, word })).collect();
    let pointed = counts
        .into_iter()
        .flat_map(move |count| [1, 0, 2].map(|more| (start + more).saturating_add(count)));
    let is_end = move |&end: &usize| {
        end == last || (start < end && end < last && input.words(end).len() == header)
    };
    pointed.chain(start + 1..=last).filter(is_end)
}

impl Descent<Lines> {
    pub(super) fn drop_inner_cases(
        &mut self,
        trials: &mut Trials<'_, Lines>,
    ) -> Result<(), Stopped> {
        let count = self.input.count_at(FIRST).filter(|_| self.input.words(0).len() == 1);
        for frame in [Frame::Count, Frame::Sentinel, Frame::Nothing] {
            let may_fit = frame != Frame::Count
                || count.is_some_and(|it| (2..self.input.len()).contains(&it));
            if may_fit
                && self.input.len() > 2
                && let cases @ [_, _, ..] = &self.find_cases(trials, frame)?[..]
            {
                return self.delete_runs(trials, cases.len(), |input, kept| {
                    let kept: Vec<_> = kept.iter().map(|&index| cases[index].clone()).collect();
                    (!kept.is_empty()).then(|| frame.around(input, &kept))
                });
            }
        }
        Ok(())
    }

    /// The lines of each case, or none if this is not the frame. Each is run alone as it is found,
    /// and the first that fails so ends the search as the new input.
    fn find_cases(
        &mut self,
        trials: &mut Trials<'_, Lines>,
        frame: Frame,
    ) -> Result<Vec<Range<usize>>, Stopped> {
        let (input, mut cases) = (self.input.clone(), Vec::new());
        let Range { mut start, end: last } = frame.body(&input);
        while start < last {
            let (mut found, mut effort) = (None, 0);
            for end in ends(&input, start, last).filter(|&end| end < last || !cases.is_empty()) {
                let alone = frame.around(&input, std::slice::from_ref(&(start..end)));
                match trials.run(&alone)? {
                    Trial::Fails(failure) => {
                        (self.input, self.failure) = (alone, failure);
                        return Ok(Vec::new());
                    }
                    Trial::Passes => found = Some(end),
                    // Starting the validator costs as much as reading this many bytes.
                    Trial::Invalid => effort += alone.bytes() + (16 << 10),
                }
                if found.is_some() || effort > EFFORT {
                    break;
                }
            }
            let Some(end) = found else { return Ok(Vec::new()) };
            cases.push(start..end);
            start = end;
        }
        Ok(cases)
    }
}
