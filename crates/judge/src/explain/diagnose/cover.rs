//! Chooses the leads that account for a program's failures, and for as few of its passes as can be.

use crate::kit::{Fit, Lead, Seen};
use crate::model::Mistake;

/// A lead counts once it alone accounts for this many failures, or never misses.
const FAILURES: usize = 3;
/// Two leads must be this many times sharper than one.
const SECOND_LEAD: usize = 4;
/// A lead whose mistake is borne out may be this many times blunter than one without.
const BORNE_OUT: usize = 4;
/// One of two leads that names no mistake must see so many of its maps fail.
const PAIRED_PERCENT: usize = 30;
/// A lead that leaves failures over must see this much more of them than other maps do.
const EXCESS_PERCENT: usize = 25;

/// How one lead fares on all the maps seen.
pub(super) struct Tally<'a, P> {
    pub(super) lead: &'a Lead<P>,
    /// For each map: whether it failed in a way that the lead allows.
    hits: Vec<Fit>,
    /// The maps on which its fault could show, and those of them on which it did.
    pub(super) chances: usize,
    pub(super) shown: usize,
    pub(super) mistake: Option<Mistake>,
}

impl<'a, P> Tally<'a, P> {
    pub(super) fn new(lead: &'a Lead<P>, seen: &[Seen<P>]) -> Self {
        let hits: Vec<_> = seen.iter().map(|it| Some((lead.test)(it)? && it.fails())).collect();
        let chances = hits.iter().flatten().count();
        let shown = hits.iter().flatten().filter(|&&hit| hit).count();
        let names = lead.names.as_ref().filter(|(_, proof)| shown > 0 && proof(seen));
        Self { lead, hits, chances, shown, mistake: names.map(|&(mistake, _)| mistake) }
    }

    fn explains(&self, index: usize) -> bool {
        self.hits[index] == Some(true)
    }

    fn bluntness(&self) -> usize {
        (self.chances - self.shown + 1) * if self.mistake.is_some() { 1 } else { BORNE_OUT }
    }

    fn is_backed_by(&self, failures: usize) -> bool {
        let is_enough = failures >= FAILURES || (failures > 0 && self.shown == self.chances);
        is_enough && self.fails(self.lead.least_percent)
    }

    fn fails(&self, percent: usize) -> bool {
        100 * self.shown >= percent * self.chances
    }

    /// Any two blunt leads cover most maps.
    fn is_sharp(&self) -> bool {
        self.mistake.is_some() || self.fails(PAIRED_PERCENT)
    }
}

/// The first lead of each accounts for the first map.
pub(super) enum Cover<'t, 'a, P> {
    One(&'t Tally<'a, P>),
    Two(&'t Tally<'a, P>, &'t Tally<'a, P>),
    /// The program fails wherever this lead says that it might, and elsewhere too.
    Part(&'t Tally<'a, P>),
}

pub(super) fn choose<'t, 'a, P>(
    tallies: &'t [Tally<'a, P>],
    seen: &[Seen<P>],
) -> Option<Cover<'t, 'a, P>> {
    let failures: Vec<_> = (0..seen.len()).filter(|&index| seen[index].fails()).collect();
    let missed_by = |tally: &Tally<P>| -> Vec<usize> {
        failures.iter().copied().filter(|&index| !tally.explains(index)).collect()
    };
    let mut covers = Vec::new();
    for chief in tallies.iter().filter(|it| it.explains(0) && it.is_backed_by(it.shown)) {
        let rest = missed_by(chief);
        if rest.is_empty() {
            covers.push(((false, chief.bluntness()), Cover::One(chief)));
            continue;
        }
        for other in tallies.iter().filter(|it| rest.iter().all(|&index| it.explains(index))) {
            let is_needed =
                other.is_backed_by(rest.len()) && chief.is_backed_by(missed_by(other).len());
            if is_needed && chief.is_sharp() && other.is_sharp() {
                let bluntness = SECOND_LEAD * (chief.bluntness() + other.bluntness());
                covers.push(((false, bluntness), Cover::Two(chief, other)));
            }
        }
        // Most routes go any given way, and a search that gets nowhere passes all maps without one.
        let is_fair = |it: &Seen<P>| chief.lead.id != "orientation" || it.has_route();
        let elsewhere =
            seen.iter().zip(&chief.hits).filter(|(it, hit)| hit.is_none() && is_fair(it));
        let is_rare_elsewhere = 2 * rest.len() < elsewhere.count();
        if chief.fails(90) && is_rare_elsewhere {
            let bluntness = rest.len() * if chief.mistake.is_some() { 1 } else { BORNE_OUT };
            covers.push(((true, bluntness), Cover::Part(chief)));
        }
    }
    covers.into_iter().min_by_key(|&(rank, _)| rank).map(|(_, cover)| cover)
}

/// Where no lead accounts for all: the one on whose maps the program fails most often beyond its
/// usual rate, if that is by much. It accounts for the first map.
pub(super) fn likeliest<'t, 'a, P>(
    tallies: &'t [Tally<'a, P>],
    seen: &[Seen<P>],
) -> Option<&'t Tally<'a, P>> {
    let failures = seen.iter().filter(|it| it.fails()).count();
    let excess = |tally: &Tally<P>| {
        let elsewhere = 100 * (failures - tally.shown) / (seen.len() - tally.shown).max(1);
        (100 * tally.shown / tally.chances).saturating_sub(elsewhere)
    };
    let backed = tallies
        .iter()
        .filter(|it| it.explains(0) && it.shown >= FAILURES && it.is_backed_by(it.shown));
    backed.max_by_key(|it| excess(it)).filter(|it| excess(it) >= EXCESS_PERCENT)
}
