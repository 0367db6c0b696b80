//! The user's own cases: `NAME.in`, with `NAME.ans` or `NAME.out` if there is one.

use std::fs::File;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::case::TestCase;
use crate::{Error, Problem, build};

/// Reads every case before any runs, so that a bad file is never met halfway to a verdict.
pub(super) fn load(folder: &Path, problem: Problem) -> Result<Vec<TestCase>, Error> {
    let numbered = folder.join(problem.number().to_string());
    let folder = if numbered.is_dir() { &numbered } else { folder };
    let mut inputs = find_inputs(folder)?;
    inputs.sort_by_cached_key(|path| natural_order(&path.to_string_lossy()));
    if inputs.is_empty() {
        return Err(Error::NoTests(folder.into()));
    }
    inputs.iter().map(|path| load_case(folder, path, problem)).collect()
}

fn find_inputs(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let action = format!("read the folder {}", folder.display());
    folder.read_dir().map_err(Error::io(&action))?;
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
                return Err(Error::io(action)(error));
            }
            _ => {}
        }
    }
    Ok(inputs)
}

fn load_case(folder: &Path, path: &Path, problem: Problem) -> Result<TestCase, Error> {
    let invalid = |cause| Error::InvalidTest { path: path.into(), cause };
    let input = problem.tidy(&read(path)?).map_err(invalid)?;
    let reference = problem.answer(input.as_bytes()).map_err(invalid)?;
    let answer_file =
        ["ans", "out"].map(|it| path.with_extension(it)).into_iter().find(|it| it.is_file());
    let given = answer_file.map(|file| read(&file)).transpose()?.map(|bytes| tidy_answer(&bytes));
    let given = given.filter(|answer| !answer.is_empty());
    let name = path.strip_prefix(folder).unwrap_or(path).with_extension("");
    Ok(TestCase::own(name.to_string_lossy().into(), input, given, reference))
}

/// A token a line. In UTF-16 without a mark, a zero byte stands beside each digit.
fn tidy_answer(bytes: &[u8]) -> String {
    let text = build::decode(bytes).replace(['\0', '\u{200b}', '\u{feff}'], "");
    text.split_whitespace().map(|token| format!("{token}\n")).collect()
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
