//! Solvers that look along the border first, and treat a key there as a special case.

use grid_core::{Cell, Heading};

use super::Keys;
use crate::builtin::key_maze::{Building, DOCUMENT, WALL};
use crate::kit::Variant;
use crate::kit::maps::last_cell;

/// The order in which a program's loops meet the border.
#[derive(Clone, Copy)]
pub(super) enum Scan {
    ByRows,
    ByCols,
    /// Both ends of each row, then both ends of each column.
    RowEndsFirst,
    ColEndsFirst,
    /// One side after another.
    Sides,
}

impl Scan {
    pub(super) const ALL: [Self; 5] =
        [Self::ByRows, Self::ByCols, Self::RowEndsFirst, Self::ColEndsFirst, Self::Sides];

    /// A corner may come twice.
    pub(super) fn cells(self, case: &Building, sides: [Heading; 4]) -> Vec<Cell> {
        let last = last_cell(&case.map);
        let row_ends = (0..=last.row).flat_map(|row| [0, last.col].map(|col| Cell::new(row, col)));
        let col_ends = (0..=last.col).flat_map(|col| [0, last.row].map(|row| Cell::new(row, col)));
        let side = |side| case.border().filter(move |&cell| case.map.step(cell, side).is_none());
        match self {
            Self::ByRows => case.border().collect(),
            Self::ByCols => {
                let mut cells: Vec<_> = case.border().collect();
                cells.sort_by_key(|cell| cell.col);
                cells
            }
            Self::RowEndsFirst => row_ends.chain(col_ends).collect(),
            Self::ColEndsFirst => col_ends.chain(row_ends).collect(),
            Self::Sides => sides.into_iter().flat_map(side).collect(),
        }
    }
}

/// What gives a border door that was locked during the scan a second chance.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Retry {
    Never,
    /// Its key, if that is found inside and is new.
    NewKey,
    /// Its key, if that is found inside.
    AnyCopy,
    /// Its key, even on the border, when the search steps onto that from a neighbour.
    Revisit,
    /// Any new key found inside, as when the search starts over.
    Restart,
}

/// Takes the keys on the border as it scans, but opens no door that it has passed.
pub(crate) struct BorderFirst {
    scan: Scan,
    sides: [Heading; 4],
    retry: Retry,
    /// Whether a locked border door is marked, so that it cannot be entered from inside either.
    marks_locked: bool,
}

impl BorderFirst {
    pub(crate) fn new(variant: &mut Variant) -> Self {
        Self {
            scan: variant.pick(&Scan::ALL),
            sides: variant.order(),
            retry: variant.pick(&[
                Retry::Never,
                Retry::NewKey,
                Retry::AnyCopy,
                Retry::Revisit,
                Retry::Restart,
            ]),
            marks_locked: variant.flag(),
        }
    }

    pub(crate) fn count(&self, case: &Building) -> usize {
        let (map, mut keys, mut visited) = (&case.map, Keys::of(&case.held), case.marks());
        let (mut stack, mut passed, mut waiting) = (Vec::new(), Vec::new(), Vec::new());
        for cell in self.scan.cells(case, self.sides) {
            keys = keys.with(map[cell]);
            if keys.pass(map[cell]) && !(self.marks_locked && passed.contains(&cell)) {
                stack.push(cell);
            } else if map[cell] != WALL {
                passed.push(cell);
            }
        }
        let mut documents = 0;
        while let Some(cell) = stack.pop() {
            let symbol = map[cell];
            if !keys.pass(symbol) {
                waiting.extend((symbol != WALL).then_some(cell));
            } else if !(self.marks_locked && passed.contains(&cell))
                && visited.insert(map.index_of(cell))
            {
                stack.extend(map.neighbours(cell));
                documents += usize::from(symbol == DOCUMENT);
                if self.retry == Retry::Revisit {
                    let near = map
                        .neighbours(cell)
                        .fold(Keys::default(), |near, next| near.with(map[next]));
                    stack.extend(passed.extract_if(.., |&mut door| near.pass(map[door])));
                }
                if symbol.is_ascii_lowercase() && map.neighbours(cell).count() == 4 {
                    let is_new = keys.with(symbol) != keys;
                    keys = keys.with(symbol);
                    stack.append(&mut waiting);
                    stack.extend(passed.extract_if(.., |&mut door| {
                        let fits = map[door].eq_ignore_ascii_case(&symbol);
                        match self.retry {
                            Retry::Never => false,
                            Retry::NewKey => fits && is_new,
                            Retry::AnyCopy | Retry::Revisit => fits,
                            Retry::Restart => is_new,
                        }
                    }));
                }
            }
        }
        documents
    }
}
