//! Two breaks or more. A cell is entered again only with more breaks left than
//! ever before, so one number a cell serves however many there are.

mod route;
mod rules;

use grid_core::Cell;
use grid_core::detour::fewest_moves;

use crate::{Map, Route};
use rules::ManyBreaks;

pub(crate) fn moves(map: &Map, start: Cell, goal: Cell, breaks: usize) -> Option<usize> {
    if breaks >= start.distance(goal) {
        // Enough to go straight through whatever lies between.
        Some(start.distance(goal))
    } else if breaks < 15 {
        fewest_moves(&ManyBreaks::<4> { map, breaks }, map.tiling, start, goal)
    } else {
        // No two cells are 2¹⁵ moves apart.
        fewest_moves(&ManyBreaks::<15> { map, breaks }, map.tiling, start, goal)
    }
}

pub(crate) fn route(map: &Map, start: Cell, goal: Cell, breaks: usize) -> Option<Route> {
    let moves = moves(map, start, goal, breaks)?;
    let cells = route::within(map, start, goal, breaks.min(start.distance(goal)) as u16, moves);
    let broken = cells.iter().copied().filter(|&cell| !map.is_open(cell)).collect();
    Some(Route { cells, broken })
}
