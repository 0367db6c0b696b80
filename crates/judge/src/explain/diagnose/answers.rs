//! Names a mistake whose wrong solver prints exactly what the program does.
//!
//! Every variant of every wrong solver starts as a suspect, and each probe
//! clears those that answer it differently.

use std::slice;
use std::time::Duration;

use super::{Inquiry, Named, evidence, probes};
use crate::kit::{GridInput, Model};
use crate::model::{Mistake, Stopped};

/// Every program gets this many general probes. It gets the rest while it has used little time.
const GENERAL_PROBES: usize = 16;
const LITTLE_TIME: Duration = Duration::from_millis(1500);
/// Probes on which the suspect is wrong, since agreeing on right answers proves little.
const TELLING_PROBES: usize = 16;
/// Above this, trying every variant on the counterexample takes longer than the probes do.
const MANY_CELLS: usize = 2000;

struct Suspect<P: 'static> {
    model: &'static Model<P>,
    variant: usize,
}

impl<P: GridInput> Suspect<P> {
    fn all() -> Vec<Self> {
        let variants = |model: &'static Model<P>| {
            (0..model.variants()).map(move |variant| Self { model, variant })
        };
        P::MODELS.iter().flat_map(variants).collect()
    }

    fn answers(&self, input: &P) -> Vec<i64> {
        self.model.answers(input, self.variant)
    }
}

/// A mistake whose wrong solver gives these answers to `input`, and is right on each case alone.
pub(super) fn matching<P: GridInput>(input: &P, printed: &[i64]) -> Option<Mistake> {
    let fits = |it: &Suspect<P>| {
        input.cells() <= MANY_CELLS
            && it.answers(input) == printed
            && input.split().iter().all(|case| it.answers(case) == case.answers())
    };
    Suspect::all().into_iter().find(fits).map(|it| it.model.mistake)
}

impl<P: GridInput> Inquiry<'_, P> {
    /// `printed` is the program's answer to the counterexample.
    pub(super) fn by_answers(&mut self, printed: &[i64]) -> Named {
        let (mut suspects, mut known) = (Suspect::<P>::all(), Vec::new());
        if self.input.cells() <= MANY_CELLS {
            suspects.retain(|suspect| suspect.answers(&self.input) == printed);
            known.push(self.input.clone());
        }
        if suspects.is_empty() {
            return Ok(None);
        }
        let general = probes::general::<P>();
        let (first, rest) = general.split_at(GENERAL_PROBES.min(general.len()));
        known.extend_from_slice(&general);
        self.question(&mut suspects, first, Duration::MAX)?;
        self.part_rivals(&mut suspects, &known)?;
        let Some(chief) = suspects.first() else { return Ok(None) };
        let is_wrong = |probe: &P| chief.answers(probe) != probe.answers();
        let telling = probes::telling(&known, TELLING_PROBES, is_wrong);
        self.question(&mut suspects, &telling, Duration::MAX)?;
        self.question(&mut suspects, rest, LITTLE_TIME)?;

        let Some(mistake) = suspects.first().map(|chief| chief.model.mistake) else {
            return Ok(None);
        };
        let is_alone = suspects.iter().all(|suspect| suspect.model.mistake == mistake);
        let fits = |suspect: &Suspect<P>| suspect.answers(&self.input) == printed;
        Ok((is_alone && suspects.iter().take(8).any(fits)).then_some(mistake))
    }

    /// Asks wherever two mistakes differ, until one is left or nothing parts them.
    fn part_rivals(&mut self, suspects: &mut Vec<Suspect<P>>, known: &[P]) -> Result<(), Stopped> {
        while let Some(chief) = suspects.first()
            && let Some(rival) = suspects.iter().find(|it| it.model.mistake != chief.model.mistake)
            && let Some(probe) = known.iter().find(|it| chief.answers(it) != rival.answers(it))
        {
            self.question(suspects, slice::from_ref(probe), Duration::MAX)?;
        }
        Ok(())
    }

    /// Clears the suspects that answer any of the `probes` differently, until the program has
    /// used `time` on them.
    fn question(
        &mut self,
        suspects: &mut Vec<Suspect<P>>,
        probes: &[P],
        mut time: Duration,
    ) -> Result<(), Stopped> {
        for probe in probes {
            if suspects.is_empty() || time.is_zero() {
                break;
            }
            let outcome = self.run(probe)?;
            match evidence::answers(probe, &outcome) {
                Some(printed) => suspects.retain(|suspect| suspect.answers(probe) == printed),
                None => suspects.clear(),
            }
            time = time.saturating_sub(outcome.cpu_time);
        }
        Ok(())
    }
}
