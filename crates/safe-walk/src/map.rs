//! The map: how it is built, read and edited.

use grid_core::{Cell, Cpu, Grid, Rows, Tiling, on_cpu, shape_of, tile};

use crate::{Error, input};

/// A wall is a hazard above every limit: the one that `X` has when read as a digit.
const WALL: u8 = b'X' - b'0';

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
    pub(crate) tiling: Tiling,
    /// Inside a border of walls, with room below to load a whole tile anywhere.
    pub(crate) hazards: Vec<u8>,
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
        input::read(input).map_err(Error::Input)
    }

    pub(crate) fn scan(text: Rows<'_>) -> Result<Self, Error> {
        let (rows, cols) = text.size();
        let (width, none) = (cols + 1, Cell::new(rows, cols));
        let size = (rows.next_multiple_of(tile::SIDE) + 2) * width + tile::SIDE;
        let mut map = Self {
            tiling: Tiling::new(rows, cols),
            hazards: Vec::with_capacity(size),
            school: none,
            home: none,
        };
        map.hazards.resize(width, WALL);
        on_cpu!(Cpu::detect(), {
            for row in 0..rows {
                let first = map.hazards.len();
                map.hazards.resize(first + width, WALL);
                // Without an early exit, this loop over a whole row becomes vector code.
                let mut highest = 0;
                for (hazard, byte) in map.hazards[first..].iter_mut().zip(text.row(row)) {
                    *hazard = byte.wrapping_sub(b'0');
                    highest = highest.max(if *hazard == WALL { 0 } else { *hazard });
                }
                if highest > 9 {
                    map.place_ends(row, text.row(row), none)?;
                }
            }
            Ok(())
        })?;
        map.hazards.resize(size, WALL);
        match (map.school == none, map.home == none) {
            (true, _) => Err(Error::NoSchool),
            (_, true) => Err(Error::NoHome),
            _ => Ok(map),
        }
    }

    fn place_ends(&mut self, row: usize, text: &[u8], none: Cell) -> Result<(), Error> {
        for (col, &byte) in text.iter().enumerate().filter(|&(_, &byte)| is_special(byte)) {
            let cell = Cell::new(row, col);
            match byte {
                b'S' if self.school == none => self.school = cell,
                b'H' if self.home == none => self.home = cell,
                b'S' => return Err(Error::SecondSchool(cell)),
                b'H' => return Err(Error::SecondHome(cell)),
                _ => return Err(Error::Hazard(cell)),
            }
            let at = self.index(cell);
            self.hazards[at] = 0;
        }
        Ok(())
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
        self.tiling.contains(cell).then(|| self.square(cell))
    }

    /// Puts `square` on `cell`, in constant time. A school or a home moves
    /// there, and leaves a hazard of 0 where it was.
    ///
    /// # Errors
    /// [`Error::EditOffMap`], [`Error::Hazard`] above 9, and [`Error::EditOnSchool`] or
    /// [`Error::EditOnHome`] if the edit would cover one of them. The map is then as it was.
    pub fn set(&mut self, cell: impl Into<Cell>, square: Square) -> Result<(), Error> {
        let cell = cell.into();
        let hazard = match (self.get(cell).ok_or(Error::EditOffMap(cell))?, square) {
            (old, new) if old == new => return Ok(()),
            (_, Square::Hazard(10..)) => return Err(Error::Hazard(cell)),
            (Square::School, _) => return Err(Error::EditOnSchool(cell)),
            (Square::Home, _) => return Err(Error::EditOnHome(cell)),
            (_, Square::Hazard(hazard)) => hazard,
            (_, Square::Wall) => WALL,
            (_, Square::School) => {
                self.school = cell;
                0
            }
            (_, Square::Home) => {
                self.home = cell;
                0
            }
        };
        let at = self.index(cell);
        self.hazards[at] = hazard;
        Ok(())
    }

    #[inline]
    pub(crate) fn square(&self, cell: Cell) -> Square {
        match self.hazard(cell) {
            _ if cell == self.school => Square::School,
            _ if cell == self.home => Square::Home,
            WALL => Square::Wall,
            hazard => Square::Hazard(hazard),
        }
    }

    #[inline]
    pub(crate) fn hazard(&self, cell: Cell) -> u8 {
        self.hazards[self.index(cell)]
    }

    /// How far apart the rows of `hazards` are.
    #[inline]
    pub(crate) fn width(&self) -> usize {
        self.cols() + 1
    }

    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.width() + cell.col
    }
}

/// Neither a hazard nor a wall: the school, the home or a fault.
#[inline(always)]
fn is_special(byte: u8) -> bool {
    !byte.is_ascii_digit() & (byte != b'X')
}
