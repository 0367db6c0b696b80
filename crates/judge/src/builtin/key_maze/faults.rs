//! The parts of a solution to 9328, the maps on which each matters, and the mistakes that they name.

use grid_core::{Cell, Grid, Heading};

use super::wrong::Keys;
use super::{Building, DOCUMENT, FLOOR, Input, WALL, workloads};
use crate::kit::maps::{is_on_border, padded};
use crate::kit::orientation::{self, redrawn};
use crate::kit::{Edit, GridInput};
use crate::model::{Fact, Mistake, Text, fact};
use crate::problem::{
    Capacity, Change, Cure, Hypothesis, KnownFaults, Leftover, MapRun, Prediction,
};

const BORDER_DOOR_ORDER: Mistake = Mistake::new(
    "border-door-order",
    Text::id("border-door-order-what"),
    Text::id("border-door-order-why"),
);
const FLOOR_ENTRANCES: Mistake = Mistake::new(
    "floor-entrances",
    Text::id("floor-entrances-what"),
    Text::id("floor-entrances-why"),
);
const BORDER_ENTRY: Mistake =
    Mistake::new("border-entry", Text::id("border-entry-what"), Text::id("border-entry-why"));
pub(super) const KEYS_PER_ROUTE: Mistake =
    Mistake::new("keys-per-route", Text::id("keys-per-route-what"), Text::id("keys-per-route-why"));
const COUNTED_TWICE: Mistake =
    Mistake::new("counted-twice", Text::id("counted-twice-what"), Text::id("counted-twice-why"));
const COUNTED_AGAIN: Mistake =
    Mistake::new("counted-again", Text::id("counted-again-what"), Text::id("counted-again-why"));
const DOOR_JUMP: Mistake =
    Mistake::new("door-jump", Text::id("door-jump-what"), Text::id("door-jump-why"));
const DOOR_FORGOTTEN: Mistake =
    Mistake::new("door-forgotten", Text::id("door-forgotten-what"), Text::id("door-forgotten-why"));
const ONE_DOOR_A_LETTER: Mistake = Mistake::new(
    "one-door-a-letter",
    Text::id("one-door-a-letter-what"),
    Text::id("one-door-a-letter-why"),
);
const HELD_IGNORED: Mistake =
    Mistake::new("held-ignored", Text::id("held-ignored-what"), Text::id("held-ignored-why"));
const KEYS_KEPT: Mistake =
    Mistake::new("keys-kept", Text::id("keys-kept-what"), Text::id("keys-kept-why"));
const GIVES_UP: Mistake =
    Mistake::new("gives-up", Text::id("gives-up-what"), Text::id("gives-up-why"));

const BORDER: Text = Text::id("look-at-border");
const RETRY: Text = Text::id("look-at-retry");
const PICK_UP: Text = Text::id("look-at-pick-up");
const LOCK: Text = Text::id("look-at-lock");
const COUNT: Text = Text::id("look-at-count");

const RING_OF_FLOOR: Change = Change {
    id: "border",
    once: Text::id("once-ring-of-floor"),
    advice: BORDER,
    apply: |input| redrawn::<Input>(input, |map| padded(map, FLOOR)),
    cure_shows: Cure::Mistake(BORDER_ENTRY),
};

const OTHER_LETTERS: Change = Change {
    id: "letters",
    once: Text::id("once-other-letters"),
    advice: Text::id("look-at-letters"),
    apply: |input| Some(Input::of(input).renamed(|key| b'a' + (key - b'a' + 13) % 26).to_string()),
    cure_shows: Cure::Cause,
};

const WAITING_DOORS: Capacity = Capacity {
    mistake: GIVES_UP,
    things: Text::id("things-doors"),
    count: |input| {
        let doors = |map: &Grid<u8>| map.cells().filter(|&it| map[it].is_ascii_uppercase()).count();
        Input::of(input).maps().into_iter().map(doors).max().unwrap_or(0)
    },
    without_need: |input| {
        let mut input = Input::of(input);
        input.cases.iter_mut().for_each(|case| case.held = (b'a'..=b'z').collect());
        input.to_string()
    },
};

const OLD_KEYS: Leftover = Leftover {
    mistake: KEYS_KEPT,
    gives: |input, printed| Input::of(input).keeping_keys().any(|counts| counts == printed),
};

pub(super) fn all() -> KnownFaults {
    let changes = vec![
        RING_OF_FLOOR,
        OTHER_LETTERS,
        orientation::transpose::<Input>(),
        orientation::mirror::<Input>(),
        orientation::flip::<Input>(),
    ];
    let (capacity, leftover) = (Some(WAITING_DOORS), Some(OLD_KEYS));
    KnownFaults { hypotheses: hypotheses(), changes, workloads: workloads::ALL, capacity, leftover }
}

