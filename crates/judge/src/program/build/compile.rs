//! Building a source in the first dialect that takes it, and telling a faulty source from a faulty
//! machine.

use std::ffi::OsString;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{env, fs, io, slice};

use super::cache::Entry;
use super::headers::Headers;
use super::language::{Dialect, Family, Names, Purpose};
use super::messages;
use super::source::{Source, without_coding_line};
use super::toolchain::{self, MEMORY_LIMIT_KIB, TIME_LIMIT, Toolchain};
use crate::model::Error;
use crate::program::run::{Ending, Files, Link, machine, signal_name};

/// What a compiler says when the fault is the machine's.
const MACHINE_FAULTS: [&str; 12] = [
    "No space left on device",
    "Disk quota exceeded",
    "File size limit exceeded",
    "Cannot allocate memory",
    "out of memory allocating",
    "virtual memory exhausted",
    "Too many open files",
    "Resource temporarily unavailable",
    "signal terminated program",
    "terminated with signal",
    "signal: killed",
    "(SIGKILL)",
];
/// Among a build's files, what the compiler said as it succeeded.
const REMARKS: &str = "remarks.txt";
/// Variables by which a C compiler finds more than its own files.
const SEARCH_PATHS: [&str; 4] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"];

/// What a compiler made of a source.
pub(crate) struct Build {
    /// No other build of this process has it.
    pub(crate) id: u64,
    pub(crate) files: Files,
    pub(crate) names: Names,
    pub(crate) dialect: &'static Dialect,
}

impl Build {
    /// The compiler's warnings, as it wrote them.
    pub(crate) fn remarks(&self) -> &str {
        let file = self.files.iter().find(|(name, _)| name == Path::new(REMARKS));
        file.and_then(|(_, bytes)| str::from_utf8(bytes).ok()).unwrap_or_default()
    }
}

/// A compiler's message about a faulty source, and what it calls the source.
pub(crate) struct Rejection {
    pub(crate) message: String,
    pub(crate) file: String,
}

impl Rejection {
    fn first_line(&self) -> Option<usize> {
        messages::lines_named(&self.message, &self.file).next()
    }
}

/// One source on its way through a toolchain.
struct Compilation<'a> {
    toolchain: &'a Toolchain,
    source: &'a Source,
    flags: &'static str,
}

