//! What the time of a solution to 9328 may grow with. The first that fits is reported.

use super::mistakes::KEYS_PER_ROUTE;
use super::{Building, DOCUMENT, FLOOR, Input, WALL, layouts};
use crate::kit::{Rng, Strain};
use crate::model::{Mistake, Size, Text};

const MANY_RESTARTS: Mistake =
    Mistake::new("many-restarts", Text::id("many-restarts-what"), Text::id("many-restarts-why"));

const DOORS_RESCANNED: Mistake = Mistake::new(
    "doors-rescanned",
    Text::id("doors-rescanned-what"),
    Text::id("doors-rescanned-why"),
);

const KEYS: Text = Text::new("the keys on the map", "맵에 놓인 열쇠의 수");
const DOCUMENTS: Text = Text::new("the documents", "문서의 수");
const DOORS: Text = Text::new("the doors that it opens", "여는 문의 수");
const LETTERS: Text = Text::new("the different keys that it finds", "주운 열쇠의 종류");

pub(super) const ALL: &[Strain<Input>] = &[
    Strain {
        mistake: Some(KEYS_PER_ROUTE),
        what: LETTERS,
        // With the keys in its state, a search meets every subset of them.
        pair: |level| {
            let count = *[8, 10, 12, 14, 16, 18, 20].get(level)?;
            Some([count, 1].map(|letters| Input { cases: vec![layouts::key_hall(count, letters)] }))
        },
    },
    Strain {
        mistake: Some(DOORS_RESCANNED),
        what: Text::new("the locked doors", "잠긴 문의 수"),
        // There is no key, and so no cause to start over.
        pair: |level| {
            growing(level, |size, is_heavy| {
                layouts::waiting_doors(&mut Rng::new(0), size).with(|_, symbol| match symbol {
                    b'a'..=b'z' => FLOOR,
                    b'A'..=b'Z' if !is_heavy => WALL,
                    _ => symbol,
                })
            })
        },
    },
    Strain { mistake: Some(MANY_RESTARTS), what: KEYS, pair: |level| one_row_of(level, b'a') },
    Strain {
        mistake: Some(MANY_RESTARTS),
        what: DOCUMENTS,
        pair: |level| one_row_of(level, DOCUMENT),
    },
    Strain { mistake: Some(MANY_RESTARTS), what: DOORS, pair: |level| one_row_of(level, b'A') },
    Strain {
        mistake: Some(MANY_RESTARTS),
        what: Text::new("the ways in", "입구의 수"),
        pair: |level| {
            growing(level, |size, is_heavy| layouts::hall(&mut Rng::new(0), size, is_heavy))
        },
    },
    // Here a list of them may be what is gone through, and not the map.
    Strain { mistake: None, what: KEYS, pair: |level| full_of(level, b'a') },
    Strain { mistake: None, what: DOCUMENTS, pair: |level| full_of(level, DOCUMENT) },
    Strain { mistake: None, what: DOORS, pair: |level| full_of(level, b'A') },
    // To start over for each new letter costs at most 27 searches.
    Strain {
        mistake: None,
        what: Text::new(
            "the different keys that it finds, as when each starts the search over",
            "주운 열쇠의 종류(새 열쇠마다 탐색을 다시 할 때 이렇게 됩니다)",
        ),
        pair: |level| {
            growing(level, |size, is_heavy| {
                let hall = layouts::hall(&mut Rng::new(0), size, false);
                hall.with(|_, it| if is_heavy || !it.is_ascii_alphabetic() { it } else { FLOOR })
            })
        },
    },
];

fn full_of(level: usize, symbol: u8) -> Option<[Input; 2]> {
    growing(level, |size, is_heavy| room(size, if is_heavy { symbol } else { FLOOR }, 0))
}

/// So few that only a whole search for each of them costs much.
fn one_row_of(level: usize, symbol: u8) -> Option<[Input; 2]> {
    growing(level, |size, is_heavy| {
        room(size, if is_heavy { symbol } else { FLOOR }, size.rows - 2)
    })
}

/// A room that is full of `symbol` from this row down. The key `a` lies in its doorway.
fn room(size: Size, symbol: u8, first_row: usize) -> Building {
    layouts::room(size, symbol).with(|cell, old| match cell.row {
        0 if old == FLOOR => b'a',
        row if row < first_row && old == symbol => FLOOR,
        _ => old,
    })
}

/// First the map grows, then the number of cases.
fn growing(level: usize, make: impl Fn(Size, bool) -> Building) -> Option<[Input; 2]> {
    let (side, count) = *[(50, 1), (70, 1), (100, 1), (100, 4), (100, 16), (100, 64)].get(level)?;
    Some(
        [true, false]
            .map(|is_heavy| Input { cases: vec![make(Size::square(side), is_heavy); count] }),
    )
}
