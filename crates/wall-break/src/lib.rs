#![doc = include_str!("../README.md")]

mod error;
mod input;
mod many_breaks;
mod map;
mod one_break;

pub use error::Error;
pub use grid_core::{Cell, InputError, ShapeError};
pub use map::{Map, Route};

/// Takes an input of Baekjoon 2206, and returns exactly what the problem prints.
///
/// ```
/// assert_eq!(wall_break::answer(b"2 3\n010\n110\n")?, "4\n");
/// # Ok::<(), wall_break::Error>(())
/// ```
///
/// # Errors
/// Those of [`Map::parse`].
pub fn answer(input: &[u8]) -> Result<String, Error> {
    let map = Map::parse(input)?;
    let length = map.length((0, 0), (map.rows() - 1, map.cols() - 1), 1)?;
    Ok(length.map_or_else(|| "-1\n".into(), |length| format!("{length}\n")))
}
