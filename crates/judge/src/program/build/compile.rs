//! Building a source in the first dialect that takes it, and telling a faulty source from a faulty
//! machine.

use std::ffi::OsString;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{env, fs, io};

use super::cache::Entry;
use super::headers::Headers;
use super::language::{Dialect, Family, Names, Purpose};
use super::messages;
use super::source::{Source, without_coding_line};
use super::toolchain::{self, MEMORY_LIMIT_KIB, TIME_LIMIT, Toolchain};
use crate::model::Error;
use crate::program::run::{Files, Link, machine};
use crate::system::process::MAX_FILE_BYTES;
use crate::system::{Ending, signal_name, ulimit};

/// What a compiler says when the fault is the machine's.
const MACHINE_FAULTS: [&str; 11] = [
    "No space left on device",
    "Disk quota exceeded",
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
/// What it says when the assembler or the linker has filled a file to its limit.
const FULL_FILE: &str = "File size limit exceeded";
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
    purpose: Purpose,
    link: &'a mut Link,
    cancelled: &'a dyn Fn() -> bool,
}

/// The outer error is the machine's, and the inner one the source's.
type Attempt = Result<Result<Build, Rejection>, Error>;

impl Toolchain {
    /// Builds `source`, or takes the build from the cache.
    pub(crate) fn build(
        &self,
        source: &Source,
        purpose: Purpose,
        link: &mut Link,
        cancelled: &dyn Fn() -> bool,
    ) -> Attempt {
        let mut dialects: Vec<_> = self.language.dialects.iter().collect();
        if matches!(purpose, Purpose::Helper { .. }) && self.language.family == Family::C {
            dialects.reverse();
        }
        let mut compilation = Compilation { toolchain: self, source, purpose, link, cancelled };
        let built = compilation.build(&dialects)?;
        if built.is_err() {
            // The source is to blame only if the same tools can build another.
            let source = &Source::of_text(self.language.canary);
            let mut canary = Compilation { source, ..compilation };
            canary.compile(&self.language.dialects[0])?.map_err(|it| canary.broken(&it.message))?;
        }
        Ok(built)
    }

    /// Builds `source` in the dialect of an earlier build, which has shown that the tools work.
    pub(crate) fn build_like(
        &self,
        earlier: &Build,
        source: &Source,
        purpose: Purpose,
        link: &mut Link,
        cancelled: &dyn Fn() -> bool,
    ) -> Attempt {
        Compilation { toolchain: self, source, purpose, link, cancelled }.build(&[earlier.dialect])
    }

    /// The same tools, which neither read nor write the cache.
    pub(crate) fn without_cache(&self) -> Self {
        Self { cache: None, ..self.clone() }
    }
}

