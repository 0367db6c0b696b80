//! What the benchmarks compare, and on which maps.
//!
//! A [`Race`] is one question on one map. Its [`Runner`]s are the solver, the baselines and other
//! people's crates, which must all give the same answers.

mod baseline;
mod maps;
mod peer;
mod race;
mod sets;

pub use race::{Race, Role, Runner};
pub use sets::{Sources, races};

/// Why the races cannot be set up.
pub type Error = Box<dyn std::error::Error>;
