//! Running a program on one input, and ruling on what it did.

use super::report::Crash;
use crate::model::{Error, Outcome, Verdict, same_tokens};
use crate::program::{CaseFiles, Ending, Execution, Job, Launcher, Program, Runner, signal_name};

/// What runtimes say as they give up for want of memory, before the limit itself is touched.
const OUT_OF_MEMORY: [&str; 6] = [
    "MemoryError", // Python's, and the end of Java's OutOfMemoryError.
    "std::bad_alloc",
    "memory allocation of ",
    "heap out of memory",
    "Array buffer allocation failed",
    "runtime: out of memory",
];

/// A hundred times the longest answer. A program that prints without end, a line at a time, runs
/// out of time before it reaches the launcher's cap, but not before it has printed this much.
const ENDLESS_OUTPUT: usize = 64 << 10;

pub(super) struct Worker<'a> {
    pub(super) program: &'a Program,
    pub(super) saw_input_file_opened: bool,
    runner: Runner,
    files: CaseFiles,
    job: Job,
}

#[derive(Clone)]
pub(super) struct Ruling {
    pub(super) outcome: Outcome,
    pub(super) crash: Option<Crash>,
}

impl<'a> Worker<'a> {
    pub(super) fn start(program: &'a Program, launcher: &Launcher) -> Result<Self, Error> {
        let runner = Runner::start(launcher)?;
        let files =
            CaseFiles::new(runner.scratch()).map_err(Error::io("make a folder for cases"))?;
        Ok(Self { program, saw_input_file_opened: false, job: program.job(&files), runner, files })
    }

    pub(super) fn judge(
        &mut self,
        input: &str,
        expected: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Ruling, Error> {
        self.files.set(input).map_err(Error::io("write a case to the scratch folder"))?;
        let run = self.runner.run(&self.job, cancelled)?;
        self.saw_input_file_opened |= self.files.input_file_was_opened();
        Ok(rule(run, &self.job, expected))
    }
}

fn rule(Execution { exit, mut stdout, stderr }: Execution, job: &Job, expected: &str) -> Ruling {
    let says_out_of_memory = || {
        let stderr = String::from_utf8_lossy(&stderr);
        OUT_OF_MEMORY.iter().any(|words| stderr.contains(words))
    };
    let (verdict, crash) = match exit.ending {
        Ending::OverOutput => (Verdict::OutputLimit, None),
        Ending::OverTime | Ending::Idle if stdout.len() > ENDLESS_OUTPUT => {
            (Verdict::OutputLimit, None)
        }
        _ if exit.memory_kib > job.memory_limit_kib => (Verdict::MemoryLimit, None),
        _ if exit.cpu_time > job.time_limit => (Verdict::TimeLimit, None),
        Ending::OverMemory => (Verdict::MemoryLimit, None),
        Ending::OverTime | Ending::Cancelled => (Verdict::TimeLimit, None),
        Ending::Idle => (Verdict::TimeLimit, Some(Crash::Idle)),
        Ending::Code(0) if same_tokens(&stdout, expected) => (Verdict::Accepted, None),
        Ending::Code(0) => (Verdict::WrongAnswer, None),
        _ if says_out_of_memory() => (Verdict::MemoryLimit, None),
        Ending::Code(code) => (Verdict::RuntimeError, Some(Crash::ExitCode(code))),
        Ending::Signal(signal) => (Verdict::RuntimeError, Some(Crash::Signal(signal_name(signal)))),
    };
    if !matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer) {
        stdout = stdout[..stdout.len().min(4 << 10)].to_vec();
    }
    let (cpu_time, memory_kib) = (exit.cpu_time, exit.memory_kib);
    Ruling { outcome: Outcome { verdict, stdout, stderr, cpu_time, memory_kib }, crash }
}
