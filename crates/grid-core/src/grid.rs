//! A rectangle of values, one for each cell.

use std::ops::{Index, IndexMut};

use crate::{Cell, Heading};

/// A rectangle of values, indexed by [`Cell`]. Indexing off the map panics.
///
/// ```
/// use grid_core::{Cell, Grid};
///
/// let grid = Grid::from_fn(2, 3, |cell| cell.row * 10 + cell.col);
/// assert_eq!(grid[Cell::new(1, 2)], 12);
/// assert_eq!(grid.neighbours(Cell::new(0, 0)).count(), 2);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// Asks `value` for each cell, in reading order.
    pub fn from_fn(rows: usize, cols: usize, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            values.extend((0..cols).map(|col| value(Cell { row, col })));
        }
        Self { rows, cols, values }
    }

    pub(crate) fn from_values(rows: usize, cols: usize, values: Vec<T>) -> Self {
        debug_assert_eq!(values.len(), rows * cols);
        Self { rows, cols, values }
    }

    pub(crate) fn values(&self) -> &[T] {
        &self.values
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The values of one row.
    pub fn row(&self, row: usize) -> &[T] {
        &self.values[row * self.cols..][..self.cols]
    }

    /// Whether `cell` is on the map.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell { row, col }))
    }

    /// The place of `cell` in reading order: a dense number to search by.
    pub fn index_of(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// The inverse of [`index_of`](Self::index_of).
    pub fn cell_at(&self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// The cell one move from `cell`, unless that is off the map.
    pub fn step(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        let to = cell.moved(heading);
        self.contains(to).then_some(to)
    }

    /// The cells one move from `cell`, in the order of [`Heading::ALL`].
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Heading::ALL.into_iter().filter_map(move |heading| self.step(cell, heading))
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        assert!(self.contains(cell), "{cell:?} is off the map");
        &self.values[self.index_of(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        assert!(self.contains(cell), "{cell:?} is off the map");
        let index = self.index_of(cell);
        &mut self.values[index]
    }
}
