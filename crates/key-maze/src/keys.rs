//! The keys in hand, and the doors that wait for the others.

use grid_core::tile;

use crate::Error;

pub(crate) const LETTERS: usize = 26;
const NONE: u32 = u32::MAX;

/// A set of letters, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keys(u32);

impl Keys {
    pub(crate) const ALL: Self = Self((1 << LETTERS) - 1);

    pub(crate) fn parse(letters: &str) -> Result<Self, Error> {
        letters
            .chars()
            .try_fold(Self::default(), |keys, key| keys.with(key).ok_or(Error::Held(key)))
    }

    /// These keys and `key`, if that is one of `a` to `z`.
    #[inline]
    pub(crate) fn with(self, key: char) -> Option<Self> {
        key.is_ascii_lowercase().then(|| Self(self.0 | (1 << letter(key as u8))))
    }

    /// Whether the key of a letter, counted from 0, is in the set.
    #[inline]
    pub(crate) fn has(self, letter: usize) -> bool {
        (self.0 >> letter) & 1 == 1
    }

    #[inline]
    pub(crate) fn insert(&mut self, letter: usize) {
        self.0 |= 1 << letter;
    }

    pub(crate) fn letters(self) -> impl Iterator<Item = char> {
        tile::bits(self.0.into()).map(symbol)
    }
}

/// The letter of a key or a door, counted from 0.
#[inline]
pub(crate) fn letter(symbol: u8) -> usize {
    // Both cases count from 1 in their low five bits.
    usize::from(symbol % 32) - 1
}

/// The key of a letter, counted from 0.
pub(crate) fn symbol(letter: usize) -> char {
    char::from(b'a' + letter as u8)
}

/// Locked doors, in one linked list for each letter.
pub(crate) struct Parked {
    last: [u32; LETTERS],
    /// Each door's tile and bit, and the entry before it with its letter.
    entries: Vec<(u32, u8, u32)>,
}

impl Parked {
    pub(crate) fn new() -> Self {
        Self { last: [NONE; LETTERS], entries: Vec::with_capacity(LETTERS) }
    }

    #[inline]
    pub(crate) fn park(&mut self, letter: usize, tile: usize, bit: usize) {
        let earlier = std::mem::replace(&mut self.last[letter], self.entries.len() as u32);
        self.entries.push((tile as u32, bit as u8, earlier));
    }

    /// Takes the tile and the bit of a door of this letter.
    #[inline]
    pub(crate) fn take(&mut self, letter: usize) -> Option<(usize, usize)> {
        let &(tile, bit, earlier) = self.entries.get(self.last[letter] as usize)?;
        self.last[letter] = earlier;
        Some((tile as usize, bit.into()))
    }
}
