//! Shortest routes by counting detours, not steps (Hadlock's maze router).

mod aim;
mod corridor;
mod field;
mod flood;
mod frontier;
mod log;
mod memory;
mod path;
mod rules;
mod search;
mod tables;
#[cfg(test)]
mod tests;
mod trace;
mod trip;
mod visited;
mod wheel;

pub use field::Field;
pub use memory::OutOfMemory;
pub use path::Path;
pub use rules::{Rules, States, Survey};
pub use trip::Trip;

use crate::{Cell, Tiling};

/// The fewest moves from `start` to `goal`: [`Trip::moves`] in one call.
///
/// # Panics
/// If an end is off the map, if the map has 2²⁹ tiles or more, or if memory runs out.
pub fn fewest_moves<const N: usize>(
    rules: &impl Rules<N>,
    tiling: Tiling,
    start: Cell,
    goal: Cell,
) -> Option<usize> {
    Trip::new(rules, tiling, goal).moves(start).expect("enough memory for the search")
}
