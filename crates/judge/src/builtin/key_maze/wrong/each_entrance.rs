//! A solver that floods from each border cell as its scan comes to it.

use grid_core::{BitSet, Cell, Heading};

use super::Keys;
use super::border::Scan;
use crate::builtin::key_maze::{Building, DOCUMENT, WALL};
use crate::kit::Variant;

/// Parks locked doors rightly during a flood, but mishandles the scan in one of two ways, or both.
pub(crate) struct EachEntrance {
    scan: Scan,
    sides: [Heading; 4],
    /// The scan passes a locked door without parking it.
    skips_locked: bool,
    /// The scan takes a key without waking its doors.
    takes_silently: bool,
}

struct Search<'a> {
    case: &'a Building,
    keys: Keys,
    visited: BitSet,
    stack: Vec<Cell>,
    parked: Vec<Cell>,
    documents: usize,
}

impl EachEntrance {
    pub(crate) fn new(variant: &mut Variant) -> Self {
        let (scan, sides) = (variant.pick(&Scan::ALL), variant.order());
        let (skips_locked, takes_silently) =
            variant.pick(&[(true, false), (false, true), (true, true)]);
        Self { scan, sides, skips_locked, takes_silently }
    }

    pub(crate) fn count(&self, case: &Building) -> usize {
        let (keys, visited) = (Keys::of(&case.held), case.marks());
        let mut search =
            Search { case, keys, visited, stack: Vec::new(), parked: Vec::new(), documents: 0 };
        for cell in self.scan.cells(case, self.sides) {
            if search.keys.pass(case.map[cell]) || !self.skips_locked {
                search.enter(cell, !self.takes_silently);
            }
            while let Some(cell) = search.stack.pop() {
                case.map.neighbours(cell).for_each(|next| search.enter(next, true));
            }
        }
        search.documents
    }
}

impl Search<'_> {
    fn enter(&mut self, cell: Cell, wakes_doors: bool) {
        let map = &self.case.map;
        let symbol = map[cell];
        if symbol == WALL || !self.visited.insert(map.index_of(cell)) {
            return;
        }
        if !self.keys.pass(symbol) {
            return self.parked.push(cell);
        }
        self.keys = self.keys.with(symbol);
        self.documents += usize::from(symbol == DOCUMENT);
        self.stack.push(cell);
        if wakes_doors && symbol.is_ascii_lowercase() {
            self.stack.extend(
                self.parked.extract_if(.., |&mut door| map[door].eq_ignore_ascii_case(&symbol)),
            );
        }
    }
}
