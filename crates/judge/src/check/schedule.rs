//! Which cases run, and in what order.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::pool::Pool;
use super::test::Test;
use super::worker::Ruling;
use super::{CaseResult, Check, Observer, Progress, Report};
use crate::model::{Error, Verdict, Warning, same_tokens};
use crate::problem::{Case, Stage};

/// How many random maps a program gets, by the CPU time of its quickest case. The steps are wide
/// and stand between languages, so that a program seldom gets another number the next time.
const RANDOM_CASES: [(Duration, usize); 3] =
    [(Duration::from_millis(5), 600), (Duration::from_millis(300), 60), (Duration::MAX, 15)];
/// A long search counts the cases that pass after this many, and lists no more.
const MAX_LISTED: usize = 20_000;
/// In a long search, one map in this many is of any size, and the rest are small.
const LARGER_EVERY: usize = 8;

/// The case to explain.
pub(super) struct Failed {
    pub(super) case: Test,
    pub(super) ruling: Ruling,
}

impl Failed {
    /// Whether the program sides with the reference against the user's answer file.
    pub(super) fn blames_answer_file(&self) -> bool {
        let outcome = &self.ruling.outcome;
        let agrees = |reference: &String| same_tokens(&outcome.stdout, reference);
        outcome.verdict == Verdict::WrongAnswer
            && self.case.disputed_by.as_ref().is_some_and(agrees)
    }
}

pub(super) struct Schedule<'a, 'p> {
    pub(super) check: &'a Check,
    pub(super) pool: &'a mut Pool<'p>,
    pub(super) report: &'a mut Report,
    pub(super) progress: Observer<'a>,
}

impl<'a, 'p> Schedule<'a, 'p> {
    pub(super) fn new(
        check: &'a Check,
        pool: &'a mut Pool<'p>,
        report: &'a mut Report,
        progress: Observer<'a>,
    ) -> Self {
        Self { check, pool, report, progress }
    }

    /// Runs all of the user's cases, and returns the earliest failure.
    pub(super) fn run_own(mut self, cases: &[Test]) -> Result<Option<Failed>, Error> {
        for case in cases {
            if let Some(reference) = case.disputed_by.clone() {
                let given = case.texts(self.check.problem)?.expected.clone();
                let case = case.name.clone();
                self.report.warnings.push(Warning::DisputedAnswer { case, given, reference });
            }
        }
        let mut cases: Vec<&Test> = cases.iter().collect();
        cases.sort_by_key(|case| !self.goes_first(case));
        let (progress, total) = (self.progress, cases.len());
        let mut earliest: Option<Failed> = None;
        while let done = self.report.cases.len()
            && done < total
        {
            let show = |more| progress(Progress::Testing { stage: None, done: done + more, total });
            let failed = self.run(&cases[done..], &show)?;
            // A failure that the reference confirms is the one worth explaining.
            let is_better = |new: &Failed| {
                earliest
                    .as_ref()
                    .is_none_or(|old| old.blames_answer_file() && !new.blames_answer_file())
            };
            earliest = failed.filter(is_better).or(earliest);
        }
        Ok(earliest)
    }

