//! A problem as a package in Kattis's format, which DOMjudge reads too.

mod archive;
mod contents;
mod error;
mod folder;
mod statement;

use std::path::Path;
use std::time::Duration;

pub use self::error::ExportError;
use self::folder::Folder;
use crate::problem::Problem;

/// How to export a problem. Start from the default, and set its fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExportOptions {
    /// The version of the package format.
    pub format: PackageFormat,
    /// CPU time for one case, in place of the problem's limit.
    pub time_limit: Option<Duration>,
    /// Likewise for memory.
    pub memory_limit_mib: Option<u64>,
}

/// A version of the Kattis problem package format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PackageFormat {
    /// `legacy`. It cannot state a time limit, so Kattis's tools derive their own.
    #[default]
    Legacy,
    /// `2023-07-draft`, the name under which Kattis's tools know the next.
    Draft2023_07,
    /// `2025-09`
    V2025_09,
}

impl PackageFormat {
    /// Its name in `problem.yaml`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Legacy => "legacy",
            Self::Draft2023_07 => "2023-07-draft",
            Self::V2025_09 => "2025-09",
        }
    }
}

impl Problem {
    /// Writes the problem as a package for Kattis or DOMjudge, and returns the number of its cases.
    /// They are the [core cases](Self::core_cases), without repeats.
    ///
    /// `path` is a folder or, if it ends in `.zip`, an archive with the files at its root.
    ///
    /// # Errors
    /// If the problem is not built in, if the name is not made of `a` to `z` and digits, if `path`
    /// exists and is no empty folder, or if a file cannot be written. Then no part of the package
    /// is left.
    pub fn export(self, path: &Path) -> Result<usize, ExportError> {
        self.export_with(path, &ExportOptions::default())
    }

    /// Like [`export`](Self::export), with other limits or in another format.
    pub fn export_with(self, path: &Path, options: &ExportOptions) -> Result<usize, ExportError> {
        let package = self.0.spec().package.as_ref().ok_or(ExportError::NotBuiltIn)?;
        let is_zip = path.extension().is_some_and(|extension| extension == "zip");
        let folder = if is_zip {
            archive::claim(path).map(|()| None)
        } else {
            Folder::claim(path).map(Some)
        }?;
        let cases = contents::cases(self);
        let count = cases.len();
        let files = contents::description(self, package, options).into_iter();
        let files = files.chain(cases.into_iter().flatten());
        match folder {
            Some(folder) => folder.fill(files)?,
            None => archive::write(path, files)?,
        }
        Ok(count)
    }
}

/// Contest systems take a package's name as the problem's short name.
fn is_short_name(name: &std::ffi::OsStr) -> bool {
    name.as_encoded_bytes().iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}
