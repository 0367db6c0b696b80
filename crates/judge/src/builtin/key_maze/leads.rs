//! The parts of a solution to 9328, and the maps on which each matters.

use grid_core::{Cell, Heading};

use super::mistakes::{
    BORDER_DOOR_ORDER, COUNTED_TWICE, DOOR_FORGOTTEN, DOOR_JUMP, HELD_IGNORED, KEYS_PER_ROUTE,
};
use super::wrong::Keys;
use super::{Building, DOCUMENT, FLOOR, Input, WALL, letter};
use crate::kit::maps::is_on_border;
use crate::kit::{Fit, Lead, fails_on};
use crate::model::{Fact, Mistake, Text};

type Seen = crate::kit::Seen<Input>;

const ONE_DOOR_A_LETTER: Mistake = Mistake::new(
    "one-door-a-letter",
    Text::id("one-door-a-letter-what"),
    Text::id("one-door-a-letter-why"),
);

const COUNTED_AGAIN: Mistake =
    Mistake::new("counted-again", Text::id("counted-again-what"), Text::id("counted-again-why"));

pub(super) const BORDER: Text = Text::new(
    "Look at how cells on the border enter the search; if you have a ring, check that the search reaches all four sides.",
    "가장자리 칸을 탐색에 넣는 부분을 살펴보세요. 맵을 빈칸으로 둘렀다면 탐색이 네 변에 모두 닿는지 확인하세요.",
);
const RETRY: Text = Text::new(
    "Look at how a locked door is remembered, and tried again once its key is found.",
    "잠긴 문을 기억해 두었다가 열쇠를 주운 뒤 다시 여는 부분을 살펴보세요.",
);
const PICK_UP: Text = Text::new(
    "Look at how a key is picked up, stepped on, and matched with a door.",
    "열쇠를 줍고, 그 칸을 지나가고, 문과 맞춰 보는 부분을 살펴보세요.",
);
const LOCK: Text = Text::new(
    "Look at the test that decides whether a door opens.",
    "문을 열 수 있는지 판단하는 조건을 살펴보세요.",
);
const COUNT: Text = Text::new(
    "Look at where a document is counted, and at what keeps it from being counted again.",
    "문서를 세는 곳과, 같은 문서를 다시 세지 않게 하는 부분을 살펴보세요.",
);

pub(super) fn all() -> Vec<Lead<Input>> {
    let lead =
        |id, en, ko, look, test: fn(&Seen) -> Fit| Lead::new(id, Fact::new(en, ko), look, test);
    let mut leads = vec![
        lead(
            "border",
            "a door on the border needs a key that lies on the map",
            "가장자리의 문을 맵에서 주운 열쇠로 열어야 할 때",
            BORDER,
            |seen| on_border(seen, WALL, |case, it| it.is_ascii_uppercase() && !case.holds(it)),
        )
        .naming(BORDER_DOOR_ORDER, |_| true),
        lead(
            "border",
            "a door on the border must be opened",
            "가장자리의 문을 열어야 할 때",
            BORDER,
            |seen| on_border(seen, WALL, |_, it| it.is_ascii_uppercase()),
        ),
        lead(
            "border",
            "a door on the border must stay locked",
            "가장자리의 문이 잠겨 있어야 할 때",
            LOCK,
            |seen| on_border(seen, FLOOR, |_, it| it.is_ascii_uppercase()),
        ),
        lead(
            "border",
            "a key lies on the border",
            "가장자리에 열쇠가 있을 때",
            BORDER,
            |seen| on_border(seen, WALL, |_, it| it.is_ascii_lowercase()),
        ),
        lead(
            "border",
            "a document lies on the border",
            "가장자리에 문서가 있을 때",
            BORDER,
            |seen| on_border(seen, WALL, |_, it| it == DOCUMENT),
        ),
        lead(
            "border",
            "a corner of the map is needed",
            "맵의 모서리 칸이 필요할 때",
            BORDER,
            |seen| changed(seen, WALL, |case, cell| case.map.neighbours(cell).count() == 2),
        ),
        lead(
            "border",
            "counts too many on maps with a document on the border",
            "가장자리에 문서가 있는 맵에서 문서를 너무 많이 셉니다",
            COUNT,
            |seen| seen.up_to(seen.case().counted_twice([2, 4, 1])),
        )
        .telling_how()
        .naming(COUNTED_TWICE, |_| true),
        lead(
            "border",
            "a key from one way in opens a door behind another",
            "한 입구에서 주운 열쇠로 다른 입구 쪽 문을 열어야 할 때",
            RETRY,
            other_entrance,
        )
        .naming(KEYS_PER_ROUTE, |seen| fails_on(seen, 90, |it| other_entrance(it).is_some())),
        lead(
            "keys",
            "a key held at the start is needed",
            "처음부터 가진 열쇠가 필요할 때",
            Text::new(
                "Look at how the line of keys is read and stored.",
                "열쇠 줄을 읽고 저장하는 부분을 살펴보세요.",
            ),
            held,
        )
        .naming(HELD_IGNORED, |seen| fails_on(seen, 90, |it| held(it).is_some())),
        lead(
            "keys",
            "a key must be picked up or walked over",
            "열쇠를 줍거나 그 칸을 지나가야 할 때",
            PICK_UP,
            |seen| changed(seen, WALL, |case, cell| case.map[cell].is_ascii_lowercase()),
        ),
        lead(
            "keys",
            "it comes to a key that it already has",
            "이미 가진 열쇠를 또 만날 때",
            PICK_UP,
            |seen| {
                changed(seen, WALL, |case, cell| {
                    let key = case.map[cell].to_ascii_lowercase();
                    key.is_ascii_lowercase() && case.count(key) + usize::from(case.holds(key)) > 1
                })
            },
        ),
        lead("doors", "a door must be opened", "문을 열어야 할 때", LOCK, |seen| {
            changed(seen, WALL, |case, cell| case.map[cell].is_ascii_uppercase())
        }),
        lead("doors", "a door must stay locked", "문이 잠겨 있어야 할 때", LOCK, |seen| {
            changed(seen, FLOOR, |case, cell| case.map[cell].is_ascii_uppercase())
        }),
        lead(
            "doors",
            "it has the key of a door that cannot be reached",
            "갈 수 없는 문의 열쇠를 가졌을 때",
            RETRY,
            jumps,
        )
        .naming(DOOR_JUMP, |seen| fails_on(seen, 60, |it| jumps(it).is_some())),
        lead(
            "doors",
            "a door can be met before its key",
            "열쇠보다 문을 먼저 만날 수 있을 때",
            RETRY,
            |seen| waiting(seen, 1),
        )
        .naming(DOOR_FORGOTTEN, |seen| fails_on(seen, 10, |it| waiting(it, 1).is_some())),
        lead(
            "doors",
            "two doors of one letter wait for their key",
            "같은 글자의 문 두 개가 열쇠를 기다릴 때",
            RETRY,
            |seen| waiting(seen, 2),
        )
        .naming(ONE_DOOR_A_LETTER, |seen| fails_on(seen, 20, |it| waiting(it, 2).is_some())),
        lead(
            "doors",
            "two or more different keys are picked up",
            "서로 다른 열쇠를 둘 이상 주울 때",
            Text::new(
                "Look at whether the search goes on until no new door opens, with one set of keys for all of it.",
                "새로 열리는 문이 없을 때까지 탐색을 이어 가는지, 탐색 전체가 열쇠 한 벌을 함께 쓰는지 살펴보세요.",
            ),
            |seen| waiting(seen, 1).filter(|_| seen.case().search().keys.len() > 1),
        ),
        lead(
            "count",
            "counts too many on maps where a key is picked up",
            "열쇠를 줍는 맵에서 문서를 너무 많이 셉니다",
            COUNT,
            |seen| too_many(seen).filter(|_| !seen.case().search().keys.is_empty()),
        )
        .telling_how()
        .naming(COUNTED_AGAIN, counts_more_than_there_are),
        lead(
            "count",
            "counts too many on maps with a document in reach",
            "가져올 문서가 있는 맵에서 문서를 너무 많이 셉니다",
            COUNT,
            too_many,
        )
        .telling_how()
        .naming(COUNTED_AGAIN, counts_more_than_there_are),
    ];
    let sides = [("right", "오른쪽"), ("bottom", "아래쪽"), ("left", "왼쪽"), ("top", "위쪽")];
    leads.extend(Heading::ALL.into_iter().zip(sides).map(|(side, (en, ko))| {
        let when = Fact::new(
            format!("a way in on the {en} side is needed"),
            format!("{ko} 변의 입구가 필요할 때"),
        );
        Lead::new("border", when, BORDER, move |seen: &Seen| {
            seen.up_to(seen.case().entering(|cell| seen.case().map.step(cell, side).is_some()))
        })
    }));
    leads
}

