//! Why a package was not written.

use std::io;
use std::path::PathBuf;

/// Why a package was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// This name is not one that the format allows.
    #[error("{} cannot hold a package: its name must be only a to z and digits, such as boj2206", .0.display())]
    Name(PathBuf),
    /// The problem was read from a folder.
    #[error("only a built-in problem can be exported")]
    NotBuiltIn,
    /// This folder already holds something.
    #[error("{} is not empty: name a new or empty folder", .0.display())]
    NotEmpty(PathBuf),
    /// Something is in this archive's place.
    #[error("{} exists: choose another name, or remove it", .0.display())]
    Exists(PathBuf),
    /// This file or folder could not be written.
    #[error("cannot write {}: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
}
