//! One program's way through some cases: what passed, what was skipped, and what failed.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::pool::Pool;
use super::{CaseResult, Check, Report, Transcript};
use crate::model::{Error, Verdict, Warning, fact, same_tokens};
use crate::problem::{Comparison, Origin, Ruling, Stage, TestCase, Texts};

/// A long search counts the cases that pass after this many, and lists no more.
const MAX_LISTED: usize = 20_000;

/// The case to explain.
pub(super) struct Failed {
    pub(super) case: Arc<TestCase>,
    pub(super) texts: Texts,
    pub(super) ruling: Ruling,
}

impl Failed {
    /// Whether the program sides with the reference against the user's answer file.
    pub(super) fn blames_answer_file(&self) -> bool {
        let outcome = &self.ruling.outcome;
        matches!(&self.texts.origin, Origin::DisputedFile(reference)
            if outcome.verdict == Verdict::WrongAnswer && same_tokens(&outcome.stdout, reference))
    }
}

pub(super) struct Session<'a> {
    pub(super) check: &'a Check,
    pub(super) pool: Pool<'a>,
    pub(super) report: Report,
    /// Whether further cases run after a failure.
    pub(super) goes_on: bool,
    /// The earliest failure.
    pub(super) failed: Option<Failed>,
    pub(super) passed: Vec<Arc<TestCase>>,
    pub(super) skipped: Vec<Warning>,
    /// Failures that were skipped before any case had passed. They are tried again after the first
    /// pass, which shows whether the reference that objected is itself reliable.
    doubted_early: Vec<(Arc<TestCase>, Warning)>,
    /// The hashes of the random inputs so far, since a generator may repeat itself.
    seen: HashSet<u64>,
    hasher: RandomState,
}

impl<'a> Session<'a> {
    pub(super) fn new(check: &'a Check, pool: Pool<'a>, report: Report, goes_on: bool) -> Self {
        let (failed, passed, skipped, doubted_early, seen, hasher) = Default::default();
        Self { check, pool, report, goes_on, failed, passed, skipped, doubted_early, seen, hasher }
    }

    pub(super) fn is_over(&self) -> bool {
        self.failed.is_some() && !self.goes_on
    }

    /// Runs `cases` and records them, until it is over. `show` is told how many are done.
    pub(super) fn run(
        &mut self,
        cases: &[Arc<TestCase>],
        show: &(dyn Fn(usize) + Sync),
    ) -> Result<(), Error> {
        let mut done = 0;
        while done < cases.len() && !self.is_over() {
            show(done);
            // The very first case runs alone, so that a program that never ends is waited for once.
            let end = if self.report.cases.is_empty() { done + 1 } else { cases.len() };
            let shown = AtomicUsize::new(done);
            let finished = || show((shown.fetch_add(1, Relaxed) + 1).min(cases.len()));
            for ruling in self.pool.run_some(&cases[done..end], &finished)? {
                match (cases[done].make(self.pool.cancelled)?, ruling) {
                    (Ok(texts), Some(ruling)) => self.record(&cases[done], texts, ruling)?,
                    (made, _) => self.skipped.extend(made.clone().err()),
                }
                done += 1;
            }
        }
        if !self.passed.is_empty() && !self.is_over() {
            for (case, warning) in std::mem::take(&mut self.doubted_early) {
                self.skipped.retain(|it| *it != warning);
                self.count_as_passed(-1);
                self.run(&[case], &|_| {})?;
            }
        }
        Ok(())
    }

