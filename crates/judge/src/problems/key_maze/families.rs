//! The families of 9328.

use grid_core::{Cell, Grid};

use super::{Building, DOCUMENT, FLOOR, Input, MAX_CASES, WALL};
use crate::Size;
use crate::corpus::maps::is_on_border;
use crate::corpus::{Generator, Rng, Shape};
use crate::problems::Puzzle;

pub(super) const ALL: &[Generator<Input>] =
    &[Generator::new("scatter", "A few letters and documents, anywhere", |rng, size| {
        packed(rng, size, scatter)
    })];

/// As many cases as the rules allow at the full size, and otherwise about a thousand cells.
fn packed(rng: &mut Rng, size: Size, mut make: impl FnMut(&mut Rng, Size) -> Building) -> Input {
    let is_full = size == Size::square(*Input::SPEC.limits.sides.end());
    let count = if is_full { MAX_CASES } else { (1000 / size.cells()).clamp(1, 40) };
    Input { cases: (0..count).map(|_| make(rng, size)).collect() }
}

/// Some letters, in a random order.
fn letters(rng: &mut Rng, count: usize) -> Vec<u8> {
    let mut letters: Vec<u8> = (b'a'..=b'z').collect();
    rng.shuffle(&mut letters);
    letters.truncate(count);
    letters
}

/// An outer wall with one entrance, 26 keys and their doors, and a document in every 20 cells.
pub(super) fn shaped(shape: Shape, rng: &mut Rng, size: Size) -> Input {
    packed(rng, size, |rng, size| {
        let inner = Size::new((size.rows - 2).max(1), (size.cols - 2).max(1));
        let walls = shape.walls(rng, inner, 2);
        let mut map = Grid::from_fn(size.rows, size.cols, |_| WALL);
        let depth = if matches!(shape, Shape::Scatter(_)) { 6 } else { 2 };
        let mut floor = Vec::new();
        for cell in map.cells() {
            if cell.col == 1 && cell.row < depth {
                map[cell] = FLOOR;
            } else if !is_on_border(&map, cell) && !walls[Cell::new(cell.row - 1, cell.col - 1)] {
                map[cell] = if rng.percent(5) { DOCUMENT } else { FLOOR };
                floor.push(cell);
            }
        }
        match shape {
            Shape::Snake => {}
            Shape::UprightSnake => floor.sort_by_key(|cell| cell.col),
            _ => rng.shuffle(&mut floor),
        }
        // A small map gets fewer letters, or there would be no room for documents.
        let keys = letters(rng, (floor.len() / 6).min(26));
        let chain = keys.iter().flat_map(|key| [*key, key.to_ascii_uppercase()]);
        for (index, symbol) in chain.enumerate() {
            map[floor[index * floor.len() / (2 * keys.len())]] = symbol;
        }
        let count = rng.pick(&[0, 13, 26]);
        Building { map, held: letters(rng, count) }
    })
}

fn scatter(rng: &mut Rng, size: Size) -> Building {
    let count = rng.within(1..=(size.cells() / 6).clamp(2, 26));
    let keys = letters(rng, count);
    let (walls, doors) = (rng.within(10..=50), rng.within(10..=50));
    let outer_walls = rng.pick(&[walls, 70, 85]);
    let mut map = Grid::from_fn(size.rows, size.cols, |_| WALL);
    for cell in map.cells() {
        if rng.percent(if is_on_border(&map, cell) { outer_walls } else { walls }) {
            continue;
        }
        let key = rng.pick(&keys);
        map[cell] = if rng.percent(doors) {
            key.to_ascii_uppercase()
        } else {
            rng.pick(&[key, DOCUMENT, DOCUMENT, FLOOR, FLOOR])
        };
    }
    Building { map, held: keys.into_iter().filter(|_| rng.percent(15)).collect() }
}
