//! From the first failure to a small counterexample and a named mistake, within a time budget.

use std::fmt::Write;
use std::time::Duration;

use super::prober::Prober;
use super::schedule::Failed;
use super::worker::Worker;
use super::{Check, Counterexample, Crash, Observer, Progress, Report, Shrinking};
use crate::model::{Error, Fact, Failure, Outcome, Size, Subject, Verdict, Warning};

/// The most of a program's output that a report keeps.
const MAX_ACTUAL: usize = 64 << 10;

/// The wall time that each step may take.
struct Budget {
    shrink: Duration,
    diagnose: Duration,
}

impl Budget {
    /// A program that is slow to start gets longer, to try as many inputs as it needs.
    fn for_start_up(time: Duration) -> Self {
        let (shrink, diagnose) = if time <= Duration::from_millis(5) { (5, 10) } else { (20, 30) };
        Self { shrink: Duration::from_secs(shrink), diagnose: Duration::from_secs(diagnose) }
    }
}

pub(super) fn explain(
    check: &Check,
    worker: &mut Worker,
    failed: Failed,
    report: &mut Report,
    progress: Observer,
) -> Result<(), Error> {
    let problem = check.problem;
    let sizes = |input: &str| problem.sizes(input.as_bytes()).unwrap_or_default();
    let budget = Budget::for_start_up(report.quickest_case());
    let original = failed.case.texts(problem)?;
    let has_true_fault = !failed.blames_answer_file();
    let reference = failed.case.disputed_by.as_ref().filter(|_| has_true_fault);
    let mut failure = Failure {
        input: original.input.clone(),
        expected: reference.unwrap_or(&original.expected).clone(),
        outcome: failed.ruling.outcome,
    };
    report.verdict = failure.outcome.verdict;
    let mut prober = Prober::new(check, worker);
    prober.remember(&failure.input, failed.ruling.crash);

    let mut shrinking = Shrinking::NotTried;
    if has_true_fault && matches!(report.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        let mut show = |failure: &Failure| {
            let largest = sizes(&failure.input).into_iter().max_by_key(|size| size.cells());
            progress(Progress::Shrinking(largest.unwrap_or(Size::new(0, 0))));
        };
        show(&failure);
        let shrunk = problem.shrink(failure, prober.allow(budget.shrink), &mut show);
        failure = shrunk.failure;
        shrinking = match shrunk.is_minimal {
            true => Shrinking::Finished,
            false if check.is_interrupted() => Shrinking::Interrupted,
            false if prober.has_stopped() => Shrinking::OutOfTime,
            false => Shrinking::NotTried,
        };
        if !repeats(&failure, prober.allow(budget.shrink)) {
            report.warnings.push(Warning::NotDeterministic);
        }
    }
    let crash = prober.crash_on(&failure.input).filter(|_| report.verdict != Verdict::WrongAnswer);
    // Probes would tell nothing of a program that answers at random, and each could cost the whole
    // wall-clock cap of one that blocks.
    let is_erratic = report.warnings.contains(&Warning::NotDeterministic);
    if has_true_fault && !is_erratic && crash != Some(Crash::Idle) && !check.is_interrupted() {
        progress(Progress::Diagnosing);
        let diagnosis = problem.diagnose(&failure, prober.allow(budget.diagnose));
        (report.mistake, report.facts) = (diagnosis.mistake, diagnosis.facts);
        if report.passed_small_maps {
            // The check itself has shown more than these few probes.
            report.facts.retain(|fact| *fact != Fact::right_on_small_maps());
        }
        report.was_diagnosed = !prober.has_refused || report.mistake.is_some();
    }
    prober.fault.take().map_or(Ok(()), Err)?;

    let Failure { input, expected, outcome: Outcome { stdout, stderr, .. } } = failure;
    report.counterexample = Some(Counterexample {
        sizes: sizes(&input),
        shrunk_from: (input != original.input).then(|| sizes(&original.input)),
        input,
        expected,
        actual: as_text(&stdout[..stdout.len().min(MAX_ACTUAL)]),
        stderr: worker.program.relabel(&as_text(&stderr)),
        crash,
        case: failed.case.name.clone(),
        recipe: failed.case.recipe,
        original_bytes: original.input.len(),
        shrinking,
    });
    Ok(())
}

/// Whether the program fails in the same way when run again, several times if it is quick.
fn repeats(failure: &Failure, subject: &mut dyn Subject) -> bool {
    let first = &failure.outcome;
    let times = (500 / first.cpu_time.as_millis().max(1)).clamp(1, 12);
    let mut again = (0..times).map_while(|_| subject.run(&failure.input, &failure.expected));
    again.all(|next| next.verdict == first.verdict && next.stdout == first.stdout)
}

fn as_text(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        chunk.invalid().iter().for_each(|byte| _ = write!(text, "\\x{byte:02x}"));
    }
    text
}
