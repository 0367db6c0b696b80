//! The picture of 2206: the route, and the wall that it breaks.

use std::iter;

use grid_core::Cell;

use super::{Input, WALL};
use crate::corpus::maps::{converted, last_cell};
use crate::draw::{Ink, Legend, Phrase, Picture, Scene, Tile, counted, place};
use crate::{Lang, Text};

const LEGEND: Legend = &[
    (Tile::blank(Ink::Wall), Text::new("wall", "벽")),
    (Tile::blank(Ink::Route), Text::new("route", "경로")),
    (Tile::blank(Ink::Broken), Text::new("broken wall", "부순 벽")),
];

pub(super) fn picture(input: &Input) -> Picture {
    Picture::new(iter::once(scene(input)), LEGEND)
}

fn scene(input: &Input) -> Scene {
    let tile = |symbol| Tile::blank(if symbol == WALL { Ink::Wall } else { Ink::Floor });
    let mut tiles = converted(&input.map, tile);
    tiles[Cell::default()] = Tile::labelled(Ink::End, b'S');
    tiles[last_cell(&input.map)] = Tile::labelled(Ink::End, b'G');
    let Some(route) = input.route() else { return Scene::new(tiles, Phrase::no_route()) };

    let answer = Phrase::new(
        format!("A shortest route: {}", counted(route.len(), "cell")),
        format!("최단 경로: {}칸", route.len()),
    );
    let note = match route.iter().find(|&&cell| input.map[cell] == WALL) {
        Some(&wall) => Phrase::new(
            format!("It breaks the wall at {}.", place(wall, Lang::En)),
            format!("{}의 벽을 부숩니다.", place(wall, Lang::Ko)),
        ),
        None => Phrase::new("It breaks no wall.", "벽을 부수지 않습니다."),
    };
    Scene { notes: vec![note], ..Scene::new(tiles, answer).with_route(route) }
}
