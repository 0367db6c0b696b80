//! From what a user hands in to files and a command that can be run on a case.

mod cache;
pub(super) mod command;
mod compile;
mod headers;
mod java;
pub(super) mod language;
pub(super) mod messages;
mod source;
mod submission;
pub(super) mod syntax;
mod toolchain;

pub(super) use compile::Build;
pub(super) use source::{Header, Source};
pub use submission::Submission;
pub(super) use toolchain::{Toolchain, locale};
