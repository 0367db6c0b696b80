//! Running a program on one input, and ruling on what it did.

use super::{Check, Crash};
use crate::model::{Error, Outcome, Verdict, same_tokens};
use crate::problem::Problem;
use crate::program::{Ending, Execution, Program, Runner, signal_name};

/// A program that prints without end, a line at a time, runs
/// out of time before it reaches the launcher's cap, but not before it has printed this much more than twice the answer.
const ENDLESS_OUTPUT: usize = 64 << 10;

pub(super) struct Worker<'a> {
    pub(super) program: &'a Program,
    problem: Problem,
    runner: Runner,
}

#[derive(Clone)]
pub(super) struct Ruling {
    pub(super) outcome: Outcome,
    pub(super) crash: Option<Crash>,
    pub(super) read_input: Option<bool>,
}

impl<'a> Worker<'a> {
    pub(super) fn start(program: &'a Program, check: &Check) -> Result<Self, Error> {
        Ok(Self { program, problem: check.problem, runner: Runner::start(&check.launcher)? })
    }

    /// `program` is its own, perhaps under other limits.
    pub(super) fn judge(
        &mut self,
        program: &Program,
        input: &str,
        expected: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Ruling, Error> {
        let run = self.runner.run(program, input.as_bytes(), cancelled)?;
        let is_right = run.exit.ending == Ending::Code(0)
            && self.accepts(input, &run.stdout, expected, cancelled)?;
        Ok(rule(run, program, expected, is_right))
    }

    pub(super) fn accepts(
        &self,
        input: &str,
        output: &[u8],
        expected: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<bool, Error> {
        match self.problem.supplier() {
            Some(supplier) => supplier.accepts(input, output, expected, cancelled),
            None => Ok(same_tokens(output, expected)),
        }
    }
}

fn rule(
    Execution { exit, mut stdout, stderr, read_input }: Execution,
    program: &Program,
    expected: &str,
    is_right: bool,
) -> Ruling {
    let (verdict, crash) = match exit.ending {
        Ending::OverOutput => (Verdict::OutputLimit, None),
        Ending::OverTime | Ending::Idle if stdout.len() > ENDLESS_OUTPUT + 2 * expected.len() => {
            (Verdict::OutputLimit, None)
        }
        _ if exit.memory_kib > program.memory_limit_mib.saturating_mul(1024) => {
            (Verdict::MemoryLimit, None)
        }
        _ if exit.cpu_time > program.time_limit => (Verdict::TimeLimit, None),
        Ending::OverMemory => (Verdict::MemoryLimit, None),
        Ending::OverTime | Ending::Cancelled => (Verdict::TimeLimit, None),
        Ending::Idle => (Verdict::TimeLimit, Some(Crash::Idle)),
        Ending::Code(0) if is_right => (Verdict::Accepted, None),
        Ending::Code(0) => (Verdict::WrongAnswer, None),
        Ending::Code(code) => (Verdict::RuntimeError, Some(Crash::ExitCode(code))),
        Ending::Signal(signal) => (Verdict::RuntimeError, Some(Crash::Signal(signal_name(signal)))),
    };
    if !matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer) {
        stdout = stdout[..stdout.len().min(4 << 10)].to_vec();
    }
    let (cpu_time, memory_kib) = (exit.cpu_time, exit.memory_kib);
    Ruling { outcome: Outcome { verdict, stdout, stderr, cpu_time, memory_kib }, crash, read_input }
}
