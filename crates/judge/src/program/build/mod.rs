//! From what a user hands in to a command that can be run on a case.

mod cache;
mod command;
mod compile;
mod java;
mod language;
mod program;
mod source;
mod submission;

pub(crate) use program::{Built, Options, Program};
pub(crate) use source::decode;
pub use submission::Submission;
