//! The typed map, and the questions that it answers.

use grid_core::{Cell, Cpu, Grid, Rows, Tiling, on_cpu, shape_of, tile};

use crate::flood::flood;
use crate::keys::{Keys, symbol};
use crate::{Error, input};

/// What is on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// A cell that cannot be entered.
    Wall,
    /// An empty cell.
    Floor,
    /// A document to take.
    Document,
    /// A key, with a letter from `a` to `z`.
    Key(char),
    /// A door, with the letter of its key: `a` to `z`.
    Door(char),
}

/// What the thief can reach.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Haul {
    /// The documents, in reading order.
    pub documents: Vec<Cell>,
    /// One key for each letter gained, with its cell, in an order in which they
    /// can be picked up. Letters held at the start are left out.
    pub keys: Vec<(char, Cell)>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tile {
    /// Cells that are no wall.
    pub(crate) free: u64,
    /// Keys and doors.
    pub(crate) letters: u64,
    documents: u64,
}

/// A map of walls, documents, keys and doors, 1 to 10,000 cells a side.
#[derive(Clone, Debug)]
pub struct Map {
    pub(crate) tiling: Tiling,
    pub(crate) tiles: Vec<Tile>,
    /// The rows as text, `stride` apart: the letter of a key or a door is read from here.
    text: Vec<u8>,
    stride: usize,
}

impl Map {
    /// Builds a map by asking what is on each cell.
    ///
    /// # Errors
    /// If a side is not 1 to 10,000, or a letter is not one of `a` to `z`.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut square: impl FnMut(Cell) -> Square,
    ) -> Result<Self, Error> {
        let mut fault = None;
        let character = |cell| match square(cell) {
            Square::Wall => b'*',
            Square::Floor => b'.',
            Square::Document => b'$',
            Square::Key(letter @ 'a'..='z') => letter as u8,
            Square::Door(letter @ 'a'..='z') => letter.to_ascii_uppercase() as u8,
            Square::Key(_) | Square::Door(_) => {
                fault.get_or_insert(cell);
                b'?'
            }
        };
        let text = Grid::try_from_fn(rows, cols, character).map_err(Error::Shape)?;
        Self::scan((&text).into()).ok_or(Error::Letter(fault.unwrap_or_default()))
    }

    /// Builds a map from its rows.
    ///
    /// # Errors
    /// Those of [`from_fn`](Self::from_fn), or if the rows differ in length.
    pub fn from_rows(squares: &[impl AsRef<[Square]>]) -> Result<Self, Error> {
        let (rows, cols) = shape_of(squares).map_err(Error::Shape)?;
        Self::from_fn(rows, cols, |cell| squares[cell.row].as_ref()[cell.col])
    }

    /// Reads an input of the problem, and returns each case's map and the keys held at its start.
    ///
    /// The input is the number of cases. Then each case has `h w`, h rows of `*` (wall),
    /// `.` (floor), `$` (document), `a`–`z` (key) and `A`–`Z` (door), and a line of keys or `0`.
    ///
    /// # Errors
    /// [`Error::Input`], with the line and column, if the text is anything else.
    pub fn parse(input: &[u8]) -> Result<Vec<(Self, String)>, Error> {
        let mut cases = Vec::new();
        input::read(input, |map, held| cases.push((map, held.letters().collect())))
            .map_err(Error::Input)?;
        Ok(cases)
    }

    pub(crate) fn scan(text: Rows<'_>) -> Option<Self> {
        let classes = || [b'*'..=b'*', b'.'..=b'.', b'$'..=b'$', b'a'..=b'z', b'A'..=b'Z'];
        let tiles =
            Cpu::detect().classify(text, classes, |[_, floor, documents, keys, doors]| Tile {
                free: floor | documents | keys | doors,
                letters: keys | doors,
                documents,
            })?;
        let ((rows, cols), (text, stride)) = (text.size(), text.strided());
        Some(Self { tiling: Tiling::new(rows, cols), tiles, text: text.to_vec(), stride })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.tiling.rows()
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.tiling.cols()
    }

    /// How many documents a thief can reach who starts outside with the keys `held`, such as `"cz"`.
    ///
    /// Time is linear in the cells.
    ///
    /// # Errors
    /// [`Error::Held`] if a key is not one of `a` to `z`.
    pub fn count(&self, held: &str) -> Result<usize, Error> {
        Ok(self.count_with(Keys::parse(held)?))
    }

    /// Which documents these are, and the keys that lead to them.
    ///
    /// # Errors
    /// [`Error::Held`] if a key is not one of `a` to `z`.
    pub fn haul(&self, held: &str) -> Result<Haul, Error> {
        let (held, mut keys) = (Keys::parse(held)?, Vec::new());
        let dry = on_cpu!(
            Cpu::detect(),
            flood(self, held, |letter, cell| keys.push((symbol(letter), cell)))
        );
        let mut documents = Vec::new();
        for row in 0..self.rows() {
            let (first, _) = self.tiling.locate(Cell::new(row, 0));
            for (col, number) in (0..self.cols()).step_by(tile::SIDE).zip(first..) {
                let in_row =
                    (self.tiles[number].documents & !dry[number]).to_le_bytes()[row % tile::SIDE];
                documents.extend(tile::bits(in_row.into()).map(|bit| Cell::new(row, col + bit)));
            }
        }
        Ok(Haul { documents, keys })
    }

    pub(crate) fn count_with(&self, held: Keys) -> usize {
        on_cpu!(Cpu::detect(), {
            let dry = flood(self, held, |_, _| {});
            let taken = self.tiles.iter().zip(dry).map(|(tile, dry)| tile.documents & !dry);
            taken.map(|cells| cells.count_ones() as usize).sum()
        })
    }

    /// The character of `cell` in the problem's text.
    #[inline]
    pub(crate) fn symbol(&self, cell: Cell) -> u8 {
        self.text[cell.row * self.stride + cell.col]
    }
}
