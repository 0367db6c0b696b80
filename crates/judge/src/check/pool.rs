//! Running cases side by side, with the result of running them one by one.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread;

use super::Check;
use crate::model::{Error, Verdict};
use crate::problem::{Examiner, Ruling, Source, TestCase};
use crate::program::Program;

/// Cases slow one another down. One that takes this share of the limit is run again alone.
const NEAR_THE_LIMIT: f64 = 0.9;

pub(super) struct Pool<'a> {
    check: &'a Check,
    pub(super) program: &'a Program,
    pub(super) source: &'a dyn Source,
    pub(super) cancelled: &'a (dyn Fn() -> bool + Sync),
    workers: Vec<Examiner<'a>>,
    /// A case that runs alone may take this many times the time limit. It is a TLE all the same.
    pub(super) overtime: u32,
}

impl<'a> Pool<'a> {
    pub(super) fn new(
        check: &'a Check,
        program: &'a Program,
        source: &'a dyn Source,
        cancelled: &'a (dyn Fn() -> bool + Sync),
    ) -> Self {
        Self { check, program, source, cancelled, workers: Vec::new(), overtime: 1 }
    }

    /// The rulings on the first of `cases`, in order: at least one, and none after a failure.
    /// `None` stands for a case that is skipped. `finished` is called as each one passes.
    pub(super) fn run_some(
        &mut self,
        cases: &[Arc<TestCase>],
        finished: &(dyn Fn() + Sync),
    ) -> Result<Vec<Option<Ruling>>, Error> {
        let jobs = self.check.jobs.get().min(cases.len());
        let mut rulings = self.run_until_failure(cases, jobs, finished)?;
        let last = rulings.len() - 1;
        if jobs > 1 && rulings[last].as_ref().is_some_and(|it| is_near_limit(it, self.program)) {
            rulings[last] = self.run_until_failure(&cases[last..=last], 1, &|| {})?.remove(0);
        }
        Ok(rulings)
    }

    fn workers(&mut self, count: usize) -> Result<&mut [Examiner<'a>], Error> {
        while self.workers.len() < count {
            self.workers.push(Examiner::start(self.program, self.source, &self.check.launcher)?);
        }
        Ok(&mut self.workers[..count])
    }

    /// The rulings up to and with the earliest case that is not a clear pass.
    /// Later cases are cancelled as soon as such a one is known; earlier ones run to their end.
    fn run_until_failure(
        &mut self,
        cases: &[Arc<TestCase>],
        jobs: usize,
        finished: &(dyn Fn() + Sync),
    ) -> Result<Vec<Option<Ruling>>, Error> {
        let (program, is_cancelled) = (self.program, self.cancelled);
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(cases.len()));
        let mut running = program.clone();
        if jobs == 1 {
            running.time_limit = program.time_limit.saturating_mul(self.overtime);
        }
        let results = Mutex::new(Vec::new());
        let work = |worker: &mut Examiner| {
            while let index = next.fetch_add(1, Relaxed)
                && index < end.load(Relaxed)
            {
                let cancelled = || index >= end.load(Relaxed) || is_cancelled();
                let mut result = cases[index].make(&cancelled).and_then(|made| {
                    let Ok(texts) = made else { return Ok(None) };
                    worker.judge(&running, &texts.input, &texts.expected, &cancelled).map(Some)
                });
                if let Ok(Some(Ruling { outcome, crash, .. })) = &mut result
                    && running.time_limit > program.time_limit
                    && outcome.cpu_time > program.time_limit
                {
                    (outcome.verdict, *crash) = (Verdict::TimeLimit, None);
                }
                match &result {
                    Ok(Some(ruling)) if is_clear_pass(ruling, program) => finished(),
                    _ => _ = end.fetch_min(index + 1, Relaxed),
                }
                results.lock().expect("no worker panics").push((index, result));
            }
        };
        let workers = self.workers(jobs)?;
        thread::scope(|scope| {
            let (own, others) = workers.split_at_mut(1);
            for worker in others {
                // If the machine has no thread to spare, the other workers take its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || work(worker));
            }
            work(&mut own[0]);
        });
        let mut results = results.into_inner().expect("no worker panics");
        results.sort_by_key(|&(index, _)| index);
        results.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
    }
}

impl Drop for Pool<'_> {
    /// The kernel takes milliseconds to close each worker's watch, so they are closed together.
    fn drop(&mut self) {
        thread::scope(|scope| {
            for worker in self.workers.drain(..) {
                let _ = thread::Builder::new().spawn_scoped(scope, || drop(worker));
            }
        });
    }
}

fn is_near_limit(ruling: &Ruling, program: &Program) -> bool {
    ruling.outcome.cpu_time >= program.time_limit.mul_f64(NEAR_THE_LIMIT)
}

fn is_clear_pass(ruling: &Ruling, program: &Program) -> bool {
    ruling.outcome.verdict == Verdict::Accepted && !is_near_limit(ruling, program)
}
