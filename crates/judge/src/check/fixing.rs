//! Gives the search for a fix its cases, its time, and the whole check to confirm an edit with.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

use super::plan::Plan;
use super::pool::Pool;
use super::session::Session;
use super::{Check, Observer, Progress, Report};
use crate::fix::{self, Case, Search};
use crate::model::{Error, Verdict, Warning, fact};
use crate::problem::{Cancelled, Stage, TestCase};
use crate::program::Program;

/// How many cases an edited program must pass beyond those of the whole check.
const FRESH_CASES: usize = 30;
/// How many of the cases that passed serve to rule edits out, before random ones do.
const PASSED_CASES: usize = 10;
/// A larger case would slow every edit down, and is left to the whole check.
const SMALL_CASE_BYTES: usize = 16 << 10;

impl Check {
    /// Adds to the report of a failed `session` the edit that mends its program, if one is found.
    pub(super) fn find_fix(&self, session: &mut Session, plan: &Plan, progress: Observer) {
        let Session { report, passed, pool, .. } = session;
        let is_mendable = matches!(report.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        // Without fresh cases, an edit could be fitted to the few that there are.
        let has_fresh_cases = plan.source.further_case(self.seed, 0).is_some();
        let Some(found) = report.counterexample.as_ref().filter(|_| is_mendable && has_fresh_cases)
        else {
            return;
        };
        let (started, is_done) = (Instant::now(), AtomicBool::new(false));
        let cancelled =
            || self.is_interrupted() || is_done.load(Relaxed) || started.elapsed() >= self.fix_time;
        let further_case = |index| {
            let known = passed.get(index).filter(|_| index < PASSED_CASES).cloned();
            let Some(case) = known.or_else(|| plan.random(index)) else { return Ok(None) };
            let texts = case.make(&cancelled)?.as_ref().ok();
            let small =
                texts.filter(|it| it.input.len().max(it.expected.len()) <= SMALL_CASE_BYTES);
            Ok(small.map(|it| Case { input: it.input.clone(), expected: it.expected.clone() }))
        };
        let search = Search {
            program: pool.program,
            launcher: &self.launcher,
            source: &*plan.source,
            counterexample: Case { input: found.input.clone(), expected: found.expected.clone() },
            suspect: report.clues.iter().find_map(|clue| clue.line),
            further_case: &further_case,
            first_failure: &|edited| self.first_failure(edited, plan, &cancelled),
            progress: &|done, total| progress(Progress::Fixing { done, total }),
            cancelled: &cancelled,
        };
        let fix = thread::scope(|scope| {
            if self.tests.is_none() {
                let _ = thread::Builder::new()
                    .spawn_scoped(scope, || make_late_cases(plan, &cancelled));
            }
            let fix = fix::search(&search);
            is_done.store(true, Relaxed);
            fix
        });
        if let Some((fix, clue)) = fix {
            report.fix = Some(fix);
            report.clues.insert(0, clue);
        } else if started.elapsed() >= self.fix_time {
            report.warnings.push(Warning::on_folder("fix-out-of-time", fact!("fix-out-of-time")));
        }
    }

    /// The first case that an edited `program` fails: of the whole check, and then of fresh ones.
    fn first_failure(
        &self,
        program: &Program,
        plan: &Plan,
        cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Result<Option<Case>, Error> {
        let pool = Pool::new(self, program, &*plan.source, cancelled);
        let report = Report::new(self, String::new(), program);
        let mut session = Session::new(self, pool, report, false);
        match &self.tests {
            Some(path) => session.run_own(&plan.read_own(path, self)?, &|_| {})?,
            None => session.run_stages(plan, &|_| {})?,
        }
        session.search(plan, |done| done < FRESH_CASES, &|_| {})?;
        Ok(session.failed.map(|it| Case { input: it.texts.input, expected: it.texts.expected }))
    }
}

/// The check stopped before these cases. Making them during the search shortens the confirmation.
fn make_late_cases(plan: &Plan, cancelled: Cancelled) -> Result<(), Error> {
    let make = |case: &Arc<TestCase>| case.make(cancelled).map(drop);
    [Stage::Limit, Stage::Full]
        .into_iter()
        .try_for_each(|stage| plan.fixed(stage, cancelled)?.iter().try_for_each(make))
}
