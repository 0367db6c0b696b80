//! Shrinks the failure, for no longer than a smaller one is worth the wait.

use std::rc::Rc;
use std::time::Duration;

use super::{Evidence, Run, SMALL_BYTES};
use crate::explain::shrink::shrink;
use crate::model::{Crash, Failure, Outcome, Reproduce, Shrunk, Size, Stopped, Verdict};

/// An input of this many bytes is read at a glance, and one of this many with patience.
const GLANCE_BYTES: usize = 120;
const READABLE_BYTES: usize = 2000;
const TIME_FOR_EXTRA_OUTPUT: Duration = Duration::from_secs(15);
/// The time for shrinking a program that starts at once, and one that is slow to start.
const TIME_IF_QUICK: Duration = Duration::from_secs(5);
const TIME_IF_SLOW: Duration = Duration::from_secs(20);
const QUICK_START: Duration = Duration::from_millis(5);

/// How far shrinking got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shrinking {
    /// It is the case that failed at first: nothing smaller was looked for, or worth showing.
    NotTried,
    /// No single step keeps the failure.
    Finished,
    /// The time for it ran out.
    OutOfTime,
    /// The user interrupted it.
    Interrupted,
    /// It was shrunk under a lower time limit, and fails under the true limits too.
    Partly,
}

impl Evidence<'_> {
    /// `show` sees each smaller input.
    pub(crate) fn find_counterexample(&mut self, show: &mut dyn FnMut(&str)) {
        if self.crash == Some(Crash::Idle) {
            // Each run of a program that blocks could cost the whole wall-clock cap.
            return self.tester.end();
        }
        self.allow(TIME_FOR_EXTRA_OUTPUT);
        self.look_for_extra_output();
        let show = &mut |failure: &Failure| show(&failure.input);
        match self.verdict() {
            // No input is special to a program that reads none.
            Verdict::WrongAnswer if self.ignores_stdin => {}
            Verdict::WrongAnswer | Verdict::RuntimeError => self.shrink_wrong_result(show),
            Verdict::TimeLimit | Verdict::MemoryLimit => self.shrink_high_cost(show),
            _ => {}
        }
        self.allow(TIME_IF_QUICK);
        self.repeat_failure();
    }

    /// Sees whether a wrong answer or a crash comes again, several times if the program is quick.
    pub(super) fn repeat_failure(&mut self) {
        let Failure { input, expected, outcome: first } = &self.failure;
        let times = (250 / first.cpu_time.as_millis().max(1)).clamp(1, 12);
        let times = if self.is_wrong_or_crashes() { times } else { 0 };
        let mut again = (0..times).map_while(|_| self.tester.run(input, expected).ok()?);
        self.is_repeatable = again.all(|Run { outcome, .. }| {
            (outcome.verdict, &outcome.stdout) == (first.verdict, &first.stdout)
        });
    }

    pub(super) fn move_to(&mut self, run: &Run) {
        self.failure = run.to_failure();
        (self.crash, self.whole_output) = (run.crash.clone(), run.whole_output.clone());
    }

    /// The first try takes short cuts, and only its result is confirmed. If that fails, the second
    /// confirms every step.
    fn shrink_wrong_result(&mut self, show: &mut dyn FnMut(&Failure)) {
        show(&self.failure);
        for way in [Way::Fast, Way::Careful] {
            let mut attempt = Attempt::new(self, way);
            let (shrunk, run) = attempt.shrink(show);
            let is_cut_short = attempt.has_stopped();
            let is_confirmed = |run: &Rc<Run>| way == Way::Careful || self.is_trusted(run);
            match run {
                Some(run) if !is_confirmed(&run) => continue,
                Some(run) => self.move_to(&run),
                None => {}
            }
            self.shrinking = match shrunk.is_minimal {
                true => Shrinking::Finished,
                false if (self.tester.interrupted)() => Shrinking::Interrupted,
                false if is_cut_short => Shrinking::OutOfTime,
                false => Shrinking::NotTried,
            };
            return;
        }
    }

    /// Whether the program may be blamed for this run. A reference can be wrong on a made-up input.
    fn is_trusted(&self, run: &Run) -> bool {
        let confirm =
            || self.tester.source.confirm(&run.input, &run.expected, self.tester.interrupted);
        run.outcome.verdict != Verdict::WrongAnswer || matches!(confirm(), Ok(Ok(())))
    }

    /// Shrinks a TLE or an MLE under a low time limit, so that each step is quick. Of the inputs on
    /// the way, it keeps the smallest that fails under the true limits too.
    fn shrink_high_cost(&mut self, show: &mut dyn FnMut(&Failure)) {
        let time_limit = self.program().map_or(Duration::ZERO, |it| it.time_limit);
        let time_to_confirm = time_limit.saturating_mul(2).saturating_add(TIME_IF_QUICK);
        self.tester.allow(time_to_confirm, None);
        let mut candidates = self.ever_larger_parts();
        candidates.retain(|input| input.len() <= SMALL_BYTES);
        if self.has_passed_small_cases && self.failure.input.len() > SMALL_BYTES {
            // Unless a part that can be read is too much as well, the cost needs this size.
            let readable = candidates.iter().rfind(|input| input.len() <= READABLE_BYTES);
            if !readable.is_some_and(|input| self.move_if_as_costly(input)) {
                return;
            }
        }
        show(&self.failure);
        // Shrinking may leap to a map that is slow only under the low limit. These lie between.
        let empty =
            self.maps.map(|maps| [8, 13, 16, 20].map(|side| maps.empty(Size::square(side))));
        candidates.extend(empty.into_iter().flatten());
        let (shrunk, _) = Attempt::new(self, Way::LowLimit).shrink(&mut |smaller| {
            show(smaller);
            candidates.push(smaller.input.clone());
        });
        candidates.sort_by_key(String::len);

        self.tester.allow(time_to_confirm, None);
        let (mut least, most) = (0, self.failure.input.len() * 2 / 3);
        for input in candidates {
            // Each try may cost the whole limit, so it must promise much.
            if (least..=most).contains(&input.len()) {
                if self.move_if_as_costly(&input) {
                    break;
                }
                least = input.len() * 4 / 3;
            }
        }
        if shrunk.is_minimal && self.failure.input == shrunk.failure.input {
            self.shrinking = Shrinking::Finished;
        }
    }

    fn move_if_as_costly(&mut self, input: &str) -> bool {
        let run = self.answer(input).and_then(|it| self.tester.run(input, &it).ok()?);
        let Some(run) = run.filter(|it| it.outcome.verdict == self.verdict()) else { return false };
        self.move_to(&run);
        self.shrinking = Shrinking::Partly;
        true
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    /// The reference is believed.
    Fast,
    /// Each wrong answer counts only once the right one is confirmed.
    Careful,
    /// To run out of anything under a low time limit counts as the failure.
    LowLimit,
}

