//! Running one command under limits, and leaving nothing behind.
//!
//! ```text
//! judge ── Runner ══ socket ══ launcher ── program ── its children
//! ```
//!
//! The peak memory that the kernel reports for a process includes what its parent held when it
//! was spawned. So the judge, which holds large cases, spawns no program itself: each worker keeps
//! one small launcher. The launcher also outlives a killed judge for long enough to clean up.

mod capture;
mod case_files;
mod launcher;
mod runner;
mod supervise;
mod sys;
mod tree;
mod wire;

pub(crate) use capture::Execution;
pub(crate) use case_files::{CaseFiles, INPUT_FILE};
pub use launcher::Launcher;
pub(crate) use runner::Runner;
pub(crate) use sys::signal_name;
pub(crate) use wire::{Ending, Job};
