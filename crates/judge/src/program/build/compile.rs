//! Running a language's tools, and telling a faulty source from a faulty machine.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::cache;
use super::language::Language;
use super::source::{self, Names};
use crate::model::Error;
use crate::program::run::{Ending, Job, Runner, signal_name};

const TIME_LIMIT: Duration = Duration::from_secs(120);
const MEMORY_LIMIT_KIB: u64 = 4 << 20;
/// Each thread reserves this much, which a small machine must be able to promise.
const STACK_KIB: u64 = 64 << 10;
/// What a compiler says when the fault is the machine's, in the locale of [`environment`].
const MACHINE_FAULTS: [&str; 7] = [
    "No space left on device",
    "Disk quota exceeded",
    "Cannot allocate memory",
    "signal terminated program",
    "terminated with signal",
    "signal: killed",
    "(SIGKILL)",
];

/// A language's tools, found to be installed, and a scratch folder for them.
pub(super) struct Toolchain {
    language: &'static Language,
    runner: Runner,
    tool: String,
    version: String,
}

/// A source in its build folder.
pub(super) struct Build {
    pub(super) folder: PathBuf,
    pub(super) names: Names,
}

/// The JVM needs a UTF-8 locale for a class with a Korean name.
pub(super) fn environment() -> Vec<(OsString, OsString)> {
    vec![("LC_ALL".into(), "C.UTF-8".into())]
}

impl Toolchain {
    pub(super) fn find(
        language: &'static Language,
        runner: Runner,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Self, Error> {
        let Language { name, probe, install, .. } = *language;
        let mut toolchain =
            Self { language, runner, tool: probe[0].into(), version: String::new() };
        let missing = |trouble| Error::MissingTool {
            language: name,
            tool: probe[0].into(),
            trouble,
            install,
        };
        let scratch = toolchain.runner.scratch().to_owned();
        match toolchain.run(probe.iter().map(OsString::from).collect(), &scratch, cancelled) {
            Ok((Ending::Code(0), version)) => toolchain.version = version,
            Ok((_, message)) => return Err(missing(format!("does not work ({})", message.trim()))),
            Err(Error::Io { cause, .. }) => return Err(missing(format!("cannot be run: {cause}"))),
            Err(error) => return Err(error),
        }
        if let Some(path) = toolchain.version.lines().next().filter(|line| line.starts_with('/')) {
            toolchain.tool = path.into();
        }
        Ok(toolchain)
    }

    /// Builds `source`, which came from the folder `home`. The inner error is the compiler's
    /// message about a faulty source.
    pub(super) fn build(
        &mut self,
        source: &str,
        home: &Path,
        cache: Option<&Path>,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Result<Build, String>, Error> {
        let stands_alone = !source::reads_other_files(source);
        let entry = cache.filter(|_| stands_alone).map(|folder| {
            let facts = [env!("CARGO_PKG_VERSION"), std::env::consts::ARCH, &self.version, source];
            cache::Entry::new(
                folder,
                facts.iter().chain(self.language.build).map(|it| it.as_bytes()),
            )
        });
        let restored = self.new_build("cached", source)?;
        if entry.as_ref().is_some_and(|entry| entry.restore(&restored.folder).is_ok()) {
            return Ok(Ok(restored));
        }

        let build = self.new_build("built", source)?;
        let headers = (!stands_alone).then_some(home);
        let Err(message) = self.compile(&build, source, headers, cancelled)? else {
            // A cache that is full or read-only costs only time.
            let _ = entry.map(|entry| entry.store(&build.folder));
            return Ok(Ok(build));
        };
        // The source is to blame only if the same tools can build another.
        let canary = self.new_build("canary", self.language.canary)?;
        match self.compile(&canary, self.language.canary, None, cancelled)? {
            Ok(()) => Ok(Err(message)),
            Err(message) => Err(self.broken(&message)),
        }
    }

    /// Fills in the marks of a command from the table of languages.
    pub(super) fn expand(
        &self,
        template: &[&str],
        build: &Build,
        memory_mib: u64,
    ) -> Vec<OsString> {
        let heap = memory_mib.clamp(16, 1 << 20);
        let marks = [
            ("{heap}", heap.to_string()),
            ("{heap/4}", (heap / 4).to_string()),
            ("{heap/8}", (heap / 8).to_string()),
            ("{stack}", (memory_mib.min(1 << 20) * 960).to_string()),
            ("{source}", build.names.source.clone()),
            ("{main}", build.names.main.clone()),
            ("{tool}", self.tool.clone()),
            ("{dir}", build.folder.display().to_string()),
        ];
        let fill = |word: &str| {
            marks.iter().fold(word.to_owned(), |word, (mark, value)| word.replace(mark, value))
        };
        template.iter().map(|word| fill(word).into()).collect()
    }

    fn new_build(&self, name: &str, source: &str) -> Result<Build, Error> {
        let folder = self.runner.scratch().join(name);
        fs::create_dir(&folder).map_err(Error::io(format!("make {}", folder.display())))?;
        Ok(Build { folder, names: (self.language.names)(source) })
    }

    fn compile(
        &mut self,
        build: &Build,
        source: &str,
        headers: Option<&Path>,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Result<(), String>, Error> {
        let path = build.folder.join(&build.names.source);
        fs::write(&path, source).map_err(Error::io(format!("write {}", path.display())))?;
        let mut command = self.expand(self.language.build, build, 0);
        if let Some((flag, headers)) = self.language.header_flag.zip(headers) {
            command.extend([flag.into(), headers.into()]);
        }
        let (ending, message) = self.run(command, &build.folder, cancelled)?;
        let blames_machine =
            MACHINE_FAULTS.iter().any(|it| message.contains(it) && !source.contains(it));
        match ending {
            Ending::Code(0) => Ok(Ok(())),
            Ending::Code(1 | 2) if !blames_machine => Ok(Err(message)),
            Ending::Code(code) => {
                Err(self.broken(&format!("{message}It exited with code {code}.")))
            }
            Ending::Signal(signal) => {
                Err(self.broken(&format!("It was ended by {}.", signal_name(signal))))
            }
            _ => Err(self.broken(&format!(
                "It was stopped at its limit of {} s and {} GiB.",
                TIME_LIMIT.as_secs(),
                MEMORY_LIMIT_KIB >> 20
            ))),
        }
    }

    fn broken(&self, message: &str) -> Error {
        Error::BrokenCompiler { language: self.language.name, message: message.trim().into() }
    }

    /// Runs a tool, and returns all that it said.
    fn run(
        &mut self,
        command: Vec<OsString>,
        folder: &Path,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<(Ending, String), Error> {
        let mut env = environment();
        env.push(("TMPDIR".into(), self.runner.scratch().into()));
        let job = Job {
            command,
            env,
            folder: folder.into(),
            stdin: "/dev/null".into(),
            time_limit: TIME_LIMIT,
            memory_limit_kib: MEMORY_LIMIT_KIB,
            stack_kib: STACK_KIB,
        };
        let run = self.runner.run(&job, cancelled)?;
        Ok((run.exit.ending, String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into()))
    }
}
