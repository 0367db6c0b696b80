//! Running cases side by side, with the result of running them one by one.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::Check;
use super::test::{Test, Texts};
use super::worker::{Ruling, Worker};
use super::worst::STRETCH;
use crate::explain::output::Probe;
use crate::model::{Error, Verdict};
use crate::program::Program;

/// Cases slow one another down. One that takes this share of the limit is run again alone.
const NEAR_THE_LIMIT: f64 = 0.9;
/// How many of the cases that pass are kept, and the most bytes of one.
const KEPT: usize = 2000;
const SMALL: usize = 16 << 10;

pub(super) struct Pool<'a> {
    check: &'a Check,
    program: &'a Program,
    workers: Vec<Worker<'a>>,
    /// Whether a case that runs alone may go on past the time limit. It is a TLE all the same.
    pub(super) stretches: bool,
    /// Small cases that have passed.
    pub(super) passed: Vec<Probe>,
}

impl<'a> Pool<'a> {
    pub(super) fn new(check: &'a Check, program: &'a Program) -> Self {
        Self { check, program, workers: Vec::new(), stretches: false, passed: Vec::new() }
    }

    /// The rulings on `cases` in order, up to and with the first failure. `finished` is called
    /// as each one passes.
    pub(super) fn run_until_failure(
        &mut self,
        cases: &[&Test],
        finished: &(dyn Fn() + Sync),
    ) -> Result<Vec<Ruling>, Error> {
        let mut rulings: Vec<Ruling> = Vec::new();
        let passes = |ruling: &Ruling| ruling.outcome.verdict == Verdict::Accepted;
        while rulings.len() < cases.len() && rulings.last().is_none_or(passes) {
            let start = rulings.len();
            let jobs = self.check.jobs.get().min(cases.len() - start);
            rulings.extend(self.race(&cases[start..], jobs, finished)?);
            let last = rulings.len() - 1;
            if jobs > 1 && is_near_limit(&rulings[last], self.program) {
                rulings[last] = self.race(&cases[last..=last], 1, &|| {})?.remove(0);
            }
        }
        for (case, _) in cases.iter().zip(&rulings).filter(|(_, ruling)| passes(ruling)) {
            let Texts { input, expected } = case.texts(self.check.problem)?;
            if input.len() <= SMALL && expected.len() <= SMALL && self.passed.len() < KEPT {
                self.passed.push((input.clone(), expected.clone()));
            }
        }
        Ok(rulings)
    }

    pub(super) fn lone_worker(&mut self) -> Result<&mut Worker<'a>, Error> {
        Ok(&mut self.hire(1)?[0])
    }

    fn hire(&mut self, count: usize) -> Result<&mut [Worker<'a>], Error> {
        while self.workers.len() < count {
            self.workers.push(Worker::start(self.program, self.check)?);
        }
        Ok(&mut self.workers[..count])
    }

    /// The rulings up to and with the earliest case that fails or lands near the limit.
    /// Later cases are cancelled as soon as such a one is known; earlier ones run to their end.
    fn race(
        &mut self,
        cases: &[&Test],
        jobs: usize,
        finished: &(dyn Fn() + Sync),
    ) -> Result<Vec<Ruling>, Error> {
        let (check, program) = (self.check, self.program);
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(cases.len()));
        let mut running = program.clone();
        if self.stretches && jobs == 1 {
            running.time_limit = program.time_limit.saturating_mul(STRETCH);
        }
        let results = Mutex::new(Vec::new());
        let work = |worker: &mut Worker| {
            while let index = next.fetch_add(1, Relaxed)
                && index < end.load(Relaxed)
            {
                let cancelled = || index >= end.load(Relaxed) || check.is_interrupted();
                let texts = cases[index].texts(check.problem);
                let mut result = texts
                    .and_then(|it| worker.judge(&running, &it.input, &it.expected, &cancelled));
                if let Ok(Ruling { outcome, crash, .. }) = &mut result
                    && running.time_limit > program.time_limit
                    && outcome.cpu_time > program.time_limit
                {
                    (outcome.verdict, *crash) = (Verdict::TimeLimit, None);
                }
                match &result {
                    Ok(ruling) if is_clear_pass(ruling, program) => finished(),
                    _ => _ = end.fetch_min(index + 1, Relaxed),
                }
                results.lock().expect("no worker panics").push((index, result));
            }
        };
        let workers = self.hire(jobs)?;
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
