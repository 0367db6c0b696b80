//! The families of 2206.

use grid_core::{Cell, Grid};

use super::{Input, OPEN, WALL, traps};
use crate::kit::maps::{converted, last_cell, turned};
use crate::kit::{Generator, Rng, Shape};
use crate::model::Size;

pub(super) const ALL: &[Generator<Input>] = &[
    Generator::new("scatter", "Scattered walls, from few to most", scatter),
    Generator::new("solid", "Nothing but walls between the ends", |rng, size| {
        shaped(Shape::Scatter(100), rng, size)
    }),
    Generator::new("thin-snake", "A corridor with thin walls, for the longest answers", thin_snake),
    Generator::new("blocked", "A winding corridor with one or two walls across it", blocked),
    Generator::new("last-line", "One route, with its break in the last row or column", last_line),
    Generator::new(
        "most-states",
        "No route, and nearly every cell reached in both states",
        |_, size| dead_end(size, false),
    ),
    Generator::new(
        "pillars",
        "No route, and a wall worth trying in every four cells",
        |_, size| dead_end(size, true),
    ),
    Generator::climbed("winding", "As long a route as a small map allows", traps::winding),
    Generator::climbed(
        "forced-move",
        "The route must go each way, before or after its break",
        traps::forced_move,
    ),
    Generator::climbed(
        "forced-break",
        "The route must enter and leave a wall each way",
        traps::forced_break,
    ),
    Generator::climbed(
        "border-break",
        "The break must be on a side or beside an end",
        traps::border_break,
    ),
    Generator::climbed(
        "early-break",
        "A tempting break comes before the one that is needed",
        traps::early_break,
    ),
    Generator::climbed(
        "shortcut",
        "A route needs no break, but is shorter with one",
        traps::shortcut,
    ),
];

/// Walls are two thick, so that one break does not cut every corner.
pub(super) fn shaped(shape: Shape, rng: &mut Rng, size: Size) -> Input {
    from_walls(&shape.walls(rng, size, 3))
}

pub(crate) fn from_walls(walls: &Grid<bool>) -> Input {
    Input::with_open_ends(converted(walls, |is_wall| if is_wall { WALL } else { OPEN }))
}

/// The rules allow a transpose and a half turn.
pub(super) const TURNS: [usize; 4] = [0, 4, 3, 7];

fn turn(rng: &mut Rng) -> usize {
    TURNS[rng.in_turn(4)]
}

fn scatter(rng: &mut Rng, size: Size) -> Input {
    shaped(Shape::Scatter(rng.within(20..=60)), rng, size)
}

fn thin_snake(rng: &mut Rng, size: Size) -> Input {
    from_walls(&turned(turn(rng), size, |size| Shape::Snake.walls(rng, size, 2)))
}

/// Seeds take one wall and two in turn.
fn blocked(rng: &mut Rng, size: Size) -> Input {
    let (count, turn) = (1 + rng.in_turn(2), turn(rng));
    corridor(rng, size, turn, 3, count)
}

/// A winding corridor with `count` walls put across its route.
pub(super) fn corridor(
    rng: &mut Rng,
    size: Size,
    turn: usize,
    pitch: usize,
    count: usize,
) -> Input {
    let shape = rng.pick(&[Shape::Snake, Shape::Maze, Shape::Slant]);
    let mut input = from_walls(&turned(turn, size, |size| shape.walls(rng, size, pitch)));
    let route = input.route().unwrap_or_default();
    if let [_, between @ .., _] = &route[..]
        && !between.is_empty()
    {
        (0..count).for_each(|_| input.map[rng.pick(between)] = WALL);
    }
    input
}

/// The route runs down the first column and along the last row, or the other way about.
fn last_line(rng: &mut Rng, size: Size) -> Input {
    from_walls(&turned(turn(rng), size, |Size { rows, cols }| {
        let is_wall = |Cell { row, col }| if row + 1 == rows { col + 2 == cols } else { col != 0 };
        Grid::from_fn(rows, cols, is_wall)
    }))
}

/// Open, but for a wall beside the start and two layers around the goal.
pub(super) fn dead_end(Size { rows, cols }: Size, has_pillars: bool) -> Input {
    let mut walls = Grid::from_fn(rows, cols, |Cell { row, col }| {
        (row, col) == (0, 1) || (has_pillars && row % 2 == 1 && col % 2 == 1)
    });
    let goal = last_cell(&walls);
    walls.cells().filter(|cell| cell.distance(goal) <= 2).for_each(|cell| walls[cell] = true);
    from_walls(&walls)
}
