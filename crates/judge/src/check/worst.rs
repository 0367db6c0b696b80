//! Full-size cases that are built to be slow. A TLE on one of them alone says less than on others.

use std::time::{Duration, Instant};

use super::schedule::{Failed, Schedule};
use super::test::Test;
use crate::model::{Clue, Error, Text, Verdict};

/// Alone, such a case may run for this many times the limit, to show how far over it is.
pub(super) const STRETCH: u32 = 2;
/// After a TLE, further cases are started for this long.
const GO_ON: Duration = Duration::from_secs(6);

impl Schedule<'_, '_> {
    /// Runs them once all others have passed. After a TLE it goes on, in case one is wrong.
    pub(super) fn run_worst(
        &mut self,
        cases: &[&Test],
        show: &(dyn Fn(usize) + Sync),
    ) -> Result<Option<Failed>, Error> {
        let before = self.report.cases.len();
        self.pool.stretches = true;
        let failed = self.run(cases, show);
        self.pool.stretches = false;
        let slow = match failed? {
            Some(failed) if is_only_slow(&failed) => failed,
            other => return Ok(other),
        };
        let started = Instant::now();
        for (done, case) in cases.iter().enumerate().skip(self.report.cases.len() - before) {
            if started.elapsed() > GO_ON {
                break;
            }
            match self.run(&[case], &|_| show(done)) {
                Ok(Some(other)) if !other.ruling.outcome.verdict.has_run_out() => {
                    return Ok(Some(other));
                }
                Err(Error::Interrupted) => break,
                result => _ = result?,
            }
        }
        self.report.clues.push(clue(slow.ruling.outcome.cpu_time, self.report.time_limit));
        Ok(Some(slow))
    }
}

fn is_only_slow(failed: &Failed) -> bool {
    failed.ruling.outcome.verdict == Verdict::TimeLimit && failed.ruling.crash.is_none()
}

fn clue(time: Duration, limit: Duration) -> Clue {
    let (seconds, times) = (time.as_secs_f64(), time.div_duration_f64(limit));
    let (en, ko) = match times < STRETCH.into() {
        true => (
            format!("{seconds:.1} s, {:.0}% of the limit", 100.0 * times),
            format!("제한의 {:.0}%인 {seconds:.1}초가", 100.0 * times),
        ),
        false => (format!("over {STRETCH} times the limit"), format!("제한의 {STRETCH}배 넘게")),
    };
    Clue::new(
        "worst-case-only",
        format!("It passes every other kind of case, ordinary full-size maps too. Only maps built to be slow take too long: this one, {en}."),
        format!("보통의 최대 크기 맵을 포함해 다른 케이스는 모두 통과했습니다. 일부러 느리게 만든 맵에서만 오래 걸리며, 이 맵은 {ko} 걸립니다."),
    )
    .and(Text::new(
        "The original judge is reported to have accepted such programs.",
        "원래 채점기는 이런 프로그램도 통과시켰다고 알려져 있습니다.",
    ))
}
