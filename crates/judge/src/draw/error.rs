//! Why an input is not drawn.

use grid_core::InputError;

/// Ten times a full-size contest input. The plain references take about 200 MiB for this many.
const MAX_CELLS: usize = 10_000_000;

/// Why an input has no [`Picture`](super::Picture).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// The input is not one of this problem.
    #[error(transparent)]
    Input(#[from] InputError),
    /// Its maps have this many cells together, which is over ten million.
    #[error("the input has {0} cells, and at most {MAX_CELLS} can be drawn")]
    TooLarge(usize),
    /// The problem was read from a folder.
    #[error("only a built-in problem has pictures")]
    NoPictures,
}

impl PictureError {
    pub(crate) fn check_cells(cells: usize) -> Result<(), Self> {
        if cells > MAX_CELLS { Err(Self::TooLarge(cells)) } else { Ok(()) }
    }
}
