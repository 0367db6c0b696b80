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
    /// The hazard of this cell is above 9.
    Hazard(Cell),
    /// The map has no school.
    NoSchool,
    /// The map has no home.
    NoHome,
    /// This cell is a second school.
    SecondSchool(Cell),
    /// This cell is a second home.
    SecondHome(Cell),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::Shape(error) => error.fmt(f),
            Self::Hazard(cell) => write!(f, "the hazard at {cell} is above 9"),
            Self::NoSchool => write!(f, "the map has no school (S)"),
            Self::NoHome => write!(f, "the map has no home (H)"),
            Self::SecondSchool(cell) => write!(f, "the map has a second school at {cell}"),
            Self::SecondHome(cell) => write!(f, "the map has a second home at {cell}"),
        }
    }
}

impl std::error::Error for Error {}
