//! Building a program and running it under limits. It knows no problem.

mod build;
mod run;

pub use build::Submission;
pub(crate) use build::{Built, Options, Program, decode};
pub use run::Launcher;
pub(crate) use run::{CaseFiles, Ending, Execution, Job, Runner, signal_name};
