//! Which file of a problem folder is what.

use std::fs;
use std::path::{Path, PathBuf};

use super::fault;
use super::metadata::{self, Metadata};
use crate::model::Error;
use crate::problem::TestFile;
use crate::program::Program;
use crate::system::is_executable;

const ROLES: [&str; 5] = ["correct", "checker", "validator", "generator", "singlegen"];
/// Extensions of files that lie beside programs, and of those that lie beside cases.
const DATA: &[&str] = &["in", "out", "ans", "txt", "md", "h", "hpp", "o", "class", "exe", "bak"];
const NOT_INPUT: &[&str] = &["md", "pdf", "zip", "gz", "tar", "7z", "bak"];

pub(super) struct Contents {
    pub(super) metadata: Metadata,
    /// The first by name. The others are never built.
    pub(super) reference: Option<PathBuf>,
    pub(super) validator: Option<PathBuf>,
    pub(super) checker: Option<PathBuf>,
    pub(super) generators: Vec<PathBuf>,
    pub(super) singlegens: Vec<PathBuf>,
    /// Without a reference, only those that have an answer.
    pub(super) fixed: Vec<TestFile>,
    /// Whether cases or generators are left out for want of a reference.
    pub(super) lacks_answers: bool,
    /// Files that are named as programs, but are neither in a language of ours nor executable.
    pub(super) unrunnable: Vec<PathBuf>,
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// A source, or a script or executable without an extension. Windows' drives mark every file
/// as executable.
fn is_program(path: &Path) -> bool {
    Program::is_source(path)
        || (path.extension().is_none_or(|it| it == "sh") && is_executable(path))
}

/// An editor's backup counts as having any.
fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    file_name(path).ends_with('~')
        || extensions.iter().any(|it| path.extension() == Some(it.as_ref()))
}

/// The answer to `singlegen.py` is `singlegen.py.out`.
pub(super) fn answer_of_singlegen(path: &Path) -> TestFile {
    let answer_path = Some(path.with_added_extension("out")).filter(|it| it.is_file());
    TestFile { name: file_name(path), path: path.into(), answer_path }
}