impl Toolchain {
    /// Builds `source`, or takes the build from the cache.
    pub(crate) fn build(
        &self,
        source: &Source,
        purpose: Purpose,
        link: &mut Link,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Result<Build, Rejection>, Error> {
        let mut dialects: Vec<_> = self.language.dialects.iter().collect();
        if matches!(purpose, Purpose::Helper { .. }) && self.language.family == Family::C {
            dialects.reverse();
        }
        let flags = (self.language.flags)(purpose).unwrap_or_default();
        let built =
            Compilation { toolchain: self, source, flags }.build(&dialects, link, cancelled)?;
        if built.is_err() {
            // The source is to blame only if the same tools can build another.
            let source = &Source::of_text(self.language.canary);
            let (canary, usual) =
                (Compilation { toolchain: self, source, flags }, &self.language.dialects[0]);
            canary.compile(usual, link, cancelled)?.map_err(|it| self.broken(&it.message, link))?;
        }
        Ok(built)
    }

    /// The checked build of a source whose ordinary build is `like`, if there can be one.
    pub(crate) fn build_checked(
        &self,
        source: &Source,
        like: &Build,
        link: &mut Link,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Build> {
        let flags = (self.language.flags)(Purpose::Checked)?;
        let compilation = Compilation { toolchain: self, source, flags };
        compilation.build(slice::from_ref(&like.dialect), link, cancelled).ok()?.ok()
    }

    fn broken(&self, message: &str, link: &Link) -> Error {
        match machine::suspects(link.scratch()) {
            Some(_) => machine::blame(Some(self.language.name), message, link.scratch()),
            None => Error::BrokenCompiler {
                language: self.language.name,
                message: message.trim().into(),
            },
        }
    }
}

impl Compilation<'_> {
    fn build(
        &self,
        dialects: &[&'static Dialect],
        link: &mut Link,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Result<Build, Rejection>, Error> {
        let headers = || Headers::of(self.source, self.toolchain.language);
        let before = headers();
        for &dialect in dialects {
            if let Some(files) = self.entry(dialect, &before).and_then(|entry| entry.load()) {
                return Ok(Ok(self.finish(dialect, files)));
            }
        }
        let mut best = self.compile(dialects[0], link, cancelled)?;
        // The farthest dialect goes next, so that a plain typing error costs only two tries.
        let others = if best.is_err() { &dialects[1..] } else { &[] };
        for &dialect in others.iter().rev() {
            match self.compile(dialect, link, cancelled)? {
                Ok(build) => best = Ok(build),
                Err(rejection) => {
                    // The dialect that reads farther is the one that the source was written in.
                    if best.as_ref().is_err_and(|it| it.first_line() < rejection.first_line()) {
                        best = Err(rejection);
                    }
                    break;
                }
            }
        }
        if let Ok(build) = &best
            && let Some(entry) = self.entry(build.dialect, &before)
            && before.found == headers().found
        {
            // A cache that is full or read-only costs only time.
            let _ = entry.store(&build.files);
        }
        Ok(best)
    }

    fn entry(&self, dialect: &Dialect, headers: &Headers) -> Option<Entry> {
        let Toolchain { language, tool, version, cache } = self.toolchain;
        let folder = cache.as_ref().filter(|_| !headers.has_unknown)?;
        let (ours, machine) = (env!("CARGO_PKG_VERSION"), env::consts::ARCH);
        let standard = self.source.standard.as_deref().unwrap_or_default();
        let recipe =
            [language.build, self.flags, dialect.flag, standard, &self.names(dialect).source];
        let texts = [ours, machine, version, &self.source.text].into_iter().chain(recipe);
        let paths = SEARCH_PATHS.map(|name| env::var_os(name).unwrap_or_default());
        let words = paths.iter().chain(tool).map(|word| word.as_bytes());
        let headers = headers.found.iter().map(|(_, contents)| &contents[..]);
        Some(Entry::new(folder, texts.map(str::as_bytes).chain(words).chain(headers)))
    }

    fn compile(
        &self,
        dialect: &'static Dialect,
        link: &mut Link,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Result<Build, Rejection>, Error> {
        let (toolchain, names) = (self.toolchain, self.names(dialect));
        let text = match toolchain.language.family {
            Family::Python => &without_coding_line(&self.source.text),
            _ => &self.source.text,
        };
        let folder = link.workspace.build_folder().and_then(|folder| {
            fs::write(folder.join(&names.source), text)?;
            Ok(folder)
        });
        let folder = folder.map_err(Error::io("write to the scratch folder"))?;
        let command = self.command(dialect, &names, &folder);
        let (ending, message) = toolchain::run(command, &folder, TIME_LIMIT, link, cancelled)?;
        let blames_machine =
            MACHINE_FAULTS.iter().any(|it| message.contains(it) && !text.contains(it));
        let trouble = match ending {
            Ending::Code(0) => {
                let mut files = read_all(&folder).map_err(Error::io("read the build"))?;
                files.push((REMARKS.into(), message.into()));
                return Ok(Ok(self.finish(dialect, files)));
            }
            Ending::Code(1 | 2) if !blames_machine => {
                let message = messages::errors(&message, toolchain.language.family);
                return Ok(Err(Rejection { message, file: names.source }));
            }
            Ending::Code(code) => format!("{message}It exited with code {code}."),
            Ending::Signal(signal) => format!("{message}It was ended by {}.", signal_name(signal)),
            _ => {
                let (seconds, gib) = (TIME_LIMIT.as_secs(), MEMORY_LIMIT_KIB >> 20);
                format!("It was stopped at its limit of {seconds} s and {gib} GiB.")
            }
        };
        Err(toolchain.broken(&trouble, link))
    }

    fn command(&self, dialect: &Dialect, names: &Names, folder: &Path) -> Vec<OsString> {
        let language = self.toolchain.language;
        let template =
            language.build.replace("{flags}", &format!("{} {}", self.flags, dialect.flag));
        let mut command = self.toolchain.expand(&template, names, folder, 0);
        if language.has_headers {
            command.extend(self.source.standard.iter().map(|it| format!("-std={it}").into()));
            command.extend(["-iquote".into(), (&self.source.home).into()]);
            command.extend(self.source.include.iter().flat_map(|it| ["-I".into(), it.into()]));
        }
        command
    }

    fn names(&self, dialect: &Dialect) -> Names {
        self.toolchain.language.names(dialect, &self.source.text)
    }

    fn finish(&self, dialect: &'static Dialect, files: Files) -> Build {
        static BUILDS: AtomicU64 = AtomicU64::new(0);
        Build { id: BUILDS.fetch_add(1, Relaxed), files, names: self.names(dialect), dialect }
    }
}

fn read_all(folder: &Path) -> io::Result<Files> {
    let mut files = Files::new();
    for entry in walkdir::WalkDir::new(folder) {
        let entry = entry?;
        if let (true, Ok(name)) = (entry.file_type().is_file(), entry.path().strip_prefix(folder)) {
            files.push((name.into(), fs::read(entry.path())?));
        }
    }
    Ok(files)
}
