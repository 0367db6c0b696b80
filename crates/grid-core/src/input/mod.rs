//! From bytes to numbers and rows of cells, with a place in every error.

mod error;
mod reader;
mod rows;
mod text;

use std::io::{self, Read};

use crate::MAX_SIDE;
pub use error::InputError;
pub use reader::{Alphabet, Field, Reader};
pub use rows::Rows;
pub use text::decode;

/// The header field for a map's rows, as a solver accepts it.
pub const ROWS: Field = ("the number of rows", 1..=MAX_SIDE);
/// The header field for a map's columns, as a solver accepts it.
pub const COLS: Field = ("the number of columns", 1..=MAX_SIDE);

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
