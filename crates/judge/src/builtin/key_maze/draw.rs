//! The picture of 9328: what is reached, the doors that stay locked, and the order of keys.

use grid_core::Grid;

use super::{Building, DOCUMENT, FLOOR, Input, WALL};
use crate::draw::{Hue, Legend, Mark, Picture, Scene};
use crate::model::{Fact, Ink, Text, counted};

const LEGEND: Legend = &[
    (Mark::blank(Ink::Wall), Text::new("wall", "벽")),
    (document(), Text::new("document", "문서")),
    (key(b'a'), Text::new("key", "열쇠")),
    (opened(b'A'), Text::new("opened door", "열린 문")),
    (locked(b'A'), Text::new("stays locked", "열 수 없는 문")),
    (Mark::blank(Ink::Unreached), Text::new("out of reach", "갈 수 없는 곳")),
];

const fn document() -> Mark {
    Mark::labelled(Ink::Document, DOCUMENT).in_hue(Hue::Green)
}

const fn key(letter: u8) -> Mark {
    Mark::labelled(Ink::Key, letter).in_hue(Hue::Yellow)
}

const fn opened(door: u8) -> Mark {
    Mark::labelled(Ink::Door, door).in_hue(Hue::Blue)
}

const fn locked(door: u8) -> Mark {
    Mark::labelled(Ink::Locked, door).in_hue(Hue::Red)
}

pub(super) fn picture(input: &Input) -> Picture {
    Picture::new(input.cases.iter().map(scene), LEGEND).with_tag_meaning(Text::new(
        "Small numbers: the order in which keys are picked up.",
        "작은 숫자는 열쇠를 줍는 순서입니다.",
    ))
}

fn scene(building: &Building) -> Scene {
    let (Building { map, held }, search) = (building, building.search());
    let mut marks = Grid::from_fn(map.rows(), map.cols(), |cell| match map[cell] {
        WALL => Mark::blank(Ink::Wall),
        FLOOR => Mark::blank(if search.has_reached(cell) { Ink::Floor } else { Ink::Unreached }),
        symbol if !search.has_reached(cell) => Mark::labelled(Ink::Unreached, symbol),
        DOCUMENT => document(),
        letter @ b'a'..=b'z' => key(letter),
        door => opened(door),
    });
    for &door in search.parked.iter().flatten() {
        marks[door] = locked(map[door]);
    }

    let (reached, all) = (search.documents.len(), map.cells().filter(|&at| map[at] == DOCUMENT));
    let all = all.count();
    let answer = match all {
        0 => Fact::new("There are 0 documents", "문서가 0개입니다"),
        _ => Fact::new(
            format!("{reached} of {} can be reached", counted(all, "document")),
            format!("문서 {all}개 중 {reached}개를 가져올 수 있습니다"),
        ),
    };
    let new_keys = search.keys.iter().copied().filter(|&key| !held.contains(&map[key]));
    let locked = search.parked.iter().filter_map(|doors| Some(map[*doors.first()?]));
    let notes = [
        letters("Keys held at the start", "처음부터 가진 열쇠", held.iter().copied(), " "),
        letters(
            "Keys within reach",
            "주울 수 있는 열쇠",
            new_keys.clone().map(|key| map[key]),
            " → ",
        ),
        letters("Doors that cannot be opened", "열 수 없는 문", locked, " "),
    ];
    let (tags, notes) = (new_keys.zip(1..).collect(), notes.into_iter().flatten().collect());
    Scene { tags, notes, ..Scene::new(marks, answer) }
}

/// A note that lists `letters`, if there are any.
fn letters(en: &str, ko: &str, letters: impl Iterator<Item = u8>, gap: &str) -> Option<Fact> {
    let list = letters.map(|letter| char::from(letter).to_string()).collect::<Vec<_>>().join(gap);
    (!list.is_empty()).then(|| Fact::new(format!("{en}: {list}"), format!("{ko}: {list}")))
}
