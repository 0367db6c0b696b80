//! Checkers that replay a solver's route against the rules.
//!
//! Each takes the problem's input as the solvers do, and succeeds only if what
//! is claimed is legal and as good as the reference's answer.

use std::cmp::Ordering;
use std::fmt;

use grid_core::{Cell, Grid, InputError};

pub use crate::problems::key_maze::checker::{Haul, key_maze};
pub use crate::problems::safe_walk::checker::safe_walk;
pub use crate::problems::wall_break::checker::{Trip, wall_break, wall_break_trip};

/// Why a claim was refused. Rows and columns in it count from 0, as in [`Cell`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    /// The input cannot be read.
    Input(InputError),
    /// The claim breaks this rule.
    Rule(String),
}

impl From<InputError> for ReplayError {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::Rule(rule) => f.write_str(rule),
        }
    }
}

impl std::error::Error for ReplayError {}

/// Returns a [`ReplayError::Rule`] with this message unless the condition holds.
macro_rules! require {
    ($holds:expr, $($message:tt)+) => {
        if !$holds {
            return Err($crate::replay::ReplayError::Rule(format!($($message)+)));
        }
    };
}
pub(crate) use require;

/// Checks that `route` goes from `start` to `goal` on the map, one move at a time.
pub(crate) fn walk(
    map: &Grid<u8>,
    route: &[Cell],
    start: Cell,
    goal: Cell,
) -> Result<(), ReplayError> {
    require!(route.first() == Some(&start), "the route does not start at {start}");
    require!(route.last() == Some(&goal), "the route does not end at {goal}");
    for &[from, to] in route.array_windows() {
        require!(map.contains(to), "{to} is off the map");
        require!(from.distance(to) == 1, "{from} to {to} is not one move");
    }
    Ok(())
}

/// Checks a legal route, or the claim that there is none, against the reference's.
pub(crate) fn is_shortest(
    route: Option<&[Cell]>,
    best: Option<Vec<Cell>>,
) -> Result<(), ReplayError> {
    let cells = route.map_or(usize::MAX, <[Cell]>::len);
    let fewest = best.map_or(usize::MAX, |best| best.len());
    match cells.cmp(&fewest) {
        Ordering::Equal => Ok(()),
        Ordering::Greater => {
            Err(ReplayError::Rule(format!("a route of {fewest} cells was missed")))
        }
        Ordering::Less => Err(ReplayError::Rule("a legal route beats the reference".to_owned())),
    }
}
