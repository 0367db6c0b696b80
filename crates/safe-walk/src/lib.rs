#![doc = include_str!("../README.md")]

mod error;
mod input;
mod map;
mod route;
mod rules;

pub use error::Error;
pub use grid_core::{Cell, InputError, ShapeError};
pub use map::{Map, Square};

/// Takes an input of Baekjoon 27453, and returns exactly what the problem prints.
///
/// ```
/// assert_eq!(safe_walk::answer(b"2 3 4\nS9H\n121\n")?, "4\n");
/// # Ok::<(), safe_walk::Error>(())
/// ```
///
/// # Errors
/// Those of [`Map::parse`].
pub fn answer(input: &[u8]) -> Result<String, Error> {
    let (map, limit) = Map::parse(input)?;
    Ok(map.length(limit).map_or_else(|| "-1\n".into(), |length| format!("{length}\n")))
}
