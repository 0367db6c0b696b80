//! The program as a shrinker sees it, during one attempt at shrinking.

use std::rc::Rc;
use std::time::Duration;

use super::{Evidence, Run, SMALL_BYTES};
use crate::explain::shrink::shrink;
use crate::model::{Failure, Outcome, Reproduce, Shrunk, Stopped, Verdict};
use crate::program::{Quick, QuickEnding, QuickLimits};

/// An input of this many bytes is read at a glance.
const GLANCE_BYTES: usize = 120;
/// The time for shrinking a program that starts at once, and one that is slow to start.
pub(super) const TIME_IF_QUICK: Duration = Duration::from_secs(5);
const TIME_IF_SLOW: Duration = Duration::from_secs(20);
const QUICK_START: Duration = Duration::from_millis(5);
/// To keep an interpreter loaded costs about as much as this many ordinary runs.
const RUNS_BEFORE_LOADING: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    /// The reference is believed, and so are quick runs in an interpreter that stays loaded.
    Fast,
    /// Each wrong answer counts only once the right one is confirmed.
    Careful,
    /// To run out of anything under a low time limit counts as the failure.
    LowLimit,
}

pub(super) struct Attempt<'e, 'a> {
    evidence: &'e mut Evidence<'a>,
    way: Way,
    /// The bytes of the smallest failure so far, and of the one that the step's time started with.
    least_bytes: usize,
    bytes_at_start: usize,
    /// The CPU time that the program may yet use, once the input is read at a glance.
    patience: Duration,
    last_failure: Option<Rc<Run>>,
    runs: usize,
    pub(super) quick: Option<Quick>,
}

impl<'e, 'a> Attempt<'e, 'a> {
    pub(super) fn new(evidence: &'e mut Evidence<'a>, way: Way) -> Self {
        let patience = evidence.tester.start_up.saturating_mul(100).max(Duration::from_secs(3));
        let bytes = evidence.failure.input.len();
        Self {
            evidence,
            way,
            least_bytes: bytes,
            bytes_at_start: bytes,
            patience,
            last_failure: None,
            runs: 0,
            quick: None,
        }
    }

    /// Also gives the run on the smallest failure, unless that is the one it started from.
    pub(super) fn shrink(&mut self, show: &mut dyn FnMut(&Failure)) -> (Shrunk, Option<Rc<Run>>) {
        self.start_the_clock();
        let Evidence { problem, ref failure, .. } = *self.evidence;
        let (start, source) = (failure.clone(), self.evidence.tester.source);
        let shrunk = shrink(problem, source, start, self, show);
        let input = &shrunk.failure.input;
        let last = self.last_failure.take().filter(|run| run.input == *input);
        let run = last.or_else(|| self.evidence.runs.get(input).cloned());
        let run = run.filter(|run| run.input != self.evidence.failure.input);
        (shrunk, run)
    }

    fn start_the_clock(&mut self) {
        let start_up = self.evidence.tester.start_up;
        if self.way == Way::LowLimit {
            let low_limit = start_up.saturating_mul(3) + Duration::from_millis(80);
            self.evidence.tester.allow(TIME_IF_QUICK, Some((low_limit, usize::MAX)));
        } else {
            self.evidence.allow(if start_up <= QUICK_START { TIME_IF_QUICK } else { TIME_IF_SLOW });
        }
        self.bytes_at_start = self.least_bytes;
    }

    fn run(&mut self, input: &str, expected: &str) -> Result<Option<Run>, Stopped> {
        self.runs += 1;
        let tester = &self.evidence.tester;
        let may_load = self.way == Way::Fast && tester.answer_place.is_none();
        if self.runs == RUNS_BEFORE_LOADING
            && may_load
            && let Some((program, launcher)) = tester.program_and_launcher()
        {
            self.quick = Quick::start(program, launcher, tester.interrupted).unwrap_or_default();
            // Some programs behave otherwise in a loaded interpreter.
            let known = self
                .last_failure
                .as_ref()
                .map_or(self.evidence.failure.clone(), |it| it.to_failure());
            let again = self.quick_run(&known.input, &known.expected);
            self.quick
                .take_if(|_| again.is_none_or(|it| it.outcome.verdict != known.outcome.verdict));
            self.start_the_clock();
        }
        match self.quick_run(input, expected) {
            Some(run) => Ok(Some(run)),
            None => self.evidence.tester.run(input, expected),
        }
    }

    /// `None` if only an ordinary run can tell.
    fn quick_run(&mut self, input: &str, expected: &str) -> Option<Run> {
        let tester = &self.evidence.tester;
        let limits =
            QuickLimits { time: Duration::from_secs(1), output: SMALL_BYTES + 2 * expected.len() };
        let run = self.quick.as_mut()?.run(input.as_bytes(), limits, tester.interrupted).ok()?;
        let compare = || tester.source.compare(input, &run.stdout, expected, tester.interrupted);
        let verdict = match run.ending {
            QuickEnding::Finished if compare().ok()?.is_right() => Verdict::Accepted,
            QuickEnding::Finished => Verdict::WrongAnswer,
            QuickEnding::Crashed => Verdict::RuntimeError,
            QuickEnding::Stopped => return None,
        };
        let outcome = Outcome {
            verdict,
            stdout: run.stdout,
            stderr: Vec::new(),
            cpu_time: run.cpu_time,
            memory_kib: 0,
        };
        Some(Run {
            input: input.into(),
            expected: expected.into(),
            outcome,
            crash: None,
            whole_output: None,
        })
    }
}

impl Reproduce for Attempt<'_, '_> {
    fn fails(&mut self, input: &str, expected: &str) -> Result<Option<Outcome>, Stopped> {
        if self.has_stopped() {
            return Err(Stopped);
        }
        let Some(run) = self.run(input, expected)? else { return Ok(None) };
        self.patience = self.patience.saturating_sub(run.outcome.cpu_time);
        let verdict = self.evidence.verdict();
        let run = match self.way {
            Way::LowLimit if run.outcome.verdict.has_run_out() => Rc::new(run),
            Way::LowLimit => return Ok(None),
            Way::Careful if !self.evidence.is_trusted(&run) => return Ok(None),
            Way::Careful | Way::Fast => self.evidence.keep(run),
        };
        if self.way != Way::LowLimit && run.outcome.verdict != verdict {
            return Ok(None);
        }
        self.least_bytes = self.least_bytes.min(input.len());
        // Steps on a large input are slow. While they halve it, they get more time.
        if self.bytes_at_start > SMALL_BYTES && 2 * self.least_bytes <= self.bytes_at_start {
            self.start_the_clock();
        }
        Ok(Some(self.last_failure.insert(run).outcome.clone()))
    }

    fn has_stopped(&self) -> bool {
        let is_small_enough = self.patience.is_zero() && self.least_bytes <= GLANCE_BYTES;
        is_small_enough || self.evidence.tester.has_stopped()
    }
}
