//! `empty-map`: for a program that fails all over, whether even its plain search works.

use super::Found;
use crate::explain::finding::{Finding, Weight};
use crate::explain::gather::Evidence;
use crate::kit::orientation::SWAPPED_SIDES;
use crate::model::{Clue, Size, Text, fact};

pub(super) fn detect(evidence: &mut Evidence) -> Found {
    let Some(maps) = evidence.maps else { return Ok(vec![]) };
    if evidence.map_runs()?.is_empty() {
        return Ok(vec![]);
    }
    let squares = (3..=7).map(|side| maps.empty(Size::square(side)));
    let oblongs = [Size::new(3, 6), Size::new(6, 3)].map(|size| maps.empty(size));
    let clue = if !evidence.passes_all(squares)? {
        Clue::new("empty-map", fact!("fails-on-empty-square")).and(Text::id("look-at-plain-search"))
    } else if !evidence.passes_all(oblongs)? {
        Clue::new("orientation", fact!("fails-on-empty-oblong")).and(SWAPPED_SIDES)
    } else {
        return Ok(vec![]);
    };
    Ok(vec![Finding::clue(Weight::Pattern, clue)])
}
