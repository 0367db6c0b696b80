//! The files that the command reads and writes. It never replaces one that it did not make.

use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use judge::{Counterexample, Report};

use crate::show;

/// Ends each page and picture, as a comment in both HTML and SVG.
const SIGNATURE: &str = "<!-- made by gridjudge -->\n";

/// The name to use in messages, and the bytes, of `file` or else of stdin.
pub(crate) fn read_input(file: Option<&Path>) -> Result<(String, Vec<u8>)> {
    let (name, input) = match file.filter(|&file| file != "-") {
        Some(file) => {
            (file.display().to_string(), File::open(file).and_then(grid_core::read_input))
        }
        None => {
            if io::stdin().is_terminal() {
                show::note("Paste the input, then press Ctrl-D.");
            }
            ("stdin".into(), grid_core::read_input(io::stdin().lock()))
        }
    };
    let input = input.with_context(|| format!("cannot read {name}"))?;
    Ok((name, input))
}

pub(crate) fn cache_folder() -> Option<PathBuf> {
    let chosen =
        std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|it| it.is_absolute());
    Some(chosen.or_else(|| Some(std::env::home_dir()?.join(".cache")))?.join("gridjudge"))
}

/// Fails if writing a page or a picture to `path` would destroy something else, or cannot work.
pub(crate) fn ensure_replaceable(path: &Path) -> Result<()> {
    let folder = path.parent().filter(|&folder| folder != "").unwrap_or(Path::new("."));
    ensure!(
        folder.is_dir(),
        "cannot write {}: there is no folder {}",
        path.display(),
        folder.display()
    );
    ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
    let holds_something = path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
    let is_ours = || {
        let contents = File::open(path).and_then(grid_core::read_input);
        contents.is_ok_and(|contents| contents.ends_with(SIGNATURE.as_bytes()))
    };
    ensure!(
        !holds_something || is_ours(),
        "{} exists and was not made by gridjudge: choose another name, or remove it",
        path.display()
    );
    Ok(())
}

/// Writes a page or a picture, replacing at most an earlier one.
pub(crate) fn write_markup(path: &Path, markup: &str) -> Result<()> {
    ensure_replaceable(path)?;
    let signed = format!("{}\n{SIGNATURE}", markup.trim_end());
    fs::write(path, signed).with_context(|| format!("cannot write {}", path.display()))
}

/// Writes `NAME.in` and `NAME.out` where `--tests folder` will find them, and returns the first.
/// A case that is there already is not written twice.
pub(crate) fn save_case(folder: &Path, report: &Report, found: &Counterexample) -> Result<PathBuf> {
    let number = report.problem.number();
    let numbered = folder.join(number.to_string());
    let folder = if numbered.is_dir() { &numbered } else { folder };
    let label = report.mistake.map_or(report.verdict.code(), |mistake| mistake.id).to_lowercase();
    let save = || {
        fs::create_dir_all(folder)?;
        let mut count = 0;
        loop {
            count += 1;
            let path = folder.join(format!("{number}-{label}-{count}.in"));
            if try_name(&path, found)? {
                return io::Result::Ok(path);
            }
        }
    };
    save().with_context(|| format!("cannot save the case in {}", folder.display()))
}

/// Returns false if another case has this name.
fn try_name(input: &Path, found: &Counterexample) -> io::Result<bool> {
    let [answer, other_answer] = ["out", "ans"].map(|extension| input.with_extension(extension));
    let holds = |path: &Path, text: &str| {
        let same_length = path.metadata().is_ok_and(|it| it.len() == text.len() as u64);
        same_length && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
    };
    if [input, &answer, &other_answer].iter().any(|path| path.symlink_metadata().is_ok()) {
        return Ok(holds(input, &found.input) && holds(&answer, &found.expected));
    }
    match create(input, &found.input) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        created => created.and_then(|()| create(&answer, &found.expected)).map(|()| true),
    }
}

/// Leaves no half-written file, which a later `--tests` would trip over.
fn create(path: &Path, text: &str) -> io::Result<()> {
    File::create_new(path)?.write_all(text.as_bytes()).inspect_err(|_| _ = fs::remove_file(path))
}
