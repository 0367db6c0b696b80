//! Changes to a 9328 map that show what a failure hangs on.

use super::leads::BORDER;
use super::{FLOOR, Input};
use crate::kit::maps::padded;
use crate::kit::{Cap, Change, Edit, GridInput};
use crate::model::{Mistake, Text};

pub(super) const ALL: &[Change<Input>] = &[
    Change {
        id: "border",
        once: Text::new("the map has a ring of floor round it", "맵을 빈칸으로 한 겹 두르면"),
        look: BORDER,
        apply: |input| {
            let map = padded(&input.cases[0].map, FLOOR);
            let fits = Input::SPEC.limits.sides.contains(&map.rows().max(map.cols()));
            input.with_map(0, map).filter(|_| fits)
        },
        names: Some(Mistake::new(
            "border-entry",
            Text::id("border-entry-what"),
            Text::id("border-entry-why"),
        )),
    },
    Change {
        id: "letters",
        once: Text::new("its keys and doors have other letters", "열쇠와 문의 글자를 바꾸면"),
        look: Text::new(
            "Look at the range of letters, and at how a letter becomes an index or a bit.",
            "글자의 범위와, 글자를 인덱스나 비트로 바꾸는 부분을 살펴보세요.",
        ),
        apply: |input| Some(input.renamed(|key| b'a' + (key - b'a' + 13) % 26)),
        names: None,
    },
    Change::TRANSPOSE,
    Change::MIRROR,
    Change::FLIP,
];

pub(super) const DOORS: Cap<Input> = Cap {
    mistake: Mistake::new("gives-up", Text::id("gives-up-what"), Text::id("gives-up-why")),
    things: Text::new("doors", "문"),
    count: |input| {
        let doors = |map: &&grid_core::Grid<u8>| {
            map.cells().filter(|&it| map[it].is_ascii_uppercase()).count()
        };
        input.maps().iter().map(doors).max().unwrap_or(0)
    },
    relieved: |input| {
        let mut input = input.clone();
        input.cases.iter_mut().for_each(|case| case.held = (b'a'..=b'z').collect());
        input
    },
};
