//! The length from one start to every cell.

use std::fmt;

use grid_core::detour::Field;
use grid_core::{Cell, Tiling};

use crate::error::out_of_memory;
use crate::map::copy_of;
use crate::rules::{OneCell, with_rules};
use crate::{Error, Map};

/// What [`Map::lengths_from`] found. It takes up to about four bytes a cell,
/// and later edits of the map do not change it.
#[derive(Clone)]
pub struct Lengths {
    start: Cell,
    tiling: Tiling,
    /// The field also has moves for some of the walls, so the open cells are kept too.
    open: Vec<u64>,
    /// It is `None` if there are breaks enough to go straight to every open cell.
    field: Option<Field>,
}

impl Lengths {
    pub(crate) fn new(map: &Map, start: Cell, breaks: usize) -> Result<Self, Error> {
        let field = (breaks < most_cells_between(map, start)).then(|| {
            let cells = &OneCell { map, breaks };
            with_rules!(map, breaks, |tiles| Field::or_by_cells(
                tiles,
                Some(cells),
                map.tiling,
                start
            ))
        });
        let field = field.transpose().map_err(out_of_memory)?;
        Ok(Self { start, tiling: map.tiling, open: copy_of(&map.open)?, field })
    }

    /// The fewest cells on a route to `cell`, both ends counted: 1 for the start itself.
    /// It is `None` for a cell that is out of reach, a wall or off the map.
    #[must_use]
    #[inline]
    pub fn get(&self, cell: impl Into<Cell>) -> Option<usize> {
        let cell = Some(cell.into()).filter(|&cell| self.tiling.contains(cell))?;
        let (tile, bit) = self.tiling.locate(cell);
        let moves = match &self.field {
            _ if (self.open[tile] & bit) == 0 => return None,
            Some(field) => field.get(cell)?,
            None => self.start.distance(cell),
        };
        Some(moves + 1)
    }

    /// What [`get`](Self::get) gives for each cell, in reading order.
    fn all(&self) -> impl Iterator<Item = Option<usize>> {
        let row = move |row| (0..self.tiling.cols()).map(move |col| self.get((row, col)));
        (0..self.tiling.rows()).flat_map(row)
    }
}

/// The cells between `start` and the furthest corner, on a route with no detour.
fn most_cells_between(map: &Map, start: Cell) -> usize {
    let furthest = |at: usize, side: usize| at.max(side - 1 - at);
    (furthest(start.row, map.rows()) + furthest(start.col, map.cols())).saturating_sub(1)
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
