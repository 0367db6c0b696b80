//! Running one command under limits, and leaving nothing behind.
//!
//! ```text
//! judge ── Link ══ socket ══ launcher ── program ── its children
//! ```
//!
//! The peak memory that the kernel reports for a process includes what its parent held when it
//! was spawned. So the judge, which holds large cases, spawns no program itself: each worker keeps
//! one small launcher. The launcher also outlives a killed judge for long enough to clean up.

mod capture;
mod environment;
mod launcher;
mod link;
pub(super) mod machine;
mod supervise;
mod wire;
mod workspace;

pub(crate) use capture::Execution;
pub(crate) use environment::Heir;
pub use launcher::Launcher;
pub(crate) use link::Link;
pub(crate) use wire::Job;
pub(crate) use workspace::{Files, INPUT_FILE};
