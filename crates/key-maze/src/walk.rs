//! Trips that a thief can follow, one move at a time.
//!
//! One breadth-first search from the border gives each cell in reach a way back out. These ways
//! form trees, each with its root on the border. The way to a key passes only doors whose keys
//! were found before it. So the thief fetches the keys that are needed, one trip each and in that
//! order, and then tours the branches that lead to documents.

use std::collections::VecDeque;

use grid_core::{Cell, Grid, Heading};

use crate::Map;
use crate::keys::{Keys, LETTERS, letter};
use crate::square::{DOCUMENT, WALL};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Came {
    Never,
    FromOutside,
    By(Heading),
}

struct Forest<'a> {
    map: &'a Map,
    came: Grid<Came>,
    /// The first key of each letter that was not held, in the order found.
    keys: Vec<Cell>,
    documents: Vec<Cell>,
}

pub(crate) fn trips(map: &Map, held: Keys) -> Vec<Vec<Cell>> {
    let forest = Forest::grow(map, held);
    // Trips are planned last first, since the doors on each say which keys must come before it.
    let mut trips = forest.tours();
    let mut needed = Keys::default();
    trips.iter().for_each(|tour| forest.note_doors(tour, &mut needed));
    for &key in forest.keys.iter().rev() {
        if needed.has(letter(map.symbol(key))) {
            let way_out: Vec<_> = forest.way_out(key).collect();
            forest.note_doors(&way_out, &mut needed);
            trips.push(way_out.iter().rev().chain(&way_out[1..]).copied().collect());
        }
    }
    trips.reverse();
    trips
}

impl<'a> Forest<'a> {
    fn grow(map: &'a Map, mut held: Keys) -> Self {
        let mut came = Grid::from_fn(map.rows(), map.cols(), |_| Came::Never);
        let (mut keys, mut documents) = (Vec::new(), Vec::new());
        let mut parked: [Vec<Cell>; LETTERS] = Default::default();
        let mut queue: VecDeque<_> = border(map).filter(|&cell| map.symbol(cell) != WALL).collect();
        queue.iter().for_each(|&cell| came[cell] = Came::FromOutside);
        while let Some(cell) = queue.pop_front() {
            match map.symbol(cell) {
                door @ b'A'..=b'Z' if !held.has(letter(door)) => {
                    parked[letter(door)].push(cell);
                    continue;
                }
                key @ b'a'..=b'z' if !held.has(letter(key)) => {
                    held.insert(letter(key));
                    keys.push(cell);
                    queue.extend(parked[letter(key)].drain(..));
                }
                DOCUMENT => documents.push(cell),
                _ => {}
            }
            for heading in Heading::ALL {
                if let Some(next) = came.step(cell, heading)
                    && came[next] == Came::Never
                    && map.symbol(next) != WALL
                {
                    came[next] = Came::By(heading);
                    queue.push_back(next);
                }
            }
        }
        Self { map, came, keys, documents }
    }

    /// The cell before this one on its way in, unless it is a root.
    fn parent(&self, cell: Cell) -> Option<Cell> {
        let Came::By(heading) = self.came[cell] else { return None };
        Some(cell.moved(heading.opposite()))
    }

    fn way_out(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), |&cell| self.parent(cell))
    }

    /// For each tree with documents, a trip down and up every branch that has one. The first
    /// stops at its last document, since it will be walked last.
    fn tours(&self) -> Vec<Vec<Cell>> {
        let mut is_due = Grid::from_fn(self.map.rows(), self.map.cols(), |_| false);
        for &document in &self.documents {
            for cell in self.way_out(document) {
                if std::mem::replace(&mut is_due[cell], true) {
                    break;
                }
            }
        }
        let roots: Vec<_> = border(self.map).filter(|&cell| is_due[cell]).collect();
        let mut tours = Vec::new();
        for root in roots {
            let (mut tour, mut next, mut last_new) = (Vec::new(), Some(root), 0);
            while let Some(cell) = next {
                if std::mem::take(&mut is_due[cell]) {
                    last_new = tour.len();
                }
                tour.push(cell);
                let is_branch = |&to: &Cell| is_due[to] && self.parent(to) == Some(cell);
                next = self.came.neighbours(cell).find(is_branch).or(self.parent(cell));
            }
            if tours.is_empty() {
                tour.truncate(last_new + 1);
            }
            tours.push(tour);
        }
        tours
    }

    fn note_doors(&self, cells: &[Cell], needed: &mut Keys) {
        let doors = cells.iter().map(|&cell| self.map.symbol(cell)).filter(u8::is_ascii_uppercase);
        doors.for_each(|door| needed.insert(letter(door)));
    }
}

/// Each cell of the border, once.
fn border(map: &Map) -> impl Iterator<Item = Cell> {
    let (rows, cols) = (map.rows(), map.cols());
    (0..rows).flat_map(move |row| {
        let step = if row == 0 || row == rows - 1 { 1 } else { (cols - 1).max(1) };
        (0..cols).step_by(step).map(move |col| Cell::new(row, col))
    })
}
