//! The program as shrinking and diagnosis see it: it stops answering when its time is up.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use super::worker::Worker;
use super::{Check, Crash};
use crate::model::{Error, Outcome, Subject};

pub(super) struct Prober<'a, 'p> {
    check: &'a Check,
    worker: &'a mut Worker<'p>,
    deadline: Instant,
    /// Whether a run was refused since the deadline was set.
    pub(super) has_refused: bool,
    pub(super) fault: Option<Error>,
    /// By the hash of each input that first ended so, since the inputs may be many and large.
    crashes: HashMap<u64, Crash>,
    hasher: RandomState,
}

impl<'a, 'p> Prober<'a, 'p> {
    pub(super) fn new(check: &'a Check, worker: &'a mut Worker<'p>) -> Self {
        let (crashes, hasher) = Default::default();
        let deadline = Instant::now();
        Self { check, worker, deadline, has_refused: false, fault: None, crashes, hasher }
    }

    pub(super) fn allow(&mut self, time: Duration) -> &mut Self {
        (self.deadline, self.has_refused) = (Instant::now() + time, false);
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
}

impl Subject for Prober<'_, '_> {
    fn run(&mut self, input: &str, expected: &str) -> Option<Outcome> {
        let (check, deadline, is_broken) = (self.check, self.deadline, self.fault.is_some());
        let cancelled = || is_broken || check.is_interrupted() || Instant::now() >= deadline;
        match self.worker.judge(input, expected, &cancelled) {
            Ok(ruling) => {
                self.remember(input, ruling.crash);
                return Some(ruling.outcome);
            }
            Err(Error::Interrupted) => self.has_refused = true,
            Err(fault) => self.fault = Some(fault),
        }
        None
    }

    fn has_stopped(&self) -> bool {
        self.fault.is_some() || self.check.is_interrupted() || Instant::now() >= self.deadline
    }
}
