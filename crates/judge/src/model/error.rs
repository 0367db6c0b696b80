//! Faults of the call, of an input or of the machine. None of them is a verdict.

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use grid_core::InputError;

use super::{Fact, Lang, fact};
use crate::system::Shortage;

/// Why a program could not be judged. It prints in English; [`text`](Self::text) has Korean too.
#[derive(Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say what they hold")]
pub enum Error {
    /// [`Check::interrupt`](crate::Check::interrupt) was set.
    Interrupted,
    /// The system refused something. The action completes "cannot …".
    Io { action: String, cause: io::Error },
    /// The file is neither an executable nor a source in a known language.
    UnknownLanguage { path: PathBuf, extensions: String },
    /// The command cannot be split into words. The text completes "the command …".
    BadCommand(&'static str),
    /// A compiler or interpreter is not installed, or does not work.
    MissingTool { language: &'static str, tool: String, trouble: String, install: &'static str },
    /// The compiler failed, through no fault in the source.
    BrokenCompiler { language: &'static str, message: String },
    /// This machine cannot run the program.
    CannotRun(Fact),
    /// A problem's folder, or one of its files, is at fault.
    Folder { path: PathBuf, cause: Fact },
    /// The folder of the user's own cases holds none.
    NoTests(PathBuf),
    /// One of the user's own cases is not a valid input.
    InvalidTest { path: PathBuf, cause: InputError },
    /// A built-in case is not valid, which is a bug in the judge.
    InvalidCase { name: String, cause: InputError },
}

impl Error {
    /// The message in `lang`; in English, it is what the error prints as. The words of a compiler,
    /// and those on an invalid input, stay in English.
    pub fn text(&self, lang: Lang) -> String {
        self.message().text(lang)
    }

    pub(crate) fn message(&self) -> Fact {
        match self {
            Self::Interrupted => fact!("error-interrupted"),
            Self::Io { action, cause } => {
                let failed =
                    fact!("error-io", action = Fact::from_field(action), cause = describe(cause));
                match shortage(cause) {
                    Some(advice) => fact!("error-with-advice", error = failed, advice = advice),
                    None => failed,
                }
            }
            Self::UnknownLanguage { path, extensions } => {
                fact!("error-unknown-language", path = path, extensions = extensions)
            }
            Self::BadCommand(trouble) => {
                fact!("error-bad-command", trouble = Fact::from_field(trouble))
            }
            Self::MissingTool { language, tool, trouble, install } => fact!(
                "error-missing-tool",
                language = language,
                tool = tool,
                trouble = Fact::from_field(trouble),
                install = Fact::from_field(install),
            ),
            Self::BrokenCompiler { language, message } => {
                fact!("error-broken-compiler", language = language, message = message)
            }
            Self::CannotRun(why) => why.clone(),
            Self::Folder { path, cause } => fact!("error-in-file", path = path, cause = cause),
            Self::NoTests(folder) => fact!("error-no-tests", folder = folder),
            Self::InvalidTest { path, cause } => {
                fact!("error-invalid-test", path = path, cause = cause.to_string())
            }
            Self::InvalidCase { name, cause } => {
                fact!("error-invalid-case", name = name, cause = cause.to_string())
            }
        }
    }

    /// For `map_err`. The action is one of the catalogue's `field-` phrases.
    pub(crate) fn io<E: Into<io::Error>>(action: impl ToString) -> impl FnOnce(E) -> Self {
        move |cause| Self::Io { action: action.to_string(), cause: cause.into() }
    }

    /// For `map_err`, where `path` cannot be read.
    pub(crate) fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::io(fact!("field-read", object = path))(cause)
    }

    /// For work that may fail without harm: only an interruption stays an error.
    pub(crate) fn or_interrupted<T>(result: Result<T, Self>) -> Result<Option<T>, Self> {
        match result {
            Err(Self::Interrupted) => Err(Self::Interrupted),
            result => Ok(result.ok()),
        }
    }

    /// For `map_err`, where a scratch folder cannot be written to.
    pub(crate) fn writing_scratch(cause: io::Error) -> Self {
        Self::io(fact!("field-write-scratch"))(cause)
    }

    /// A fault of the problem's file or folder at `path`.
    pub(crate) fn in_file(path: &Path, cause: Fact) -> Self {
        Self::Folder { path: path.into(), cause }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Error {}

/// Which limit of the machine to raise, if `cause` points to one.
fn shortage(cause: &io::Error) -> Option<Fact> {
    match Shortage::of(cause)? {
        Shortage::OpenFiles => Some(fact!("raise-open-files")),
        Shortage::Processes => Some(fact!("raise-processes")),
        Shortage::FileSize => Some(fact!("raise-file-size")),
    }
}

/// The system speaks English, so the catalogue has Korean for the commonest causes.
fn describe(cause: &io::Error) -> Fact {
    let kind = match cause.kind() {
        ErrorKind::NotFound => "not-found",
        ErrorKind::PermissionDenied => "denied",
        ErrorKind::IsADirectory => "is-folder",
        ErrorKind::NotADirectory => "not-folder",
        ErrorKind::StorageFull => "disk-full",
        _ => "other",
    };
    fact!("io-cause", kind = kind, words = cause.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_action_names_its_object_and_cause_in_either_language() {
        let error = Error::reading("a.py".as_ref())(ErrorKind::NotFound.into());
        assert_eq!(error.text(Lang::En), "cannot read a.py: entity not found");
        assert_eq!(error.text(Lang::Ko), "a.py: 읽을 수 없습니다: 그런 파일이나 폴더가 없습니다");
    }
}
