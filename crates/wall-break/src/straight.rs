//! Routes with one bend at most. None is shorter, and to try both costs less than to begin a search.

use grid_core::{Cell, Tiling};

/// The bend of such a route that has at most `breaks` walls. The ends must be open.
/// `open` gives the open cells of a tile.
#[inline]
pub(crate) fn bend(
    tiling: Tiling,
    open: impl Fn(usize) -> u64,
    start: Cell,
    goal: Cell,
    breaks: usize,
) -> Option<Cell> {
    [Cell::new(start.row, goal.col), Cell::new(goal.row, start.col)].into_iter().find(|&bend| {
        // The bend is in both lines.
        let (tile, bit) = tiling.locate(bend);
        let allowed = breaks.saturating_add(usize::from(open(tile) & bit == 0));
        let spend = |left: usize, (tile, cells): (usize, u64)| match cells & !open(tile) {
            0 => Some(left),
            walls => left.checked_sub(walls.count_ones() as usize),
        };
        let mut tiles = tiling.line(start, bend).chain(tiling.line(bend, goal));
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
