//! Places on a map, and the moves between them.

use std::fmt;

/// A place on a map, counted from 0 at the top left.
///
/// Each solver crate exports it, and [`Heading`] too.
///
/// ```
/// # use grid_core::{Cell, Heading};
/// let (row, col) = Cell::new(2, 5).into();
/// assert_eq!(Cell::from((row, col)), Cell { row: 2, col: 5 });
/// assert_eq!(Cell::new(2, 5).moved(Heading::Up), Cell::new(1, 5));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows above this cell.
    pub row: usize,
    /// Columns left of this cell.
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col`.
    #[inline]
    #[must_use]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The cell one move on. Past the top or the left, it wraps round to one that is on no map.
    #[inline]
    #[must_use]
    pub const fn moved(self, heading: Heading) -> Self {
        const OFFSETS: &[(isize, isize); 4] = &[(0, 1), (1, 0), (0, -1), (-1, 0)];
        let (down, right) = OFFSETS[heading as usize];
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }

    /// The fewest moves to `other` if nothing is in the way.
    #[inline]
    #[must_use]
    pub const fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "(row {}, col {})", self.row, self.col)
    }
}

impl From<(usize, usize)> for Cell {
    /// Reads the pair as `(row, col)`.
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

impl From<Cell> for (usize, usize) {
    /// Gives `(row, col)`.
    fn from(cell: Cell) -> Self {
        (cell.row, cell.col)
    }
}

impl From<&Cell> for Cell {
    /// Lets a query take the cells of a slice as they come.
    fn from(cell: &Cell) -> Self {
        *cell
    }
}

impl From<&(usize, usize)> for Cell {
    /// Reads the pair as `(row, col)`.
    fn from(pair: &(usize, usize)) -> Self {
        Self::from(*pair)
    }
}

/// An array of what the body gives for each of [`Heading::ALL`].
///
/// Unlike a loop it is sure to be unrolled, so that the body is compiled for each constant heading.
///
/// ```
/// assert_eq!(grid_core::each_heading!(|heading| heading as usize), [0, 1, 2, 3]);
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! each_heading {
    (|$heading:ident| $body:expr) => {
        $crate::each_heading!($heading, $body, Right, Down, Left, Up)
    };
    ($heading:ident, $body:expr, $($name:ident),+) => {
        [$({
            let $heading = $crate::Heading::$name;
            $body
        }),+]
    };
}

/// The direction of a move. As a number it runs from 0 to 3, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    /// To the next column.
    Right,
    /// To the next row.
    Down,
    /// To the previous column.
    Left,
    /// To the previous row.
    Up,
}

impl Heading {
    /// Every heading, so that `ALL[heading as usize] == heading`.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The heading that undoes this one.
    #[inline(always)]
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// This heading after `quarters` quarter turns clockwise.
    #[inline(always)]
    pub const fn turned(self, quarters: usize) -> Self {
        match (self as usize + quarters) % 4 {
            0 => Self::Right,
            1 => Self::Down,
            2 => Self::Left,
            _ => Self::Up,
        }
    }

    /// Whether a move changes the row.
    #[inline(always)]
    pub(crate) const fn is_upright(self) -> bool {
        matches!(self, Self::Down | Self::Up)
    }

    /// Whether a move goes on in reading order.
    #[inline(always)]
    pub(crate) const fn is_forward(self) -> bool {
        matches!(self, Self::Right | Self::Down)
    }
}
