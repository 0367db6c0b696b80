//! From a failure to a small one, and to what is behind it.

mod diagnose;
pub(crate) mod growth;
pub(crate) mod output;
mod shrink;

pub(crate) use diagnose::{diagnose, easiest_inputs, mistakes, small_inputs};
pub(crate) use shrink::{Referee, cropped, shrink, shrink_text};
