//! Shrinks a failure, for no longer than a smaller one is worth the wait.

use std::time::Duration;

use super::Shrinking;
use super::prober::Prober;
use crate::model::{Failure, Outcome, Subject, Verdict};

/// An input of this many bytes is read at a glance.
const GLANCE: usize = 120;
/// The wall time for shrinking under a lower limit.
const HURRIED: Duration = Duration::from_secs(4);

/// A subject whose outcomes pass through a function, which may also say to stop.
struct Through<'a, F>(&'a mut dyn Subject, F);

impl<F: FnMut(&str, Outcome) -> Option<Outcome>> Subject for Through<'_, F> {
    fn run(&mut self, input: &str, expected: &str) -> Option<Outcome> {
        self.1(input, self.0.run(input, expected)?)
    }

    fn has_stopped(&self) -> bool {
        self.0.has_stopped()
    }
}

/// Shrinks a wrong answer or a crash. Once the input is small, a program gets only the CPU time
/// of some 100 starts, or a few seconds.
pub(super) fn by_results(
    failure: Failure,
    prober: &mut Prober,
    start_up: Duration,
    show: &mut dyn FnMut(&Failure),
) -> (Failure, Shrinking) {
    let (check, verdict) = (prober.check, failure.outcome.verdict);
    let mut patience = start_up.saturating_mul(100).max(Duration::from_secs(3));
    let (mut least, mut is_content) = (failure.input.len(), false);
    let mut subject = Through(prober, |input: &str, outcome: Outcome| {
        is_content = patience.is_zero() && least <= GLANCE;
        patience = patience.saturating_sub(outcome.cpu_time);
        if outcome.verdict == verdict {
            least = least.min(input.len());
        }
        (!is_content).then_some(outcome)
    });
    let shrunk = check.problem.shrink(failure, &mut subject, show);
    let shrinking = match shrunk.is_minimal {
        true => Shrinking::Finished,
        false if check.is_interrupted() => Shrinking::Interrupted,
        false if is_content || prober.has_stopped() => Shrinking::OutOfTime,
        false => Shrinking::NotTried,
    };
    (shrunk.failure, shrinking)
}

/// Shrinks a TLE or an MLE under a low time limit, so that each step is quick. Of the inputs on
/// the way, it keeps the smallest that fails under the true limits too.
pub(super) fn by_cost(
    failure: Failure,
    prober: &mut Prober,
    start_up: Duration,
    show: &mut dyn FnMut(&Failure),
) -> (Failure, Shrinking) {
    let (check, verdict) = (prober.check, failure.outcome.verdict);
    let low_limit = start_up.saturating_mul(3).saturating_add(Duration::from_millis(80));
    // A folder's programs must run for each step too.
    let time = if check.problem.folder().is_some() { 4 * HURRIED } else { HURRIED };
    let hurried = prober.allow(time).hurry(low_limit, usize::MAX);
    let mut subject = Through(hurried, |_: &str, outcome: Outcome| {
        Some(if outcome.verdict.has_run_out() { Outcome { verdict, ..outcome } } else { outcome })
    });
    // Shrinking may leap to a map that is slow only under the low limit. These lie between.
    let mut trail = check.problem.0.smaller_maps(&failure.input);
    let shrunk = check.problem.0.shrink(failure.clone(), &mut subject, &mut |smaller| {
        show(smaller);
        trail.push((smaller.input.clone(), smaller.expected.clone()));
    });
    trail.sort_by_key(|(input, _)| input.len());

    let time_limit = prober.worker.program.time_limit;
    prober.allow(time_limit.saturating_mul(2).saturating_add(HURRIED));
    let mut least = 0;
    for (input, expected) in trail {
        // Each try may cost the whole limit, so it must promise much.
        if input.len() < least || 3 * input.len() > 2 * failure.input.len() {
            continue;
        }
        let Some(outcome) = prober.run(&input, &expected) else { break };
        if outcome.verdict == verdict {
            let is_minimal = shrunk.is_minimal && input == shrunk.failure.input;
            let shrinking = if is_minimal { Shrinking::Finished } else { Shrinking::Partly };
            return (Failure { input, expected, outcome }, shrinking);
        }
        least = input.len() * 4 / 3;
    }
    (failure, Shrinking::NotTried)
}

/// Whether the program fails in the same way when run again, several times if it is quick.
pub(super) fn repeats(failure: &Failure, subject: &mut dyn Subject) -> bool {
    let first = &failure.outcome;
    let times = (250 / first.cpu_time.as_millis().max(1)).clamp(1, 12);
    let mut again = (0..times).map_while(|_| subject.run(&failure.input, &failure.expected));
    again.all(|next| next.verdict == first.verdict && next.stdout == first.stdout)
}

/// Whether `verdict` is one that [`by_results`] shrinks.
pub(super) fn is_a_result(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
}
