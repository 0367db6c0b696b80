//! Faults of the call, of an input or of the machine. None of them is a verdict.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use grid_core::InputError;

use super::{Fact, Lang};

/// Why a program could not be judged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum Error {
    #[error("interrupted")]
    Interrupted,
    #[error("cannot {action}: {cause}{}", shortage(cause, Lang::En))]
    Io { action: String, cause: io::Error },
    #[error(
        "{} is neither an executable nor a source file ({extensions}). \
         For another language, give its command with --run",
        path.display()
    )]
    UnknownLanguage { path: PathBuf, extensions: String },
    #[error("the command {0}")]
    BadCommand(&'static str),
    #[error("{language} needs `{tool}`, which {trouble}. Install {install}")]
    MissingTool { language: &'static str, tool: String, trouble: String, install: &'static str },
    #[error("the {language} compiler failed, through no fault in the source:\n{message}")]
    BrokenCompiler { language: &'static str, message: String },
    #[error("{}", .0.en)]
    CannotRun(Fact),
    #[error("{}: {}", path.display(), cause.en)]
    Folder { path: PathBuf, cause: Fact },
    #[error("no NAME.in file in {}", .0.display())]
    NoTests(PathBuf),
    #[error("{}: {cause}", path.display())]
    InvalidTest { path: PathBuf, cause: InputError },
    #[error("the built-in case {name} is invalid, which is a bug in the judge: {cause}")]
    InvalidCase { name: String, cause: InputError },
}

impl Error {
    /// The message in `lang`; in English, it is what the error prints as. The words of a compiler,
    /// and those on an invalid input, stay in English.
    pub fn text(&self, lang: Lang) -> String {
        if lang == Lang::En {
            return self.to_string();
        }
        match self {
            Self::Interrupted => "중단되었습니다".into(),
            Self::Io { action, cause } => {
                let hint = shortage(cause, lang);
                format!("{}: {}{hint}", failure_in_korean(action), cause_in_korean(cause))
            }
            Self::UnknownLanguage { path, extensions } => format!(
                "{}: 실행 파일도 소스 파일({extensions})도 아닙니다. 다른 언어는 --run으로 실행 명령을 지정하세요",
                path.display()
            ),
            Self::BadCommand(trouble) => match *trouble {
                Self::EMPTY => "명령이 비어 있습니다".into(),
                Self::OPEN_QUOTE => "명령에 닫히지 않은 따옴표가 있습니다".into(),
                Self::NEEDS_SHELL => "셸이 필요한 명령입니다. sh -c '…'로 감싸세요".into(),
                _ => self.to_string(),
            },
            Self::MissingTool { language, tool, trouble, install } => {
                format!(
                    "{language}에 필요한 `{tool}` 명령을 실행할 수 없습니다 ({trouble}). 설치하세요: {install}"
                )
            }
            Self::BrokenCompiler { language, message } => {
                format!("{language} 컴파일러가 실패했습니다. 소스의 잘못이 아닙니다:\n{message}")
            }
            Self::CannotRun(why) => why.text(lang),
            Self::Folder { path, cause } => format!("{}: {}", path.display(), cause.ko),
            Self::NoTests(folder) => format!("{} 폴더에 NAME.in 파일이 없습니다", folder.display()),
            Self::InvalidTest { path, cause } => {
                format!("{}: 올바른 입력이 아닙니다: {cause}", path.display())
            }
            Self::InvalidCase { name, cause } => {
                format!(
                    "내장 케이스 {name}의 입력이 올바르지 않습니다. 채점기의 버그입니다: {cause}"
                )
            }
        }
    }

    pub(crate) const EMPTY: &str = "is empty";
    pub(crate) const OPEN_QUOTE: &str = "has a quote that is never closed";
    pub(crate) const NEEDS_SHELL: &str = "needs a shell: wrap it in sh -c '…'";

    pub(crate) fn cannot_run(en: impl Into<String>, ko: impl Into<String>) -> Self {
        Self::CannotRun(Fact::new(en, ko))
    }

    /// For `map_err`. The action completes "cannot …".
    pub(crate) fn io<E: Into<io::Error>>(action: impl ToString) -> impl FnOnce(E) -> Self {
        move |cause| Self::Io { action: action.to_string(), cause: cause.into() }
    }
}

/// The limit of the machine that `cause` points to, if any.
fn shortage(cause: &io::Error, lang: Lang) -> &'static str {
    match cause.raw_os_error() {
        Some(libc::EMFILE) => lang.pick(
            ". Raise the limit on open files (ulimit -n), or lower --jobs",
            ". 열린 파일 수 제한(ulimit -n)을 높이거나 --jobs를 줄이세요",
        ),
        Some(libc::EAGAIN) => lang.pick(
            ". Raise the limit on processes (ulimit -u), or lower --jobs",
            ". 프로세스 수 제한(ulimit -u)을 높이거나 --jobs를 줄이세요",
        ),
        Some(libc::EFBIG) => lang.pick(
            ". Raise the limit on a file's size (ulimit -f)",
            ". 파일 크기 제한(ulimit -f)을 높이세요",
        ),
        _ => "",
    }
}

/// An action is English text, which callers may match on, so it is translated by its first words.
fn failure_in_korean(action: &str) -> String {
    let phrases = [
        ("read the build", "빌드 결과를 읽을 수 없습니다"),
        ("read ", "읽을 수 없습니다"),
        ("run ", "실행할 수 없습니다"),
        ("write to the scratch folder", "임시 폴더에 쓸 수 없습니다"),
        ("write ", "쓸 수 없습니다"),
        ("make a scratch folder in TMPDIR, ", "TMPDIR에 임시 폴더를 만들 수 없습니다"),
        ("start a launcher", "프로그램을 실행할 프로세스를 시작할 수 없습니다"),
        ("reach the launcher", "프로그램을 실행하는 프로세스가 응답하지 않습니다"),
        ("find the current folder", "현재 폴더를 찾을 수 없습니다"),
    ];
    match phrases.iter().find_map(|(en, ko)| Some((action.strip_prefix(en)?, ko))) {
        Some(("", ko)) => (*ko).into(),
        Some((object, ko)) => format!("{object}: {ko}"),
        None => format!("cannot {action}"),
    }
}

fn cause_in_korean(cause: &io::Error) -> String {
    match cause.kind() {
        ErrorKind::NotFound => "그런 파일이나 폴더가 없습니다".into(),
        ErrorKind::PermissionDenied => "권한이 없습니다".into(),
        ErrorKind::IsADirectory => "파일이 아니라 폴더입니다".into(),
        ErrorKind::NotADirectory => "폴더가 아닙니다".into(),
        ErrorKind::StorageFull => "디스크에 남은 공간이 없습니다".into(),
        _ => cause.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_action_names_its_object_and_cause_in_either_language() {
        let error = Error::io("read a.py")(io::Error::from_raw_os_error(libc::ENOENT));
        assert!(error.text(Lang::En).starts_with("cannot read a.py: No such file"));
        assert_eq!(error.text(Lang::Ko), "a.py: 읽을 수 없습니다: 그런 파일이나 폴더가 없습니다");
    }
}
