//! The walls of the standard families, which all three problems share.

use fastrand::Rng;
use grid_core::{Cell, Grid, Heading};

/// Corridors are `pitch` cells apart, so that their walls are `pitch - 1` thick.
pub(super) fn walls(name: &str, side: usize, pitch: usize, rng: &mut Rng) -> Grid<bool> {
    let snake = |row: usize, col: usize| {
        let bend = if (row / pitch).is_multiple_of(2) { side - 1 } else { 0 };
        !row.is_multiple_of(pitch) && col != bend
    };
    let is_in_corner = |cell: Cell, size: usize| cell.row.min(cell.col) + size >= side;
    let mut scatter = |cell: Cell, percent: u8| {
        let is_clear = cell.row.max(cell.col) < side / 100 || is_in_corner(cell, side / 100);
        rng.u8(..100) < percent && !is_clear
    };
    match name {
        "open" => Grid::from_fn(side, side, |_| false),
        "sealed" => Grid::from_fn(side, side, |cell| scatter(cell, 20) || is_in_corner(cell, 3)),
        "snake" => Grid::from_fn(side, side, |cell| snake(cell.row, cell.col)),
        "vsnake" => Grid::from_fn(side, side, |cell| snake(cell.col, cell.row)),
        "maze" => maze(side, pitch, rng),
        _ => {
            let percent = name.strip_prefix("rand").and_then(|digits| digits.parse().ok());
            Grid::from_fn(side, side, |cell| scatter(cell, percent.expect("a standard family")))
        }
    }
}

/// A maze without loops, dug depth first, with a passage on to the last cell.
fn maze(side: usize, pitch: usize, rng: &mut Rng) -> Grid<bool> {
    let mut walls = Grid::from_fn(side, side, |cell| cell != Cell::new(0, 0));
    let ahead = |cell: Cell, heading, moves| (0..moves).fold(cell, |at, _| at.moved(heading));
    let mut stack = vec![Cell::new(0, 0)];
    while let Some(&cell) = stack.last() {
        let is_undug = |&heading: &Heading| {
            let to = ahead(cell, heading, pitch);
            walls.contains(to) && walls[to]
        };
        let ways: Vec<_> = Heading::ALL.into_iter().filter(is_undug).collect();
        if let Some(heading) = rng.choice(ways) {
            (1..=pitch).for_each(|moves| walls[ahead(cell, heading, moves)] = false);
            stack.push(ahead(cell, heading, pitch));
        } else {
            stack.pop();
        }
    }
    let last = (side - 1) / pitch * pitch;
    for at in last..side {
        (walls[Cell::new(at, last)], walls[Cell::new(side - 1, at)]) = (false, false);
    }
    walls
}
