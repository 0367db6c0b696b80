//! Programs that need no build: executables and command lines.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::{self, Path};

use super::language::Language;
use crate::model::Error;
use crate::program::run::INPUT_FILE;

/// The command that runs the file at `path` from any folder.
pub(super) fn of_executable(path: &Path) -> Result<Vec<OsString>, Error> {
    // `execvp` would hand any other text to a shell.
    let is_program = |start: Vec<u8>| start.starts_with(b"#!") || start.contains(&0);
    let may_run = path.metadata().is_ok_and(|it| it.permissions().mode() & 0o111 != 0);
    if !may_run || !is_program(start_of(path, 64)) {
        let extensions = Language::extensions();
        return Err(Error::UnknownLanguage { path: path.into(), extensions });
    }
    Ok(vec![absolute(path)?])
}

/// The words of `line`, and the folder to run them in unless that is the case's own.
///
/// A command such as `java Main` means the user's folder, where no `input.txt` may be put. So it
/// moves to the case's folder only if it, or a file that it names, mentions that file.
pub(super) fn of_line(line: &str) -> Result<(Vec<OsString>, Option<OsString>), Error> {
    let words = shlex::split(line).ok_or(Error::BadCommand("has a quote that is never closed"))?;
    if words.is_empty() {
        return Err(Error::BadCommand("is empty"));
    }
    let is_operator = |word: &str| matches!(word, "|" | "||" | "&&" | "<" | ">" | ">>" | ";");
    if line.split_whitespace().any(is_operator) && words.iter().any(|word| is_operator(word)) {
        return Err(Error::BadCommand("needs a shell: wrap it in sh -c '…'"));
    }
    let is_local = |word: &str| word != INPUT_FILE && Path::new(word).is_file();
    let mentions = |word: &str| {
        let text = if is_local(word) { start_of(word.as_ref(), 8 << 20) } else { word.into() };
        text.windows(INPUT_FILE.len()).any(|window| window == INPUT_FILE.as_bytes())
    };
    if !words.iter().any(|word| mentions(word)) {
        return Ok((
            words.into_iter().map(OsString::from).collect(),
            Some(absolute(".".as_ref())?),
        ));
    }
    let moved =
        |word: String| if is_local(&word) { absolute(word.as_ref()) } else { Ok(word.into()) };
    Ok((words.into_iter().map(moved).collect::<Result<_, _>>()?, None))
}

pub(super) fn absolute(path: &Path) -> Result<OsString, Error> {
    Ok(path::absolute(path).map_err(Error::io("find the current folder"))?.into())
}

/// Up to `length` bytes; fewer if the file cannot be read.
fn start_of(path: &Path, length: u64) -> Vec<u8> {
    let mut start = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(length).read_to_end(&mut start));
    start
}
