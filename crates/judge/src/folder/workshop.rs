//! Builds a folder's programs when they are first needed, and runs them under limits.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::contents::{Contents, file_name};
use super::fault;
use crate::model::{Error, Lang};
use crate::program::{
    Built, Ending, Execution, Helper, Launcher, Options, Program, Runner, signal_name,
};

/// A reference need not be as quick as a learner must be, but it must end.
const LEAST_TIME: Duration = Duration::from_secs(10);
const LEAST_MEMORY_MIB: u64 = 2048;
/// Where the public archive keeps `testlib.h`, from its root.
const TESTLIB: &str = "third_party/testlib";

pub(super) struct Workshop {
    launcher: Launcher,
    cache: Option<PathBuf>,
    include: Vec<PathBuf>,
    codes: HashMap<String, String>,
    reference: Option<PathBuf>,
    limits: (Duration, u64),
    /// Each program has its own lock, so that they are built side by side, and each only once.
    builds: Mutex<HashMap<PathBuf, Arc<Mutex<Option<Program>>>>>,
    idle: Mutex<Vec<Runner>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Workshop {
    pub(super) fn new(
        folder: &Path,
        contents: &Contents,
        launcher: Launcher,
        cache: Option<PathBuf>,
    ) -> Self {
        let folder = folder.canonicalize().unwrap_or(folder.into());
        let places = folder.ancestors().flat_map(|it| [it.to_owned(), it.join(TESTLIB)]);
        let metadata = &contents.metadata;
        Self {
            launcher,
            cache,
            include: places.filter(|it| it.join("testlib.h").is_file()).take(1).collect(),
            codes: metadata.codes.clone(),
            reference: contents.reference.clone(),
            limits: (
                LEAST_TIME.max(2 * metadata.time),
                LEAST_MEMORY_MIB.max(2 * metadata.memory_mib),
            ),
            builds: Mutex::default(),
            idle: Mutex::default(),
        }
    }

    /// Ends the launchers and removes their scratch folders.
    pub(super) fn close(&self) {
        lock(&self.idle).clear();
    }

    pub(super) fn built(
        &self,
        path: &Path,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Program, Error> {
        let slot = Arc::clone(lock(&self.builds).entry(path.into()).or_default());
        let mut slot = lock(&slot);
        match &*slot {
            Some(program) => Ok(program.clone()),
            None => Ok(slot.insert(self.build(path, cancelled)?).clone()),
        }
    }

    fn build(&self, path: &Path, cancelled: &dyn Fn() -> bool) -> Result<Program, Error> {
        let code = self.codes.get(&file_name(path)).map_or("", String::as_str);
        let standard = match code {
            "cpp14" | "cpp17" | "cpp20" => Some(code.replace("cpp", "gnu++")),
            "c99" | "c11" => Some(code.replace('c', "gnu")),
            _ => None,
        };
        // The others mostly read or print small inputs, so their build is most of their cost.
        let optimized = self.reference.as_deref() == Some(path);
        let helper = Helper { include: &self.include, standard: standard.as_deref(), optimized };
        let options = Options {
            launcher: &self.launcher,
            cache: self.cache.as_deref(),
            pypy: code == "pypy3",
            official: self.limits,
            time_limit: None,
            memory_limit_mib: None,
            cancelled,
        };
        match Program::helper(path, &helper, &options).map_err(|error| blame(path, error))? {
            Built { program, compile_error: None } => Ok(program),
            Built { compile_error: Some(message), .. }
                if self.include.is_empty() && message.contains("testlib.h:") =>
            {
                Err(fault(
                    path,
                    format!(
                        "it includes testlib.h, which is not in its folder, nor in {TESTLIB} of a folder above"
                    ),
                    format!("testlib.h가 필요한데, 이 폴더에도 상위 폴더의 {TESTLIB}에도 없습니다"),
                ))
            }
            Built { compile_error: Some(message), .. } => {
                let errors = message.lines().filter(|line| line.to_lowercase().contains("error"));
                let first = errors.chain(message.lines()).next().unwrap_or_default();
                Err(fault(
                    path,
                    format!("it does not compile: {first}"),
                    format!("컴파일되지 않습니다: {first}"),
                ))
            }
        }
    }

    /// Runs the program at `path` to whatever end. `arguments` is given a folder for files.
    pub(super) fn run(
        &self,
        path: &Path,
        arguments: impl FnOnce(&Path) -> Result<Vec<OsString>, Error>,
        input: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Execution, Error> {
        let program = self.built(path, cancelled)?;
        let idle = lock(&self.idle).pop();
        let mut runner = idle.map_or_else(|| Runner::start(&self.launcher), Ok)?;
        let arguments = arguments(runner.scratch())?;
        let run = runner.run_with(&program, &arguments, input.as_bytes(), cancelled);
        lock(&self.idle).push(runner);
        let mut run = run.map_err(|error| blame(path, error))?;
        // An uncaught exception exits with 1, as a checker's or a validator's refusal does.
        if run.exit.ending == Ending::Code(1) && program.crash(&run.stderr).is_some() {
            run.exit.ending = Ending::Code(CRASH);
        }
        run.stderr = program.relabel(&String::from_utf8_lossy(&run.stderr)).into();
        Ok(run)
    }
}

/// No process exits with this code.
pub(super) const CRASH: i32 = -1;

/// A missing compiler is the machine's fault, but the user must learn which file wants it.
fn blame(path: &Path, error: Error) -> Error {
    match error {
        Error::Interrupted => error,
        _ => fault(path, error.to_string(), error.text(Lang::Ko)),
    }
}

/// The last thing that a program said.
pub(super) fn last_words(run: &Execution) -> String {
    let said = String::from_utf8_lossy(if run.stderr.trim_ascii().is_empty() {
        &run.stdout
    } else {
        &run.stderr
    });
    said.lines()
        .rfind(|line| !line.trim().is_empty())
        .unwrap_or_default()
        .trim()
        .chars()
        .take(300)
        .collect()
}

/// What a program was run on, for the message if it fails.
#[derive(Clone, Copy)]
pub(super) enum On<'a> {
    Case(&'a str),
    /// One that comes from the caller, or from shrinking.
    Input,
    Output(&'a [u8]),
    /// A `singlegen` takes none.
    Seed(Option<u64>),
}

impl On<'_> {
    pub(super) fn text(self, lang: Lang) -> String {
        match self {
            Self::Case(name) => format!("{} {name}", lang.pick("case", "케이스")),
            Self::Input => lang.pick("the input", "이 입력").into(),
            Self::Output(output) => {
                let start = String::from_utf8_lossy(&output[..output.len().min(40)]);
                let more = if output.len() > 40 { "…" } else { "" };
                format!("{} \"{}{more}\"", lang.pick("the output", "출력"), start.trim_end())
            }
            Self::Seed(Some(seed)) => format!("{} {seed}", lang.pick("seed", "시드")),
            Self::Seed(None) => lang.pick("its one run", "입력 생성").into(),
        }
    }
}

/// The fault of the program at `path`, whose `run` ended badly.
pub(super) fn bad_end(path: &Path, on: On, run: &Execution) -> Error {
    let (en, ko) = match run.exit.ending {
        Ending::Code(CRASH) => ("crashed".into(), "런타임 에러".into()),
        Ending::Code(code) => (format!("exited with code {code}"), format!("종료 코드 {code}")),
        Ending::Signal(signal) => {
            (format!("crashed with {}", signal_name(signal)), signal_name(signal))
        }
        Ending::OverMemory => ("ran out of memory".into(), "메모리 초과".into()),
        Ending::OverOutput => ("printed too much".into(), "출력 초과".into()),
        _ => ("ran out of time".into(), "시간 초과".into()),
    };
    let said = if run.stderr.is_empty() { String::new() } else { format!(": {}", last_words(run)) };
    fault(
        path,
        format!("it {en} on {}{said}", on.text(Lang::En)),
        format!("{}에서 실패했습니다 ({ko}){said}", on.text(Lang::Ko)),
    )
}