impl Contents {
    pub(super) fn read(folder: &Path) -> Result<Self, Error> {
        let entries =
            fs::read_dir(folder).and_then(|it| it.map(|entry| Ok(entry?.path())).collect());
        let mut entries: Vec<_> =
            entries.map_err(Error::io(format!("read {}", folder.display())))?;
        entries.sort();
        let files = |start: &'static str| {
            entries
                .iter()
                .filter(move |it| file_name(it).starts_with(start) && it.is_file())
                .cloned()
        };
        // An executable beside its source is an old build of it.
        let is_build = |path: &Path| {
            entries.iter().any(|it| Program::is_source(it) && it.with_extension("") == path)
        };
        let programs = |start| files(start).filter(|it| is_program(it) && !is_build(it));
        let reference = programs("correct").next();
        let mut contents = Self {
            metadata: Metadata::read(folder)?,
            unrunnable: ROLES
                .into_iter()
                .flat_map(files)
                .filter(|it| !is_program(it) && !has_extension(it, DATA))
                .collect(),
            reference,
            validator: programs("validator").next(),
            checker: programs("checker").next(),
            generators: programs("generator").collect(),
            singlegens: programs("singlegen").collect(),
            fixed: fixed_cases(folder, &entries)?,
            lacks_answers: false,
        };
        if contents.reference.is_none() {
            let all = contents.sources();
            contents.generators.clear();
            contents.singlegens.retain(|it| answer_of_singlegen(it).answer_path.is_some());
            contents.fixed.retain(|it| it.answer_path.is_some());
            contents.lacks_answers = contents.sources() < all;
        }
        contents.ensure_judgeable(folder, programs("interactor").next())?;
        Ok(contents)
    }

    /// How many sources of cases there are.
    fn sources(&self) -> usize {
        self.generators.len() + self.singlegens.len() + self.fixed.len()
    }

    fn unrunnable_as(&self, role: &str) -> Option<&PathBuf> {
        self.unrunnable.iter().find(|it| file_name(it).starts_with(role))
    }

    fn ensure_judgeable(&self, folder: &Path, interactor: Option<PathBuf>) -> Result<(), Error> {
        let metadata = folder.join(metadata::FILE);
        if let Some(file) = interactor.or(self.metadata.is_interactive.then(|| metadata.clone())) {
            let en = "the problem is interactive, and only a program that reads one whole input can be judged";
            return Err(fault(&file, en, "인터랙티브 문제는 채점할 수 없습니다"));
        }
        if self.sources() == 0 && !(self.metadata.is_output_only && self.reference.is_some()) {
            return Err(match self.unrunnable_as("correct") {
                Some(file) => fault(
                    file,
                    "the reference is in a language that gridjudge cannot run, and no case has an answer file",
                    "기준 풀이가 실행할 수 없는 언어로 되어 있고, 정답 파일이 있는 케이스도 없습니다",
                ),
                None if self.lacks_answers || self.metadata.is_output_only => fault(
                    folder,
                    "there is no reference (correct*), and no case has an answer file",
                    "기준 풀이(correct*)가 없고, 정답 파일이 있는 케이스도 없습니다",
                ),
                None => fault(
                    folder,
                    "there are no cases: no *.in, testcase*, generator* or singlegen*",
                    "케이스가 없습니다: *.in, testcase*, generator*, singlegen* 파일이 없습니다",
                ),
            });
        }
        if let (None, Some(file)) = (&self.checker, self.unrunnable_as("checker")) {
            return Err(fault(
                file,
                "the checker is neither in a language that gridjudge runs, nor executable",
                "체커가 실행할 수 없는 언어로 되어 있거나, 실행 권한이 없습니다",
            ));
        }
        // A contest package keeps its checker beside `data`, in a form that is not ours.
        let package = if folder.ends_with("data") { folder.join("..") } else { folder.into() };
        let of_package = ["output_validators", "output_validator"].map(|it| package.join(it));
        let special = of_package.into_iter().find(|it| it.is_dir());
        match special.or(self.metadata.is_special_judge.then_some(metadata)) {
            Some(file) if self.checker.is_none() => Err(fault(
                &file,
                "the problem has a special judge, but the folder has no checker",
                "스페셜 저지 문제인데 폴더에 체커(checker*)가 없습니다",
            )),
            _ => Ok(()),
        }
    }
}

/// `NAME.in` at any depth, and the folder's own `NAME.in.txt` and `testcase*`.
fn fixed_cases(folder: &Path, entries: &[PathBuf]) -> Result<Vec<TestFile>, Error> {
    let is_problem =
        |path: &&PathBuf| path.join(metadata::FILE).is_file() || path.join("boj").is_dir();
    if let Some(inner) = entries.iter().find(is_problem) {
        return Err(fault(
            folder,
            format!(
                "it holds other problems, in {}. Give a number, and this folder with --problems",
                file_name(inner)
            ),
            format!(
                "다른 문제가 든 폴더입니다 ({}). 문제 번호를 주고, 이 폴더는 --problems로 지정하세요",
                file_name(inner)
            ),
        ));
    }
    let mut cases = TestFile::find(folder)?;
    for path in entries.iter().filter(|path| path.is_file() && !Program::is_source(path)) {
        let name = file_name(path);
        let has = |part| name.split('.').skip(1).any(|it| it == part);
        let is_input = !name.starts_with('.') && (has("in") || name.starts_with("testcase"));
        let is_answer = has("out") || has("ans");
        if is_input && !is_answer && !name.ends_with(".in") && !has_extension(path, NOT_INPUT) {
            let answer = match has("in") {
                true => folder.join(name.replacen(".in", ".out", 1)),
                false => path.with_extension("out"),
            };
            cases.push(TestFile {
                name,
                path: path.clone(),
                answer_path: Some(answer).filter(|it| it.is_file()),
            });
        }
    }
    Ok(cases)
}
