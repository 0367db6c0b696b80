//! The length from one start to every cell. There is no goal, and so no A*. Like the solver, it
//! returns a new field for each query.

use std::hint::black_box;

use grid_core::{Cell, Grid};

use super::steps;
use crate::sets::Query;

/// In a cell's byte, beside the most lives that anyone has had there. A life is a break left, plus 1.
const WALL: u8 = 0x80;
const BORDER: u8 = 0x7f;
/// An entry is `cell * LIVES + lives`.
const LIVES: usize = 16;

pub(crate) struct Filler {
    width: usize,
    cells: Vec<u8>,
    /// The field that a search without breaks starts from: 0 where it may go.
    blank: Vec<u32>,
    queue: Vec<u32>,
    next: Vec<u32>,
}

impl Filler {
    pub(crate) fn new(walls: &Grid<bool>) -> Self {
        let width = walls.cols() + 1;
        let cells = vec![BORDER; (walls.rows() + 2) * width];
        let mut filler = Self { width, cells, blank: vec![], queue: vec![], next: vec![] };
        for cell in walls.cells() {
            let at = filler.index(cell);
            filler.cells[at] = if walls[cell] { WALL } else { 0 };
        }
        filler.blank = filler.cells.iter().map(|&cell| u32::from(cell)).collect();
        filler
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.width + cell.col
    }

    /// Fills the whole field, and returns the goal's length in it.
    pub(crate) fn bfs(&mut self, Query { start, goal, breaks }: Query) -> Option<usize> {
        let start = self.index(start);
        let field = if breaks == 0 { self.walk(start) } else { self.break_through(start, breaks) };
        Some(black_box(field)[self.index(goal)] as usize).filter(|&length| length > 0)
    }

    fn walk(&mut self, start: usize) -> Vec<u32> {
        let mut field = self.blank.clone();
        self.queue.resize(field.len(), 0);
        let (queue, step) = (&mut self.queue[..], steps(self.width));
        (field[start], queue[0]) = (1, start as u32);
        let (mut front, mut back) = (0, 1);
        while front < back {
            let at = queue[front] as usize;
            let length = field[at] + 1;
            front += 1;
            for offset in step {
                let to = at.wrapping_add(offset);
                if field[to] == 0 {
                    (field[to], queue[back]) = (length, to as u32);
                    back += 1;
                }
            }
        }
        field
    }

    fn break_through(&mut self, start: usize, breaks: usize) -> Vec<u32> {
        assert!(breaks + 1 < LIVES);
        let (mut field, mut cells) = (vec![0; self.cells.len()], self.cells.clone());
        let (level, next, step) = (&mut self.queue, &mut self.next, steps(self.width));
        (field[start], cells[start]) = (1, breaks as u8 + 1);
        level.clear();
        level.push((start * LIVES + breaks + 1) as u32);
        let mut length = 1;
        while !level.is_empty() {
            length += 1;
            for entry in level.drain(..).map(|entry| entry as usize) {
                for offset in step {
                    let to = (entry / LIVES).wrapping_add(offset);
                    let (wall, best) = (cells[to] & WALL, cells[to] & !WALL);
                    let lives = (entry % LIVES) as u8 - wall / WALL;
                    if lives > best {
                        cells[to] = wall | lives;
                        field[to] = if best == 0 { length } else { field[to] };
                        next.push((to * LIVES) as u32 + u32::from(lives));
                    }
                }
            }
            std::mem::swap(level, next);
        }
        field
    }
}
