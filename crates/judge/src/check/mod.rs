//! A whole check: build, run each case, and explain the first failure.

mod explain;
mod misread;
mod pool;
mod prober;
mod reduce;
mod report;
mod schedule;
mod supplied;
mod surface;
mod test;
mod tools;
mod worker;
mod worst;

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use self::explain::Explanation;
use self::pool::Pool;
use self::prober::Prober;
pub use self::report::{CaseResult, Counterexample, Crash, Report, Shrinking, Transcript};
use self::schedule::Schedule;
use self::supplied::Supply;
use self::test::Test;
use crate::explain::output::Probe;
use crate::model::{Error, Size, Verdict, Warning};
use crate::problem::{Problem, Stage};
use crate::program::{Built, Launcher, Options, Program, Submission};

/// As much as a folder's reference may print.
const FOLDER_OUTPUT_LIMIT: usize = 64 << 20;
/// A pass that takes more of the time limit than this gets a warning.
const NEAR_PERCENT: f64 = 80.0;

/// How to judge programs for one problem. Make one with [`Check::new`], then set its fields.
///
/// ```no_run
/// use judge::{Check, Launcher, Problem, Submission};
///
/// // This executable doubles as its own launcher.
/// if let [_, flag, scratch] = &std::env::args_os().collect::<Vec<_>>()[..]
///     && flag == "--launcher"
/// {
///     return Ok(Launcher::serve(scratch.as_ref())?);
/// }
/// let launcher = Launcher::new(std::env::current_exe()?, "--launcher");
/// let check = Check::new(Problem::find("2206").unwrap(), launcher);
/// let report = check.run(&Submission::File("main.py".into()), &|_progress| {})?;
/// println!("{} in {:?}", report.verdict, report.cpu_time());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Check {
    /// A folder of `NAME.in` files to run, all of them, in place of the built-in cases.
    pub tests: Option<PathBuf>,
    /// CPU time for one case, in place of the problem's limit and the language's bonus.
    pub time_limit: Option<Duration>,
    /// Likewise for memory.
    pub memory_limit_mib: Option<u64>,
    /// How many cases may run at once.
    pub jobs: NonZero<usize>,
    /// Chooses the random maps.
    pub seed: u64,
    /// How long to go on with fresh maps once the built-in cases have passed.
    pub search_for: Duration,
    /// Whether `.py` files are run by PyPy.
    pub pypy: bool,
    /// A folder in which to keep builds.
    pub cache: Option<PathBuf>,
    /// The name of a case to run before all others.
    pub first_case: Option<String>,
    /// Whether to run only the samples: all of them, each with its [`Transcript`].
    pub only_samples: bool,
    /// Whether to stop at the verdict and the failing case, with no shrinking and no clues.
    pub quick: bool,
    /// Whether to go on after a failure, so that [`Report::passed`] counts every case.
    pub all: bool,
    /// Whether to search for one edit of the source that makes it pass. This runs edited copies
    /// of the program, so it is off until it is asked for.
    pub search_for_fix: bool,
    /// A program that gives the answers, in place of the problem's own reference.
    pub reference: Option<PathBuf>,
    /// Numbers within this absolute or relative error count as equal.
    pub tolerance: Option<f64>,
    /// How many random cases every program gets. Without it, a quick program gets more.
    pub random_cases: Option<usize>,
    /// Set it, from any thread or a signal handler, to end the check early.
    pub interrupt: Arc<AtomicBool>,
    pub(crate) problem: Problem,
    pub(crate) launcher: Launcher,
    /// Kept here so that several programs share the work of making them.
    core: Vec<Test>,
    small_inputs: OnceLock<Vec<Probe>>,
}

/// What a check is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// The program is being built.
    Building,
    /// Cases are running.
    Testing {
        /// `None` for the user's own cases.
        stage: Option<Stage>,
        /// How many of this stage have finished.
        done: usize,
        /// How many this stage has.
        total: usize,
    },
    /// This many fresh maps have passed.
    Searching(usize),
    /// The largest map of the smallest failing input so far has this size.
    Shrinking(Size),
    /// Probes are telling the known mistakes apart.
    Diagnosing,
    /// Edits of the source are being tried.
    Fixing {
        /// How many have been tried.
        done: usize,
        /// How many there are.
        total: usize,
    },
}

