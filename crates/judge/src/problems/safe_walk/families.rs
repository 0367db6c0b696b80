//! The families of 27453.

use grid_core::{Cell, Grid};

use super::{HOME, Input, MAX_LIMIT, SCHOOL, WALL};
use crate::Size;
use crate::corpus::maps::{converted, last_cell};
use crate::corpus::{Generator, Rng, Shape};

const DIGITS: &[u8] = b"0123456789";

pub(super) const ALL: &[Generator<Input>] = &[
    Generator::new("k18", "No walls: only K = 18 blocks the way", |rng, size| bound(rng, size, 18)),
    Generator::new("k14", "No walls: only K = 14 blocks the way", |rng, size| bound(rng, size, 14)),
    Generator::new("scatter", "Any K, a few walls, and S and H anywhere", scatter),
];

/// Corner to corner, with a K that never binds.
pub(super) fn shaped(shape: Shape, rng: &mut Rng, size: Size) -> Input {
    let map = hazards(&shape.walls(rng, size, 2), rng, DIGITS);
    let home = last_cell(&map);
    with_ends(map, Cell::default(), home, MAX_LIMIT)
}

fn hazards(walls: &Grid<bool>, rng: &mut Rng, digits: &[u8]) -> Grid<u8> {
    converted(walls, |is_wall| if is_wall { WALL } else { rng.pick(digits) })
}

fn with_ends(mut map: Grid<u8>, school: Cell, home: Cell, limit: usize) -> Input {
    map[school] = SCHOOL;
    map[home] = HOME;
    Input { map, limit }
}

/// Both ends lie in a safe clearing, so that a large map is seldom lost at once.
fn bound(rng: &mut Rng, Size { rows, cols }: Size, limit: usize) -> Input {
    let ends = [Cell::new(rows * 9 / 10, cols / 10), Cell::new(rows / 10, cols * 9 / 10)];
    let is_near = |at: usize, end: usize, reach: usize| (end - reach..end + reach).contains(&at);
    let map = Grid::from_fn(rows, cols, |Cell { row, col }| {
        let clears =
            |end: &Cell| is_near(row, end.row, rows / 100) && is_near(col, end.col, cols / 100);
        if ends.iter().any(clears) { b'0' } else { rng.pick(DIGITS) }
    });
    with_ends(map, ends[0], ends[1], limit)
}

fn scatter(rng: &mut Rng, size: Size) -> Input {
    let walls = Shape::Scatter(rng.within(0..=25)).walls(rng, size, 2);
    let digits = &DIGITS[..rng.within(2..=10)];
    let map = hazards(&walls, rng, digits);
    let school = rng.cell(size);
    let home =
        map.cell_at((map.index_of(school) + rng.within(1..=size.cells() - 1)) % size.cells());
    let top = digits.len() - 1;
    with_ends(map, school, home, rng.within(top..=2 * top))
}
