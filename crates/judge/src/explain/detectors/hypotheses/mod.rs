//! The part of a solution that is at fault, and the known mistake that this amounts to.
//!
//! Each [`Hypothesis`](crate::problem::Hypothesis) of the problem predicts on which maps a fault in
//! its part shows, and what is then printed. The program is run on many small maps, and the
//! hypothesis that accounts for every failure with the fewest false alarms is the clue. A mistake
//! in the search is named in this way alone.

mod tally;

use self::tally::{Cover, Tally};
use super::Found;
use crate::explain::finding::{Finding, Weight};
use crate::explain::gather::Evidence;
use crate::model::{Clue, Fact, Text, fact};

pub(super) fn detect(evidence: &mut Evidence) -> Found {
    let Some(maps) = evidence.maps else { return Ok(vec![]) };
    let (hypotheses, runs) = (maps.known_faults().hypotheses, evidence.map_runs()?);
    if runs.is_empty() {
        return Ok(vec![]);
    }
    let tallies: Vec<_> =
        hypotheses.iter().filter_map(|hypothesis| Tally::new(hypothesis, runs)).collect();
    Ok(match tally::best_cover(&tallies, runs) {
        Some(Cover::One(only)) => vec![first(only, Text::id("how-only"))],
        Some(Cover::Part(chief)) => vec![first(chief, Text::id("how-plain"))],
        Some(Cover::Two(chief, other)) => {
            vec![first(chief, Text::id("how-plain")), second(chief, other)]
        }
        None => {
            let likeliest = tally::likeliest(&tallies, runs);
            let clue = likeliest.map(|it| clue(it, Text::id("how-most-often")));
            Vec::from_iter(clue.map(|clue| Finding::clue(Weight::Aside, clue)))
        }
    })
}

/// A hypothesis that names a mistake gives no clue, which would only say the same again.
fn first(tally: &Tally, how: Text) -> Finding {
    match tally.mistake {
        Some(mistake) => Finding::new(Weight::Cause).naming(mistake),
        None => Finding::clue(Weight::Cause, clue(tally, how)),
    }
}

fn second(first: &Tally, tally: &Tally) -> Finding {
    let also = Text::id("how-also");
    let clue = match tally.mistake.filter(|&it| Some(it) != first.mistake) {
        Some(mistake) => {
            let message = fact!("second-mistake", seen = seen(tally, also), id = mistake.id);
            Clue::new("second-mistake", message).and(mistake.summary)
        }
        None => clue(tally, also),
    };
    Finding::clue(Weight::Cause, clue)
}

fn clue(tally: &Tally, how: Text) -> Clue {
    Clue::new(tally.hypothesis.id, seen(tally, how)).and(tally.hypothesis.advice)
}

fn seen(Tally { hypothesis, hits, chances, .. }: &Tally, how: Text) -> Fact {
    fact!("fails-when", how = how, when = hypothesis.when, hits = *hits, chances = *chances)
}
