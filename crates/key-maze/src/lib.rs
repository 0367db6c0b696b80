#![doc = include_str!("../README.md")]

mod error;
mod flood;
mod input;
mod keys;
mod map;
mod square;
mod text;
mod tiles;
mod walk;

use std::fmt::Write;

pub use error::Error;
pub use grid_core::{Cell, Heading, InputError, ShapeError};
pub use map::{Haul, Map};
pub use square::Square;

/// Takes an input of Baekjoon 9328, and returns exactly what the problem prints.
///
/// ```
/// assert_eq!(key_maze::answer(b"1\n3 4\n**a*\nA$$*\n**B*\n0\n")?, "2\n");
/// # Ok::<(), key_maze::Error>(())
/// ```
///
/// # Errors
/// Those of [`Map::parse`].
pub fn answer(input: &[u8]) -> Result<String, Error> {
    let mut counts = String::new();
    input::read(input, |text, tiles, held| {
        writeln!(counts, "{}", tiles::count(text, tiles, held)).expect("a string takes any text");
    })
    .map_err(Error::Input)?;
    Ok(counts)
}
