//! Wrong solvers for 9328. Each returns the documents that it counts in one case.

mod border;
mod each_entrance;
mod one_pass;

use grid_core::{BitSet, Cell};

use super::{Building, DOCUMENT, FLOOR, WALL, letter};
use crate::kit::maps::is_on_border;
use crate::model::Size;
pub(super) use border::BorderFirst;
pub(super) use each_entrance::EachEntrance;
pub(super) use one_pass::OnePass;

/// A set of keys, one bit a letter.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Keys(u32);

impl Keys {
    pub(super) fn of(keys: &[u8]) -> Self {
        keys.iter().fold(Self::default(), |keys, &key| keys.with(key))
    }

    /// With `symbol` too, if that is a key.
    fn with(self, symbol: u8) -> Self {
        if symbol.is_ascii_lowercase() { Self(self.0 | 1 << letter(symbol)) } else { self }
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether whoever has these may step on `symbol`.
    fn pass(self, symbol: u8) -> bool {
        symbol != WALL && (!symbol.is_ascii_uppercase() || self.0 >> letter(symbol) & 1 == 1)
    }
}

/// The end of a sound flood.
pub(super) struct Flood {
    pub(super) documents: Vec<Cell>,
    /// The keys picked up on the map.
    pub(super) found: Keys,
    visited: BitSet,
}

impl Building {
    fn marks(&self) -> BitSet {
        BitSet::new(Size::of(&self.map).cells())
    }

    fn border(&self) -> impl Iterator<Item = Cell> {
        self.map.cells().filter(|&cell| is_on_border(&self.map, cell))
    }

    /// Floods from `entrances`. Locked doors wait, and so does each door that a key `jumps` to.
    fn flood(&self, entrances: Vec<Cell>, held: Keys, jumps: impl Fn(u8) -> Vec<Cell>) -> Flood {
        let mut flood =
            Flood { documents: Vec::new(), found: Keys::default(), visited: self.marks() };
        let (mut stack, mut waiting) = (entrances, Vec::new());
        while let Some(cell) = stack.pop() {
            let symbol = self.map[cell];
            if !held.union(flood.found).pass(symbol) {
                waiting.extend((symbol != WALL).then_some(cell));
            } else if flood.visited.insert(self.map.index_of(cell)) {
                stack.extend(self.map.neighbours(cell));
                flood.documents.extend((symbol == DOCUMENT).then_some(cell));
                if flood.found.with(symbol) != flood.found {
                    flood.found = flood.found.with(symbol);
                    stack.append(&mut waiting);
                    stack.extend(jumps(symbol));
                }
            }
        }
        flood
    }

    /// A sound search that starts with other keys.
    pub(super) fn holding(&self, held: Keys) -> Flood {
        self.flood(self.border().collect(), held, |_| Vec::new())
    }

    pub(super) fn floor_entrances(&self) -> usize {
        self.entering(|cell| self.map[cell] == FLOOR)
    }

    /// A sound search that takes only some of the border for ways in.
    pub(super) fn entering(&self, is_way_in: impl Fn(Cell) -> bool) -> usize {
        let entrances = self.border().filter(|&cell| is_way_in(cell)).collect();
        self.flood(entrances, Keys::of(&self.held), |_| Vec::new()).documents.len()
    }

    /// The keys held at the start may jump at once, or when picked up again, or never.
    pub(super) fn door_jump(&self, held_jump_at_once: bool, held_jump_again: bool) -> usize {
        let doors = |key: u8| {
            self.map.cells().filter(move |&cell| self.map[cell] == key.to_ascii_uppercase())
        };
        let at_once = self.held.iter().filter(|_| held_jump_at_once).flat_map(|&key| doors(key));
        let jumps =
            |key| doors(key).filter(|_| held_jump_again || !self.held.contains(&key)).collect();
        self.flood(self.border().chain(at_once).collect(), Keys::of(&self.held), jumps)
            .documents
            .len()
    }

    /// A search from each entrance, with only the keys found from there. It counts the
    /// documents that any reaches, or those of the best one.
    pub(super) fn per_entrance(&self, takes_best: bool) -> usize {
        let held = Keys::of(&self.held);
        let hauls =
            self.border().map(|cell| self.flood(vec![cell], held, |_| Vec::new()).documents);
        if takes_best {
            return hauls.map(|documents| documents.len()).max().unwrap_or(0);
        }
        let mut counted = self.marks();
        hauls.flatten().filter(|&cell| counted.insert(self.map.index_of(cell))).count()
    }

    /// Counts a document on a side or in a corner so many `extra` times, and perhaps once more
    /// when the search comes back to it from a neighbour.
    pub(super) fn counted_twice(&self, [side, corner, from_neighbour]: [usize; 3]) -> usize {
        let flood = self.holding(Keys::of(&self.held));
        let times = |&cell: &Cell| {
            let is_reached = |next| flood.visited.contains(self.map.index_of(next));
            let again = from_neighbour * usize::from(self.map.neighbours(cell).any(is_reached));
            match self.map.neighbours(cell).count() {
                4 => 1,
                3 => 1 + side + again,
                _ => 1 + corner + again,
            }
        };
        flood.documents.iter().map(times).sum()
    }
}
