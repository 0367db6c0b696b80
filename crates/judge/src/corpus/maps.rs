//! Whole-map operations that generators and the shrinker share.

use grid_core::{Cell, Grid};

use crate::Size;

pub(crate) fn filled<T: Copy>(size: Size, value: T) -> Grid<T> {
    Grid::from_fn(size.rows, size.cols, |_| value)
}

pub(crate) fn converted<T: Copy, U>(map: &Grid<T>, mut convert: impl FnMut(T) -> U) -> Grid<U> {
    Grid::from_fn(map.rows(), map.cols(), |cell| convert(map[cell]))
}

pub(crate) fn transposed<T: Copy>(map: &Grid<T>) -> Grid<T> {
    Grid::from_fn(map.cols(), map.rows(), |cell| map[Cell::new(cell.col, cell.row)])
}

/// The bottom right cell.
pub(crate) fn last_cell<T>(map: &Grid<T>) -> Cell {
    Cell::new(map.rows() - 1, map.cols() - 1)
}

pub(crate) fn is_on_border<T>(map: &Grid<T>, Cell { row, col }: Cell) -> bool {
    row == 0 || col == 0 || row + 1 == map.rows() || col + 1 == map.cols()
}
