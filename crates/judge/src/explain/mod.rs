//! From a failure to a small counterexample, clues and a named mistake, in three steps:
//!
//! 1. [`gather`] shrinks the failure, and runs the program on whatever other inputs are asked for.
//! 2. Each of the [`detectors`] turns those runs into findings.
//! 3. [`rank`] orders the findings, and picks the mistake.

mod detectors;
mod finding;
mod gather;
mod problem;
mod shrink;

use std::time::Duration;

use self::detectors::{DETECTORS, When};
use self::finding::{Finding, Weight, rank};
pub use self::gather::Shrinking;
pub(crate) use self::gather::find_undefined_behaviour;
use self::gather::{Evidence, Tester};
pub(crate) use self::shrink::{cropped, shrink_maps};
use crate::model::{Crash, Diagnosis, Error, Failure};
use crate::problem::{Cancelled, Examiner, Problem, Ruling};
use crate::program::Launcher;

/// The time limit of each detector. Only a very slow program comes near it.
const TIME_FOR_A_DETECTOR: Duration = Duration::from_secs(20);

/// A failure, and what the check has learnt on the way to it.
pub(crate) struct Request<'a> {
    pub(crate) problem: Problem,
    pub(crate) examiner: Examiner<'a>,
    pub(crate) launcher: &'a Launcher,
    pub(crate) interrupted: Cancelled<'a>,
    pub(crate) input: String,
    pub(crate) expected: String,
    pub(crate) ruling: Ruling,
    /// Some small cases that the program has passed, each with its answer.
    pub(crate) passed: &'a [(String, String)],
    /// Whether it has passed all the small cases, and failed only a large one.
    pub(crate) has_passed_small_cases: bool,
    /// The CPU time of its quickest case.
    pub(crate) start_up: Duration,
}

pub(crate) struct Explanation {
    /// The counterexample, with all that the program printed.
    pub(crate) failure: Failure,
    pub(crate) crash: Option<Crash>,
    /// The input that was shrunk. It is the request's, unless extra output hid a wrong answer.
    pub(crate) first_input: String,
    pub(crate) shrinking: Shrinking,
    /// Whether the program does the same on each run of the counterexample.
    pub(crate) is_repeatable: bool,
    pub(crate) fails_on_any_input: bool,
    /// Whether something was found that a faster interpreter would not mend.
    pub(crate) has_cause: bool,
    pub(crate) diagnosis: Diagnosis,
    /// Whether every detector that applies was asked, and had the time that it needed.
    pub(crate) is_complete: bool,
}

/// What [`explain`] tells of as it goes.
pub(crate) enum Event<'a> {
    /// This is the smallest failing input so far.
    Shrinking(&'a str),
    /// The counterexample is known. Further clues may take many seconds.
    Found(&'a Explanation),
    Diagnosing,
}

pub(crate) fn explain(request: Request, tell: &mut dyn FnMut(Event)) -> Result<Explanation, Error> {
    let mut evidence = Evidence::of_check(request);
    evidence.find_counterexample(&mut |input| tell(Event::Shrinking(input)));

    let mut findings = Vec::new();
    ask(&mut evidence, &mut findings, &[When::AtOnce]);
    evidence.tester.take_error()?;
    tell(Event::Found(&Explanation { is_complete: false, ..conclude(&evidence, &findings) }));

    tell(Event::Diagnosing);
    ask(&mut evidence, &mut findings, &[When::Always, When::Later]);
    evidence.tester.take_error()?;
    Ok(conclude(&evidence, &findings))
}

/// The same steps for a failure that is already small, and a program that can only be run.
fn diagnose(problem: Problem, tester: Tester, failure: &Failure) -> Diagnosis {
    let (mut evidence, mut findings) = (Evidence::of_failure(problem, tester, failure), Vec::new());
    ask(&mut evidence, &mut findings, &[When::AtOnce]);
    ask(&mut evidence, &mut findings, &[When::Always, When::Later]);
    let Explanation { diagnosis, is_complete, .. } = conclude(&evidence, &findings);
    Diagnosis { mistake: diagnosis.mistake.filter(|_| is_complete), ..diagnosis }
}

/// Asks the detectors that are `due`, until a finding settles the matter.
fn ask(evidence: &mut Evidence, findings: &mut Vec<Finding>, due: &[When]) {
    for (when, detect) in DETECTORS.iter().filter(|(when, _)| due.contains(when)) {
        let is_settled = *when != When::Always && findings.iter().any(Finding::settles_it);
        if is_settled || (*when == When::Later && !evidence.is_repeatable) {
            continue;
        }
        evidence.allow(TIME_FOR_A_DETECTOR);
        // A detector that cannot have its runs finds nothing. The next may need none.
        findings.extend(detect(evidence).unwrap_or_default());
    }
}

fn conclude(evidence: &Evidence, findings: &[Finding]) -> Explanation {
    let has_weight = |weight| findings.iter().any(|it| it.weight <= weight);
    let is_settled = findings.iter().any(Finding::settles_it);
    Explanation {
        failure: evidence.failure_with_whole_output(),
        crash: evidence.crash.clone(),
        first_input: evidence.first.input.clone(),
        shrinking: evidence.shrinking,
        is_repeatable: evidence.is_repeatable,
        fails_on_any_input: has_weight(Weight::Everywhere),
        has_cause: is_settled,
        diagnosis: rank(findings, &evidence.problem.mistakes()),
        is_complete: is_settled || (evidence.is_repeatable && !evidence.tester.has_refused),
    }
}
