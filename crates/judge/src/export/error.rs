//! Why a package was not written.

use std::io;
use std::path::PathBuf;

use crate::model::{Error, Lang, fact};

/// Why a package was not written. It prints in English; [`text`](Self::text) has Korean too.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.text(Lang::En))]
#[non_exhaustive]
pub enum ExportError {
    /// This name is not one that the format allows.
    Name(PathBuf),
    /// Never returned: a folder can be exported too.
    NotBuiltIn,
    /// This folder already holds something.
    NotEmpty(PathBuf),
    /// Something is in this archive's place.
    Exists(PathBuf),
    /// This file or folder could not be written.
    Io(PathBuf, io::Error),
    /// The problem's cases could not be made, or its files could not be read.
    Problem(Error),
}

impl ExportError {
    /// The message in `lang`.
    pub fn text(&self, lang: Lang) -> String {
        let message = match self {
            Self::Name(path) => fact!("export-bad-name", path = path),
            Self::NotBuiltIn => fact!("export-not-built-in"),
            Self::NotEmpty(path) => fact!("export-not-empty", path = path),
            Self::Exists(path) => fact!("export-exists", path = path),
            Self::Io(path, cause) => fact!("export-io", path = path, cause = cause.to_string()),
            Self::Problem(error) => error.message(),
        };
        message.text(lang)
    }
}

impl From<Error> for ExportError {
    fn from(error: Error) -> Self {
        Self::Problem(error)
    }
}
