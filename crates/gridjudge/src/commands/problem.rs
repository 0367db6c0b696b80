//! The problem that an argument names: built in, a folder, or a number in a collection of folders.

use std::path::Path;

use anyhow::{Context, Result, bail};
use judge::{Folder, Lang, Launcher, Problem};

use crate::{LAUNCHER_ARGUMENT, files, show};

const ARCHIVE: &str = "https://github.com/testcase-ac/testcase-ac";
/// Where that archive keeps the problems of Baekjoon Online Judge.
const IN_ARCHIVE: &str = "testcase/boj";

pub(super) enum Named {
    BuiltIn(Problem),
    Folder(Folder),
}

impl Named {
    /// A built-in problem comes before a folder of the same name, which `./NAME` reaches.
    pub(super) fn find(name: &Path, collection: Option<&Path>, lang: Lang) -> Result<Self> {
        let text = name.to_string_lossy();
        if let Some(problem) = Problem::find(&text) {
            return Ok(Self::BuiltIn(problem));
        }
        let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let collection = collection.filter(|_| is_number);
        let places =
            collection.into_iter().flat_map(|it| [it.join(name), it.join(IN_ARCHIVE).join(name)]);
        match places.chain([name.into()]).find(|place| place.is_dir()) {
            Some(path) => {
                Ok(Self::Folder(Folder::open(&path, launcher()?, files::builds_folder())?))
            }
            None => bail!(not_found(&show::escape(&text), is_number, collection, lang)),
        }
    }

    pub(super) fn problem(&self) -> Problem {
        match self {
            Self::BuiltIn(problem) => *problem,
            Self::Folder(folder) => folder.problem(),
        }
    }
}

pub(super) fn launcher() -> Result<Launcher> {
    let executable = std::env::current_exe().context("cannot find the gridjudge executable")?;
    Ok(Launcher::new(executable, LAUNCHER_ARGUMENT))
}

/// The names of the problems that `collection` holds, in order.
pub(super) fn numbers_in(collection: &Path) -> Result<Vec<u32>> {
    let in_archive = collection.join(IN_ARCHIVE);
    let mut numbers = Vec::new();
    for folder in [collection].into_iter().chain(in_archive.is_dir().then_some(&*in_archive)) {
        let entries = folder
            .read_dir()
            .with_context(|| format!("cannot read the folder {}", folder.display()))?;
        let folders = entries.flatten().filter(|entry| entry.path().is_dir());
        numbers.extend(folders.filter_map(|entry| entry.file_name().to_str()?.parse::<u32>().ok()));
    }
    numbers.sort_unstable();
    numbers.dedup();
    Ok(numbers)
}

/// `2206 (wall-break), 9328 (key-maze), …`
pub(super) fn built_in() -> String {
    let known = Problem::all().iter().map(|it| format!("{} ({})", it.number(), it.name()));
    known.collect::<Vec<_>>().join(", ")
}

fn not_found(name: &str, is_number: bool, collection: Option<&Path>, lang: Lang) -> String {
    let known = built_in();
    let clone = format!(
        "  git clone --depth 1 {ARCHIVE}\n  gridjudge check {name} main.py --problems testcase-ac"
    );
    match collection.map(|it| (it.is_dir(), it.display())) {
        Some((true, folder)) => lang.pick(
            format!("{folder} has no problem {name}: there is no folder {name} or {IN_ARCHIVE}/{name} in it"),
            format!("{folder}에 {name}번 문제가 없습니다. {name} 폴더도 {IN_ARCHIVE}/{name} 폴더도 없습니다"),
        ),
        Some((false, folder)) => lang.pick(
            format!("{folder}, from --problems or GRIDJUDGE_PROBLEMS, is not a folder"),
            format!("--problems 또는 GRIDJUDGE_PROBLEMS로 지정한 {folder} 폴더가 없습니다"),
        ),
        None if is_number => lang.pick(
            format!("problem {name} is not built in. A public archive has over 7,000 more; clone it, and point at it:\n{clone}\nBuilt in: {known}"),
            format!("{name}번은 내장된 문제가 아닙니다. 7,000개가 넘는 문제가 든 공개 저장소를 받아서 지정하세요:\n{clone}\n내장된 문제: {known}"),
        ),
        None => lang.pick(
            format!("'{name}' is neither a problem nor a folder. Built in: {known}"),
            format!("'{name}': 문제도 폴더도 아닙니다. 내장된 문제: {known}"),
        ),
    }
}
