#![doc = include_str!("../README.md")]

// The layers, and their order, are in `tests/layers.rs`.
mod builtin;
mod catalog;
#[cfg(unix)]
mod check;
mod draw;
mod explain;
mod export;
#[cfg(unix)]
mod fix;
#[cfg(unix)]
mod folder;
mod kit;
mod model;
mod problem;
#[cfg(unix)]
mod program;
pub mod replay;
mod system;

pub use draw::{Picture, PictureError, Span};
pub use export::{ExportError, ExportOptions, Exported, PackageFormat};
pub use grid_core::{Cell, Heading, InputError};
pub use model::{
    Bound, Clue, Crash, Diagnosis, Error, Fact, Failure, Fix, Ink, Lang, Mistake, Outcome,
    ParseSizeError, Shrunk, Size, Subject, Text, Verdict, Warning,
};
pub use problem::{Case, Family, GenerateError, Limits, Problem, Recipe, Sample, Stage, TestFile};
#[cfg(unix)]
pub use {
    check::{
        CaseResult, Check, Counterexample, Progress, Report, Shrinking, Transcript, Trial,
        TrialOptions,
    },
    folder::{Folder, Summary},
    program::{Launcher, Submission},
};
