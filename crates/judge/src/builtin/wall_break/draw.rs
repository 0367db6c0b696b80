//! The picture of 2206: the route, and the walls that it breaks.

use std::iter;

use grid_core::{Cell, Grid};

use super::WALL;
use crate::draw::{Legend, Mark, Picture, Scene, place};
use crate::kit::maps::{converted, last_cell};
use crate::kit::route::no_route;
use crate::model::{Fact, Ink, Lang, Text, counted};

const LEGEND: Legend = &[
    (Mark::blank(Ink::Wall), Text::new("wall", "벽")),
    (Mark::blank(Ink::Route), Text::new("route", "경로")),
    (Mark::blank(Ink::Broken), Text::new("broken wall", "부순 벽")),
];

pub(crate) fn with_route(map: &Grid<u8>, route: Option<Vec<Cell>>) -> Picture {
    Picture::new(iter::once(scene(map, route)), LEGEND)
}

fn scene(map: &Grid<u8>, route: Option<Vec<Cell>>) -> Scene {
    let mark = |symbol| Mark::blank(if symbol == WALL { Ink::Wall } else { Ink::Floor });
    let mut marks = converted(map, mark);
    marks[Cell::default()] = Mark::labelled(Ink::End, b'S');
    marks[last_cell(map)] = Mark::labelled(Ink::End, b'G');
    let Some(route) = route else { return Scene::new(marks, no_route()) };

    let answer = Fact::new(
        format!("A shortest route: {}", counted(route.len(), "cell")),
        format!("최단 경로: {}칸", route.len()),
    );
    let note = match route.iter().filter(|&&cell| map[cell] == WALL).collect::<Vec<_>>()[..] {
        [&wall] => Fact::new(
            format!("This route breaks the wall at {}.", place(wall, Lang::En)),
            format!("이 경로는 {}의 벽을 부숩니다.", place(wall, Lang::Ko)),
        ),
        [] => Fact::new("This route breaks no wall.", "이 경로는 벽을 부수지 않습니다."),
        ref walls => Fact::new(
            format!("This route breaks {} walls.", walls.len()),
            format!("이 경로는 벽 {}개를 부숩니다.", walls.len()),
        ),
    };
    Scene { notes: vec![note], ..Scene::new(marks, answer).with_route(route) }
}
