//! The order of cases for a problem whose programs supply them.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::Progress;
use super::schedule::{Failed, Schedule};
use super::test::Test;
use crate::model::{Error, Fact, Warning};
use crate::problem::{Stage, Supplier, side_by_side};

/// Generated cases run for about as long as a built-in check takes: so many cases, or so long.
const RANDOM_CASES: usize = 600;
const RANDOM_TIME: Duration = Duration::from_secs(3);
/// Fewer cases say too little, so programs that are slow to start get longer to reach this many.
const FEW_CASES: usize = 100;
const FEW_TIME: Duration = Duration::from_secs(10);
/// An input of this many bytes says something about time and memory.
const LARGE: usize = 10_000;
/// Further skipped cases are only counted.
const NAMED_SKIPS: usize = 2;

pub(super) struct Supply<'a, 'p> {
    schedule: Schedule<'a, 'p>,
    supplier: &'a dyn Supplier,
    /// A generator may repeat itself.
    seen: HashSet<u64>,
    hasher: RandomState,
    generated: usize,
    largest: usize,
    skips: Vec<Warning>,
}

impl<'a, 'p> Supply<'a, 'p> {
    pub(super) fn new(schedule: Schedule<'a, 'p>, supplier: &'a dyn Supplier) -> Self {
        let (seen, hasher, generated, largest, skips) = Default::default();
        Self { schedule, supplier, seen, hasher, generated, largest, skips }
    }

    /// Runs samples, fixed cases, generated ones and large ones, as far as the first failure.
    pub(super) fn run(mut self) -> Result<Option<Failed>, Error> {
        let failed = self.run_stages()?;
        let report = self.schedule.report;
        if let (true, Some(Warning::Folder { message, .. })) =
            (report.cases.is_empty(), self.skips.first())
        {
            return Err(Error::Folder {
                path: self.schedule.check.problem.folder().unwrap_or(Path::new(".")).into(),
                cause: Fact::new(
                    format!("no case is left to run. {}", message.en),
                    format!("실행할 케이스가 없습니다. {}", message.ko),
                ),
            });
        }
        let more = self.skips.split_off(self.skips.len().min(NAMED_SKIPS)).len();
        report.warnings.append(&mut self.skips);
        let mut warn =
            |id, en, ko| report.warnings.push(Warning::Folder { id, message: Fact::new(en, ko) });
        if more > 0 {
            warn(
                "invalid-case",
                format!("It rejects {more} more."),
                format!("거부된 입력이 {more}개 더 있습니다."),
            );
        }
        if failed.is_none() && (1..LARGE).contains(&self.largest) {
            let bytes = self.largest;
            warn(
                "no-large-case",
                format!(
                    "No input was larger than {bytes} bytes. If the problem allows larger ones, this AC says little about time and memory."
                ),
                format!(
                    "가장 큰 입력이 {bytes}바이트였습니다. 더 큰 입력이 가능한 문제라면 시간과 메모리는 확인되지 않은 셈입니다."
                ),
            );
        }
        Ok(failed)
    }

    fn run_stages(&mut self) -> Result<Option<Failed>, Error> {
        let (check, progress) = (self.schedule.check, self.schedule.progress);
        for stage in [Stage::Sample, Stage::Edge, Stage::Random, Stage::Full] {
            self.supplier.prepare(Some(stage), &|| check.is_interrupted())?;
            // The case that failed last time may be gone from the folder.
            if let Some(name) = check.first_case.clone().filter(|_| stage == Stage::Sample) {
                match self.run_named(&[name], &|_| {}) {
                    Ok(None) => {}
                    Ok(failed) => return Ok(failed),
                    Err(_) => self.seen.clear(),
                }
            }
            let names = self.supplier.fixed_names(stage);
            let total = if stage == Stage::Random { RANDOM_CASES } else { names.len() };
            let show = |done| progress(Progress::Testing { stage: Some(stage), done, total });
            let failed = match stage {
                Stage::Random => {
                    let time = |done| if done < FEW_CASES { FEW_TIME } else { RANDOM_TIME };
                    self.run_generated(time, RANDOM_CASES, &show)?
                }
                _ => self.run_named(&names, &show)?,
            };
            if failed.is_some() {
                return Ok(failed);
            }
        }
        match self.run_generated(|_| check.search_for, usize::MAX, &|done| {
            progress(Progress::Searching(done))
        }) {
            Err(Error::Interrupted) => Ok(None),
            searched => searched,
        }
    }

    fn run_generated(
        &mut self,
        time: impl Fn(usize) -> Duration,
        most: usize,
        show: &(dyn Fn(usize) + Sync),
    ) -> Result<Option<Failed>, Error> {
        let (check, started, first) = (self.schedule.check, Instant::now(), self.generated);
        while let done = self.generated - first
            && done < most
            && started.elapsed() < time(done)
        {
            let batch = self.generated..self.generated + self.batch_size().min(most - done);
            let name = |index| self.supplier.random_name(check.seed, index);
            let Some(names) = batch.clone().map(name).collect::<Option<Vec<_>>>() else { break };
            self.generated = batch.end;
            if let failed @ Some(_) = self.run_named(&names, &|more| show(done + more))? {
                return Ok(failed);
            }
        }
        Ok(None)
    }

    fn run_named(
        &mut self,
        names: &[String],
        show: &(dyn Fn(usize) + Sync),
    ) -> Result<Option<Failed>, Error> {
        let (check, supplier, size) = (self.schedule.check, self.supplier, self.batch_size());
        for (done, batch) in (0..).step_by(size).zip(names.chunks(size)) {
            show(done);
            // No case is started after a fault, so a reference that hangs is waited for once.
            let has_fault = AtomicBool::new(false);
            let supply = |name: &String| {
                (!has_fault.load(Relaxed)).then(|| {
                    let supplied = supplier.supply(name, &|| check.is_interrupted());
                    supplied.inspect_err(|_| has_fault.store(true, Relaxed))
                })
            };
            let (mut tests, mut fault) = (Vec::new(), None);
            for supplied in side_by_side(batch, check.jobs.get(), supply).into_iter().flatten() {
                match supplied {
                    Ok(Ok(case)) if self.seen.insert(self.hasher.hash_one(&case.input)) => {
                        self.largest = self.largest.max(case.input.len());
                        tests.push(Test::supplied(case, None));
                    }
                    Ok(Ok(_)) => {}
                    Ok(Err(skip)) => self.skips.push(skip),
                    Err(error) => {
                        fault = Some(error);
                        break;
                    }
                }
            }
            // The result must not depend on where a batch ends.
            if let failed @ Some(_) =
                self.schedule.run(&Vec::from_iter(&tests), &|more| show(done + more))?
            {
                return Ok(failed);
            }
            fault.map_or(Ok(()), Err)?;
        }
        Ok(None)
    }

    fn batch_size(&self) -> usize {
        8 * self.schedule.check.jobs.get()
    }
}