fn hypotheses() -> Vec<Hypothesis> {
    let mut hypotheses = vec![
        up_to("border", fact!("when-border-door-needs-key"), BORDER, |case| {
            on_border(case, WALL, |it| it.is_ascii_uppercase() && !case.holds(it))
        })
        .naming(BORDER_DOOR_ORDER, 0),
        up_to("border", fact!("when-border-door-opens"), BORDER, |case| {
            on_border(case, WALL, |it| it.is_ascii_uppercase())
        }),
        up_to("border", fact!("when-border-door-is-locked"), LOCK, |case| {
            on_border(case, FLOOR, |it| it.is_ascii_uppercase())
        }),
        up_to("border", fact!("when-border-key"), BORDER, |case| {
            on_border(case, WALL, |it| it.is_ascii_lowercase())
        }),
        up_to("border", fact!("when-border-document"), BORDER, |case| {
            on_border(case, WALL, |it| it == DOCUMENT)
        }),
        up_to("border", fact!("when-corner"), BORDER, |case| {
            case.taking_for(WALL, |cell| case.map.neighbours(cell).count() == 2)
        }),
        Hypothesis::exactly("border", fact!("when-way-in-is-no-floor"), BORDER, |input: &Input| {
            let case = &input.cases[0];
            [case.entering(|cell| case.map[cell] == FLOOR)]
        })
        .failing(90)
        .naming(FLOOR_ENTRANCES, 100),
        up_to("border", fact!("when-border-document"), COUNT, Building::recounting_border)
            .naming(COUNTED_TWICE, 0),
        up_to("border", fact!("when-key-from-other-way-in"), RETRY, Building::keys_per_entrance)
            .naming(KEYS_PER_ROUTE, 90),
        up_to("keys", fact!("when-held-key"), Text::id("look-at-key-line"), |case| {
            case.holding(Keys::default()).documents.len()
        })
        .naming(HELD_IGNORED, 90),
        up_to("keys", fact!("when-key-is-passed"), PICK_UP, |case| {
            case.taking_for(WALL, |cell| case.map[cell].is_ascii_lowercase())
        }),
        up_to("keys", fact!("when-key-again"), PICK_UP, |case| {
            case.taking_for(WALL, |cell| is_of_repeated_key(case, cell))
        }),
        up_to("doors", fact!("when-door-opens"), LOCK, |case| {
            case.taking_for(WALL, |cell| case.map[cell].is_ascii_uppercase())
        }),
        up_to("doors", fact!("when-door-is-locked"), LOCK, |case| {
            case.taking_for(FLOOR, |cell| case.map[cell].is_ascii_uppercase())
        }),
        up_to("doors", fact!("when-door-is-out-of-reach"), RETRY, Building::jumping_to_doors)
            .naming(DOOR_JUMP, 60),
        Hypothesis::up_to("doors", fact!("when-door-before-key"), RETRY, |input: &Input| {
            let case = &input.cases[0];
            [case.losing_doors(1), case.keys_per_route()]
        })
        .naming(KEYS_PER_ROUTE, 95),
        up_to("doors", fact!("when-door-before-key"), RETRY, |case| case.losing_doors(1))
            .naming(DOOR_FORGOTTEN, 10),
        up_to("doors", fact!("when-two-doors-wait"), RETRY, |case| case.losing_doors(2))
            .naming(ONE_DOOR_A_LETTER, 20),
        up_to("doors", fact!("when-two-keys"), Text::id("look-at-rounds"), |case| {
            let search = case.search();
            if search.keys.len() > 1 { case.losing_doors(1) } else { search.documents.len() }
        }),
        Hypothesis::new("count", fact!("when-key-is-picked-up"), COUNT, |input: &Input, run| {
            let case = &input.cases[0];
            if case.search().keys.is_empty() { Prediction::NoEffect } else { recounts(input, run) }
        })
        .naming(COUNTED_AGAIN, 100),
        Hypothesis::new("count", fact!("when-document"), COUNT, recounts)
            .naming(COUNTED_AGAIN, 100),
    ];
    let sides = [
        Text::id("side-right"),
        Text::id("side-bottom"),
        Text::id("side-left"),
        Text::id("side-top"),
    ];
    hypotheses.extend(Heading::ALL.into_iter().zip(sides).map(|(heading, side)| {
        up_to("border", fact!("when-way-in-on", side = side), BORDER, move |case| {
            case.entering(|cell| case.map.step(cell, heading).is_some())
        })
    }));
    hypotheses
}

/// [`Hypothesis::up_to`], for a fault that at its `worst` gives one count.
fn up_to(
    id: &'static str,
    when: Fact,
    advice: Text,
    worst: impl Fn(&Building) -> usize + 'static,
) -> Hypothesis {
    Hypothesis::up_to(id, when, advice, move |input: &Input| [worst(&input.cases[0])])
}

/// The count if such cells of the border are taken for `symbol`.
fn on_border(case: &Building, symbol: u8, is_such: impl Fn(u8) -> bool) -> usize {
    case.taking_for(symbol, |cell| is_on_border(&case.map, cell) && is_such(case.map[cell]))
}

/// Whether `cell` is a key or a door of a letter whose key there is more than once.
fn is_of_repeated_key(case: &Building, cell: Cell) -> bool {
    let key = case.map[cell].to_ascii_lowercase();
    key.is_ascii_lowercase() && case.count(key) + usize::from(case.holds(key)) > 1
}

/// Only a count above that of all the documents proves that one was counted again.
fn recounts(input: &Input, run: &MapRun) -> Prediction {
    let all = input.cases[0].count(DOCUMENT) as i64;
    match run.right {
        0 => Prediction::NoEffect,
        _ if run.printed > Some(all) => Prediction::MustFail { fits: true },
        _ => Prediction::MayFail { fits: run.printed > Some(run.right) },
    }
}
