//! 2206, from its text to the length. One byte holds all that is known of a cell.

use grid_core::Cell;

use super::{numbers, steps, trace};

const SEEN_INTACT: u8 = 1;
const SEEN_BROKEN: u8 = 2;
const WALL: u8 = 4;
/// Where the byte keeps the heading of the move that came here, with the break unspent and spent.
const CAME: [u32; 2] = [3, 5];

struct Map {
    cells: Vec<u8>,
    width: usize,
    goal: usize,
    corner: Cell,
}

impl Map {
    #[inline(always)]
    fn read(mut input: &[u8]) -> Self {
        let header = numbers(&mut input);
        let (rows, cols) = (header[0], header[1]);
        let width = cols + 2;
        let mut cells = vec![WALL | SEEN_INTACT | SEEN_BROKEN; (rows + 2) * width];
        for row in 0..rows {
            let text = &input[row * (cols + 1)..][..cols];
            for (cell, byte) in cells[(row + 1) * width + 1..].iter_mut().zip(text) {
                *cell = (byte & 1) * WALL;
            }
        }
        Self { cells, width, goal: rows * width + cols, corner: Cell::new(rows - 1, cols - 1) }
    }

    fn route(&self, length: usize, mut broken: bool) -> usize {
        let (mut at, step) = (self.goal, steps(self.width));
        trace(self.corner, length, || {
            let heading = usize::from((self.cells[at] >> CAME[usize::from(broken)]) & 3);
            broken &= self.cells[at] & WALL == 0;
            at = at.wrapping_sub(step[heading]);
            heading
        })
    }
}

pub(crate) fn bfs<const ROUTE: bool>(input: &[u8]) -> Option<usize> {
    let mut map = Map::read(input);
    let (cells, width, goal) = (&mut map.cells[..], map.width, map.goal);
    cells[width + 1] |= SEEN_INTACT | SEEN_BROKEN;
    let (mut level, mut next) = (vec![(width as u32 + 1) * 2], Vec::new());
    let mut length = 1;
    while !level.is_empty() {
        for &state in &level {
            let (at, broken) = (state as usize / 2, state & 1 == 1);
            if at == goal {
                return Some(if ROUTE { map.route(length, broken) } else { length });
            }
            for (to, heading) in [(at + 1, 0), (at + width, 1), (at - 1, 2), (at - width, 3)] {
                let (cell, came) = (cells[to], if ROUTE { heading } else { 0 });
                if !broken && cell & (WALL | SEEN_INTACT) == 0 {
                    cells[to] |= SEEN_INTACT | SEEN_BROKEN | (came << CAME[0]);
                    next.push(to as u32 * 2);
                } else if cell == if broken { 0 } else { WALL } {
                    cells[to] |= SEEN_BROKEN | (came << CAME[1]);
                    next.push(to as u32 * 2 + 1);
                }
            }
        }
        std::mem::swap(&mut level, &mut next);
        next.clear();
        length += 1;
    }
    None
}

pub(crate) fn astar<const ROUTE: bool>(input: &[u8]) -> Option<usize> {
    let mut map = Map::read(input);
    let (cells, width, goal) = (&mut map.cells[..], map.width, map.goal);
    // An entry is the cell, the heading if the route is wanted, and whether the break is spent.
    let scale = if ROUTE { 8 } else { 2 };
    let (mut level, mut next) = (vec![(width as u32 + 1) * scale], Vec::new());
    let mut length = map.corner.row + map.corner.col + 1;
    while !level.is_empty() {
        while let Some(entry) = level.pop() {
            let (at, broken) = ((entry / scale) as usize, entry & 1 == 1);
            if cells[at] & if broken { SEEN_BROKEN } else { SEEN_INTACT } != 0 {
                continue;
            }
            let came = (entry % scale / 2) as u8;
            cells[at] |= if broken {
                SEEN_BROKEN | (came << CAME[1])
            } else {
                SEEN_INTACT | SEEN_BROKEN | (came << CAME[0])
            };
            if at == goal {
                return Some(if ROUTE { map.route(length, broken) } else { length });
            }
            let step = |to: usize, heading: u32, stack: &mut Vec<u32>| {
                let (cell, entry) = (cells[to], to as u32 * scale + heading * 2 % scale);
                if !broken && cell & (WALL | SEEN_INTACT) == 0 {
                    stack.push(entry);
                } else if cell == if broken { 0 } else { WALL } {
                    stack.push(entry + 1);
                }
            };
            step(at + width, 1, &mut level);
            step(at + 1, 0, &mut level);
            step(at - 1, 2, &mut next);
            step(at - width, 3, &mut next);
        }
        std::mem::swap(&mut level, &mut next);
        length += 2;
    }
    None
}
