//! Cases on disk: `NAME.in`, with `NAME.ans` or `NAME.out` if there is one.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::model::{Error, decode};

/// A case in a folder of tests.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestFile {
    /// Its path within the folder, without the extension.
    pub name: String,
    /// The file of its input.
    pub path: PathBuf,
    pub(crate) answer_path: Option<PathBuf>,
}

impl TestFile {
    /// The cases in `folder` and its subfolders, `2.in` before `10.in`.
    pub fn find(folder: &Path) -> Result<Vec<Self>, Error> {
        let mut inputs = find_inputs(folder)?;
        inputs.sort_by_cached_key(|path| natural_order(&path.to_string_lossy()));
        let test = |path: PathBuf| {
            let name = path.strip_prefix(folder).unwrap_or(&path).with_extension("");
            let mut answers = ["ans", "out"].map(|it| path.with_extension(it)).into_iter();
            Self {
                name: name.to_string_lossy().into(),
                answer_path: answers.find(|it| it.is_file()),
                path,
            }
        };
        Ok(inputs.into_iter().map(test).collect())
    }

    /// Reads its input, as it was saved.
    pub fn input(&self) -> Result<Vec<u8>, Error> {
        read(&self.path)
    }

    /// Reads its answer, however that was saved. An empty file is no answer.
    pub fn answer(&self) -> Result<Option<String>, Error> {
        let Some(path) = &self.answer_path else { return Ok(None) };
        // In UTF-16 without a mark, a zero byte stands beside each digit.
        let text = decode(&read(path)?).replace(['\0', '\u{200b}', '\u{feff}'], "");
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let tidy = |line: &str| line.trim_end().replace('\u{a0}', " ") + "\n";
        Ok(Some(text.trim_end().lines().map(tidy).collect()).filter(|it: &String| !it.is_empty()))
    }
}

fn find_inputs(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    folder.read_dir().map_err(Error::io(format!("read the folder {}", folder.display())))?;
    let is_hidden = |entry: &DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    let is_input = |path: &Path| path.extension().is_some_and(|extension| extension == "in");
    let mut inputs = Vec::new();
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true);
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
        match entry {
            Ok(entry) if entry.file_type().is_file() && is_input(entry.path()) => {
                inputs.push(entry.into_path());
            }
            // A link that loops, or that leads nowhere and is not named as a case, hides no case.
            Err(error)
                if !error.path().is_some_and(|path| path.is_symlink() && !is_input(path)) =>
            {
                let action = format!("read {}", error.path().unwrap_or(folder).display());
                // The walk's own message leaves out the cause.
                let cause = error.into_io_error().unwrap_or(io::ErrorKind::InvalidData.into());
                return Err(Error::Io { action, cause });
            }
            _ => {}
        }
    }
    Ok(inputs)
}

fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let bytes = File::open(path).and_then(grid_core::read_input);
    bytes.map_err(Error::io(format!("read {}", path.display())))
}

/// A key that puts `2.in` before `10.in`.
fn natural_order(name: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.into()))
        .collect()
}
