//! The known mistakes of 9328.

use super::wrong::{BorderFirst, EachEntrance, Keys, OnePass};
use super::{Building, Input};
use crate::kit::Model;
use crate::model::{Mistake, Text};

fn each(input: &Input, count: impl FnMut(&Building) -> usize) -> Vec<i64> {
    input.cases.iter().map(count).map(|count| count as i64).collect()
}

pub(super) const BORDER_DOOR_ORDER: Mistake = Mistake::new(
    "border-door-order",
    Text::id("border-door-order-what"),
    Text::id("border-door-order-why"),
);

pub(super) const KEYS_PER_ROUTE: Mistake =
    Mistake::new("keys-per-route", Text::id("keys-per-route-what"), Text::id("keys-per-route-why"));

pub(super) const COUNTED_TWICE: Mistake =
    Mistake::new("counted-twice", Text::id("counted-twice-what"), Text::id("counted-twice-why"));

pub(super) const DOOR_JUMP: Mistake =
    Mistake::new("door-jump", Text::id("door-jump-what"), Text::id("door-jump-why"));

pub(super) const DOOR_FORGOTTEN: Mistake =
    Mistake::new("door-forgotten", Text::id("door-forgotten-what"), Text::id("door-forgotten-why"));

pub(super) const HELD_IGNORED: Mistake =
    Mistake::new("held-ignored", Text::id("held-ignored-what"), Text::id("held-ignored-why"));

pub(super) const MODELS: &[Model<Input>] = &[
    Model {
        mistake: BORDER_DOOR_ORDER,
        solve: |input, variant| {
            let solver = BorderFirst::new(variant);
            each(input, |case| solver.count(case))
        },
    },
    Model {
        mistake: BORDER_DOOR_ORDER,
        solve: |input, variant| {
            let solver = EachEntrance::new(variant);
            each(input, |case| solver.count(case))
        },
    },
    Model {
        mistake: Mistake::new(
            "floor-entrances",
            Text::id("floor-entrances-what"),
            Text::id("floor-entrances-why"),
        ),
        solve: |input, _| each(input, Building::floor_entrances),
    },
    Model {
        mistake: KEYS_PER_ROUTE,
        solve: |input, variant| {
            let solver = OnePass::new(variant, true);
            each(input, |case| solver.count(case))
        },
    },
    Model {
        mistake: KEYS_PER_ROUTE,
        solve: |input, variant| {
            let takes_best = variant.flag();
            each(input, |case| case.per_entrance(takes_best))
        },
    },
    Model {
        mistake: COUNTED_TWICE,
        solve: |input, variant| {
            let extra =
                variant.pick(&[[0, 1, 0], [1, 1, 0], [1, 2, 0], [1, 3, 0], [0, 0, 1], [0, 1, 1]]);
            each(input, |case| case.counted_twice(extra))
        },
    },
    Model {
        mistake: DOOR_JUMP,
        solve: |input, variant| {
            let (at_once, again) = variant.pick(&[(false, false), (false, true), (true, true)]);
            each(input, |case| case.door_jump(at_once, again))
        },
    },
    Model {
        mistake: DOOR_FORGOTTEN,
        solve: |input, variant| {
            let solver = OnePass::new(variant, false);
            each(input, |case| solver.count(case))
        },
    },
    Model {
        mistake: HELD_IGNORED,
        solve: |input, _| each(input, |case| case.holding(Keys::default()).documents.len()),
    },
    Model {
        mistake: Mistake::new("keys-kept", Text::id("keys-kept-what"), Text::id("keys-kept-why")),
        solve: |input, variant| {
            let (keeps_held, keeps_found) =
                variant.pick(&[(true, true), (true, false), (false, true)]);
            let (only_after_zero, mut kept) = (variant.flag(), Keys::default());
            each(input, |case| {
                if only_after_zero && !case.held.is_empty() {
                    kept = Keys::default();
                }
                let held = Keys::of(&case.held);
                let flood = case.holding(kept.union(held));
                let keys = [(keeps_held, held), (keeps_found, flood.found)];
                kept =
                    keys.iter().filter(|keys| keys.0).fold(kept, |kept, keys| kept.union(keys.1));
                flood.documents.len()
            })
        },
    },
];
