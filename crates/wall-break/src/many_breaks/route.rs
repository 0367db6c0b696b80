//! Routes, by a breadth-first search of one cell at a time.

use grid_core::{Cell, Grid, Heading};

use super::trail::Trail;
use crate::Map;

/// A route of `moves` moves. Knowing them cuts off most of the search.
pub(super) fn within(
    map: &Map,
    start: Cell,
    goal: Cell,
    breaks: u16,
    moves: usize,
) -> Option<Vec<Cell>> {
    // For each cell, the fewest breaks that are worth arriving with.
    let mut needs = Grid::from_fn(map.rows(), map.cols(), |cell| u16::from(!map.is_open(cell)));
    let mut trail = Trail::with_capacity(moves + 1);
    needs[start] = breaks + 1;
    trail.push((needs.index_of(start) as u32, breaks));
    while let Some((index, left)) = trail.pop() {
        let at = needs.cell_at(index as usize);
        if at == goal {
            return Some(trail.route(|(index, _)| needs.cell_at(index as usize)));
        }
        for heading in Heading::ALL {
            if let Some(to) = needs.step(at, heading)
                && left >= needs[to]
                && trail.moves() + to.distance(goal) < moves
            {
                needs[to] = left + 1;
                trail.push((needs.index_of(to) as u32, left - u16::from(!map.is_open(to))));
            }
        }
    }
    None
}
