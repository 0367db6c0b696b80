//! Faults of the call, of an input or of the machine. None of them is a verdict.

use std::io;
use std::path::PathBuf;

use grid_core::InputError;

/// Why a program could not be judged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum Error {
    #[error("interrupted")]
    Interrupted,
    #[error("cannot {action}: {cause}")]
    Io { action: String, cause: io::Error },
    #[error("{} is neither an executable nor a source file ({extensions})", path.display())]
    UnknownLanguage { path: PathBuf, extensions: String },
    #[error("the command {0}")]
    BadCommand(&'static str),
    #[error("{language} needs `{tool}`, which {trouble}. Install {install}")]
    MissingTool { language: &'static str, tool: String, trouble: String, install: &'static str },
    #[error("the {language} compiler failed, through no fault in the source:\n{message}")]
    BrokenCompiler { language: &'static str, message: String },
    #[error("no NAME.in file in {}", .0.display())]
    NoTests(PathBuf),
    #[error("{}: {cause}", path.display())]
    InvalidTest { path: PathBuf, cause: InputError },
    #[error("the built-in case {name} is invalid, which is a bug in the judge: {cause}")]
    InvalidCase { name: String, cause: InputError },
}

impl Error {
    /// For `map_err`. The action completes "cannot …".
    pub(crate) fn io<E: Into<io::Error>>(action: impl ToString) -> impl FnOnce(E) -> Self {
        move |cause| Self::Io { action: action.to_string(), cause: cause.into() }
    }
}
