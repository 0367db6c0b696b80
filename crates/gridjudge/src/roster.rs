//! The programs of a call, with each folder opened. Whatever was handed in gets an entry.

use std::io;
use std::path::{Path, PathBuf};

use judge::Submission;

use crate::cli::CheckArgs;
use crate::files::Output;

#[derive(Clone, PartialEq)]
pub(crate) struct Entry {
    pub(crate) name: String,
    /// Or why there is none.
    pub(crate) submission: Result<Submission, String>,
}

pub(crate) fn of(args: &CheckArgs) -> Vec<Entry> {
    // What this call writes into a folder was not handed in.
    let written = [&args.report, &args.csv, &args.save].into_iter().flatten();
    let written: Vec<_> = written.filter_map(|path| Output::identity(path)).collect();
    let files = args.programs.iter().flat_map(|path| open(path, &[], &written));
    let command = |line: &String| Entry {
        name: line.clone(),
        submission: Ok(Submission::Command(line.clone())),
    };
    files.chain(args.run.iter().map(command)).collect()
}

/// `path` itself or, if it is a folder, all that it holds. It lies inside the folders `around`.
fn open(path: &Path, around: &[&Path], written: &[PathBuf]) -> Vec<Entry> {
    let name = name_of(path);
    let only = |submission| vec![Entry { name: name.clone(), submission }];
    if !path.is_dir() {
        return only(Ok(Submission::File(path.into())));
    }
    match path.canonicalize().and_then(|real| Ok((real, handed_in(path, written)?))) {
        Err(cause) => only(Err(format!("cannot read the folder {name}: {cause}"))),
        // A link that loops hides nothing.
        Ok((real, _)) if around.contains(&real.as_path()) => Vec::new(),
        Ok((_, paths)) if paths.is_empty() => only(Err(format!("there is no file in {name}"))),
        Ok((real, paths)) => {
            let around = [around, &[&real]].concat();
            paths.iter().flat_map(|path| open(path, &around, written)).collect()
        }
    }
}

/// What is in `folder`, 2 before 10.
fn handed_in(folder: &Path, written: &[PathBuf]) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if !is_hidden && !Output::identity(&entry.path()).is_some_and(|it| written.contains(&it)) {
            paths.push(entry.path());
        }
    }
    paths.sort_by(|a, b| alphanumeric_sort::compare_str(name_of(a), name_of(b)));
    Ok(paths)
}

/// A zip from Korean Windows unpacks to names in CP949, which would all print as the same marks.
fn name_of(path: &Path) -> String {
    let decode = |part| match str::from_utf8(part) {
        Ok(text) => text.into(),
        Err(_) => encoding_rs::EUC_KR
            .decode_without_bom_handling_and_without_replacement(part)
            .map_or_else(|| part.escape_ascii().to_string(), String::from),
    };
    let parts = path.as_os_str().as_encoded_bytes().split(|&byte| byte == b'/');
    parts.map(decode).collect::<Vec<String>>().join("/")
}
