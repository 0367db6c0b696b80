//! From bytes to numbers and rows of cells, with a place in every error.

mod error;
mod reader;
mod rows;
mod text;

use std::io::{self, Read};

pub use error::InputError;
pub use reader::{Alphabet, Field, Reader};
pub use rows::Rows;

/// The most rows, and the most columns, that a solver accepts.
pub const MAX_SIDE: usize = 10_000;

const MAX_BYTES: usize = 256 << 20;
const TOO_LARGE: &str = "the input is larger than 256 MiB";

/// Reads `source` to its end.
///
/// # Errors
/// If reading fails, or as soon as more than 256 MiB have come.
pub fn read_input(source: impl Read) -> io::Result<Vec<u8>> {
    let mut input = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut input)?;
    if input.len() > MAX_BYTES {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, TOO_LARGE));
    }
    Ok(input)
}