impl Seen {
    fn case(&self) -> &Building {
        &self.input.cases[0]
    }
}

impl Building {
    fn holds(&self, symbol: u8) -> bool {
        self.held.contains(&symbol.to_ascii_lowercase())
    }

    fn count(&self, symbol: u8) -> usize {
        self.map.cells().filter(|&cell| self.map[cell] == symbol).count()
    }
}

/// For a fault that at its worst takes these cells for `symbol`.
fn changed(seen: &Seen, symbol: u8, is_it: impl Fn(&Building, Cell) -> bool) -> Fit {
    let case = seen.case();
    let worst = case.with(|cell, old| if is_it(case, cell) { symbol } else { old });
    seen.up_to(worst.search().documents.len())
}

fn on_border(seen: &Seen, symbol: u8, is_it: fn(&Building, u8) -> bool) -> Fit {
    changed(seen, symbol, |case, cell| is_on_border(&case.map, cell) && is_it(case, case.map[cell]))
}

fn held(seen: &Seen) -> Fit {
    seen.up_to(seen.case().holding(Keys::default()).documents.len())
}

fn jumps(seen: &Seen) -> Fit {
    seen.up_to(seen.case().door_jump(true, true))
}

fn other_entrance(seen: &Seen) -> Fit {
    seen.up_to(seen.case().per_entrance(false))
}

/// For a fault that loses the doors of a letter if at least `count` can be met before its key.
fn waiting(seen: &Seen, count: usize) -> Fit {
    let case = seen.case();
    let mut lost = Vec::new();
    for key in case.search().keys.into_iter().map(|cell| case.map[cell]) {
        let without = case.with(|_, it| if it == key { WALL } else { it });
        let mut met = without.search().parked[letter(key)].clone();
        met.sort_by_key(|cell| (cell.row, cell.col));
        met.dedup();
        if met.len() >= count {
            lost.append(&mut met);
        }
    }
    changed(seen, WALL, |_, cell| lost.contains(&cell))
}

fn too_many(seen: &Seen) -> Fit {
    (seen.right > 0).then_some(seen.printed > Some(seen.right))
}

fn counts_more_than_there_are(seen: &[Seen]) -> bool {
    let is_over = |it: &&Seen| it.printed > Some(it.case().count(DOCUMENT) as i64);
    seen.iter().filter(is_over).count() >= 3
}
