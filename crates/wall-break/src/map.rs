//! The typed map, and the questions that it answers.

use grid_core::{Cell, Cpu, Grid, Rows, Tiling, shape_of};

use crate::{Error, input, many_breaks, one_break};

/// A shortest route.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// Every cell from the start to the goal, both included.
    pub cells: Vec<Cell>,
    /// The cells among them that are walls, in the order in which they are broken.
    pub broken: Vec<Cell>,
}

/// A map of open cells and walls, 1 to 10,000 cells a side. It takes one bit a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub(crate) tiling: Tiling,
    pub(crate) open: Vec<u64>,
}

impl Map {
    /// Builds a map by asking for each cell whether it is a wall.
    ///
    /// # Errors
    /// [`Error::Shape`] if a side is not 1 to 10,000.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut is_wall: impl FnMut(Cell) -> bool,
    ) -> Result<Self, Error> {
        let text = Grid::try_from_fn(rows, cols, |cell| b'0' + u8::from(is_wall(cell)))
            .map_err(Error::Shape)?;
        Ok(Self::scan((&text).into()).expect("every cell is 0 or 1"))
    }

    /// Builds a map from rows in which `true` is a wall.
    ///
    /// # Errors
    /// [`Error::Shape`] if the rows differ in length, or a side is not 1 to 10,000.
    pub fn from_rows(walls: &[impl AsRef<[bool]>]) -> Result<Self, Error> {
        let (rows, cols) = shape_of(walls).map_err(Error::Shape)?;
        Self::from_fn(rows, cols, |cell| walls[cell.row].as_ref()[cell.col])
    }

    /// Reads an input of the problem: `N M`, then N rows of `0` (open) and `1` (wall).
    ///
    /// # Errors
    /// [`Error::Input`], with the line and column, if the text is anything else
    /// or its first or last cell is a wall.
    pub fn parse(input: &[u8]) -> Result<Self, Error> {
        input::read(input).map_err(Error::Input)
    }

    pub(crate) fn scan(text: Rows<'_>) -> Option<Self> {
        let (rows, cols) = text.size();
        let open = Cpu::detect().classify(text, || [b'0'..=b'0', b'1'..=b'1'], |[open, _]| open)?;
        Some(Self { tiling: Tiling::new(rows, cols), open })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.tiling.rows()
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.tiling.cols()
    }

    /// The fewest cells on a route from `start` to `goal`, both counted, that
    /// breaks at most `breaks` walls; `None` if there is no such route.
    ///
    /// Time is linear in the cells for 0 or 1 break. With more, a cell may be
    /// searched once for each number of breaks left.
    ///
    /// # Errors
    /// [`Error::OffMap`] or [`Error::OnWall`] if an end is not an open cell.
    pub fn length(
        &self,
        start: impl Into<Cell>,
        goal: impl Into<Cell>,
        breaks: usize,
    ) -> Result<Option<usize>, Error> {
        let (start, goal) = (self.end(start.into())?, self.end(goal.into())?);
        let moves = match breaks {
            0 | 1 => one_break::moves(self, start, goal, breaks == 1),
            _ => many_breaks::moves(self, start, goal, breaks),
        };
        Ok(moves.map(|moves| moves + 1))
    }

    /// A route of that [`length`](Self::length), with the walls that it breaks.
    ///
    /// Like the time, the memory is linear in the cells for 0 or 1 break. With more, it
    /// is 12 bytes for each time that a cell is reached later but with more breaks left.
    ///
    /// # Errors
    /// [`Error::OffMap`] or [`Error::OnWall`] if an end is not an open cell.
    pub fn route(
        &self,
        start: impl Into<Cell>,
        goal: impl Into<Cell>,
        breaks: usize,
    ) -> Result<Option<Route>, Error> {
        let (start, goal) = (self.end(start.into())?, self.end(goal.into())?);
        Ok(match breaks {
            0 | 1 => one_break::route(self, start, goal, breaks == 1),
            _ => many_breaks::route(self, start, goal, breaks),
        })
    }

    #[inline]
    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        let (tile, bit) = self.tiling.locate(cell);
        self.open[tile] & bit != 0
    }

    fn end(&self, cell: Cell) -> Result<Cell, Error> {
        if !self.tiling.contains(cell) {
            Err(Error::OffMap(cell))
        } else if self.is_open(cell) {
            Ok(cell)
        } else {
            Err(Error::OnWall(cell))
        }
    }
}
