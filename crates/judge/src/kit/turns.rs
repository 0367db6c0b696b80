//! The leads and changes that are about rows, columns and directions.

use grid_core::{Grid, Heading};

use super::maps::{mirrored, transposed};
use super::{Change, Edit, Lead, Seen};
use crate::model::{Fact, Size, Text};

pub(crate) const SIDES: Text = Text::new(
    "Look for a place where rows and columns are swapped: reading the sides, sizing an array, a bounds test.",
    "행과 열이 뒤바뀐 곳을 찾아보세요. 크기 입력, 배열 크기, 범위 검사에서 흔합니다.",
);

/// For any problem. Swapped sides spare every square map, so those leads need the same of `seen`.
/// Only 1 × 1 may fail, which is a mistake of its own.
pub(crate) fn leads<P: Edit>(seen: &[Seen<P>]) -> Vec<Lead<P>> {
    let lead = |en, ko, look, holds: fn(Size) -> bool| {
        let test = move |seen: &Seen<P>| holds(seen.input.sizes()[0]).then_some(true);
        Lead::new("orientation", Fact::new(en, ko), look, test).failing(25)
    };
    let strip = Text::new(
        "Look at what assumes a second row or column.",
        "행이나 열이 둘 이상이라고 가정한 곳을 살펴보세요.",
    );
    let is_square = |size: Size| size.rows == size.cols && size.rows > 1;
    let spares_squares = !seen.iter().any(|it| it.fails() && is_square(it.input.sizes()[0]));
    let swaps = [
        lead("the map is not square", "맵이 정사각형이 아닐 때", SIDES, |it| {
            it.rows != it.cols
        }),
        lead("the map is wider than tall", "맵이 가로로 길 때", SIDES, |it| {
            it.rows < it.cols
        }),
        lead("the map is taller than wide", "맵이 세로로 길 때", SIDES, |it| {
            it.rows > it.cols
        }),
    ];
    let thin = lead("the map is one row or column", "맵이 한 줄일 때", strip, |it| {
        it.rows.min(it.cols) == 1
    });
    swaps.into_iter().filter(|_| spares_squares).chain([thin]).collect()
}

/// As in "the route goes left".
pub(crate) fn way(heading: Heading) -> Text {
    match heading {
        Heading::Right => Text::new("right", "오른쪽"),
        Heading::Down => Text::new("down", "아래쪽"),
        Heading::Left => Text::new("left", "왼쪽"),
        Heading::Up => Text::new("up", "위쪽"),
    }
}

pub(crate) const DIRECTIONS: Text = Text::new(
    "Look at the table of directions, the loop over it and the bounds test.",
    "방향 배열과 그 반복문, 범위 검사를 살펴보세요.",
);

fn redrawn<P: Edit>(input: &P, draw: fn(&Grid<u8>) -> Grid<u8>) -> Option<P> {
    input.with_map(0, draw(input.maps()[0]))
}

impl<P: Edit> Change<P> {
    pub(crate) const TRANSPOSE: Self = Self::turn(
        Text::new("the map is transposed", "맵을 대각선을 축으로 뒤집으면"),
        |input| redrawn(input, transposed),
    );
    pub(crate) const MIRROR: Self = Self::turn(
        Text::new("the map is mirrored left to right", "맵을 좌우로 뒤집으면"),
        |input| redrawn(input, |map| mirrored(map, false, true)),
    );
    pub(crate) const FLIP: Self = Self::turn(
        Text::new("the map is mirrored top to bottom", "맵을 위아래로 뒤집으면"),
        |input| redrawn(input, |map| mirrored(map, true, false)),
    );

    const fn turn(once: Text, apply: fn(&P) -> Option<P>) -> Self {
        let look = Text::new(
            "Look at what treats one direction or side unlike the others, or depends on the order in which they are tried.",
            "특정 방향이나 변만 다르게 다루는 곳, 또는 살펴보는 순서에 따라 결과가 달라지는 곳을 찾아보세요.",
        );
        Self { id: "orientation", once, look, apply, names: None }
    }
}
