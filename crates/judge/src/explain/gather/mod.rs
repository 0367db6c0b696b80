//! The evidence: the counterexample, and what the program does on other inputs.
//!
//! Runs are made when a detector first asks for them, and kept for the others.

mod attempt;
mod checked_build;
mod comparison;
mod counterexample;
mod extra_output;
mod map_runs;
mod sizes;
mod tester;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use self::checked_build::CheckedStop;
pub(crate) use self::checked_build::find_undefined_behaviour;
pub(super) use self::checked_build::quoting;
pub(super) use self::comparison::{Mismatch, clipped};
pub use self::counterexample::Shrinking;
pub(super) use self::extra_output::{Extra, numbers};
pub(super) use self::tester::{Run, Tester};
use super::Request;
use crate::model::{Crash, Failure, Outcome, Stopped, Verdict};
use crate::problem::{Comparison, MapRun, Maps, Problem, Stage, TestCase};
use crate::program::{Diagnostic, Program};

/// No right program needs more than a moment for an input of this many bytes.
const SMALL_BYTES: usize = 20_000;
/// The seed of the generated inputs, which is not that of the cases that the check has run.
pub(super) const DETECTOR_SEED: u64 = u64::MAX;
/// The most inputs that are generated in search of small ones.
const MOST_GENERATED: usize = 150;

pub(super) struct Evidence<'a> {
    pub(super) problem: Problem,
    /// What the problem knows of its maps, if its inputs are maps.
    pub(super) maps: Option<&'static dyn Maps>,
    pub(super) tester: Tester<'a>,

    /// The counterexample. Where the answer stands among extra output, the outcome has it alone.
    pub(super) failure: Failure,
    pub(super) crash: Option<Crash>,
    /// The failure before it was shrunk.
    pub(super) first: Failure,
    pub(super) shrinking: Shrinking,
    pub(super) is_repeatable: bool,
    pub(super) ignores_stdin: bool,
    pub(super) extra: Option<Extra>,
    /// Some small cases that the program has passed in the check, each with its answer.
    pub(super) passed: &'a [(String, String)],
    pub(super) has_passed_small_cases: bool,

    whole_output: Option<Vec<u8>>,
    /// Every run on a small input.
    runs: BTreeMap<String, Rc<Run>>,
    /// The small inputs that have been made, each with its answer if that came with it.
    small_inputs: Vec<(String, Option<String>)>,
    /// The cases from which more are made, the next one last. `None` until the first is needed.
    unmade_cases: Option<Vec<TestCase>>,
    has_fresh_runs: bool,
    map_runs: Option<map_runs::MapRuns>,
    parts: Option<Vec<String>>,
    checked_stop: Option<checked_build::Checked>,
}

impl<'a> Evidence<'a> {
    pub(super) fn of_check(request: Request<'a>) -> Self {
        let Request { input, expected, ruling, examiner, launcher, interrupted, .. } = request;
        let tester = Tester::of_program(examiner, launcher, interrupted, request.start_up);
        let ignores_stdin = ruling.read_input == Some(false) && !input.trim().is_empty();
        Self {
            crash: ruling.crash,
            ignores_stdin,
            passed: request.passed,
            has_passed_small_cases: request.has_passed_small_cases,
            ..Self::new(
                request.problem,
                tester,
                Failure { input, expected, outcome: ruling.outcome },
            )
        }
    }

    /// For a failure that has been shrunk.
    pub(super) fn of_failure(problem: Problem, tester: Tester<'a>, failure: &Failure) -> Self {
        let mut evidence = Self::new(problem, tester, failure.clone());
        evidence.allow(Duration::MAX);
        evidence.look_for_extra_output();
        evidence.repeat_failure();
        evidence
    }

    fn new(problem: Problem, tester: Tester<'a>, failure: Failure) -> Self {
        Self {
            problem,
            maps: problem.0.maps(),
            tester,
            first: failure.clone(),
            failure,
            crash: None,
            shrinking: Shrinking::NotTried,
            is_repeatable: true,
            ignores_stdin: false,
            extra: None,
            passed: &[],
            has_passed_small_cases: false,
            whole_output: None,
            runs: BTreeMap::new(),
            small_inputs: Vec::new(),
            unmade_cases: None,
            has_fresh_runs: false,
            map_runs: None,
            parts: None,
            checked_stop: None,
        }
    }

    pub(super) fn verdict(&self) -> Verdict {
        self.failure.outcome.verdict
    }

    pub(super) fn is_wrong_or_crashes(&self) -> bool {
        matches!(self.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError)
    }

