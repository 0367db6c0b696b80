//! What can go wrong.

use std::fmt;

use crate::{Cell, InputError, ShapeError};

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The text is not an input of this problem.
    Input(InputError),
    /// The cells do not make a map.
    Shape(ShapeError),
    /// The start or the goal is off the map.
    OffMap(Cell),
    /// The start or the goal is a wall.
    OnWall(Cell),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::Shape(error) => error.fmt(f),
            Self::OffMap(cell) => write!(f, "a route cannot end at {cell}: it is off the map"),
            Self::OnWall(cell) => write!(f, "a route cannot end at {cell}: it is a wall"),
        }
    }
}

impl std::error::Error for Error {}
