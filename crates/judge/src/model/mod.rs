//! Plain data that every other layer speaks in.

mod catalogue;
mod clue;
mod encoding;
mod error;
mod ink;
mod lang;
mod mistake;
mod report_parts;
mod size;
mod verdict;
mod warning;

pub use clue::Clue;
pub(crate) use encoding::decode;
pub use error::Error;
pub use ink::Ink;
pub use report_parts::{Bound, Fix};

pub(crate) use lang::fact;
pub use lang::{Fact, Lang, Text};
pub(crate) use mistake::{
    ARRAY_TOO_SMALL, COMMON_MISTAKES, DEBUG_OUTPUT, ENDLESS_SEARCH, EVERY_ROUTE, INPUT_MISREAD,
    MARKED_ON_POP, RECURSION_DEPTH, STATE_KEPT,
};
pub use mistake::{Diagnosis, Mistake};
pub use size::{ParseSizeError, Size};
pub use verdict::{Crash, Failure, Outcome, Shrunk, Subject, Verdict};
pub(crate) use verdict::{Reproduce, Stopped, as_text, same_tokens};
pub use warning::Warning;
