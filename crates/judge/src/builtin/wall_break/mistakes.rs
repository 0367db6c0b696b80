//! The known mistakes of 2206.

use super::wrong::Move;
use super::{Input, families};
use crate::kit::route::{ZERO_FOR_NONE, printed};
use crate::kit::{Edit, Model, Strain};
use crate::model::{Mistake, Size, Text};

pub(crate) const SHARED_VISITED: Mistake =
    Mistake::new("shared-visited", Text::id("shared-visited-what"), Text::id("shared-visited-why"));

pub(super) const NOT_SHORTEST: Mistake =
    Mistake::new("not-shortest", Text::id("not-shortest-what"), Text::id("not-shortest-why"));

pub(crate) const ONE_CELL: Mistake =
    Mistake::new("one-cell", Text::id("one-cell-what"), Text::id("one-cell-why"));

pub(super) const STRAIGHT_BREAK: Mistake =
    Mistake::new("straight-break", Text::id("straight-break-what"), Text::id("straight-break-why"));

pub(crate) const NO_BREAK: Mistake =
    Mistake::new("no-break", Text::id("no-break-what"), Text::id("no-break-why"));

pub(super) const MANY_BREAKS: Mistake =
    Mistake::new("many-breaks", Text::id("many-breaks-what"), Text::id("many-breaks-why"));

pub(super) const WRONG_GOAL_STATE: Mistake = Mistake::new(
    "wrong-goal-state",
    Text::id("wrong-goal-state-what"),
    Text::id("wrong-goal-state-why"),
);

pub(crate) const COUNTS_MOVES: Mistake =
    Mistake::new("counts-moves", Text::id("counts-moves-what"), Text::id("counts-moves-why"));

pub(super) const MODELS: &[Model<Input>] = &[
    Model {
        mistake: SHARED_VISITED,
        solve: |input, variant| printed(input.shared_visited(variant.order(), variant.flag())),
    },
    Model { mistake: NOT_SHORTEST, solve: |input, variant| printed(input.depth_first(variant)) },
    Model {
        mistake: ONE_CELL,
        solve: |input, _| printed(input.only(Move::is_legal).filter(|_| input.cells() > 1)),
    },
    Model {
        mistake: STRAIGHT_BREAK,
        solve: |input, _| {
            let is_straight = |step: Move| step.broke_in.is_none_or(|way| way == step.heading);
            printed(input.only(|step| step.is_legal() && is_straight(step)))
        },
    },
    Model {
        mistake: ZERO_FOR_NONE,
        solve: |input, _| vec![input.only(Move::is_legal).unwrap_or(0)],
    },
    Model {
        mistake: COUNTS_MOVES,
        solve: |input, _| printed(input.only(Move::is_legal).map(|cells| cells - 1)),
    },
    Model { mistake: NO_BREAK, solve: |input, _| printed(input.only(|step| !step.breaks)) },
    Model {
        mistake: Mistake::new(
            "one-break-for-all",
            Text::id("one-break-for-all-what"),
            Text::id("one-break-for-all-why"),
        ),
        solve: |input, variant| printed(input.one_break_for_all(variant.order())),
    },
    Model {
        mistake: MANY_BREAKS,
        solve: |input, variant| {
            let may_break = variant.pick::<fn(Move) -> bool>(&[
                |step| step.broken < 2,
                |step| step.broken < 3,
                |step| step.broke_in.is_none(),
            ]);
            printed(input.only(|step| !step.breaks || may_break(step)))
        },
    },
];

pub(super) const STRAINS: &[Strain<Input>] = &[Strain {
    what: Text::new("the walls", "벽의 수"),
    mistake: Some(Mistake::new(
        "search-per-wall",
        Text::id("search-per-wall-what"),
        Text::id("search-per-wall-why"),
    )),
    pair: |level| {
        let size = Size::square(*[23, 32, 45, 64, 90, 128, 181, 256, 362].get(level)?);
        Some([true, false].map(|has_pillars| families::dead_end(size, has_pillars)))
    },
}];
