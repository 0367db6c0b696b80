//! The parts of a solution to 14442, the maps on which each matters, and the mistakes that they name.

use super::{Input, MAX_BREAKS};
use crate::builtin::wall_break::any_breaks::{self, BREAKING, NO_BREAK, SHARED_VISITED};
use crate::kit::orientation;
use crate::kit::route::{self, Length, orders};
use crate::model::{Mistake, Text, fact};
use crate::problem::{Hypothesis, KnownFaults};

const BROKEN_FLAG: Mistake =
    Mistake::new("broken-flag", Text::id("broken-flag-what"), Text::id("broken-flag-why"));
const TOO_MANY_BREAKS: Mistake = Mistake::new(
    "too-many-breaks",
    Text::id("too-many-breaks-what"),
    Text::id("too-many-breaks-why"),
);
const TOO_FEW_BREAKS: Mistake =
    Mistake::new("too-few-breaks", Text::id("too-few-breaks-what"), Text::id("too-few-breaks-why"));

const MARKS: Text = Text::id("look-at-counted-marks");

pub(super) fn all() -> KnownFaults {
    let changes = vec![orientation::transpose::<Input>()];
    KnownFaults { hypotheses: hypotheses(), changes, ..KnownFaults::default() }
}

fn hypotheses() -> Vec<Hypothesis> {
    let with_marks = |marks| {
        Hypothesis::exactly(
            "marks",
            fact!("when-more-broken-is-ahead"),
            MARKS,
            move |map: &Input| Vec::from_iter(orders().map(|order| map.with_marks(marks, order))),
        )
    };
    let mut hypotheses = vec![
        with_marks(1).naming(SHARED_VISITED, 90),
        with_marks(2).naming(BROKEN_FLAG, 90),
        Hypothesis::up_to("marks", fact!("when-more-broken-is-ahead"), MARKS, |map: &Input| {
            [map.shut_out_by_broken_routes()]
        }),
        Hypothesis::exactly("break", fact!("when-all-breaks-are-needed"), BREAKING, one_break_less)
            .naming(TOO_FEW_BREAKS, 90),
        Hypothesis::up_to("break", fact!("when-all-breaks-are-needed"), BREAKING, one_break_less),
        Hypothesis::exactly("break", fact!("when-two-breaks-are-needed"), BREAKING, one_break)
            .naming(TOO_FEW_BREAKS, 90),
        Hypothesis::up_to("break", fact!("when-two-breaks-are-needed"), BREAKING, one_break),
        Hypothesis::exactly("break", fact!("when-a-break-is-needed"), BREAKING, no_break)
            .naming(NO_BREAK, 100),
        Hypothesis::up_to("break", fact!("when-a-break-is-needed"), BREAKING, no_break),
        any_breaks::round_outside(|map: &Input| map.breaks),
        Hypothesis::exactly("break", fact!("when-more-breaks-help"), BREAKING, |map: &Input| {
            any_breaks::with_more_breaks(&map.walls.map, map.breaks)
        })
        .naming(TOO_MANY_BREAKS, 50),
        Hypothesis::up_to("break", fact!("when-more-breaks-help"), BREAKING, |map: &Input| {
            [map.length_with(usize::MAX)]
        }),
        Hypothesis::on(
            "goal",
            fact!("when-breaks-are-left"),
            Text::id("look-at-goal-states"),
            |map: &Input| {
                map.length_with(map.breaks).is_some_and(|it| one_break_less(map) == [Some(it)])
            },
        ),
        Hypothesis::on(
            "break",
            fact!("when-k-is-ten"),
            Text::id("look-at-eleven-states"),
            |map: &Input| map.breaks == MAX_BREAKS,
        ),
    ];
    hypotheses.extend(any_breaks::hypotheses(|map: &Input| map.length_with(0)));
    hypotheses
        .extend(route::hypotheses(|map: &Input, way| map.only(|_, heading, _| heading != way)));
    hypotheses
}

fn one_break_less(map: &Input) -> [Length; 1] {
    [map.length_with(map.breaks - 1)]
}

fn one_break(map: &Input) -> [Length; 1] {
    [map.length_with(1)]
}

fn no_break(map: &Input) -> [Length; 1] {
    [map.length_with(0)]
}
