//! The picture of 2206: the route, and the wall that it breaks.

use std::iter;

use grid_core::Cell;

use super::{Input, WALL};
use crate::draw::{Legend, Mark, Picture, Scene, place};
use crate::kit::maps::{converted, last_cell};
use crate::kit::route::no_route;
use crate::model::{Fact, Ink, Lang, Text, counted};

const LEGEND: Legend = &[
    (Mark::blank(Ink::Wall), Text::new("wall", "벽")),
    (Mark::blank(Ink::Route), Text::new("route", "경로")),
    (Mark::blank(Ink::Broken), Text::new("broken wall", "부순 벽")),
];

pub(super) fn picture(input: &Input) -> Picture {
    Picture::new(iter::once(scene(input)), LEGEND)
}

fn scene(input: &Input) -> Scene {
    let mark = |symbol| Mark::blank(if symbol == WALL { Ink::Wall } else { Ink::Floor });
    let mut marks = converted(&input.map, mark);
    marks[Cell::default()] = Mark::labelled(Ink::End, b'S');
    marks[last_cell(&input.map)] = Mark::labelled(Ink::End, b'G');
    let Some(route) = input.route() else { return Scene::new(marks, no_route()) };

    let answer = Fact::new(
        format!("A shortest route: {}", counted(route.len(), "cell")),
        format!("최단 경로: {}칸", route.len()),
    );
    let note = match route.iter().find(|&&cell| input.map[cell] == WALL) {
        Some(&wall) => Fact::new(
            format!("This route breaks the wall at {}.", place(wall, Lang::En)),
            format!("이 경로는 {}의 벽을 부숩니다.", place(wall, Lang::Ko)),
        ),
        None => Fact::new("This route breaks no wall.", "이 경로는 벽을 부수지 않습니다."),
    };
    Scene { notes: vec![note], ..Scene::new(marks, answer).with_route(route) }
}
