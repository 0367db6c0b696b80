//! Where a program meets its case: as stdin, and as `input.txt` in an otherwise empty folder.
//!
//! Stdin is a regular file, so `/dev/stdin` opens, and a program need not read it. It is not the
//! same file as `input.txt`, so that opening that one can be noticed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::sys::OpenWatch;

pub(crate) const INPUT_FILE: &str = "input.txt";

pub(crate) struct CaseFiles {
    pub(crate) folder: PathBuf,
    pub(crate) stdin: PathBuf,
    watch: OpenWatch,
}

impl CaseFiles {
    pub(crate) fn new(scratch: &Path) -> io::Result<Self> {
        let folder = scratch.join("case");
        fs::create_dir(&folder)?;
        Ok(Self { watch: OpenWatch::new(&folder), stdin: scratch.join("stdin"), folder })
    }

    /// Lets a script find `input.txt` beside itself too, in a `folder` that all workers share.
    ///
    /// On Linux the link leads each process to its own case. If it cannot be made, such a script
    /// fails as it would on an online judge.
    pub(crate) fn show_input_in(folder: &Path) {
        let in_working_folder = Path::new("/proc/self/cwd").join(INPUT_FILE);
        let _ = std::os::unix::fs::symlink(in_working_folder, folder.join(INPUT_FILE));
    }

    /// Clears away whatever the last run left, and lays out `input`.
    pub(crate) fn set(&mut self, input: &str) -> io::Result<()> {
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            let kind = entry.file_type()?;
            if kind.is_dir() {
                fs::remove_dir_all(entry.path())?;
            } else if !kind.is_file() || entry.file_name() != INPUT_FILE {
                fs::remove_file(entry.path())?;
            }
        }
        overwrite(&self.stdin, input)?;
        overwrite(&self.folder.join(INPUT_FILE), input)?;
        self.input_file_was_opened(); // That was us.
        Ok(())
    }

    pub(crate) fn input_file_was_opened(&mut self) -> bool {
        self.watch.was_opened(INPUT_FILE)
    }
}

/// Writes in place, since ext4 sends a file that was emptied and rewritten straight to disk.
fn overwrite(path: &Path, text: &str) -> io::Result<()> {
    let open = || File::options().write(true).create(true).truncate(false).open(path);
    // The last run may have made the file read-only.
    let mut file = open().or_else(|_| fs::remove_file(path).and_then(|()| open()))?;
    file.write_all(text.as_bytes())?;
    file.set_len(text.len() as u64)
}
