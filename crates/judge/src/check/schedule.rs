//! Which cases run, and in what order.

use std::sync::Arc;
use std::time::Duration;

use super::plan::{Plan, UserCases};
use super::session::Session;
use super::{Observer, Progress};
use crate::model::{Error, Warning};
use crate::problem::{Origin, Stage, TestCase};

/// How many random cases a program gets, by the CPU time of its quickest case. The steps are wide
/// and stand between languages, so that a program seldom gets another number the next time.
const RANDOM_CASES: [(Duration, usize); 3] =
    [(Duration::from_millis(5), 600), (Duration::from_millis(300), 100), (Duration::MAX, 15)];
const MOST_RANDOM_CASES: usize = RANDOM_CASES[0].1;
/// A slow generator gives only as many cases as it can make in this time, over all workers.
const TIME_TO_MAKE_MANY: Duration = Duration::from_secs(4);
/// It gets this long to make the first [`ENOUGH_RANDOM_CASES`].
const TIME_TO_MAKE_ENOUGH: Duration = Duration::from_secs(20);
const ENOUGH_RANDOM_CASES: usize = 100;
const MAX_BATCH: usize = 50;

impl Session<'_> {
    /// Runs the user's own cases.
    pub(super) fn run_user_cases(
        &mut self,
        own: &UserCases,
        progress: Observer,
    ) -> Result<(), Error> {
        for case in &own.cases {
            if let Ok(texts) = case.make(self.pool.cancelled)?
                && let Origin::DisputedFile(reference) = texts.origin.clone()
            {
                let (case, given) = (case.name.clone(), texts.expected.clone());
                self.report.warnings.push(Warning::DisputedAnswer { case, given, reference });
            }
        }
        self.report.warnings.extend(own.strays.clone());
        let mut cases = own.cases.clone();
        cases.sort_by_key(|case| !self.goes_first(case));
        self.run(&cases, &|done| {
            progress(Progress::Testing { stage: None, done, total: cases.len() })
        })
    }

    /// Runs the problem's own cases, from the samples to those at the limits.
    pub(super) fn run_stages(&mut self, plan: &Plan, progress: Observer) -> Result<(), Error> {
        let cancelled = self.pool.cancelled;
        // This also fails at once if the problem cannot be judged.
        let samples = plan.fixed(Stage::Sample, cancelled)?;
        if self.check.only_samples {
            return self.run_fixed(Stage::Sample, samples, progress);
        }
        // The case that failed last time may be gone, or broken.
        if let Some(name) = &self.check.first_case
            && let Some(Some(case)) = Error::or_interrupted(plan.source.case(name, cancelled))?
            && Error::or_interrupted(case.make(cancelled))?.is_some()
        {
            self.run(&[Arc::new(case)], &|_| {})?;
        }
        for stage in [Stage::Sample, Stage::Edge, Stage::Random, Stage::Full, Stage::Limit] {
            if self.is_over() {
                break;
            } else if stage == Stage::Random {
                self.run_random(plan, progress)?;
            } else {
                if stage == Stage::Limit
                    && plan.source.files().is_ok_and(|it| it.validator.is_some())
                {
                    progress(Progress::MakingCases);
                }
                self.run_fixed(stage, plan.fixed(stage, cancelled)?, progress)?;
            }
        }
        Ok(())
    }

    fn run_fixed(
        &mut self,
        stage: Stage,
        mut cases: Vec<Arc<TestCase>>,
        progress: Observer,
    ) -> Result<(), Error> {
        cases.retain(|case| self.check.only_samples || !self.goes_first(case));
        cases.sort_by_key(|case| case.is_worst_case);
        let (ordinary, worst) = cases.split_at(cases.partition_point(|case| !case.is_worst_case));
        let total = cases.len();
        let show = |done| progress(Progress::Testing { stage: Some(stage), done, total });
        self.run(ordinary, &show)?;
        self.run_worst_cases(worst, &|done| show(ordinary.len() + done))
    }

    fn run_random(&mut self, plan: &Plan, progress: Observer) -> Result<(), Error> {
        let (mut done, mut times_to_make) = (0, Vec::new());
        while let total = self.random_count(&mut times_to_make)
            && done < total
            && !self.is_over()
        {
            // The batches start small, since the first cases show how many are worth running.
            let end = total.min(done + done.clamp(2, MAX_BATCH));
            let Some(mut cases) = (done..end).map(|it| plan.random(it)).collect::<Option<Vec<_>>>()
            else {
                break;
            };
            cases.retain(|case| !self.goes_first(case));
            let stage = Some(Stage::Random);
            self.run(&cases, &|more| {
                progress(Progress::Testing { stage, done: done + more, total })
            })?;
            // The first cases have waited for their generators to be built.
            let timed = cases.iter().filter(|_| done > 0);
            times_to_make.extend(timed.filter_map(|case| case.time_to_make()));
            done = end;
        }
        Ok(())
    }

    /// How many random cases are to run, by what is known so far.
    fn random_count(&self, times_to_make: &mut [Duration]) -> usize {
        let quickest = self.report.quickest_case();
        let by_speed = RANDOM_CASES.iter().find(|&&(time, _)| quickest <= time).map(|it| it.1);
        let wanted = self.check.random_cases.or(by_speed).unwrap_or_default();
        times_to_make.sort();
        let Some(&median) = times_to_make.get(times_to_make.len().saturating_sub(1) / 2) else {
            return wanted;
        };
        let [many, enough] = [TIME_TO_MAKE_MANY, TIME_TO_MAKE_ENOUGH]
            .map(|time| time.div_duration_f64(median) as usize);
        wanted.min(many.max(enough.min(ENOUGH_RANDOM_CASES)))
    }

    /// Runs further cases, for as long as `goes_on` says of their count.
    pub(super) fn search(
        &mut self,
        plan: &Plan,
        goes_on: impl Fn(usize) -> bool,
        progress: Observer,
    ) -> Result<(), Error> {
        let (mut done, batch) = (0, 8 * self.check.jobs.get());
        while self.failed.is_none() && goes_on(done) {
            let indices = (done..done + batch).map(|index| MOST_RANDOM_CASES + index);
            let cases = indices.map_while(|index| plan.source.further_case(self.check.seed, index));
            let cases: Vec<_> = cases.map(Arc::new).collect();
            if cases.is_empty() {
                break;
            }
            let kept = self.passed.len();
            self.run(&cases, &|more| progress(Progress::Searching(done + more)))?;
            // An endless search must not fill the memory.
            self.passed.truncate(kept);
            done += batch;
        }
        Ok(())
    }

    fn goes_first(&self, case: &TestCase) -> bool {
        self.check.first_case.as_ref() == Some(&case.name)
    }
}
