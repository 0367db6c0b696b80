//! The map: how it is built, read and edited.

use grid_core::{Cell, Grid, Rows, Tiling, shape_of};

use crate::rules::Text;
use crate::scan::scan;
use crate::{Error, input};

/// What is on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// Where the walk starts. Its hazard is 0.
    School,
    /// Where the walk ends. Its hazard is 0.
    Home,
    /// A cell that cannot be entered.
    Wall,
    /// A cell with a hazard of 0 to 9.
    Hazard(u8),
}

impl Square {
    /// Its character in the problem's text.
    pub(crate) fn symbol(self) -> u8 {
        match self {
            Self::School => b'S',
            Self::Home => b'H',
            Self::Wall => b'X',
            Self::Hazard(hazard @ 0..=9) => b'0' + hazard,
            Self::Hazard(_) => b'?',
        }
    }
}

/// A map with one school and one home, 1 to 10,000 cells a side. It takes one byte a cell.
///
/// Queries take `&self`, so threads may share a map. It prints as rows of the problem's
/// characters, and [`str::parse`] reads those back.
///
/// ```
/// let mut map: safe_walk::Map = "S9H\n121\n".parse()?;
/// map.set((1, 1), safe_walk::Square::Wall)?;
/// assert_eq!(map.to_string(), "S9H\n1X1\n");
/// # Ok::<(), safe_walk::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Map {
    tiling: Tiling,
    /// The rows in the problem's characters, with a line feed after each.
    text: Vec<u8>,
    pub(crate) school: Cell,
    pub(crate) home: Cell,
}

impl Map {
    /// Builds a map by asking what is on each cell.
    ///
    /// # Errors
    /// If a side is not 1 to 10,000, a hazard is above 9, or there is not
    /// exactly one school and one home.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut square: impl FnMut(Cell) -> Square,
    ) -> Result<Self, Error> {
        let symbol = |cell| square(cell).symbol();
        Self::scan((&Grid::try_from_fn(rows, cols, symbol).map_err(Error::Shape)?).into())
    }

    /// Builds a map from its rows.
    ///
    /// # Errors
    /// Those of [`from_fn`](Self::from_fn), or if the rows differ in length.
    pub fn from_rows(squares: &[impl AsRef<[Square]>]) -> Result<Self, Error> {
        let (rows, cols) = shape_of(squares).map_err(Error::Shape)?;
        Self::from_fn(rows, cols, |cell| squares[cell.row].as_ref()[cell.col])
    }

    /// Reads an input of the problem, and returns its map and its limit: `N M K`,
    /// then N rows of digits, `X` (wall), one `S` (school) and one `H` (home).
    /// For the rows alone, use [`str::parse`].
    ///
    /// # Errors
    /// [`Error::Input`], with the line and column, if the text is anything else.
    pub fn parse(input: &[u8]) -> Result<(Self, usize), Error> {
        input::read(input, Self::scan, |_, map, limit| (map, limit)).map_err(Error::Input)
    }

    pub(crate) fn scan(source: Rows<'_>) -> Result<Self, Error> {
        let (rows, cols) = source.size();
        let mut text = Vec::with_capacity(rows * (cols + 1));
        let [school, home] = scan(source, |row| {
            text.extend_from_slice(row);
            text.push(b'\n');
        })?;
        Ok(Self { tiling: Tiling::new(rows, cols), text, school, home })
    }

    /// The number of rows.
    #[must_use]
    pub fn rows(&self) -> usize {
        self.tiling.rows()
    }

    /// The number of columns.
    #[must_use]
    pub fn cols(&self) -> usize {
        self.tiling.cols()
    }

    /// Where the school is.
    #[must_use]
    pub fn school(&self) -> Cell {
        self.school
    }

    /// Where the home is.
    #[must_use]
    pub fn home(&self) -> Cell {
        self.home
    }

    /// What is on `cell`, or `None` if it is off the map.
    #[must_use]
    #[inline]
    pub fn get(&self, cell: impl Into<Cell>) -> Option<Square> {
        let cell = cell.into();
        self.tiling.contains(cell).then(|| match self.text().0.symbol(cell) {
            b'S' => Square::School,
            b'H' => Square::Home,
            b'X' => Square::Wall,
            digit => Square::Hazard(digit - b'0'),
        })
    }

    /// Puts `square` on `cell`, in constant time. A school or a home moves
    /// there, and leaves a hazard of 0 where it was.
    ///
    /// # Errors
    /// [`Error::EditOffMap`], [`Error::Hazard`] above 9, and [`Error::EditOnSchool`] or
    /// [`Error::EditOnHome`] if the edit would cover one of them. The map is then as it was.
    pub fn set(&mut self, cell: impl Into<Cell>, square: Square) -> Result<(), Error> {
        let cell = cell.into();
        let emptied = match (self.get(cell).ok_or(Error::EditOffMap(cell))?, square) {
            (old, new) if old == new => return Ok(()),
            (_, Square::Hazard(10..)) => return Err(Error::Hazard(cell)),
            (Square::School, _) => return Err(Error::EditOnSchool(cell)),
            (Square::Home, _) => return Err(Error::EditOnHome(cell)),
            (_, Square::School) => std::mem::replace(&mut self.school, cell),
            (_, Square::Home) => std::mem::replace(&mut self.home, cell),
            (_, Square::Hazard(_) | Square::Wall) => cell,
        };
        let stride = self.cols() + 1;
        self.text[emptied.row * stride + emptied.col] = b'0';
        self.text[cell.row * stride + cell.col] = square.symbol();
        Ok(())
    }

    #[inline]
    pub(crate) fn text(&self) -> Text<'_> {
        (Rows::new(&self.text, self.tiling, self.cols() + 1), [self.school, self.home])
    }
}
