//! The typed map, and the questions that it answers.

use grid_core::detour::fewest_moves;
use grid_core::{Cell, Cpu, Grid, Rows, Tiling, on_cpu, shape_of, tile};

use crate::rules::SafeTriples;
use crate::{Error, input, route};

/// The highest sum of three hazards. A higher limit is the same as this one.
const HIGHEST_SUM: usize = 27;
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

/// A map with one school and one home, 1 to 10,000 cells a side. It takes one byte a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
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
        let symbol = |cell| match square(cell) {
            Square::School => b'S',
            Square::Home => b'H',
            Square::Wall => b'X',
            Square::Hazard(hazard @ 0..=9) => b'0' + hazard,
            Square::Hazard(_) => b'?',
        };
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
                map.hazards.extend(text.row(row).iter().map(|byte| byte.wrapping_sub(b'0')));
                map.hazards.push(WALL);
                // Without an early exit, this test of a whole row becomes vector code.
                if text.row(row).iter().fold(false, |any, &byte| any | is_special(byte)) {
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
    pub fn rows(&self) -> usize {
        self.tiling.rows()
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.tiling.cols()
    }

    /// The fewest moves from school to home, or `None` if there is no way.
    ///
    /// No three cells in a row may sum to more than `limit`, and no move may
    /// return to the cell just left. Time is linear in the cells.
    pub fn length(&self, limit: usize) -> Option<usize> {
        let rules = SafeTriples::new(self, limit.min(HIGHEST_SUM) as u8);
        fewest_moves(&rules, self.tiling, self.school, self.home)
    }

    /// The cells of such a walk, school and home included: one more than its
    /// [`length`](Self::length). A cell may come more than once.
    pub fn route(&self, limit: usize) -> Option<Vec<Cell>> {
        route::shortest(self, limit.min(HIGHEST_SUM) as u8)
    }

    /// How far apart the rows of `hazards` are.
    pub(crate) fn width(&self) -> usize {
        self.cols() + 1
    }

    pub(crate) fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.width() + cell.col
    }
}

/// Neither a hazard nor a wall: the school, the home or a fault.
#[inline(always)]
fn is_special(byte: u8) -> bool {
    !byte.is_ascii_digit() & (byte != b'X')
}
