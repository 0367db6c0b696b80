//! Building a program, running it under limits, and reading what its tools say. It knows no problem.

mod build;
mod quick;
mod read;
mod ready;
mod run;
mod runner;
mod variants;

pub(crate) use build::CacheEntry;
pub(crate) use build::Header;
pub use build::Submission;
pub(crate) use build::language::{Family, Purpose};
pub(crate) use quick::{Quick, QuickEnding, QuickLimits, QuickRun, Switch};
pub(crate) use read::{Diagnostic, Fault};
pub(crate) use ready::{Built, Helper, Options, Program};
pub(crate) use run::Execution;
pub use run::Launcher;
pub(crate) use runner::Runner;

pub(crate) use crate::system::{Ending, signal_name};
