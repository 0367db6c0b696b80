//! Routes with one bend at most. None is shorter, and to try both costs less than to begin a search.

use grid_core::Cell;

use crate::Map;

/// The bend of such a route that has at most `breaks` walls. The ends must be open.
#[inline]
pub(crate) fn bend(map: &Map, start: Cell, goal: Cell, breaks: usize) -> Option<Cell> {
    [Cell::new(start.row, goal.col), Cell::new(goal.row, start.col)].into_iter().find(|&bend| {
        // The bend is in both lines.
        let allowed = breaks.saturating_add(usize::from(!map.is_open(bend)));
        let spend = |left: usize, (tile, cells): (usize, u64)| match cells & !map.open[tile] {
            0 => Some(left),
            walls => left.checked_sub(walls.count_ones() as usize),
        };
        let mut tiles = map.tiling.line(start, bend).chain(map.tiling.line(bend, goal));
        tiles.try_fold(allowed, spend).is_some()
    })
}

/// The cells from `start` through `bend` to `goal`.
pub(crate) fn cells(start: Cell, bend: Cell, goal: Cell) -> Vec<Cell> {
    let mut cells = Vec::with_capacity(start.distance(goal) + 1);
    cells.push(start);
    for (from, to) in [(start, bend), (bend, goal)] {
        let (down, right) = (to.row.cmp(&from.row) as isize, to.col.cmp(&from.col) as isize);
        cells.extend((1..from.distance(to) as isize + 1).map(|moves| {
            let row = from.row.wrapping_add_signed(down * moves);
            Cell::new(row, from.col.wrapping_add_signed(right * moves))
        }));
    }
    cells
}
