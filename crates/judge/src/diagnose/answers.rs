//! Names a mistake whose wrong solver prints exactly what the program does.
//!
//! Every variant of every wrong solver starts as a suspect, and each probe
//! clears those that answer it differently.

use std::time::Duration;

use super::{Inquiry, output, probes};
use crate::mistake::Model;
use crate::problems::Puzzle;
use crate::verdict::Stopped;
use crate::{Mistake, Verdict};

/// Every program gets this many general probes, and a quick one gets them all.
const GENERAL_PROBES: usize = 32;
const QUICK: Duration = Duration::from_millis(1500);
/// Probes on which the suspect is wrong, since agreeing on right answers proves little.
const TELLING_PROBES: usize = 16;
/// Above this, trying every variant on the counterexample takes longer than the probes do.
const MANY_CELLS: usize = 2000;

struct Suspect<P: 'static> {
    model: &'static Model<P>,
    variant: usize,
}

impl<P: Puzzle> Suspect<P> {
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

impl<P: Puzzle> Inquiry<'_, P> {
    /// `printed` is the program's answer to the counterexample.
    pub(super) fn by_answers(&mut self, printed: &[i64]) -> Result<Option<Mistake>, Stopped> {
        let mut suspects = Suspect::<P>::all();
        let is_small = self.input.cells() <= MANY_CELLS;
        if is_small {
            suspects.retain(|suspect| suspect.answers(&self.input) == printed);
        }
        let (mut known, mut spent) = (probes::general::<P>(), Duration::ZERO);
        for (index, probe) in known.iter().enumerate() {
            if index >= GENERAL_PROBES && spent > QUICK {
                break;
            }
            spent += self.question(&mut suspects, probe)?;
        }
        if is_small {
            known.insert(0, self.input.clone());
        }
        while let Some(chief) = suspects.first() {
            let mistake = chief.model.mistake;
            let rival = suspects.iter().find(|suspect| suspect.model.mistake != mistake);
            let other =
                |probe: &P| rival.map_or_else(|| probe.answers(), |rival| rival.answers(probe));
            let tells = |probe: &P| chief.answers(probe) != other(probe);
            let (telling, had_rival) =
                (probes::telling(&known, TELLING_PROBES, tells), rival.is_some());
            let before = suspects.len();
            for probe in &telling {
                self.question(&mut suspects, probe)?;
            }
            if !had_rival {
                let fits =
                    suspects.iter().take(8).any(|suspect| suspect.answers(&self.input) == printed);
                return Ok(fits.then_some(mistake));
            }
            if suspects.len() == before {
                break;
            }
        }
        Ok(None)
    }

    /// Clears the suspects that answer `probe` differently, and returns the program's CPU time.
    fn question(&mut self, suspects: &mut Vec<Suspect<P>>, probe: &P) -> Result<Duration, Stopped> {
        if suspects.is_empty() {
            return Ok(Duration::ZERO);
        }
        let outcome = self.run(probe)?;
        let has_answered = matches!(outcome.verdict, Verdict::Accepted | Verdict::WrongAnswer);
        let printed = output::numbers(&outcome.stdout).filter(|_| has_answered);
        suspects.retain(|suspect| {
            printed.as_ref().is_some_and(|printed| suspect.answers(probe) == *printed)
        });
        Ok(outcome.cpu_time)
    }
}
