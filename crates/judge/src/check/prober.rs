//! The program as shrinking and diagnosis see it: it stops answering when its time is up.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use super::{Check, Crash};
use crate::explain::growth::Point;
use crate::explain::output::{self, Reading};
use crate::model::{Error, Outcome, Subject, Verdict};
use crate::problem::Examiner as Worker;
use crate::program::Program;

/// On a busy machine, a step may take this many times its time again.
const GRACE: u32 = 4;

pub(super) struct Prober<'a, 'p> {
    pub(super) check: &'a Check,
    pub(super) worker: &'a mut Worker<'p>,
    deadline: Instant,
    /// How much later the deadline may yet move, for time that runs spend waiting for a core.
    grace: Duration,
    /// Whether a run was refused since the deadline was set.
    pub(super) has_refused: bool,
    pub(super) fault: Option<Error>,
    /// With one, only the answer inside the output is judged.
    pub(super) reading: Option<Reading>,
    /// The bytes and the time of each input that the program has answered.
    pub(super) points: Vec<Point>,
    /// The program under a lower time limit, and the most bytes of an input that gets it.
    hurried: Option<(Program, usize)>,
    /// By the hash of each input that first ended so, since the inputs may be many and large.
    crashes: HashMap<u64, Crash>,
    hasher: RandomState,
}

impl<'a, 'p> Prober<'a, 'p> {
    pub(super) fn new(check: &'a Check, worker: &'a mut Worker<'p>) -> Self {
        let (has_refused, fault, reading, points, hurried, crashes, hasher) = Default::default();
        let deadline = Instant::now();
        Self {
            check,
            worker,
            deadline,
            grace: Duration::ZERO,
            has_refused,
            fault,
            reading,
            points,
            hurried,
            crashes,
            hasher,
        }
    }

    /// Starts a step that may take so much time, under the usual limits.
    pub(super) fn allow(&mut self, time: Duration) -> &mut Self {
        let time = time.min(Duration::from_secs(3600));
        (self.deadline, self.grace) = (Instant::now() + time, time * GRACE);
        (self.has_refused, self.hurried) = (false, None);
        self
    }

    /// For this step, gives an input of up to so many `bytes` no more than this CPU time.
    pub(super) fn hurry(&mut self, limit: Duration, bytes: usize) -> &mut Self {
        let program = self.worker.program;
        let mut hurried = program.clone();
        hurried.time_limit = limit.min(program.time_limit);
        self.hurried = Some((hurried, bytes));
        self
    }

    pub(super) fn remember(&mut self, input: &str, crash: Option<Crash>) {
        if let Some(crash) = crash {
            self.crashes.entry(self.hasher.hash_one(input)).or_insert(crash);
        }
    }

    pub(super) fn crash_on(&self, input: &str) -> Option<Crash> {
        self.crashes.get(&self.hasher.hash_one(input)).cloned()
    }

    fn try_run(&mut self, input: &str, expected: &str) -> Result<Outcome, Error> {
        if self.has_stopped() {
            return Err(Error::Interrupted);
        }
        // How long a run has waited is known only at its end.
        let (check, deadline, latest) = (self.check, self.deadline, self.deadline + self.grace);
        let cancelled = || check.is_interrupted() || Instant::now() >= latest;
        let started = Instant::now();
        let hurried = self.hurried.as_ref().filter(|&&(_, bytes)| input.len() <= bytes);
        let program = hurried.map_or(self.worker.program, |(program, _)| program);
        let ruling = self.worker.judge(program, input, expected, &cancelled)?;
        self.remember(input, ruling.crash);
        let mut outcome = ruling.outcome;
        let waited = started.elapsed().saturating_sub(outcome.cpu_time).min(self.grace);
        (self.deadline, self.grace) = (deadline + waited, self.grace - waited);
        if matches!(outcome.verdict, Verdict::Accepted | Verdict::WrongAnswer) {
            self.points.push((input.len(), outcome.cpu_time));
        }
        if let Some(reading) = self.reading.filter(|_| output::has_extra(&outcome, expected)) {
            let maps = check.problem.sizes(input.as_bytes()).map_or(0, |sizes| sizes.len());
            let answer = reading.answer(&outcome.stdout, expected);
            match answer.filter(|_| maps <= 1 || reading.takes_cases_apart()) {
                // The answer cannot be told from the rest, so it is neither right nor wrong.
                None => outcome.verdict = Verdict::OutputLimit,
                Some(answer) => {
                    outcome.stdout = answer.into();
                    if self
                        .worker
                        .source
                        .compare(input, &outcome.stdout, expected, &cancelled)?
                        .is_right()
                    {
                        outcome.verdict = Verdict::Accepted;
                    }
                }
            }
        }
        Ok(outcome)
    }
}

impl Subject for Prober<'_, '_> {
    fn run(&mut self, input: &str, expected: &str) -> Option<Outcome> {
        match self.try_run(input, expected) {
            Ok(outcome) => return Some(outcome),
            Err(Error::Interrupted) => self.has_refused = true,
            // A checker that fails here must not cost the verdict. The output is neither right nor wrong.
            Err(Error::Folder { .. }) => {
                let (stdout, stderr, cpu_time, memory_kib) = Default::default();
                return Some(Outcome {
                    verdict: Verdict::OutputLimit,
                    stdout,
                    stderr,
                    cpu_time,
                    memory_kib,
                });
            }
            Err(fault) => self.fault = Some(fault),
        }
        None
    }

    fn has_stopped(&self) -> bool {
        self.fault.is_some() || self.check.is_interrupted() || Instant::now() >= self.deadline
    }
}
