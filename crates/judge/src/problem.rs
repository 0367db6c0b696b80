//! One handle for any problem.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use grid_core::InputError;

use crate::corpus::{self, Case, Family, GenerateError};
use crate::draw::{Picture, PictureError};
use crate::problems::{self, Rules, Spec, strict};
use crate::{Diagnosis, Failure, Mistake, Shrunk, Size, Subject, Text};

/// A problem that the judge knows.
///
/// ```
/// let problem = judge::Problem::find("2206").unwrap();
/// let input = problem.tidy(b"2 2\r\n0 1\r\n1 0")?;
/// assert_eq!(input, "2 2\n01\n10\n");
/// assert_eq!(problem.answer(input.as_bytes())?, "3\n");
/// # Ok::<(), grid_core::InputError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Problem(pub(crate) &'static dyn Rules);

/// A problem's official limits, before any language's bonus.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// CPU time for one input.
    pub time: Duration,
    /// Memory, in MiB.
    pub memory_mib: u64,
    /// How many rows, and how many columns, a map may have.
    pub sides: RangeInclusive<usize>,
}

/// An example from a problem's statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sample {
    /// The input.
    pub input: &'static str,
    /// The published answer.
    pub answer: &'static str,
}

impl Problem {
    /// Every problem.
    pub fn all() -> &'static [Self] {
        problems::ALL
    }

    /// The problem with this number (`2206`) or name (`wall-break`).
    pub fn find(name: &str) -> Option<Self> {
        let is_it = |problem: &Self| problem.name() == name || problem.number().to_string() == name;
        Self::all().iter().copied().find(is_it)
    }

    pub(crate) fn spec(self) -> &'static Spec {
        self.0.spec()
    }

    /// Its number on Baekjoon Online Judge.
    pub fn number(self) -> u32 {
        self.spec().number
    }

    /// The name of its solver crate.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// Its title.
    pub fn title(self) -> Text {
        self.spec().title
    }

    /// Where it comes from, as a credit.
    pub fn source(self) -> &'static str {
        self.spec().source
    }

    /// Its rules, its input and its output: three plain paragraphs, a blank line apart.
    pub fn description(self) -> Text {
        self.spec().description
    }

    /// Its official limits.
    pub fn limits(self) -> &'static Limits {
        &self.spec().limits
    }

    /// The examples from its statement.
    pub fn samples(self) -> &'static [Sample] {
        self.spec().samples
    }

    /// Rewrites pasted input as strictly valid text.
    ///
    /// # Errors
    /// If more than the layout is wrong, or the input is past the official limits.
    pub fn tidy(self, input: &[u8]) -> Result<String, InputError> {
        self.0.tidy(input)
    }

    /// Checks that `input` keeps the official format and limits to the byte.
    pub fn validate(self, input: &[u8]) -> Result<(), InputError> {
        strict::compare(input, &self.tidy(input)?)
    }

    /// What a right program prints, from the plain reference. It takes whatever the solvers take.
    pub fn answer(self, input: &[u8]) -> Result<String, InputError> {
        self.0.answer(input)
    }

    /// The maps of `input`, with the reference's answer drawn on them.
    pub fn picture(self, input: &[u8]) -> Result<Picture, PictureError> {
        self.0.picture(input)
    }

    /// The size of each map in `input`, in order.
    pub fn sizes(self, input: &[u8]) -> Result<Vec<Size>, InputError> {
        self.0.sizes(input)
    }

    /// The mistakes that a diagnosis can name.
    pub fn mistakes(self) -> Vec<Mistake> {
        self.0.mistakes()
    }

    /// The kinds of input that [`generate`](Self::generate) makes.
    pub fn families(self) -> Vec<Family> {
        self.0.families()
    }

    /// A strictly valid input, always the same for the same arguments.
    /// The size defaults to the largest that the family makes.
    pub fn generate(
        self,
        family: &str,
        seed: u64,
        size: Option<Size>,
    ) -> Result<String, GenerateError> {
        Ok(self.0.generate(corpus::Recipe::checked(self, family, seed, size)?))
    }

    /// Like [`generate`](Self::generate), but past the official limits, up to those of the
    /// solvers. Only the families of plain shapes, such as `maze`, go that far.
    pub fn generate_oversize(
        self,
        family: &str,
        seed: u64,
        size: Size,
    ) -> Result<String, GenerateError> {
        Ok(self.0.generate(corpus::Recipe::oversize(self, family, seed, size)?))
    }

    /// The cases that every program gets: the samples, then small edge cases, then full-size maps.
    pub fn core_cases(self) -> Vec<Case> {
        corpus::core(self)
    }

    /// One of an endless run of small random cases.
    pub fn random_case(self, seed: u64, index: usize) -> Case {
        corpus::random(self, seed, index)
    }

    /// The cases that prove a solver: the core, and over 10,000 more of every family and size.
    pub fn stress_cases(self, seed: u64) -> Vec<Case> {
        corpus::stress(self, seed)
    }

    /// The case with this [name](Case::name), whichever list or seed it came from.
    pub fn case(self, name: &str) -> Option<Case> {
        Case::named(self, name)
    }

    /// Looks for the smallest valid input with the same verdict, until `subject` says to stop.
    /// `progress` sees each smaller one. Only a wrong answer or a runtime error is shrunk.
    pub fn shrink(
        self,
        failure: Failure,
        subject: &mut dyn Subject,
        progress: &mut dyn FnMut(&Failure),
    ) -> Shrunk {
        self.0.shrink(failure, subject, progress)
    }

    /// Runs `subject` on probes to explain a failure, which should have been shrunk.
    /// If it says to stop, no mistake is named.
    pub fn diagnose(self, failure: &Failure, subject: &mut dyn Subject) -> Diagnosis {
        self.0.diagnose(failure, subject)
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.number() == other.number()
    }
}

impl Eq for Problem {}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Problem({})", self.number())
    }
}