impl Compilation<'_> {
    fn build(&mut self, dialects: &[&'static Dialect]) -> Attempt {
        let (source, language) = (self.source, self.toolchain.language);
        let headers = Headers::of(source, language);
        for &dialect in dialects {
            if let Some(files) = self.entry(dialect, &headers).and_then(|entry| entry.load()) {
                return Ok(Ok(self.finish(dialect, files)));
            }
        }
        let built = self.compile_in_any(dialects)?;
        if let Ok(build) = &built
            && let Some(entry) = self.entry(build.dialect, &headers)
            && headers.found == Headers::of(source, language).found
        {
            // A cache that is full or read-only costs only time.
            let _ = entry.store(&build.files);
        }
        Ok(built)
    }

    /// In the first of `dialects` that takes the source.
    fn compile_in_any(&mut self, dialects: &[&'static Dialect]) -> Attempt {
        let mut best = self.compile(dialects[0])?;
        // An error on no line, such as the linker's, is the same in every dialect.
        if !best.as_ref().is_err_and(|it| it.first_line().is_some()) {
            return Ok(best);
        }
        // The last goes next: if it has the same errors, those between need not be tried.
        for &dialect in dialects[1..].iter().rev() {
            match (self.compile(dialect)?, &best) {
                (Err(it), Err(so_far)) if it.message == so_far.message => break,
                // The dialect that reads farthest is the one that the source was written in.
                (Err(it), Err(so_far)) if it.first_line() > so_far.first_line() => best = Err(it),
                (Err(_), _) => {}
                (built, _) => best = built,
            }
        }
        Ok(best)
    }

    fn entry(&self, dialect: &Dialect, headers: &Headers) -> Option<Entry> {
        let Toolchain { language, tool, version, cache } = self.toolchain;
        let folder = cache.as_ref().filter(|_| !headers.has_unknown)?;
        let (ours, machine) = (env!("CARGO_PKG_VERSION"), env::consts::ARCH);
        let standard = self.source.standard.as_deref().unwrap_or_default();
        let recipe =
            [language.build, self.flags(), dialect.flag, standard, &self.names(dialect).source];
        let texts = [ours, machine, version, &self.source.text].into_iter().chain(recipe);
        let texts = texts.chain(self.source.replaced_header.map(|it| it.text));
        let paths = SEARCH_PATHS.map(|name| env::var_os(name).unwrap_or_default());
        let words = paths.iter().chain(tool).map(|word| word.as_encoded_bytes());
        let headers = headers.found.iter().map(|(_, contents)| &contents[..]);
        Some(Entry::new(folder, texts.map(str::as_bytes).chain(words).chain(headers)))
    }

    fn compile(&mut self, dialect: &'static Dialect) -> Attempt {
        let (family, names) = (self.toolchain.language.family, self.names(dialect));
        let text = match family {
            Family::Python => &without_coding_line(&self.source.text),
            _ => &self.source.text,
        };
        let folder = self.link.workspace.build_folder().and_then(|folder| {
            fs::write(folder.join(&names.source), text)?;
            if let Some(header) = self.source.replaced_header {
                fs::write(folder.join(header.name), header.text)?;
            }
            Ok(folder)
        });
        let folder = folder.map_err(Error::io("write to the scratch folder"))?;
        let command = self.command(dialect, &names, &folder);
        let (ending, said) =
            toolchain::run(command, &folder, TIME_LIMIT, self.link, self.cancelled)?;
        if ending == Ending::Code(0) {
            let mut files = read_all(&folder).map_err(Error::io("read the build"))?;
            files.push((REMARKS.into(), said.into()));
            return Ok(Ok(self.finish(dialect, files)));
        }
        let says = |words: &&str| said.contains(words) && !text.contains(words);
        let is_too_large = ending.is_file_too_large() || says(&FULL_FILE);
        let errors = messages::errors(&said, family);
        let message = match ending {
            _ if is_too_large && machine::file_size_limit().is_none() => format!(
                "The compiled program is over {} MiB. A large array with an initial value does \
                 this: leave the value out, and fill the array in main.",
                MAX_FILE_BYTES >> 20
            ),
            Ending::Code(1 | 2) if !is_too_large && !MACHINE_FAULTS.iter().any(says) => errors,
            Ending::Code(code) => {
                return Err(self.broken(&format!("{errors}It exited with code {code}.")));
            }
            Ending::Signal(signal) => {
                let signal = signal_name(signal);
                return Err(self.broken(&format!("{errors}It was ended by {signal}.")));
            }
            Ending::Idle => return Err(self.broken("It hangs.")),
            Ending::OverTime if ulimit::cpu_seconds().is_some() => return Err(self.broken("")),
            _ => format!(
                "The compiler was stopped at its limit of {} s and {} GiB.",
                TIME_LIMIT.as_secs(),
                MEMORY_LIMIT_KIB >> 20
            ),
        };
        Ok(Err(Rejection { message, file: names.source }))
    }

    fn broken(&self, message: &str) -> Error {
        let (language, scratch) = (self.toolchain.language.name, self.link.scratch());
        match machine::suspects(scratch) {
            Some(_) => machine::blame(Some(language), message, scratch),
            None => Error::BrokenCompiler { language, message: message.trim().into() },
        }
    }

    fn command(&self, dialect: &Dialect, names: &Names, folder: &Path) -> Vec<OsString> {
        let language = self.toolchain.language;
        let template =
            language.build.replace("{flags}", &format!("{} {}", self.flags(), dialect.flag));
        let mut command = self.toolchain.expand(&template, names, folder, 0);
        if language.has_headers {
            command.extend(self.source.standard.iter().map(|it| format!("-std={it}").into()));
            command.extend(self.source.replaced_header.map(|_| "-I.".into()));
            command.extend(["-iquote".into(), (&self.source.home).into()]);
            command.extend(self.source.include.iter().flat_map(|it| ["-I".into(), it.into()]));
        }
        command
    }

    fn flags(&self) -> &'static str {
        (self.toolchain.language.flags)(self.purpose).unwrap_or_default()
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
