//! Checkers that replay a solver's route against the rules.
//!
//! Each takes the problem's input as the solvers do, and succeeds only if what
//! is claimed is legal and as good as the reference's answer.

pub use crate::builtin::key_maze::checker::{Haul, key_maze, key_maze_walks};
pub use crate::builtin::safe_walk::checker::safe_walk;
pub use crate::builtin::wall_break::checker::{Trip, wall_break, wall_break_trip};
pub use crate::kit::replay::ReplayError;
