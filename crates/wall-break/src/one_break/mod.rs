//! At most one break: the problem itself, and the case that is tuned hardest.

mod route;
mod rules;
mod usable;

use grid_core::Cell;
use grid_core::detour::fewest_moves;

use crate::{Map, Route};

pub(crate) fn moves(map: &Map, start: Cell, goal: Cell, may_break: bool) -> Option<usize> {
    let usable = &usable::cells(map, may_break);
    fewest_moves(&rules::OneBreak { map, usable }, map.tiling, start, goal)
}

pub(crate) fn route(map: &Map, start: Cell, goal: Cell, may_break: bool) -> Option<Route> {
    route::shortest(map, &usable::cells(map, may_break), start, goal)
}
