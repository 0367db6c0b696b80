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
            "Cells on the border are not handled like those inside.",
            "가장자리 칸을 안쪽 칸과 다르게 처리합니다.",
            "A key, door or document there needs the same steps as any other, which a ring of floor round the map gives for free; if you have a ring, check that the search reaches all four sides.",
            "가장자리의 열쇠와 문과 문서도 똑같이 처리해야 하며, 맵을 빈칸으로 한 겹 두르면 저절로 그렇게 되는데, 이미 둘렀다면 탐색이 네 변에 모두 닿는지 확인하세요.",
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
    mistake: Mistake::new(
        "gives-up",
        "There is a fixed cap on retries, rounds or waiting doors.",
        "재시도나 반복 횟수, 또는 기다리는 문의 수에 고정된 한도가 있습니다.",
        "Thousands of doors may wait and 26 keys may each open the next, so stop only when nothing new can be opened.",
        "문 수천 개가 기다릴 수도, 열쇠 26개가 차례로 이어질 수도 있으므로 새로 열 문이 없을 때만 멈춰야 합니다.",
    ),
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
