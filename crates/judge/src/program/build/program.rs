//! A program that is ready to run, with the limits of its language.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use super::compile::{self, Toolchain};
use super::language::{Language, NO_BONUS, PYTHON};
use super::{Submission, command, source};
use crate::model::Error;
use crate::program::run::{CaseFiles, Job, Launcher, Runner};

/// How to build a program, and what limits it gets.
pub(crate) struct Options<'a> {
    pub(crate) launcher: &'a Launcher,
    pub(crate) cache: Option<&'a Path>,
    pub(crate) pypy: bool,
    /// The problem's time and memory, to which a language's bonus is added.
    pub(crate) official: (Duration, u64),
    /// In place of the problem's limit and the bonus.
    pub(crate) time_limit: Option<Duration>,
    pub(crate) memory_limit_mib: Option<u64>,
    pub(crate) cancelled: &'a dyn Fn() -> bool,
}

pub(crate) struct Program {
    pub(crate) time_limit: Duration,
    pub(crate) memory_limit_mib: u64,
    pub(crate) source: Option<String>,
    language: Option<&'static Language>,
    command: Vec<OsString>,
    env: Vec<(OsString, OsString)>,
    /// Where it runs, if not in the case's folder.
    folder: Option<OsString>,
    /// Our names for the source and its folder, each with what to call it in a message.
    aliases: Vec<(String, String)>,
    /// Owns the folder that the build is in.
    toolchain: Option<Toolchain>,
}

pub(crate) struct Built {
    pub(crate) program: Program,
    /// If there is one, the program cannot be run.
    pub(crate) compile_error: Option<String>,
}

impl Program {
    pub(crate) fn build(submission: &Submission, options: &Options) -> Result<Built, Error> {
        let program = match submission {
            Submission::Command(line) => {
                let (command, folder) = command::of_line(line)?;
                let language = Language::of_runtime(command[0].as_ref());
                Self { command, folder, ..Self::new(language, options) }
            }
            Submission::File(path) => {
                let unreadable = || Error::io(format!("read {}", path.display()));
                if !fs::metadata(path).map_err(unreadable())?.is_file() {
                    return Err(unreadable()(io::Error::other("it is not a file")));
                }
                if let Some(language) = Language::of_source(path, options.pypy) {
                    let bytes = File::open(path).and_then(grid_core::read_input);
                    return Self::compile(language, path, &bytes.map_err(unreadable())?, options);
                }
                Self { command: command::of_executable(path)?, ..Self::new(None, options) }
            }
        };
        Ok(Built { program, compile_error: None })
    }

    fn new(language: Option<&'static Language>, options: &Options) -> Self {
        let (official_time, official_mib) = options.official;
        let (time, memory) =
            language.map_or((NO_BONUS, NO_BONUS), |it| (it.extra_seconds, it.extra_mib));
        let time_limit = official_time * time.times + Duration::from_secs(time.plus.into());
        let memory_limit_mib = official_mib * u64::from(memory.times) + u64::from(memory.plus);
        Self {
            time_limit: options.time_limit.unwrap_or(time_limit),
            memory_limit_mib: options.memory_limit_mib.unwrap_or(memory_limit_mib),
            source: None,
            language,
            command: Vec::new(),
            // A backtrace would bury the message of a panic, and cost tens of MiB.
            env: vec![("RUST_BACKTRACE".into(), "0".into())],
            folder: None,
            aliases: Vec::new(),
            toolchain: None,
        }
    }

    fn compile(
        language: &'static Language,
        path: &Path,
        bytes: &[u8],
        options: &Options,
    ) -> Result<Built, Error> {
        let source = source::decode(bytes);
        let path = command::absolute(path)?;
        let path = Path::new(&path);
        let home = path.parent().unwrap_or(path);
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();

        let mut toolchain =
            Toolchain::find(language, Runner::start(options.launcher)?, options.cancelled)?;
        let mut program = Self::new(Some(language), options);
        program.aliases.push(((language.names)(&source).source, file_name.into()));
        let compile_error =
            match toolchain.build(&source, home, options.cache, options.cancelled)? {
                Ok(build) => {
                    CaseFiles::show_input_in(&build.folder);
                    program.command =
                        toolchain.expand(language.run, &build, program.memory_limit_mib);
                    program.env.extend(compile::environment());
                    program
                        .aliases
                        .insert(0, (format!("{}/", build.folder.display()), String::new()));
                    None
                }
                Err(message) => Some(program.relabel(&message)),
            };
        (program.toolchain, program.source) = (Some(toolchain), Some(source));
        Ok(Built { program, compile_error })
    }

    pub(crate) fn language(&self) -> Option<&'static str> {
        self.language.map(|language| language.name)
    }

    pub(crate) fn is_cpython(&self) -> bool {
        self.language() == Some(PYTHON.name)
    }

    pub(crate) fn job(&self, files: &CaseFiles) -> Job {
        let memory_limit_kib = self.memory_limit_mib.saturating_mul(1024);
        Job {
            command: self.command.clone(),
            env: self.env.clone(),
            folder: self.folder.clone().unwrap_or_else(|| files.folder.clone().into()),
            stdin: files.stdin.clone().into(),
            time_limit: self.time_limit,
            memory_limit_kib,
            stack_kib: memory_limit_kib,
        }
    }

    /// Makes a compiler's message or a stack trace speak of the user's file, not of our copy.
    pub(crate) fn relabel(&self, message: &str) -> String {
        self.aliases
            .iter()
            .fold(message.to_owned(), |text, (ours, theirs)| text.replace(ours, theirs))
    }
}
