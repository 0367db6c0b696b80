//! The parts of a solution to 2206, the maps on which each matters, and the mistakes that they name.

use grid_core::Heading;

use super::any_breaks::{self, BREAKING, NO_BREAK, SHARED_VISITED};
use super::wrong::Move;
use super::{Input, families};
use crate::kit::maps::{is_on_border, last_cell};
use crate::kit::orientation;
use crate::kit::route::{self, Length, orders};
use crate::model::{Mistake, Size, Text, fact};
use crate::problem::{Hypothesis, KnownFaults, Workload};

const STRAIGHT_BREAK: Mistake =
    Mistake::new("straight-break", Text::id("straight-break-what"), Text::id("straight-break-why"));
const MANY_BREAKS: Mistake =
    Mistake::new("many-breaks", Text::id("many-breaks-what"), Text::id("many-breaks-why"));
const ONE_BREAK_FOR_ALL: Mistake = Mistake::new(
    "one-break-for-all",
    Text::id("one-break-for-all-what"),
    Text::id("one-break-for-all-why"),
);
const WRONG_GOAL_STATE: Mistake = Mistake::new(
    "wrong-goal-state",
    Text::id("wrong-goal-state-what"),
    Text::id("wrong-goal-state-why"),
);
const SEARCH_PER_WALL: Mistake = Mistake::new(
    "search-per-wall",
    Text::id("search-per-wall-what"),
    Text::id("search-per-wall-why"),
);

const MARKS: Text = Text::id("look-at-broken-marks");

const WALLS: Workload = Workload {
    what: Text::id("load-walls"),
    mistake: Some(SEARCH_PER_WALL),
    pair: |level| {
        let size = Size::square(*[23, 32, 45, 64, 90, 128, 181, 256, 362].get(level)?);
        Some([true, false].map(|has_pillars| families::dead_end(size, has_pillars).to_string()))
    },
};

pub(super) fn all() -> KnownFaults {
    let changes = vec![orientation::transpose::<Input>()];
    KnownFaults { hypotheses: hypotheses(), changes, workloads: &[WALLS], ..KnownFaults::default() }
}

fn hypotheses() -> Vec<Hypothesis> {
    let mut hypotheses = vec![
        Hypothesis::up_to("marks", fact!("when-broken-route-is-ahead"), MARKS, |map: &Input| {
            [map.shut_out_by_broken_routes(), map.shared_visited(Heading::ALL, true)]
        })
        .naming(SHARED_VISITED, 75),
        Hypothesis::exactly("break", fact!("when-its-break-is-needed"), BREAKING, no_break)
            .naming(NO_BREAK, 100),
        Hypothesis::up_to("break", fact!("when-its-break-is-needed"), BREAKING, no_break),
        Hypothesis::up_to("break", fact!("when-turning-on-wall"), BREAKING, |map: &Input| {
            [map.without(|step| step.broke_in.is_some_and(|way| way != step.heading))]
        })
        .naming(STRAIGHT_BREAK, 90),
        Hypothesis::exactly(
            "break",
            fact!("when-later-wall-is-needed"),
            BREAKING,
            |map: &Input| Vec::from_iter(orders().map(|order| map.one_break_for_all(order))),
        )
        .failing(50)
        .naming(ONE_BREAK_FOR_ALL, 100),
        Hypothesis::up_to("border", fact!("when-break-on-border"), BREAKING, |map: &Input| {
            [map.without(|step| step.breaks && is_on_border(&map.map, step.to))]
        }),
        Hypothesis::up_to("break", fact!("when-break-by-start"), BREAKING, |map: &Input| {
            [map.without(|step| step.breaks && step.to.row + step.to.col == 1)]
        }),
        Hypothesis::up_to("break", fact!("when-break-by-goal"), BREAKING, |map: &Input| {
            [map.without(|step| step.breaks && step.to.distance(last_cell(&map.map)) == 1)]
        }),
        any_breaks::round_outside(|_: &Input| 1),
        Hypothesis::exactly("break", fact!("when-second-break-helps"), BREAKING, |map: &Input| {
            let never_two_in_a_row = map.only(|step| !step.breaks || step.broke_in.is_none());
            [any_breaks::with_more_breaks(&map.map, 1), vec![never_two_in_a_row]].concat()
        })
        .naming(MANY_BREAKS, 30),
        Hypothesis::up_to("break", fact!("when-second-break-helps"), BREAKING, |map: &Input| {
            [map.only(|_| true)]
        }),
        goal_state(|[_, broken]| vec![broken]),
        goal_state(|[intact, broken]| vec![intact.or(broken)]),
        goal_state(|[intact, broken]| vec![intact.min(broken)]),
        Hypothesis { names: None, ..goal_state(Vec::from) },
    ];
    hypotheses
        .extend(any_breaks::hypotheses(|map: &Input| map.arrivals().into_iter().max().flatten()));
    hypotheses
        .extend(route::hypotheses(|map: &Input, way| map.without(|step| step.heading == way)));
    hypotheses.extend(Heading::ALL.map(|way| {
        let when = fact!("when-break-goes", way = orientation::way(way));
        Hypothesis::up_to("orientation", when, BREAKING, move |map: &Input| {
            [map.without(|step: Move| step.breaks && step.heading == way)]
        })
    }));
    hypotheses
}

fn no_break(map: &Input) -> [Length; 1] {
    [map.without(|step| step.breaks)]
}

/// A wrong way to `choose` the answer from the lengths with no wall broken and with one.
fn goal_state(choose: fn([Length; 2]) -> Vec<Length>) -> Hypothesis {
    let (when, advice) = (fact!("when-goal-states-differ"), Text::id("look-at-two-goal-states"));
    Hypothesis::exactly("goal", when, advice, move |map: &Input| choose(map.arrivals()))
        .naming(WRONG_GOAL_STATE, 90)
}
