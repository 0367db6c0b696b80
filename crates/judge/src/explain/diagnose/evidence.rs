//! What a program makes of many small maps, each judged on its own.

use std::collections::HashSet;
use std::time::Duration;

use super::{Inquiry, probes};
use crate::explain::output;
use crate::kit::{GridInput, Rng, Seen};
use crate::model::{Outcome, Stopped, Verdict};

/// Every program gets this many runs, and more while it has used little time.
const RUNS: usize = 48;
const MOST_RUNS: usize = 160;
const LITTLE_TIME: Duration = Duration::from_secs(4);
/// A rare fault is looked for near its counterexample, until it has been seen so often.
const ENOUGH_FAILURES: usize = 8;
/// The failures in packs that are tried alone, to see that no earlier case was to blame.
const TRIED_ALONE: usize = 5;
const CASES_IN_A_PACK: usize = 40;

/// The number printed for each map, if the program ended well and printed just those.
pub(super) fn answers(input: &impl GridInput, outcome: &Outcome) -> Option<Vec<i64>> {
    let has_answered = matches!(outcome.verdict, Verdict::Accepted | Verdict::WrongAnswer);
    output::numbers(&outcome.stdout).filter(|it| has_answered && it.len() == input.maps().len())
}

pub(super) struct Evidence<P> {
    /// The first is the counterexample, or a map of it that fails.
    pub(super) seen: Vec<Seen<P>>,
    /// How many maps go into one run.
    pack: usize,
    texts: HashSet<String>,
    time: Duration,
}

impl<P: GridInput> Evidence<P> {
    fn new(pack: usize) -> Self {
        Self { seen: Vec::new(), pack, texts: HashSet::new(), time: Duration::ZERO }
    }

    pub(super) fn failures(&self) -> impl Iterator<Item = &Seen<P>> {
        self.seen.iter().filter(|seen| seen.fails())
    }

    pub(super) fn has_packs(&self) -> bool {
        self.pack > 1
    }
}

impl<P: GridInput> Inquiry<'_, P> {
    /// Runs the counterexample and at most `runs` packs of other maps. `None` if no map of the
    /// counterexample fails alone.
    pub(super) fn gather(&mut self, runs: usize) -> Result<Option<Evidence<P>>, Stopped> {
        let mut maps: Vec<_> = probes::general::<P>().iter().flat_map(P::split).collect();
        Rng::new(0).shuffle(&mut maps);
        let mut evidence = Evidence::new(CASES_IN_A_PACK.min(P::MAX_CASES));
        if evidence.has_packs() {
            if !self.fill(&mut evidence, &maps, runs)? {
                return Ok(None);
            }
            if self.fails_alike_alone(&evidence)? {
                return Ok(Some(evidence));
            }
        }
        let mut evidence = Evidence::new(1);
        Ok(self.fill(&mut evidence, &maps, runs)?.then_some(evidence))
    }

    fn fill(
        &mut self,
        evidence: &mut Evidence<P>,
        maps: &[P],
        runs: usize,
    ) -> Result<bool, Stopped> {
        for map in self.input.split().into_iter().take(CASES_IN_A_PACK) {
            if evidence.failures().next().is_none() {
                evidence.seen.clear();
                self.observe(evidence, &[map])?;
            }
        }
        if evidence.failures().next().is_none() {
            return Ok(false);
        }
        let is_new = |map: &&P| !evidence.texts.contains(&map.to_string());
        let maps: Vec<_> = maps.iter().filter(is_new).cloned().collect();
        for (run, pack) in maps.chunks(evidence.pack).take(runs.min(MOST_RUNS)).enumerate() {
            let is_sure = run < RUNS && evidence.time < 3 * LITTLE_TIME;
            if is_sure || evidence.time < LITTLE_TIME {
                self.observe(evidence, pack)?;
            }
        }
        Ok(true)
    }

    fn fails_alike_alone(&mut self, evidence: &Evidence<P>) -> Result<bool, Stopped> {
        for seen in evidence.failures().skip(1).take(TRIED_ALONE) {
            let outcome = self.run(&seen.input)?;
            if answers(&seen.input, &outcome).map(|it| it[0]) != seen.printed {
                return Ok(false);
            }
        }
        Ok(evidence.failures().skip(1).all(|seen| seen.printed.is_some()))
    }

    /// Adds maps that differ a little from those that fail.
    pub(super) fn widen(&mut self, evidence: &mut Evidence<P>) -> Result<(), Stopped> {
        let rng = &mut Rng::new(0);
        for _ in 0..RUNS / 2 {
            let failures: Vec<_> = evidence.failures().map(|seen| &seen.input).collect();
            if failures.len() >= ENOUGH_FAILURES {
                break;
            }
            let mut near: Vec<_> =
                (0..evidence.pack).map(|_| rng.pick(&failures).clone()).collect();
            near.iter_mut().for_each(|map| (0..rng.within(1..=3)).for_each(|_| map.mutate(rng)));
            near.retain(|map| !evidence.texts.contains(&map.to_string()));
            self.observe(evidence, &near)?;
        }
        Ok(())
    }

    /// Runs `maps`, keeps what is new, and says for each whether it passed.
    pub(super) fn observe(
        &mut self,
        evidence: &mut Evidence<P>,
        maps: &[P],
    ) -> Result<Vec<bool>, Stopped> {
        let mut passes = Vec::new();
        for maps in maps.chunks(evidence.pack) {
            let pack = P::joined(maps);
            let outcome = self.run(&pack)?;
            evidence.time += outcome.cpu_time;
            let printed = answers(&pack, &outcome);
            // To be slow on a map is another fault, and says nothing of its answer.
            let is_slow = outcome.verdict.has_run_out();
            for (index, (map, right)) in maps.iter().zip(pack.answers()).enumerate() {
                let printed = printed.as_ref().map(|printed| printed[index]);
                passes.push(printed == Some(right));
                if !is_slow && evidence.texts.insert(map.to_string()) {
                    evidence.seen.push(Seen { input: map.clone(), right, printed });
                }
            }
        }
        Ok(passes)
    }
}
