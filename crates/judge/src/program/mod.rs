//! Building a program, running it under limits, and reading what its tools say. It knows no problem.

mod build;
mod read;
mod ready;
mod run;
mod runner;

pub use build::Submission;
pub(crate) use read::{Fault, Finding};
pub(crate) use ready::{Built, Helper, Options, Program};
pub use run::Launcher;
pub(crate) use run::{Ending, Execution, signal_name};
pub(crate) use runner::Runner;
