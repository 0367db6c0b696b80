//! A package as a zip with its files at the root, the only form that DOMjudge imports.

use std::fs::{self, File};
use std::io::{self, Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::contents::Entry;
use super::{ExportError, is_short_name};

/// Checks that `path` is well named, and new.
pub(super) fn claim(path: &Path) -> Result<(), ExportError> {
    if !path.file_stem().is_some_and(is_short_name) {
        Err(ExportError::Name(path.into()))
    } else if path.symlink_metadata().is_ok() {
        Err(ExportError::Exists(path.into()))
    } else {
        Ok(())
    }
}

/// The file appears only once all is compressed, and is removed if it cannot be written whole.
pub(super) fn write(path: &Path, files: impl Iterator<Item = Entry>) -> Result<(), ExportError> {
    let written = compress(files).and_then(|bytes| {
        File::create_new(path)?.write_all(&bytes).inspect_err(|_| _ = fs::remove_file(path))
    });
    written.map_err(|error| ExportError::Io(path.into(), error))
}

fn compress(files: impl Iterator<Item = Entry>) -> io::Result<Vec<u8>> {
    // A fixed date, so that the same package is the same bytes.
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(zip::DateTime::default());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, options)?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
