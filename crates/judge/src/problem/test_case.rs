//! A case as a check runs it. Its input and answer are made by the first worker that needs them.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use super::{Cancelled, Recipe, Source, Stage, TestFile};
use crate::model::{Error, Warning};

/// A valid input and its answer.
#[derive(Clone, Debug)]
pub(crate) struct Texts {
    pub(crate) input: String,
    pub(crate) expected: String,
    pub(crate) origin: Origin,
}

impl Texts {
    /// Whether the case can be run many times over, to explain a failure or to try an edit.
    pub(crate) fn is_small(&self) -> bool {
        self.input.len().max(self.expected.len()) <= 16 << 10
    }
}

/// Where an expected answer comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Reference,
    AnswerFile,
    /// The user's answer file, although the reference gives this other answer.
    DisputedFile(String),
    /// The answer file of this name, which has nothing in it.
    EmptyFile(String),
}

/// The texts of a case, or why it is skipped.
pub(crate) type TextsOrSkip = Result<Texts, Warning>;

type Maker = dyn Fn(Cancelled) -> Result<TextsOrSkip, Error> + Send + Sync;

pub(crate) struct TestCase {
    pub(crate) name: String,
    /// `None` for the user's own cases.
    pub(crate) stage: Option<Stage>,
    pub(crate) recipe: Option<Recipe>,
    /// Whether it is built to be slower than any case that the original judge had.
    pub(crate) is_worst_case: bool,
    /// Whether it may be far larger than the statement meant, and so cannot give a TLE or an MLE.
    pub(crate) has_guessed_size: bool,
    maker: Box<Maker>,
    made: OnceLock<(TextsOrSkip, Duration)>,
}

impl TestCase {
    pub(crate) fn new(
        name: String,
        stage: Option<Stage>,
        recipe: Option<Recipe>,
        maker: impl Fn(Cancelled) -> Result<TextsOrSkip, Error> + Send + Sync + 'static,
    ) -> Self {
        let (maker, made) = (Box::new(maker), OnceLock::new());
        Self { name, stage, recipe, is_worst_case: false, has_guessed_size: false, maker, made }
    }

    /// Reads a case of the user's own. Their answer file counts, even against the reference.
    pub(crate) fn of_user(
        file: &TestFile,
        source: &dyn Source,
        cancelled: Cancelled,
    ) -> Result<Self, Error> {
        let input = source.tidy(&file.path, &file.input()?, cancelled)?;
        let solve = |it: &dyn super::Reference| it.solve(Some(&file.name), &input, cancelled);
        let (expected, origin) = match (file.exact_answer()?, source.reference().map(solve)) {
            (None, Some(reference)) => (reference?, Origin::Reference),
            (None, None) => file.blank_answer()?,
            (Some(given), None) => (given, Origin::AnswerFile),
            (Some(given), Some(reference)) => {
                let reference = reference?;
                match source.agrees(&input, &reference, &given, cancelled)? {
                    true => (given, Origin::AnswerFile),
                    false => (given, Origin::DisputedFile(reference)),
                }
            }
        };
        let texts = Texts { input, expected, origin };
        Ok(Self::new(file.name.clone(), None, None, move |_| Ok(Ok(texts.clone()))))
    }

    /// Makes its texts, unless that has been done.
    pub(crate) fn make(&self, cancelled: Cancelled) -> Result<&TextsOrSkip, Error> {
        if self.made.get().is_none() {
            let started = Instant::now();
            let _ = self.made.set((self.make_afresh(cancelled)?, started.elapsed()));
        }
        Ok(&self.made.wait().0)
    }

    pub(crate) fn make_afresh(&self, cancelled: Cancelled) -> Result<TextsOrSkip, Error> {
        (self.maker)(cancelled)
    }

    /// Its texts, if it has been made and is not skipped.
    pub(crate) fn texts(&self) -> Option<&Texts> {
        self.made.get()?.0.as_ref().ok()
    }

    /// How long it took to make, if it has been made.
    pub(crate) fn time_to_make(&self) -> Option<Duration> {
        self.made.get().map(|&(_, time)| time)
    }
}
