//! The picture of 9328: what is reached, the doors that stay locked, and the order of keys.

use grid_core::Grid;

use super::{Building, DOCUMENT, FLOOR, Input, WALL};
use crate::Text;
use crate::draw::{Ink, Legend, Phrase, Picture, Scene, Tile, counted};

const LEGEND: Legend = &[
    (Tile::blank(Ink::Wall), Text::new("wall", "벽")),
    (Tile::labelled(Ink::Document, DOCUMENT), Text::new("document", "문서")),
    (Tile::labelled(Ink::Key, b'a'), Text::new("key", "열쇠")),
    (Tile::labelled(Ink::Door, b'A'), Text::new("opened door", "연 문")),
    (Tile::labelled(Ink::Locked, b'A'), Text::new("stays locked", "열지 못한 문")),
    (Tile::blank(Ink::Unreached), Text::new("out of reach", "갈 수 없는 곳")),
];

pub(super) fn picture(input: &Input) -> Picture {
    Picture::new(input.cases.iter().map(scene), LEGEND).with_tag_meaning(Text::new(
        "Small numbers: the order in which keys are picked up.",
        "작은 숫자는 열쇠를 줍는 순서입니다.",
    ))
}

fn scene(building: &Building) -> Scene {
    let (Building { map, held }, search) = (building, building.search());
    let mut tiles = Grid::from_fn(map.rows(), map.cols(), |cell| {
        let ink = match map[cell] {
            WALL => Ink::Wall,
            _ if !search.has_reached(cell) => Ink::Unreached,
            FLOOR => Ink::Floor,
            DOCUMENT => Ink::Document,
            b'a'..=b'z' => Ink::Key,
            _ => Ink::Door,
        };
        match map[cell] {
            WALL | FLOOR => Tile::blank(ink),
            symbol => Tile::labelled(ink, symbol),
        }
    });
    for &door in search.parked.iter().flatten() {
        tiles[door] = Tile::labelled(Ink::Locked, map[door]);
    }

    let (reached, all) = (search.documents.len(), map.cells().filter(|&at| map[at] == DOCUMENT));
    let all = all.count();
    let answer = match all {
        0 => Phrase::new("There are 0 documents", "문서가 0개입니다"),
        _ => Phrase::new(
            format!("{reached} of {} reached", counted(all, "document")),
            format!("문서 {all}개 중 {reached}개를 가져옵니다"),
        ),
    };
    let new_keys = search.keys.iter().copied().filter(|&key| !held.contains(&map[key]));
    let locked = search.parked.iter().filter_map(|doors| Some(map[*doors.first()?]));
    let notes = [
        letters("Keys held at the start", "처음부터 가진 열쇠", held.iter().copied(), " "),
        letters("Keys picked up", "줍는 열쇠", new_keys.clone().map(|key| map[key]), " → "),
        letters("Doors that stay locked", "열지 못한 문", locked, " "),
    ];
    let (tags, notes) = (new_keys.zip(1..).collect(), notes.into_iter().flatten().collect());
    Scene { tags, notes, ..Scene::new(tiles, answer) }
}

/// A note that lists `letters`, if there are any.
fn letters(en: &str, ko: &str, letters: impl Iterator<Item = u8>, gap: &str) -> Option<Phrase> {
    let list = letters.map(|letter| char::from(letter).to_string()).collect::<Vec<_>>().join(gap);
    (!list.is_empty()).then(|| Phrase::new(format!("{en}: {list}"), format!("{ko}: {list}")))
}
