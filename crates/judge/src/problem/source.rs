//! Where a check gets its cases and their answers. A built-in problem has code for that, and a
//! folder has programs, which take time to build and can fail. The engine never asks which.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Comparison, Rule, Stage, TestCase, Tolerance};
use crate::model::{Bound, Error, Fact, Warning};

/// Says when the work is no longer wanted. It then ends with [`Error::Interrupted`].
pub(crate) type Cancelled<'a> = &'a dyn Fn() -> bool;

/// What the user has chosen in place of the problem's own ways.
#[derive(Clone, Default)]
pub(crate) struct Settings {
    pub(crate) reference: Option<Arc<dyn Reference>>,
    pub(crate) tolerance: Option<Tolerance>,
    /// Whether an answer file is believed without asking the reference, which saves its build.
    pub(crate) trusts_answer_files: bool,
}

/// What is about to be asked of a [`Source`], so that it can build its programs side by side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Need {
    /// Reading and judging files that exist.
    Files,
    /// Generating cases too.
    Cases,
}

/// What a package copies from a folder, apart from its cases and its reference.
#[derive(Default)]
pub(crate) struct Files<'a> {
    pub(crate) validator: Option<&'a Path>,
    pub(crate) checker: Option<&'a Path>,
    /// Where the headers of its programs are.
    pub(crate) include: &'a [PathBuf],
    pub(crate) statement: Option<String>,
    /// How outputs are compared, unless every answer is plain numbers.
    pub(crate) rule: Option<Rule>,
}

/// All the numbers of one name in one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Values {
    pub(crate) name: String,
    pub(crate) least: i128,
    pub(crate) greatest: i128,
    pub(crate) count: usize,
    /// Whether any two of them are equal.
    pub(crate) has_repeats: bool,
}

/// The cases of one problem, and the judging of an output.
pub(crate) trait Source: Send + Sync {
    /// Only saves time: a fault is reported when the program at fault is needed.
    fn prepare(&self, _: Need, _cancelled: &(dyn Fn() -> bool + Sync)) {}

    /// The cases of a stage that are the same in every check. [`Stage::Random`] has none.
    fn cases(&self, stage: Stage, cancelled: Cancelled) -> Result<Vec<TestCase>, Error>;

    /// One of an endless run of small cases, if the problem can generate any.
    fn random_case(&self, seed: u64, index: usize) -> Option<TestCase>;

    /// Likewise, for a long search. It may be of any size.
    fn further_case(&self, seed: u64, index: usize) -> Option<TestCase> {
        self.random_case(seed, index)
    }

    /// The case that a report calls `name`.
    fn case(&self, name: &str, cancelled: Cancelled) -> Result<Option<TestCase>, Error>;

    /// The user's own input, from the file at `path`, as strictly valid text.
    fn tidy(&self, path: &Path, input: &[u8], cancelled: Cancelled) -> Result<String, Error>;

    /// Whether it can tell a valid input, and answer it.
    fn can_answer(&self) -> bool;

    /// The answer to an input that the judge made up. `None` if that is not valid, or if a
    /// program of the problem fails on it.
    fn answer(&self, input: &str, cancelled: Cancelled) -> Result<Option<String>, Error>;

    /// What answers valid inputs, if anything does.
    fn reference(&self) -> Option<&dyn Reference>;

    /// Whether `output` is as right an answer to `input` as the `expected` one.
    fn compare(
        &self,
        input: &str,
        output: &[u8],
        expected: &str,
        cancelled: Cancelled,
    ) -> Result<Comparison, Error>;

    /// Asked before a program is blamed for not printing what the reference printed.
    /// The inner error says why that answer cannot be trusted.
    fn confirm(
        &self,
        input: &str,
        expected: &str,
        cancelled: Cancelled,
    ) -> Result<Result<(), Fact>, Error> {
        let agree =
            |input: &_, output: &_, expected: &_| self.agrees(input, output, expected, cancelled);
        self.reference().map_or(Ok(Ok(())), |it| it.confirm(input, expected, &agree, cancelled))
    }

    /// Whether an `output` in text is as right as the `expected` one.
    fn agrees(
        &self,
        input: &str,
        output: &str,
        expected: &str,
        stop: Cancelled,
    ) -> Result<bool, Error> {
        Ok(self.compare(input, output.as_bytes(), expected, stop)?.is_right())
    }

    /// The most bytes that a program may print. That is room for a debugging dump of a full map.
    fn output_limit(&self) -> usize {
        8 << 20
    }

    fn files(&self) -> Result<Files<'_>, Error> {
        Ok(Files::default())
    }

    /// The numbers of a valid input, under the names that the problem's validator gives them.
    fn values(&self, _input: &str, _: Cancelled) -> Vec<Values> {
        Vec::new()
    }

    /// Which bounds of the input these cases reach, and a warning for those that they do not.
    fn coverage(&self, _passed: &[Arc<TestCase>], _: Cancelled) -> (Vec<Bound>, Vec<Warning>) {
        Default::default()
    }

    /// What the problem lacks, as far as that weakens the result for the program at `judged`.
    fn caveats(&self, _judged: Option<&Path>, _is_accepted: bool) -> Vec<Warning> {
        Vec::new()
    }
}

/// Says whether, for an input, an output is as right as an expected one.
pub(crate) type Agree<'a> = &'a dyn Fn(&str, &str, &str) -> Result<bool, Error>;

/// What gives the right answer to a valid input. The defaults suit one that is never wrong.
pub(crate) trait Reference: Send + Sync {
    /// `case` names the input in an error.
    fn solve(&self, case: Option<&str>, input: &str, cancelled: Cancelled)
    -> Result<String, Error>;

    /// Fails unless it agrees with the answer file of a problem's own `case`.
    fn require_agreement_with_file(
        &self,
        _case: &str,
        _input: &str,
        _expected: &str,
        _: Agree,
        _: Cancelled,
    ) -> Result<(), Error> {
        Ok(())
    }

    /// Tells it of an answer that something else has given too.
    fn note_agreement(&self, _input: &str, _expected: &str) {}

    /// See [`Source::confirm`].
    fn confirm(
        &self,
        _input: &str,
        _expected: &str,
        _: Agree,
        _: Cancelled,
    ) -> Result<Result<(), Fact>, Error> {
        Ok(Ok(()))
    }

    /// Whether it answers `input` well within the problem's limits of time and memory.
    fn has_room(&self, _input: &str, _: Cancelled) -> Result<bool, Error> {
        Ok(true)
    }

    /// Builds side by side what [`confirm`](Self::confirm) will run.
    fn prepare_to_confirm(&self, _cancelled: &(dyn Fn() -> bool + Sync)) {}

    /// The files of its programs, the first choice first.
    fn files(&self) -> Vec<&Path> {
        Vec::new()
    }
}