/// The program as a shrinker sees it.
struct Attempt<'e, 'a> {
    evidence: &'e mut Evidence<'a>,
    way: Way,
    /// The bytes of the smallest failure so far, and of the one that the step's time started with.
    least_bytes: usize,
    bytes_at_start: usize,
    /// The CPU time that the program may yet use, once the input is read at a glance.
    patience: Duration,
    last_failure: Option<Rc<Run>>,
}

impl<'e, 'a> Attempt<'e, 'a> {
    fn new(evidence: &'e mut Evidence<'a>, way: Way) -> Self {
        let patience = evidence.tester.start_up.saturating_mul(100).max(Duration::from_secs(3));
        let bytes = evidence.failure.input.len();
        Self {
            evidence,
            way,
            least_bytes: bytes,
            bytes_at_start: bytes,
            patience,
            last_failure: None,
        }
    }

    /// Also gives the run on the smallest failure, unless that is the one it started from.
    fn shrink(&mut self, show: &mut dyn FnMut(&Failure)) -> (Shrunk, Option<Rc<Run>>) {
        self.start_the_clock();
        let Evidence { problem, ref failure, .. } = *self.evidence;
        let (start, source) = (failure.clone(), self.evidence.tester.source);
        let shrunk = shrink(problem, source, start, self, show);
        let input = &shrunk.failure.input;
        let last = self.last_failure.take().filter(|run| run.input == *input);
        let run = last.or_else(|| self.evidence.runs.get(input).cloned());
        let run = run.filter(|run| run.input != self.evidence.failure.input);
        (shrunk, run)
    }

    fn start_the_clock(&mut self) {
        let start_up = self.evidence.tester.start_up;
        if self.way == Way::LowLimit {
            let low_limit = start_up.saturating_mul(3) + Duration::from_millis(80);
            self.evidence.tester.allow(TIME_IF_QUICK, Some((low_limit, usize::MAX)));
        } else {
            self.evidence.allow(if start_up <= QUICK_START { TIME_IF_QUICK } else { TIME_IF_SLOW });
        }
        self.bytes_at_start = self.least_bytes;
    }
}

impl Reproduce for Attempt<'_, '_> {
    fn fails(&mut self, input: &str, expected: &str) -> Result<Option<Outcome>, Stopped> {
        if self.has_stopped() {
            return Err(Stopped);
        }
        let Some(run) = self.evidence.tester.run(input, expected)? else { return Ok(None) };
        self.patience = self.patience.saturating_sub(run.outcome.cpu_time);
        let verdict = self.evidence.verdict();
        let run = match self.way {
            Way::LowLimit if run.outcome.verdict.has_run_out() => Rc::new(run),
            Way::LowLimit => return Ok(None),
            Way::Careful if !self.evidence.is_trusted(&run) => return Ok(None),
            Way::Careful | Way::Fast => self.evidence.keep(run),
        };
        if self.way != Way::LowLimit && run.outcome.verdict != verdict {
            return Ok(None);
        }
        self.least_bytes = self.least_bytes.min(input.len());
        // Steps on a large input are slow. While they halve it, they get more time.
        if self.bytes_at_start > SMALL_BYTES && 2 * self.least_bytes <= self.bytes_at_start {
            self.start_the_clock();
        }
        Ok(Some(self.last_failure.insert(run).outcome.clone()))
    }

    fn has_stopped(&self) -> bool {
        let is_small_enough = self.patience.is_zero() && self.least_bytes <= GLANCE_BYTES;
        is_small_enough || self.evidence.tester.has_stopped()
    }
}
