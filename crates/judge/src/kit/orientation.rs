//! The hypotheses and changes that are about rows, columns and directions.

use grid_core::{Grid, Heading};

use super::GridInput;
use super::maps::{mirrored, transposed};
use crate::model::{Size, Text, fact};
use crate::problem::{Change, Cure, Hypothesis, Prediction};

pub(crate) const SWAPPED_SIDES: Text = Text::id("look-at-swapped-sides");

/// The hypotheses of any problem with maps.
pub(crate) fn hypotheses<P: GridInput>() -> [Hypothesis; 4] {
    let swapped = |when, shows: fn(Size) -> bool| {
        Hypothesis::new("orientation", when, SWAPPED_SIDES, move |map: &P, _| {
            match map.sizes()[0] {
                // To fail on 1 × 1 is a mistake of its own.
                Size { rows, cols } if rows == cols && rows > 1 => Prediction::MustPass,
                size => Prediction::must_fail_if(shows(size), true),
            }
        })
    };
    let is_one_line = |map: &P| map.sizes().iter().any(|it| it.rows.min(it.cols) == 1);
    let hypotheses = [
        swapped(fact!("when-not-square"), |it| it.rows != it.cols),
        swapped(fact!("when-wide"), |it| it.rows < it.cols),
        swapped(fact!("when-tall"), |it| it.rows > it.cols),
        Hypothesis::on(
            "orientation",
            fact!("when-one-line"),
            Text::id("look-at-one-line"),
            is_one_line,
        ),
    ];
    hypotheses.map(|hypothesis| hypothesis.failing(25))
}

/// As in "the route goes left".
pub(crate) fn way(heading: Heading) -> Text {
    match heading {
        Heading::Right => Text::id("way-right"),
        Heading::Down => Text::id("way-down"),
        Heading::Left => Text::id("way-left"),
        Heading::Up => Text::id("way-up"),
    }
}

pub(crate) fn transpose<P: GridInput>() -> Change {
    turn(Text::id("once-transposed"), |input| redrawn::<P>(input, transposed))
}

pub(crate) fn mirror<P: GridInput>() -> Change {
    turn(Text::id("once-mirrored"), |input| redrawn::<P>(input, |map| mirrored(map, false, true)))
}

pub(crate) fn flip<P: GridInput>() -> Change {
    turn(Text::id("once-flipped"), |input| redrawn::<P>(input, |map| mirrored(map, true, false)))
}

fn turn(once: Text, apply: fn(&str) -> Option<String>) -> Change {
    let advice = Text::id("look-at-one-direction");
    Change { id: "orientation", once, advice, apply, cure_shows: Cure::Hint }
}

/// An `input` of one map with that map drawn anew, if the result is valid.
pub(crate) fn redrawn<P: GridInput>(
    input: &str,
    draw: fn(&Grid<u8>) -> Grid<u8>,
) -> Option<String> {
    let input = P::of(input);
    let map = draw(input.maps()[0]);
    let fits = P::SPEC.limits.sides.contains(&map.rows().max(map.cols()));
    Some(input.with_map(0, map).filter(|_| fits)?.to_string())
}
