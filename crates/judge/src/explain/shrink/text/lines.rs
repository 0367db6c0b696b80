//! An input as lines of words.

use std::fmt;
use std::ops::Range;
use std::rc::Rc;

/// Lines are shared between candidates, which differ in few of them.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Lines(pub(super) Vec<Rc<str>>);

/// Where a word stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) line: usize,
    pub(super) word: usize,
}

/// A plainly written whole number. `007` is a string.
pub(super) fn number(word: &str) -> Option<i128> {
    word.parse().ok().filter(|number: &i128| number.to_string() == word)
}

impl Lines {
    pub(super) fn of(text: &str) -> Self {
        Self(text.split_terminator('\n').map(Rc::from).collect())
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.iter().map(|line| line.len() + 1).sum()
    }

    /// None for a line that is empty, or past the end.
    pub(super) fn words(&self, line: usize) -> Vec<&str> {
        let text = self.0.get(line).filter(|text| !text.is_empty());
        text.map_or(Vec::new(), |text| text.split(' ').collect())
    }

    /// The word at `place`, if it could count something.
    pub(super) fn count_at(&self, place: Place) -> Option<usize> {
        number(self.words(place.line).get(place.word)?)?.try_into().ok()
    }

    pub(super) fn set(&mut self, place: Place, value: impl ToString) {
        let (mut words, value) = (self.words(place.line), value.to_string());
        words[place.word] = &value;
        self.0[place.line] = words.join(" ").into();
    }

    /// The lines from `start` on, in runs that have the same number of words.
    pub(super) fn runs(&self, mut start: usize) -> impl Iterator<Item = Range<usize>> {
        let spaces = |line: usize| {
            let text = &self.0[line];
            (!text.is_empty()).then(|| text.matches(' ').count())
        };
        std::iter::from_fn(move || {
            let first = (start < self.len()).then(|| spaces(start))?;
            let end = (start..self.len()).find(|&line| spaces(line) != first).unwrap_or(self.len());
            Some(std::mem::replace(&mut start, end)..end)
        })
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
