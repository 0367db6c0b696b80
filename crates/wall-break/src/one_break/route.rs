//! Routes, by a breadth-first search of one cell at a time.
//!
//! One byte a cell holds all there is to know: what may still enter it, and by
//! which heading it was entered with the break in hand and with the break spent.

use grid_core::{Cell, tile};

use crate::{Map, Route};

/// The cell may be entered with the break in hand.
const TAKES_IN_HAND: u8 = 1;
/// The cell may be entered with the break spent.
const TAKES_SPENT: u8 = 2;
const OPEN: u8 = 4;
/// Where the heading of each arrival is kept: with the break in hand, and spent.
const HEADING_SHIFT: [usize; 2] = [4, 6];

pub(super) fn shortest(map: &Map, usable: &[u64], start: Cell, goal: Cell) -> Option<Route> {
    let width = map.cols().next_multiple_of(tile::SIDE) + 1;
    let index = |cell: Cell| (cell.row + 1) * width + cell.col;
    let steps = [1, width, 1usize.wrapping_neg(), width.wrapping_neg()];
    let cells = &mut bytes(map, usable, width)[..];
    // Searching from the goal lets the way back run from the start.
    let (length, mut is_spent) = search(cells, steps, index(goal), index(start))?;
    let (mut at, mut cell, mut broken) = (index(start), start, Vec::new());
    let way_back = (0..length).map(|_| {
        let here = cell;
        if cells[at] & OPEN == 0 {
            is_spent = false;
            broken.push(here);
        }
        let heading = usize::from(cells[at] >> HEADING_SHIFT[usize::from(is_spent)] & 3);
        at = at.wrapping_sub(steps[heading]);
        cell.row = cell.row.wrapping_add_signed([0, -1, 0, 1][heading]);
        cell.col = cell.col.wrapping_add_signed([-1, 0, 1, 0][heading]);
        here
    });
    Some(Route { cells: way_back.collect(), broken })
}

/// The cells on a shortest route, and whether it spends the break.
fn search(cells: &mut [u8], steps: [usize; 4], start: usize, goal: usize) -> Option<(usize, bool)> {
    cells[start] = OPEN;
    let (mut level, mut next) = (vec![start as u32 * 2], Vec::new());
    for length in 1.. {
        for &state in &level {
            let (at, is_spent) = (state as usize / 2, state % 2 == 1);
            if at == goal {
                return Some((length, is_spent));
            }
            let (needs, uses_up) = if is_spent {
                (TAKES_SPENT, TAKES_SPENT)
            } else {
                (TAKES_IN_HAND, TAKES_IN_HAND | TAKES_SPENT)
            };
            for (heading, step) in steps.into_iter().enumerate() {
                let to = at.wrapping_add(step);
                let byte = cells[to];
                if byte & needs != 0 {
                    cells[to] =
                        byte & !uses_up | (heading as u8) << HEADING_SHIFT[usize::from(is_spent)];
                    next.push(to as u32 * 2 + u32::from(is_spent || byte & OPEN == 0));
                }
            }
        }
        if next.is_empty() {
            break;
        }
        std::mem::swap(&mut level, &mut next);
        next.clear();
    }
    None
}

/// The map inside a border, with rows `width` apart.
fn bytes(map: &Map, usable: &[u64], width: usize) -> Vec<u8> {
    let mut cells = vec![0; (map.rows() + 2) * width];
    for (row, cells) in cells.chunks_exact_mut(width).skip(1).take(map.rows()).enumerate() {
        let (first, _) = map.tiling.locate(Cell::new(row, 0));
        let tiles = map.open[first..].iter().zip(&usable[first..]);
        for (cells, (&open, &usable)) in cells.as_chunks_mut().0.iter_mut().zip(tiles) {
            let flags =
                |plane, flags: u8| tile::row_as_bytes(plane, row % tile::SIDE) * u64::from(flags);
            *cells = (flags(usable, TAKES_IN_HAND) | flags(open, TAKES_SPENT | OPEN)).to_le_bytes();
        }
    }
    cells
}
