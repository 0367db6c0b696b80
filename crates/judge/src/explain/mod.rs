//! From a failure to a small one, and to what is behind it.

mod diagnose;
mod shrink;

pub(crate) use diagnose::diagnose;
pub(crate) use shrink::{Referee, shrink, shrink_text};
