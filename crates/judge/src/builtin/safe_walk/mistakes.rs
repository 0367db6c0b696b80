//! The known mistakes of 27453.

use super::wrong::Move;
use super::{HOME, Input};
use crate::kit::Model;
use crate::kit::route::printed;
use crate::model::{Mistake, Text};

pub(super) const BEST_SUM_PER_CELL: Mistake = Mistake::new(
    "best-sum-per-cell",
    Text::id("best-sum-per-cell-what"),
    Text::id("best-sum-per-cell-why"),
);

pub(super) const FLAG_PER_CELL: Mistake =
    Mistake::new("flag-per-cell", Text::id("flag-per-cell-what"), Text::id("flag-per-cell-why"));

pub(super) const U_TURN: Mistake =
    Mistake::new("u-turn", Text::id("u-turn-what"), Text::id("u-turn-why"));

pub(super) const EQUAL_REFUSED: Mistake =
    Mistake::new("equal-refused", Text::id("equal-refused-what"), Text::id("equal-refused-why"));

pub(super) const MODELS: &[Model<Input>] = &[
    Model {
        mistake: BEST_SUM_PER_CELL,
        solve: |input, variant| {
            let score = variant.pick::<fn(Move) -> usize>(&[|step| step.two, |step| step.three]);
            printed(input.best_per_cell(variant.order(), variant.flag(), score))
        },
    },
    Model {
        mistake: FLAG_PER_CELL,
        // Marking on pop lets equally short routes through.
        solve: |input, variant| {
            printed(
                input.best_per_cell(variant.order(), variant.flag(), |step| step.number as usize),
            )
        },
    },
    Model {
        mistake: U_TURN,
        solve: |input, _| printed(input.only(|step| step.three <= input.limit)),
    },
    Model {
        mistake: EQUAL_REFUSED,
        solve: |input, variant| {
            let (spares_first, spares_last) = (variant.flag(), variant.flag());
            printed(input.only(|step| {
                let is_spared = (spares_first && step.came.is_none())
                    || (spares_last && input.map[step.to] == HOME);
                input.is_legal(step) && (step.three < input.limit || is_spared)
            }))
        },
    },
    Model {
        mistake: Mistake::new(
            "window-of-two",
            Text::id("window-of-two-what"),
            Text::id("window-of-two-why"),
        ),
        solve: |input, _| printed(input.only(|step| !step.turns_back() && step.two <= input.limit)),
    },
    Model {
        mistake: Mistake::new(
            "whole-route-sum",
            Text::id("whole-route-sum-what"),
            Text::id("whole-route-sum-why"),
        ),
        solve: |input, variant| {
            let mark = variant.pick::<fn(Move) -> usize>(&[
                |step| step.total,
                |step| step.heading as usize,
                |_| 0,
            ]);
            let allows = |step: Move| !step.turns_back() && step.total <= input.limit;
            printed(input.marking(variant.order(), mark, allows))
        },
    },
];
