//! Finds what a program's failures share and its passes lack, and the changes that cure them.

use super::cover::{self, Cover, Tally};
use super::evidence::Evidence;
use super::{Inquiry, Named};
use crate::kit::{Change, GridInput, turns};
use crate::model::{Clue, Fact, Size, Stopped, Text};

/// The failures that a change is tried on, one at a time or in packs.
const TRIED: usize = 10;
const TRIED_IN_PACKS: usize = 80;
/// A change that cures this share of them is a clue. The order of a search may cure a few.
const CURES: usize = 80;
/// One that cures this share of at least [`TRIED`] may name a mistake.
const CURES_ALL: usize = 95;

struct Cure<P: 'static> {
    change: &'static Change<P>,
    is_whole: bool,
}

impl<P> Cure<P> {
    fn clue(&self) -> Clue {
        let (en, ko) = self.change.once.both();
        Clue::new(self.change.id, format!("It is right once {en}."), format!("{ko} 맞습니다."))
    }
}

impl<P: GridInput> Inquiry<'_, P> {
    pub(super) fn by_contrast(&mut self) -> Named {
        let Some(mut evidence) = self.gather(usize::MAX)? else { return Ok(None) };
        self.widen(&mut evidence)?;
        let cure = self.find_cure(&mut evidence, P::CHANGES.iter())?;
        let leads: Vec<_> = P::LEADS().into_iter().chain(turns::leads(&evidence.seen)).collect();
        let tallies: Vec<_> = leads.iter().map(|lead| Tally::new(lead, &evidence.seen)).collect();
        let cover = cover::choose(&tallies, &evidence.seen);
        // A fault in a whole part of the search would not spare other letters.
        let is_of_one_letter = cure.as_ref().is_some_and(|it| it.change.id == "letters");
        let cover = cover.filter(|_| !is_of_one_letter);
        let (chief, second) = match cover {
            Some(Cover::One(chief) | Cover::Part(chief)) => (Some(chief), None),
            Some(Cover::Two(chief, second)) => (Some(chief), Some(second)),
            None => (None, None),
        };
        let by_cure = cure.as_ref().filter(|it| it.is_whole).and_then(|it| it.change.names);
        let mistake = chief.and_then(|it| it.mistake).or(by_cure);

        let has_lead_on = |id| chief.is_some_and(|it| it.lead.id == id);
        let is_telling = |cure: &Cure<P>| {
            cure.change.names.is_some() || (mistake.is_none() && !has_lead_on(cure.change.id))
        };
        let cure = cure.filter(is_telling);
        let mut clues = Vec::new();
        // A lead that has named the mistake would only say it again.
        if let Some(chief) = chief.filter(|it| it.mistake.is_none()) {
            let only = if matches!(cover, Some(Cover::One(_))) { ONLY } else { PLAIN };
            let (clue, is_said) =
                (observation(chief, only), by_cure.is_some() && chief.lead.id == "border");
            clues.push(if is_said { clue } else { clue.and(chief.lead.look) });
        }
        if let Some(cure) = cure {
            let is_said = mistake.is_some() || has_lead_on(cure.change.id);
            let clue = if is_said { cure.clue() } else { cure.clue().and(cure.change.look) };
            let place = if cure.change.id == "orientation" { clues.len() } else { 0 };
            clues.insert(place, clue);
        }
        clues.extend(second.map(|second| match second.mistake.filter(|&it| Some(it) != mistake) {
            Some(other) => {
                let Fact { en, ko } = observation(second, ALSO).message;
                let (en, ko) = (
                    format!("{en} That is likely a second mistake ({}):", other.id),
                    format!("{ko} 또 다른 실수({})로 보입니다.", other.id),
                );
                Clue::new("second-mistake", en, ko).and(other.summary)
            }
            None => observation(second, ALSO).and(second.lead.look),
        }));
        if clues.is_empty() && mistake.is_none() {
            let likeliest = cover::likeliest(&tallies, &evidence.seen);
            let on_empty = self.on_empty_maps()?;
            // A search that cannot cross an empty square fails often whichever way it must go.
            let is_lost = on_empty.as_ref().is_some_and(|it| it.id == "empty-map");
            let likeliest = likeliest.filter(|it| !is_lost || it.lead.id != "orientation");
            let hint = likeliest.map(|it| observation(it, OFTEN).and(it.lead.look));
            clues.extend(on_empty.into_iter().chain(hint));
        }
        self.clues.extend(clues);
        Ok(mistake)
    }

    /// For a program with faults enough to fail all over: does even its plain search work?
    fn on_empty_maps(&mut self) -> Result<Option<Clue>, Stopped> {
        let squares = (3..=7).map(|side| P::EMPTY(Size::square(side)));
        Ok(if !self.passes_all(squares)? {
            let clue = Clue::new(
                "empty-map",
                "It fails even on a square map with nothing in the way.",
                "막힌 곳이 전혀 없는 정사각형 맵에서도 틀립니다.",
            );
            Some(clue.and(Text::new(
                "Look at the plain search first: what it counts, its bounds test, and what it prints.",
                "기본 탐색부터 살펴보세요. 무엇을 세는지, 범위 검사, 무엇을 출력하는지가 중요합니다.",
            )))
        } else if !self.passes_all([Size::new(3, 6), Size::new(6, 3)].map(P::EMPTY))? {
            let clue = Clue::new(
                "orientation",
                "On maps with nothing in the way, it fails only if they are not square.",
                "막힌 곳이 없는 맵에서는 정사각형이 아닐 때만 틀립니다.",
            );
            Some(clue.and(turns::SIDES))
        } else {
            None
        })
    }

    /// Beside a name, only a change that could have named a mistake itself adds anything.
    pub(super) fn try_telling_changes(&mut self) -> Result<(), Stopped> {
        let changes = P::CHANGES.iter().filter(|change| change.names.is_some());
        if changes.clone().next().is_some()
            && let Some(mut evidence) = self.gather(4)?
            && let Some(cure) = self.find_cure(&mut evidence, changes)?
        {
            self.clues.push(cure.clue());
        }
        Ok(())
    }

    /// The first change that cures the counterexample and most other failures. What it makes of
    /// each joins the evidence: a map that still fails when padded clears the border.
    fn find_cure(
        &mut self,
        evidence: &mut Evidence<P>,
        changes: impl Iterator<Item = &'static Change<P>>,
    ) -> Result<Option<Cure<P>>, Stopped> {
        let most = if evidence.has_packs() { TRIED_IN_PACKS } else { TRIED };
        let failures: Vec<_> = evidence.failures().take(most).map(|it| it.input.clone()).collect();
        for change in changes {
            let Some(first) = (change.apply)(&failures[0]) else { continue };
            let is_cured = self.observe(evidence, &[first])?[0];
            if !is_cured && !evidence.has_packs() {
                continue;
            }
            let others: Vec<_> = failures[1..].iter().filter_map(change.apply).collect();
            let cured = self.observe(evidence, &others)?.into_iter().filter(|&it| it).count();
            let share = 100 * (cured + 1) / (others.len() + 1);
            if is_cured && share >= CURES {
                let is_whole = share >= CURES_ALL && others.len() + 1 >= TRIED;
                return Ok(Some(Cure { change, is_whole }));
            }
        }
        Ok(None)
    }
}

const ONLY: Text = Text::new("fails only", "만");
const PLAIN: Text = Text::new("fails", "");
const OFTEN: Text = Text::new("fails most often", " 특히 자주");
const ALSO: Text = Text::new("also fails", "도");

fn observation<P>(tally: &Tally<P>, fails: Text) -> Clue {
    let Tally { lead, shown, chances, .. } = tally;
    let (mut en, mut ko) = (String::new(), String::new());
    if *chances > 1 {
        en = format!(" ({shown} of {chances} such small maps)");
        ko = format!("(그런 작은 맵 {chances}개 중 {shown}개)");
    }
    if lead.tells_how {
        let (also, too) = if fails == ALSO { ("also ", "또한 ") } else { ("", "") };
        let Fact { en: does, ko: how } = &lead.when;
        return Clue::new(lead.id, format!("It {also}{does}{en}."), format!("{too}{how}{ko}."));
    }
    Clue::new(
        lead.id,
        format!("It {} when {}{en}.", fails.both().0, lead.when.en),
        format!("{}{} 틀립니다{ko}.", lead.when.ko, fails.both().1),
    )
}