    fn record(&mut self, case: &Arc<TestCase>, texts: &Texts, ruling: Ruling) -> Result<(), Error> {
        let is_random = case.stage == Some(Stage::Random);
        let is_repeated = is_random && !self.seen.insert(self.hasher.hash_one(&texts.input));
        // An erratic program may fail for the first time on an input that it has passed.
        if is_repeated && (ruling.outcome.verdict == Verdict::Accepted || self.failed.is_some()) {
            return Ok(());
        }
        let mut result = CaseResult::new(case, &ruling.outcome);
        if self.check.only_samples {
            let expected = Some(texts.expected.clone());
            result.transcript =
                Some(Transcript::of(&texts.input, expected, &ruling, self.pool.program));
        }
        if result.verdict != Verdict::Accepted {
            if let Some(warning) = self.reason_to_skip(case, texts, result.verdict)? {
                if self.passed.is_empty() {
                    self.doubted_early.push((Arc::clone(case), warning.clone()));
                }
                self.skipped.push(warning);
                self.count_as_passed(1);
                return Ok(());
            }
            self.report.cases.push(result);
            let failed = Failed { case: Arc::clone(case), texts: texts.clone(), ruling };
            // A failure that the reference confirms is the one worth explaining.
            self.failed.take_if(|old| old.blames_answer_file() && !failed.blames_answer_file());
            self.failed.get_or_insert(failed);
            return Ok(());
        }
        if let Some(reference) = self.pool.source.reference()
            && texts.origin == Origin::Reference
        {
            reference.note_agreement(&texts.input, &texts.expected);
        }
        let warnings = &mut self.report.warnings;
        if ruling.comparison == Some(Comparison::RightButForLineBreaks)
            && !warnings.iter().any(|it| it.id() == "line-breaks")
        {
            let message = fact!("warning-line-breaks", case = case.name);
            warnings.push(Warning::with_id("line-breaks", message));
        }
        if is_random && self.report.cases.len() >= MAX_LISTED {
            self.report.unlisted_cases += 1;
        } else {
            self.report.cases.push(result);
            self.passed.push(Arc::clone(case));
        }
        Ok(())
    }

    /// With `all`, a case that is skipped for doubt counts as passed, so that every program has the
    /// same total. A `change` of -1 takes that back.
    fn count_as_passed(&mut self, change: isize) {
        if self.check.all {
            self.report.unlisted_cases = self.report.unlisted_cases.saturating_add_signed(change);
        }
    }

    /// Why the program may not be blamed for this verdict, if it may not.
    fn reason_to_skip(
        &self,
        case: &TestCase,
        Texts { input, expected, origin }: &Texts,
        verdict: Verdict,
    ) -> Result<Option<Warning>, Error> {
        let Pool { source, cancelled, .. } = self.pool;
        let Some(reference) = source.reference().filter(|_| *origin == Origin::Reference) else {
            return Ok(None);
        };
        // A validator may allow more than the statement did. The references then suffer too.
        let is_made_up = case.stage == Some(Stage::Limit);
        let doubt = if verdict.has_run_out() && case.has_guessed_size {
            let message = fact!("warning-guessed-size", case = case.name);
            return Ok(Some(Warning::with_id("untimed-case", message)));
        } else if verdict.has_run_out() {
            (is_made_up && !reference.has_room(input, cancelled)?)
                .then(|| fact!("reference-lacks-room"))
        } else if verdict == Verdict::WrongAnswer || is_made_up {
            if !reference.files().is_empty() {
                self.check.in_parallel(|| reference.prepare_to_confirm(cancelled))?;
            }
            source.confirm(input, expected, cancelled)?.err()
        } else {
            // A crash on one of the folder's own cases is a failure, whatever the answer is.
            None
        };
        Ok(doubt.map(|why| Warning::unreliable_reference(&case.name, why)))
    }

    /// Adds to the report what was skipped, and what is odd about the case that failed.
    pub(super) fn note_caveats(&mut self) {
        let warnings = &mut self.report.warnings;
        warnings.extend(Warning::first_skips(&self.skipped));
        if let Some(Failed { texts: Texts { origin: Origin::EmptyFile(file), .. }, .. }) =
            &self.failed
        {
            let message = fact!("warning-empty-answer", file = file);
            warnings.push(Warning::with_id("empty-answer", message));
        }
    }
}
