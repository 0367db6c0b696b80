//! Makes a failing input as small as it can be: a map, or text of an unknown format.

mod descent;
mod grid;
mod text;

pub(crate) use grid::{cropped, shrink};
pub(crate) use text::{Referee, shrink_text};