    /// `None` for a library user's subject, of which nothing is known but its runs.
    pub(super) fn program(&self) -> Option<&'a Program> {
        self.tester.program()
    }

    /// The exception or panic on the counterexample.
    pub(super) fn crash_report(&self) -> Option<Diagnostic> {
        let outcome = &self.failure.outcome;
        // An exception in a thread leaves the exit code at 0.
        let may_have_crashed =
            outcome.verdict != Verdict::WrongAnswer || outcome.stdout.trim_ascii().is_empty();
        self.program()?.crash(&outcome.stderr).filter(|_| may_have_crashed)
    }

    /// `None` if the output on the counterexample is right, and otherwise the checker's words, if any.
    pub(super) fn why_output_is_wrong(&mut self) -> Result<Option<String>, Stopped> {
        let Failure { input, expected, outcome } = &self.failure;
        let comparison =
            self.tester.source.compare(input, &outcome.stdout, expected, self.tester.interrupted);
        Ok(match comparison.map_err(|_| Stopped)? {
            Comparison::Wrong(words) => Some(words.unwrap_or_default()),
            _ => None,
        })
    }

    pub(super) fn failure_with_whole_output(&self) -> Failure {
        let mut failure = self.failure.clone();
        failure.outcome.stdout = self.whole_output.clone().unwrap_or(failure.outcome.stdout);
        failure
    }

    /// Starts a step that may take so much `time`. A run that should be quick gets only a second or
    /// two, so that a hang does not use the step up.
    pub(super) fn allow(&mut self, time: Duration) {
        let limit = self.tester.start_up.saturating_mul(20) + Duration::from_millis(1500);
        let lower_limit = match self.verdict() {
            Verdict::TimeLimit => (limit, usize::MAX),
            _ => (limit.max(3 * self.failure.outcome.cpu_time), SMALL_BYTES),
        };
        self.tester.allow(time, Some(lower_limit));
    }

    /// The right answer, unless `input` is not valid or has none that can be trusted.
    pub(super) fn answer(&self, input: &str) -> Option<String> {
        let made = self.small_inputs.iter().find(|(small, _)| small == input);
        let known = made.and_then(|(_, answer)| answer.clone());
        known
            .or_else(|| Some(self.runs.get(input)?.expected.clone()))
            .or_else(|| self.tester.source.answer(input, &|| self.tester.has_stopped()).ok()?)
    }

    /// `None` if the run has no verdict: the input has no answer, or the output cannot be judged.
    pub(super) fn try_run(&mut self, input: &str) -> Result<Option<Rc<Run>>, Stopped> {
        if let Some(run) = self.runs.get(input) {
            return Ok(Some(Rc::clone(run)));
        }
        self.tester.refuse_if_stopped()?;
        let Some(expected) = self.answer(input) else { return Ok(None) };
        Ok(self.tester.run(input, &expected)?.map(|run| self.keep(run)))
    }

    /// For a detector that cannot go on without this verdict.
    pub(super) fn run(&mut self, input: &str) -> Result<Rc<Run>, Stopped> {
        self.try_run(input)?.ok_or(Stopped)
    }

    /// A library user's subject is promised valid inputs, and is not given this one.
    pub(super) fn run_invalid(&mut self, input: &str, expected: &str) -> Result<Outcome, Stopped> {
        self.program().ok_or(Stopped)?;
        Ok(self.tester.run(input, expected)?.ok_or(Stopped)?.outcome)
    }

    pub(super) fn passes_all(
        &mut self,
        inputs: impl IntoIterator<Item = String>,
    ) -> Result<bool, Stopped> {
        for input in inputs {
            if !self.run(&input)?.passes() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Every run on a small input that has been made.
    pub(super) fn runs_so_far(&self) -> impl Iterator<Item = &Run> {
        self.runs.values().map(|run| &**run)
    }

    fn keep(&mut self, run: Run) -> Rc<Run> {
        let run = Rc::new(run);
        if run.input.len().max(run.outcome.stdout.len()) <= SMALL_BYTES {
            self.runs.insert(run.input.clone(), Rc::clone(&run));
        }
        run
    }

    /// One of the problem's small inputs. They are ordered so that the first few vary.
    pub(super) fn small_input(&mut self, index: usize) -> Option<String> {
        if self.unmade_cases.is_none() {
            self.unmade_cases = Some(self.plan_small_inputs());
        }
        while index >= self.small_inputs.len() && !self.tester.has_stopped() {
            let case = self.unmade_cases.as_mut()?.pop()?;
            if let Ok(Ok(texts)) = case.make(&|| self.tester.has_stopped())
                && texts.input.len() <= SMALL_BYTES
                && self.small_inputs.iter().all(|(input, _)| *input != texts.input)
            {
                self.small_inputs.push((texts.input.clone(), Some(texts.expected.clone())));
            }
        }
        self.small_inputs.get(index).map(|(input, _)| input.clone())
    }

    /// The random maps of a check are too large for a search that takes exponential time, so a
    /// problem with maps has a list of its own.
    fn plan_small_inputs(&mut self) -> Vec<TestCase> {
        if self.maps.is_some() {
            self.small_inputs = self.small_maps().into_iter().map(|map| (map, None)).collect();
            return Vec::new();
        }
        let source = self.tester.source;
        let fixed =
            [Stage::Sample, Stage::Edge].map(|it| source.cases(it, self.tester.interrupted));
        let generated =
            (0..MOST_GENERATED).map_while(|index| source.random_case(DETECTOR_SEED, index));
        let mut cases: Vec<_> = fixed.into_iter().flatten().flatten().chain(generated).collect();
        cases.reverse();
        cases
    }

    /// The runs on the first `count` small inputs.
    pub(super) fn small_runs(&mut self, count: usize) -> Result<Vec<Rc<Run>>, Stopped> {
        let mut runs = Vec::new();
        for index in 0..count {
            let Some(input) = self.small_input(index) else { break };
            runs.extend(self.try_run(&input)?);
        }
        Ok(runs)
    }

    /// What the program answers on many small maps, the counterexample first. There are none unless
    /// that is a wrong answer or a crash on a small map.
    pub(super) fn map_runs(&mut self) -> Result<&[MapRun], Stopped> {
        if self.map_runs.is_none() {
            self.gather_map_runs()?;
        }
        Ok(self.map_runs.as_ref().map_or(&[], |it| &it.runs))
    }

    /// Where a checked build stops on the failure, if there is such a build and it does.
    pub(super) fn checked_stop(&mut self) -> Option<CheckedStop> {
        self.checked_build().stop.clone()
    }
}
