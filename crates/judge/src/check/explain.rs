//! Hands a failure to [`explain`], and writes what comes of it into the report.

use std::time::Duration;

use super::session::{Failed, Session};
use super::{Check, Observer, Progress, Report};
use crate::explain::{Event, Explanation, Request, explain, find_undefined_behaviour};
use crate::model::{Crash, Error, Size, Verdict, Warning};
use crate::problem::{Examiner, Stage};
use crate::program::Program;

/// The start-up time that is assumed of a program that has passed no case.
const SLOWEST_START: Duration = Duration::from_millis(100);

impl Check {
    /// The report has the case that `failed` as its counterexample. `on_counterexample` sees it once that has
    /// been shrunk.
    pub(super) fn explain_failure(
        &self,
        session: &mut Session,
        failed: Failed,
        progress: Observer,
        on_counterexample: &dyn Fn(&Report),
    ) -> Result<(), Error> {
        let (program, passed) = (session.pool.program, small_cases(session));
        let before = session.report.clone();
        let Some(case) = before.counterexample.clone().filter(|_| !failed.blames_answer_file())
        else {
            on_counterexample(&before);
            return Ok(());
        };
        let slowest_start = if passed.is_empty() { SLOWEST_START } else { Duration::MAX };
        let request = Request {
            problem: self.problem,
            examiner: Examiner::start(program, session.pool.source, &self.launcher)?,
            launcher: &self.launcher,
            interrupted: &|| self.is_interrupted(),
            input: case.input,
            expected: case.expected,
            ruling: failed.ruling,
            passed: &passed,
            has_passed_small_cases: !passed.is_empty() && failed.case.stage >= Some(Stage::Full),
            start_up: before.quickest_case().min(slowest_start),
        };
        let explanation = explain(request, &mut |event| match event {
            Event::Shrinking(input) => {
                let sizes = self.problem.sizes(input.as_bytes()).unwrap_or_default();
                let largest = sizes.into_iter().max_by_key(|size| size.cells());
                progress(Progress::Shrinking(largest.unwrap_or(Size::new(0, 0))));
            }
            Event::Found(explanation) => {
                on_counterexample(&explained(&before, explanation, program))
            }
            Event::Diagnosing => progress(Progress::Diagnosing),
        })?;
        session.report = explained(&before, &explanation, program);
        let is_slow =
            before.verdict == Verdict::TimeLimit && explanation.crash != Some(Crash::Idle);
        if is_slow && !explanation.has_cause && program.is_cpython() {
            session.report.warnings.push(Warning::TryPyPy);
        }
        Ok(())
    }

    /// Warns if a program that has passed does so by luck.
    pub(super) fn explain_pass(&self, session: &mut Session) {
        let (program, passed) = (session.pool.program, small_cases(session));
        if let Some(clue) =
            find_undefined_behaviour(program, &self.launcher, &passed, &|| self.is_interrupted())
        {
            session.report.clues.push(clue);
            session.report.warnings.push(Warning::PassedByLuck);
        }
    }
}

/// The report `before` any explaining, with the `explanation` in it.
fn explained(before: &Report, explanation: &Explanation, program: &Program) -> Report {
    let Explanation { failure, first_input, diagnosis, .. } = explanation;
    let mut report = before.clone();
    if let Some(found) = &mut report.counterexample {
        let sizes = |input: &str| before.problem.sizes(input.as_bytes()).unwrap_or_default();
        found.recipe.take_if(|_| found.input != *first_input);
        found.shrunk_from = (failure.input != *first_input).then(|| sizes(first_input));
        found.original_bytes = first_input.len();
        found.sizes = sizes(&failure.input);
        (found.input, found.expected) = (failure.input.clone(), failure.expected.clone());
        found.set_output(&failure.outcome, program);
        found.crash = explanation.crash.clone();
        found.shrinking = explanation.shrinking;
        found.is_incidental = explanation.fails_on_any_input;
    }
    report.mistake = diagnosis.mistake;
    report.facts = diagnosis.facts.clone();
    report.clues = [&diagnosis.clues[..], &before.clues].concat();
    report.was_diagnosed = explanation.is_complete;
    report.warnings.extend((!explanation.is_repeatable).then_some(Warning::NotDeterministic));
    report
}

/// The input and the answer of each small case that has passed.
fn small_cases(session: &Session) -> Vec<(String, String)> {
    let small = session.passed.iter().filter_map(|case| case.texts()).filter(|it| it.is_small());
    small.map(|it| (it.input.clone(), it.expected.clone())).collect()
}
