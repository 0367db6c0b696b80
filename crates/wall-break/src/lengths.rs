//! The length from one start to every cell.

use std::fmt;

use grid_core::detour::Field;
use grid_core::{Cell, Tiling};

/// What [`Map::lengths_from`](crate::Map::lengths_from) found. It takes four bytes a cell,
/// and later edits of the map do not change it.
#[derive(Clone)]
pub struct Lengths {
    pub(crate) start: Cell,
    pub(crate) tiling: Tiling,
    /// The field also has moves for some of the walls.
    pub(crate) open: Vec<u64>,
    pub(crate) field: Field,
}

impl Lengths {
    /// The fewest cells on a route to `cell`, both ends counted: 1 for the start itself.
    /// It is `None` for a cell that is out of reach, a wall or off the map.
    #[must_use]
    #[inline]
    pub fn get(&self, cell: impl Into<Cell>) -> Option<usize> {
        let cell = Some(cell.into()).filter(|&cell| self.tiling.contains(cell))?;
        let (tile, bit) = self.tiling.locate(cell);
        let moves = self.field.get(cell).filter(|_| (self.open[tile] & bit) != 0)?;
        Some(moves + 1)
    }

    /// What [`get`](Self::get) gives for each cell, in reading order.
    fn all(&self) -> impl Iterator<Item = Option<usize>> {
        let row = move |row| (0..self.tiling.cols()).map(move |col| self.get((row, col)));
        (0..self.tiling.rows()).flat_map(row)
    }
}

/// Two are equal if their maps have one size, and every cell has the same length in both.
impl PartialEq for Lengths {
    fn eq(&self, other: &Self) -> bool {
        self.tiling == other.tiling && self.all().eq(other.all())
    }
}

impl Eq for Lengths {}

impl std::hash::Hash for Lengths {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.tiling.hash(hasher);
        self.all().for_each(|length| length.hash(hasher));
    }
}

impl fmt::Debug for Lengths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lengths")
            .field("rows", &self.tiling.rows())
            .field("cols", &self.tiling.cols())
            .field("start", &self.start)
            .finish_non_exhaustive()
    }
}
