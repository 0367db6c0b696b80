//! Routes, by a breadth-first search of one cell at a time that keeps each level, to trace back.

use grid_core::{Cell, Grid, Heading};

use crate::Map;

#[derive(Clone, Copy)]
struct Arrival {
    cell: u32,
    /// The arrival that it came from, in the level before.
    from: u32,
    breaks_left: u16,
}

/// A route of `moves` moves. Knowing them cuts off most of the search.
pub(super) fn within(map: &Map, start: Cell, goal: Cell, breaks: u16, moves: usize) -> Vec<Cell> {
    // For each cell, the fewest breaks that are worth arriving with, and where in its
    // level its last arrival is.
    let mut cells =
        Grid::from_fn(map.rows(), map.cols(), |cell| (u16::from(!map.is_open(cell)), 0u32));
    cells[start].0 = breaks + 1;
    let mut levels =
        vec![vec![Arrival { cell: cells.index_of(start) as u32, from: 0, breaks_left: breaks }]];
    for moves_left in (0..moves).rev() {
        let mut next: Vec<Arrival> = Vec::new();
        for (from, &Arrival { cell, breaks_left, .. }) in (0..).zip(&levels[levels.len() - 1]) {
            let at = cells.cell_at(cell as usize);
            for heading in Heading::ALL {
                let Some(to) = cells.step(at, heading) else { continue };
                let cell = cells.index_of(to) as u32;
                let (needs, place) = &mut cells[to];
                if breaks_left < *needs || to.distance(goal) > moves_left {
                    continue;
                }
                *needs = breaks_left + 1;
                let breaks_left = breaks_left - u16::from(!map.is_open(to));
                let arrival = Arrival { cell, from, breaks_left };
                // A cell keeps only its best arrival of a level.
                match next.get_mut(*place as usize) {
                    Some(worse) if worse.cell == arrival.cell => *worse = arrival,
                    _ => {
                        *place = next.len() as u32;
                        next.push(arrival);
                    }
                }
            }
        }
        next.shrink_to_fit();
        levels.push(next);
    }
    // With no move left, the goal is the only cell that may be entered.
    let mut place = 0;
    let mut route = vec![start; moves + 1];
    for (cell, level) in route.iter_mut().zip(&levels).rev() {
        *cell = cells.cell_at(level[place].cell as usize);
        place = level[place].from as usize;
    }
    route
}
