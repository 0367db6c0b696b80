//! The picture of 27453: the route, the cells that it revisits, and its three-cell sums.

use std::iter;

use super::{HOME, Input, SCHOOL, WALL};
use crate::draw::{Legend, Mark, Picture, Scene};
use crate::kit::maps::converted;
use crate::kit::route::no_route;
use crate::model::{Fact, Ink, Text, counted};

const LEGEND: Legend = &[
    (Mark::blank(Ink::Wall), Text::new("wall", "벽")),
    (Mark::blank(Ink::Route), Text::new("route", "경로")),
    (Mark::labelled(Ink::Revisit, b'1'), Text::new("entered again", "다시 지나는 칸")),
];

pub(super) fn picture(input: &Input) -> Picture {
    Picture::new(iter::once(scene(input)), LEGEND).with_tag_meaning(Text::new(
        "Small numbers: the sum of the last three cells, at each visit.",
        "작은 숫자는 그 칸을 지날 때마다 구한 마지막 세 칸의 합입니다.",
    ))
}

fn scene(input: &Input) -> Scene {
    let marks = converted(&input.map, |symbol| match symbol {
        WALL => Mark::blank(Ink::Wall),
        SCHOOL | HOME => Mark::labelled(Ink::End, symbol),
        digit => Mark::labelled(Ink::Floor, digit),
    });
    let limit = input.limit;
    let Some(route) = input.route() else {
        let note = Fact::new(format!("K is {limit}."), format!("K = {limit}입니다."));
        return Scene { notes: vec![note], ..Scene::new(marks, no_route()) };
    };

    let window = |moves: usize| &route[moves.saturating_sub(2)..=moves];
    let sum = |moves| window(moves).iter().map(|&cell| input.hazard(cell)).sum();
    let tags: Vec<(_, usize)> = (0..route.len()).map(|moves| (route[moves], sum(moves))).collect();
    let highest = tags.iter().map(|&(_, sum)| sum).max().unwrap_or(0);
    let moves = route.len() - 1;
    let answer = Fact::new(
        format!("A shortest route: {}", counted(moves, "move")),
        format!("최단 경로: {moves}번 이동"),
    );
    let note = Fact::new(
        format!("This route's highest three-cell sum is {highest}, and K is {limit}."),
        format!("이 경로에서 연속한 세 칸의 합은 최대 {highest}이고, K = {limit}입니다."),
    );
    Scene { tags, notes: vec![note], ..Scene::new(marks, answer).with_route(route) }
}
