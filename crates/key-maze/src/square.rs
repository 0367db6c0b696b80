//! What can be on a cell, and its character in the problem's text.

pub(crate) const WALL: u8 = b'*';
pub(crate) const FLOOR: u8 = b'.';
pub(crate) const DOCUMENT: u8 = b'$';

/// What is on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// A cell that cannot be entered: `*`.
    Wall,
    /// An empty cell: `.`.
    Floor,
    /// A document to take: `$`.
    Document,
    /// A key, with a letter from `a` to `z`.
    Key(char),
    /// A door, with the letter of its key: `a` to `z`. In text it is the capital.
    Door(char),
}

impl Square {
    /// Its character, unless it has a letter other than `a` to `z`.
    pub(crate) fn symbol(self) -> Option<u8> {
        match self {
            Self::Wall => Some(WALL),
            Self::Floor => Some(FLOOR),
            Self::Document => Some(DOCUMENT),
            Self::Key(letter @ 'a'..='z') => Some(letter as u8),
            Self::Door(letter @ 'a'..='z') => Some(letter.to_ascii_uppercase() as u8),
            Self::Key(_) | Self::Door(_) => None,
        }
    }

    /// The square of a character that is known to be a map's.
    pub(crate) fn of(symbol: u8) -> Self {
        match symbol {
            b'a'..=b'z' => Self::Key(symbol.into()),
            b'A'..=b'Z' => Self::Door(symbol.to_ascii_lowercase().into()),
            WALL => Self::Wall,
            DOCUMENT => Self::Document,
            _ => Self::Floor,
        }
    }
}
