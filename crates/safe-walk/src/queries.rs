//! The questions that a map answers.

use grid_core::Cell;
use grid_core::detour::Trip;

use crate::error::out_of_memory;
use crate::rules::SafeTriples;
use crate::{Error, Map, Square};

const ENOUGH_MEMORY: &str = "enough memory for the search";

impl Map {
    /// The fewest **moves** from school to home, or `None` if there is no way. As in
    /// the problem, that is one less than the cells of the [`route`](Self::route).
    ///
    /// No three cells in a row may sum to more than `limit`, and no move may return to the cell
    /// just left. Time and memory are linear in the cells that are searched. The size of the
    /// map counts only when a thread must first make [tables](crate#how-it-works) for it.
    ///
    /// # Panics
    /// If memory runs out. [`length_between`](Self::length_between) returns an error instead.
    #[must_use]
    pub fn length(&self, limit: usize) -> Option<usize> {
        self.find_length(self.school, self.home, limit).expect(ENOUGH_MEMORY)
    }

    /// The cells of such a walk, school and home included: one more than its
    /// [`length`](Self::length). A cell may come more than once.
    ///
    /// # Panics
    /// If memory runs out. [`route_between`](Self::route_between) returns an error instead.
    #[must_use]
    pub fn route(&self, limit: usize) -> Option<Vec<Cell>> {
        self.find_route(self.school, self.home, limit).expect(ENOUGH_MEMORY)
    }

    /// Like [`length`](Self::length), in moves, between any two cells that are not walls.
    ///
    /// Each end counts with its own hazard, and the school and the home are cells of hazard 0.
    /// A walk of only one or two cells must also keep their sum within `limit`.
    ///
    /// ```
    /// let map: safe_walk::Map = "S9H\n121\n".parse()?;
    /// assert_eq!(map.length_between((1, 0), (1, 2), 4)?, Some(2));
    /// assert_eq!(map.length_between((1, 0), (1, 2), 3)?, None);
    /// # Ok::<(), safe_walk::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::OffMap`] or [`Error::OnWall`] for an end, and [`Error::OutOfMemory`].
    pub fn length_between(
        &self,
        start: impl Into<Cell>,
        goal: impl Into<Cell>,
        limit: usize,
    ) -> Result<Option<usize>, Error> {
        self.find_length(self.end(start)?, self.end(goal)?, limit)
    }

    /// The cells of such a walk, both ends included: one more than its
    /// [`length_between`](Self::length_between). A cell may come more than once.
    ///
    /// # Errors
    /// Those of [`length_between`](Self::length_between).
    pub fn route_between(
        &self,
        start: impl Into<Cell>,
        goal: impl Into<Cell>,
        limit: usize,
    ) -> Result<Option<Vec<Cell>>, Error> {
        self.find_route(self.end(start)?, self.end(goal)?, limit)
    }

    fn end(&self, cell: impl Into<Cell>) -> Result<Cell, Error> {
        let cell = cell.into();
        match self.get(cell) {
            None => Err(Error::OffMap(cell)),
            Some(Square::Wall) => Err(Error::OnWall(cell)),
            Some(_) => Ok(cell),
        }
    }

    fn find_length(&self, start: Cell, goal: Cell, limit: usize) -> Result<Option<usize>, Error> {
        let Some(rules) = SafeTriples::new(self, start, goal, limit) else { return Ok(None) };
        Trip::new(&rules, self.tiling, goal).moves(start).map_err(out_of_memory)
    }

    fn find_route(
        &self,
        start: Cell,
        goal: Cell,
        limit: usize,
    ) -> Result<Option<Vec<Cell>>, Error> {
        let Some(rules) = SafeTriples::new(self, start, goal, limit) else { return Ok(None) };
        let path = Trip::new(&rules, self.tiling, goal).route(start).map_err(out_of_memory)?;
        path.map(|path| path.cells().map_err(out_of_memory)).transpose()
    }
}
