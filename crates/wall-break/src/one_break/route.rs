//! Routes, by a breadth-first search of one cell at a time.
//!
//! One byte a cell holds all there is to know: what may still enter it, and by
//! which heading it was entered with the break in hand and with the break spent.

use grid_core::{Cell, Cpu, Heading, on_cpu, search_levels, tile};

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
    let cells = &mut on_cpu!(Cpu::detect(), bytes(map, usable, width))[..];
    let (first, last) = (index(start), index(goal));
    cells[first] = OPEN;
    let is_goal = |state| state as usize / 2 == last;
    let (moves, found) = search_levels([first as u32 * 2], is_goal, |state, next| {
        let (at, is_spent) = (state as usize / 2, state % 2 == 1);
        if is_spent {
            expand::<true>(cells, at, steps, next);
        } else {
            expand::<false>(cells, at, steps, next);
        }
    })?;
    let mut route = Route { cells: vec![start; moves + 1], broken: Vec::new() };
    let (mut at, mut cell, mut is_spent) = (last, goal, found % 2 == 1);
    for place in route.cells[1..].iter_mut().rev() {
        *place = cell;
        if cells[at] & OPEN == 0 {
            is_spent = false;
            route.broken.push(*place);
        }
        let heading = usize::from(cells[at] >> HEADING_SHIFT[usize::from(is_spent)] & 3);
        (at, cell) = (at.wrapping_sub(steps[heading]), cell.moved(Heading::Left.turned(heading)));
    }
    Some(route)
}

/// Pushes the states that follow at `at`: twice the cell, plus 1 if the break is spent.
#[inline(always)]
fn expand<const IS_SPENT: bool>(
    cells: &mut [u8],
    at: usize,
    steps: [usize; 4],
    next: &mut Vec<u32>,
) {
    let needs = if IS_SPENT { TAKES_SPENT } else { TAKES_IN_HAND };
    for (heading, step) in steps.into_iter().enumerate() {
        let to = at.wrapping_add(step);
        let byte = cells[to];
        if byte & needs != 0 {
            cells[to] = byte & !(needs | TAKES_SPENT)
                | (heading as u8) << HEADING_SHIFT[usize::from(IS_SPENT)];
            next.push(to as u32 * 2 + u32::from(IS_SPENT || byte & OPEN == 0));
        }
    }
}

/// The map inside a border, with rows `width` apart.
#[inline(always)]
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
