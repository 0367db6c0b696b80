//! Why an input is not drawn.

use std::fmt;

use grid_core::InputError;

use crate::Size;

/// Ten times a full-size contest input. The plain references take about 200 MiB for this many.
const MAX_CELLS: usize = 10_000_000;

/// Why an input has no [`Picture`](super::Picture).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureError {
    /// The input is not one of this problem.
    Input(InputError),
    /// Its maps have this many cells together, which is over ten million.
    TooLarge(usize),
}

impl PictureError {
    pub(crate) fn check_sizes(sizes: &[Size]) -> Result<(), Self> {
        let cells = sizes.iter().map(|size| size.cells()).sum();
        if cells > MAX_CELLS { Err(Self::TooLarge(cells)) } else { Ok(()) }
    }
}

impl From<InputError> for PictureError {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl fmt::Display for PictureError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::TooLarge(cells) => {
                write!(f, "the input has {cells} cells, and at most {MAX_CELLS} can be drawn")
            }
        }
    }
}

impl std::error::Error for PictureError {}