    /// Runs the stages in order, and stops at the first failure.
    pub(super) fn run_built_in(mut self) -> Result<Option<Failed>, Error> {
        let Check { problem, seed, ref core, ref first_case, .. } = *self.check;
        if let Some(case) = first_case.as_ref().and_then(|name| problem.case(name))
            && let failed @ Some(_) = self.run(&[&Test::built_in(case)], &|_| {})?
        {
            return Ok(failed);
        }
        for stage in [Stage::Sample, Stage::Edge, Stage::Random, Stage::Full] {
            let count = if stage == Stage::Random { self.random_count() } else { 0 };
            let random: Vec<_> =
                (0..count).map(|it| Test::built_in(problem.random_case(seed, it))).collect();
            let is_due = |case: &&Test| {
                case.built_in.is_some_and(|it| it.stage() == stage) && !self.goes_first(case)
            };
            let cases: Vec<&Test> = core.iter().chain(&random).filter(is_due).collect();
            let (progress, total) = (self.progress, cases.len());
            let show = |done| progress(Progress::Testing { stage: Some(stage), done, total });
            let is_worst = |case: &&Test| {
                stage == Stage::Full && case.recipe.is_some_and(|it| problem.0.is_worst_case(it))
            };
            let (worst, cases): (Vec<_>, Vec<_>) = cases.into_iter().partition(is_worst);
            let failed = match self.run(&cases, &show)? {
                None if !worst.is_empty() => {
                    self.run_worst(&worst, &|it| show(cases.len() + it))?
                }
                failed => failed,
            };
            if failed.is_some() {
                self.report.passed_small_maps = stage == Stage::Full;
                return Ok(failed);
            }
        }
        match self.search() {
            Err(Error::Interrupted) => Ok(None),
            searched => searched,
        }
    }

    /// Runs fresh maps until one fails or the time is up.
    fn search(&mut self) -> Result<Option<Failed>, Error> {
        let Check { problem, seed, search_for, jobs, ref core, .. } = *self.check;
        if search_for.is_zero() {
            return Ok(None);
        }
        let started = Instant::now();
        let mut larger = problem.stress_cases(seed);
        larger.retain(|&case| core.iter().all(|done| done.built_in != Some(case)));
        let fresh = |index: usize| -> Case {
            // A large prime stride visits every family early.
            let from_larger = || larger[index / LARGER_EVERY * 7919 % larger.len()];
            let is_larger =
                index % LARGER_EVERY == LARGER_EVERY - 1 && index / LARGER_EVERY < larger.len();
            if is_larger {
                from_larger()
            } else {
                problem.random_case(seed, RANDOM_CASES[0].1 + index)
            }
        };
        let (progress, mut searched) = (self.progress, 0);
        while started.elapsed() < search_for {
            let batch = searched..searched + 8 * jobs.get();
            let cases: Vec<_> = batch.clone().map(fresh).map(Test::built_in).collect();
            let show = |done| progress(Progress::Searching(searched + done));
            if let failed @ Some(_) = self.run(&cases.iter().collect::<Vec<_>>(), &show)? {
                return Ok(failed);
            }
            searched = batch.end;
        }
        Ok(None)
    }

    fn goes_first(&self, case: &Test) -> bool {
        self.check.first_case.as_ref() == Some(&case.name)
    }

    fn random_count(&self) -> usize {
        let quickest = self.report.quickest_case();
        RANDOM_CASES.iter().find(|&&(time, _)| quickest <= time).map_or(0, |&(_, count)| count)
    }

    /// Runs `cases` as far as the first failure, and records them. `show` is told how many passed.
    pub(super) fn run(
        &mut self,
        cases: &[&Test],
        show: &(dyn Fn(usize) + Sync),
    ) -> Result<Option<Failed>, Error> {
        show(0);
        let done = AtomicUsize::new(0);
        let finished = || show((done.fetch_add(1, Relaxed) + 1).min(cases.len()));
        // The very first case runs alone, so that a program that never ends is waited for once.
        let (alone, rest) =
            cases.split_at(usize::from(self.report.cases.is_empty()).min(cases.len()));
        for cases in [alone, rest] {
            for (case, ruling) in cases.iter().zip(self.pool.run_until_failure(cases, &finished)?) {
                let result = CaseResult::new(case, &ruling.outcome);
                if result.verdict != Verdict::Accepted {
                    self.report.cases.push(result);
                    return Ok(Some(Failed { case: (*case).clone(), ruling }));
                } else if self.report.cases.len() < MAX_LISTED || case.stage != Some(Stage::Random)
                {
                    self.report.cases.push(result);
                } else {
                    self.report.unlisted_cases += 1;
                }
            }
        }
        Ok(None)
    }
}
