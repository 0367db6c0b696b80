//! What came of running a program on one input.

use std::fmt;
use std::time::Duration;

/// A judge's ruling. It prints as its usual abbreviation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// `AC`
    Accepted,
    /// `WA`
    WrongAnswer,
    /// `TLE`
    TimeLimit,
    /// `MLE`
    MemoryLimit,
    /// `RE`
    RuntimeError,
    /// `OLE`
    OutputLimit,
    /// `CE`
    CompileError,
}

impl Verdict {
    /// The usual abbreviation, such as `WA`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

/// One judged run of a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The ruling, with the output already compared.
    pub verdict: Verdict,
    /// What the program printed.
    pub stdout: Vec<u8>,
    /// The end of its standard error.
    pub stderr: Vec<u8>,
    /// The CPU time that it used.
    pub cpu_time: Duration,
    /// Its peak resident memory.
    pub memory_kib: u64,
}

/// A program under test, as shrinking and diagnosis see it. Any fitting closure is one.
pub trait Subject {
    /// Runs the program on `input` under the usual limits, and judges it against `expected`.
    ///
    /// `None` means "stop now": the time is up, the user has interrupted, or the machine has failed.
    fn run(&mut self, input: &str, expected: &str) -> Option<Outcome>;
}

impl<F: FnMut(&str, &str) -> Option<Outcome>> Subject for F {
    fn run(&mut self, input: &str, expected: &str) -> Option<Outcome> {
        self(input, expected)
    }
}

/// A [`Subject`] has said to stop.
pub(crate) struct Stopped;

/// An input on which a program is not accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// The input, strictly valid.
    pub input: String,
    /// The right answer.
    pub expected: String,
    /// What the program did instead.
    pub outcome: Outcome,
}
