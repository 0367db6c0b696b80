#![doc = include_str!("../README.md")]

#[cfg(unix)]
mod build;
#[cfg(unix)]
mod check;
mod corpus;
mod diagnose;
mod draw;
#[cfg(unix)]
mod error;
mod export;
mod lang;
mod mistake;
mod problem;
mod problems;
pub mod replay;
#[cfg(unix)]
mod run;
mod shrink;
mod size;
mod verdict;

pub use corpus::{Case, Family, GenerateError, Recipe, Stage};
pub use diagnose::{Diagnosis, Fact};
pub use draw::{Ink, Picture, PictureError, Span};
pub use export::ExportError;
pub use lang::{Lang, Text};
pub use mistake::Mistake;
pub use problem::{Limits, Problem, Sample};
pub use shrink::Shrunk;
pub use size::{ParseSizeError, Size};
pub use verdict::{Failure, Outcome, Subject, Verdict};
#[cfg(unix)]
pub use {
    build::Submission,
    check::{CaseResult, Check, Counterexample, Crash, Progress, Report, Shrinking, Warning},
    error::Error,
    run::Launcher,
};