type Observer<'a> = &'a (dyn Fn(Progress) + Sync);

impl Check {
    /// The built-in cases, under the official limits, on all cores and without a cache.
    pub fn new(problem: Problem, launcher: Launcher) -> Self {
        Self {
            tests: None,
            time_limit: None,
            memory_limit_mib: None,
            jobs: std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN),
            seed: 0,
            search_for: Duration::ZERO,
            pypy: false,
            cache: None,
            first_case: None,
            only_samples: false,
            quick: false,
            all: false,
            search_for_fix: false,
            reference: None,
            tolerance: None,
            random_cases: None,
            interrupt: Arc::default(),
            problem,
            launcher,
            core: problem.core_cases().into_iter().map(Test::built_in).collect(),
            small_inputs: OnceLock::new(),
        }
    }

    /// Judges one program. If interrupted once its verdict is known, it reports the best so far.
    ///
    /// # Errors
    /// If the call, a test file or the machine is at fault, or on an earlier interruption.
    pub fn run(
        &self,
        submission: &Submission,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<Report, Error> {
        self.run_and_tell(submission, progress, &|_| {})
    }

    /// Like [`run`](Self::run), but `found` sees the report as soon as it has its counterexample.
    /// The mistake, further clues and warnings may take many seconds more.
    pub fn run_and_tell(
        &self,
        submission: &Submission,
        progress: &(dyn Fn(Progress) + Sync),
        found: &dyn Fn(&Report),
    ) -> Result<Report, Error> {
        let own_tests = self.tests.as_ref().map(|folder| Test::load(folder, self));
        let own_tests = own_tests.transpose()?;
        progress(Progress::Building);
        let options = Options {
            launcher: &self.launcher,
            cache: self.cache.as_deref(),
            pypy: self.pypy,
            official: (self.problem.limits().time, self.problem.limits().memory_mib),
            time_limit: self.time_limit,
            memory_limit_mib: self.memory_limit_mib,
            cancelled: &|| self.is_interrupted(),
        };
        let Built { mut program, compile_error } = Program::build(submission, &options)?;
        if self.problem.folder().is_some() {
            program.output_limit = FOLDER_OUTPUT_LIMIT;
        }
        let mut report = Report::new(self, submission, &program);
        if compile_error.is_some() {
            return Ok(Report { verdict: Verdict::CompileError, compile_error, ..report });
        }

        let mut pool = Pool::new(self, &program);
        let schedule = Schedule::new(self, &mut pool, &mut report, progress);
        let supplier = self.problem.supplier();
        let failed = match (own_tests, supplier) {
            (Some(cases), _) => schedule.run_own(&cases)?,
            (None, Some(supplier)) => Supply::new(schedule, supplier).run()?,
            (None, None) => schedule.run_built_in()?,
        };
        let passed = std::mem::take(&mut pool.passed);
        if let Some(failed) = failed {
            let prober = Prober::new(self, pool.lone_worker()?);
            Explanation::new(prober, &mut report, progress, &passed).run(failed, found)?;
        } else {
            let percent = 100.0 * report.cpu_time().div_duration_f64(report.time_limit);
            if percent > NEAR_PERCENT {
                report.warnings.push(Warning::NearTimeLimit { percent: percent as u32 });
            }
            if let Some(clue) = tools::luck(self, &program, &passed) {
                report.clues.push(clue);
                report.warnings.push(Warning::PassedByLuck);
            }
        }
        report.warnings.extend(program.warnings());
        let is_accepted = report.verdict == Verdict::Accepted;
        report.warnings.extend(supplier.into_iter().flat_map(|it| it.caveats(is_accepted)));
        if program.is_cpython() && report.is_merely_slow() {
            report.warnings.push(Warning::TryPyPy);
        }
        Ok(report)
    }

    fn small_inputs(&self) -> &[Probe] {
        self.small_inputs.get_or_init(|| self.problem.0.small_inputs())
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.interrupt.load(Ordering::Relaxed)
    }
}
