//! The folder that a package goes into. Nothing in it is overwritten, and a failure leaves no trace.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::contents::Entry;
use super::{ExportError, is_short_name};

/// Unless it was filled, it removes what it has made when it is dropped.
pub(super) struct Folder {
    root: PathBuf,
    /// Files and folders, oldest first.
    made: Vec<PathBuf>,
}

impl Folder {
    /// Checks that `path` is well named, and new or empty.
    pub(super) fn claim(path: &Path) -> Result<Self, ExportError> {
        // `.` and links go by the name of the folder that they stand for.
        let root = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if !root.file_name().is_some_and(is_short_name) {
            return Err(ExportError::Name(root));
        }
        match fs::read_dir(&root).map(|mut entries| entries.next()) {
            Ok(Some(_)) => Err(ExportError::NotEmpty(path.to_owned())),
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(ExportError::Io(path.to_owned(), error))
            }
            _ => Ok(Self { root, made: Vec::new() }),
        }
    }

    pub(super) fn fill(mut self, files: impl Iterator<Item = Entry>) -> Result<(), ExportError> {
        for (name, text) in files {
            self.write(&name, &text)?;
        }
        self.made.clear();
        Ok(())
    }

    /// Writes a new file, and the folders above it.
    fn write(&mut self, name: &str, text: &str) -> Result<(), ExportError> {
        let path = self.root.join(name);
        self.create(&path, text).map_err(|error| ExportError::Io(path, error))
    }

    fn create(&mut self, path: &Path, text: &str) -> io::Result<()> {
        let folders: Vec<_> = path.ancestors().skip(1).collect();
        for folder in folders.into_iter().rev() {
            if folder != Path::new("") && !folder.exists() {
                fs::create_dir(folder)?;
                self.made.push(folder.to_owned());
            }
        }
        let mut file = File::create_new(path)?;
        self.made.push(path.to_owned());
        file.write_all(text.as_bytes())
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        for path in self.made.iter().rev() {
            // The error that led here is the one to report.
            _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_export_removes_its_own_files_and_no_others() {
        let scratch = tempfile::tempdir().unwrap();
        let root = scratch.path().join("new/package");
        let mut folder = Folder::claim(&root).unwrap();
        folder.write("data/sample/1.in", "ours").unwrap();
        fs::write(root.join("problem.txt"), "theirs").unwrap();
        assert!(matches!(folder.write("problem.txt", "ours"), Err(ExportError::Io(..))));
        drop(folder);
        assert!(!root.join("data").exists());
        assert_eq!(fs::read_to_string(root.join("problem.txt")).unwrap(), "theirs");
    }
}
