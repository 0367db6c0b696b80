//! The families of 2206.

use grid_core::{Cell, Grid};

use super::{Input, OPEN, WALL};
use crate::Size;
use crate::corpus::maps::{converted, last_cell};
use crate::corpus::{Generator, Rng, Shape};

pub(super) const ALL: &[Generator<Input>] =
    &[Generator::new("scatter", "Scattered walls, from few to most", scatter)];

/// Walls are two thick, so that one break does not cut every corner.
pub(super) fn shaped(shape: Shape, rng: &mut Rng, size: Size) -> Input {
    with_open_ends(&shape.walls(rng, size, 3))
}

fn with_open_ends(walls: &Grid<bool>) -> Input {
    let mut map = converted(walls, |is_wall| if is_wall { WALL } else { OPEN });
    map[Cell::default()] = OPEN;
    map[last_cell(walls)] = OPEN;
    Input { map }
}

fn scatter(rng: &mut Rng, size: Size) -> Input {
    shaped(Shape::Scatter(rng.within(20..=60)), rng, size)
}
