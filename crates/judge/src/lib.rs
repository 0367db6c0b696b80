#![doc = include_str!("../README.md")]
// Only Unix can run programs, so elsewhere nothing public leads to the code that does.
#![cfg_attr(not(unix), allow(dead_code, unused_imports, unreachable_pub))]

// The layers, and their order, are in `tests/layers.rs`.
mod builtin;
mod catalog;
mod check;
mod draw;
mod explain;
mod export;
mod fix;
mod folder;
mod kit;
mod model;
mod problem;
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
