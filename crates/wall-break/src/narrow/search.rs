//! A* by levels of detours, one cell at a time. It takes a byte a cell, and five for a route.
//!
//! A state's *lives* are its breaks left plus one. A cell is entered again only with more lives.

use grid_core::Heading::{self, Down, Left, Right, Up};
use grid_core::tile::SIDE;
use grid_core::{Cell, each_heading};

use super::queue::Queue;
use crate::ragged::filled;
use crate::{Error, Map};

/// A cell's byte has this bit for a wall, and above it the most lives that have entered.
const WALL: u8 = 1;
/// So lives are counted in twos, and one comparison with the byte tells if they may enter.
const LIFE: u8 = 2;
const BORDER: u8 = u8::MAX;

/// A state is one word: its lives in the lowest byte, and these fields from these bits on.
const HEADING: u32 = 8;
const COL: u32 = 16;
const INDEX: u32 = 32;

/// The bytes for each row of a tile. A wall counts as entered with the one life that cannot pay.
static BYTES: [[u8; SIDE]; 256] = {
    let (mut bytes, mut at) = ([[0; SIDE]; 256], 0);
    while at < 256 * SIDE {
        let (open, col) = (at / SIDE, at % SIDE);
        bytes[open][col] = if ((open >> col) & 1) == 1 { 0 } else { LIFE | WALL };
        at += 1;
    }
    bytes
};

/// Good for one query. With `ROUTE` it keeps how each state was reached.
pub(crate) struct CellSearch<const ROUTE: bool> {
    width: usize,
    /// Row by row, inside a border.
    cells: Vec<u8>,
    /// For each cell, two bits for each number of lives: the heading by which they entered.
    entries: Vec<u32>,
}

impl<const ROUTE: bool> CellSearch<ROUTE> {
    pub(crate) fn new(map: &Map) -> Result<Self, Error> {
        let width = map.cols().next_multiple_of(SIDE) + 1;
        let mut cells = filled((map.rows() + 2) * width, BORDER)?;
        for (row, line) in cells.chunks_mut(width).skip(1).take(map.rows()).enumerate() {
            let tiles = &map.open[map.tiling.locate(Cell::new(row, 0)).0..];
            for (part, open) in line.as_chunks_mut().0.iter_mut().zip(tiles) {
                *part = BYTES[usize::from((open >> ((row % SIDE) * SIDE)) as u8)];
            }
            line[map.cols()..].fill(BORDER);
        }
        Ok(Self { width, entries: filled(if ROUTE { cells.len() } else { 0 }, 0)?, cells })
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.width + cell.col
    }

    /// The fewest cells on a route between two open cells.
    #[inline(never)]
    pub(crate) fn length(
        &mut self,
        start: Cell,
        goal: Cell,
        breaks: usize,
    ) -> Result<Option<usize>, Error> {
        let (width, first, last) = (self.width, self.index(start), self.index(goal));
        let goal_row = last - goal.col..last - goal.col + width;
        let (cells, entries) = (&mut self.cells[..], &mut self.entries[..]);
        let (right, down) = ((1 << INDEX) + (1 << COL), (width as u64) << INDEX);
        let moves = [right, down, right.wrapping_neg(), down.wrapping_neg()];
        // Marks a cell, and returns the state that has paid for it.
        let mut enter = |cell: &mut u8, state: u64, heading: u32| {
            let (lives, wall) = (state as u8, *cell & WALL);
            *cell = lives | wall;
            if ROUTE {
                entries[(state >> INDEX) as usize] |= heading << lives;
            }
            state - u64::from(LIFE * wall)
        };

        // A detour enters its cell only in the next level: a free move may yet get there first.
        let (mut level, mut detours) = (Queue::default(), Queue::default());
        let lives = u64::from(LIFE) * (breaks as u64 + 1);
        detours.reserve(1)?;
        detours.push(((first as u64) << INDEX) | ((start.col as u64) << COL) | lives);
        let mut length = start.distance(goal) + 1;
        while detours.len() != 0 {
            level.reserve(detours.len())?;
            while let Some(state) = detours.pop() {
                let cell = &mut cells[(state >> INDEX) as usize];
                if state as u8 > *cell {
                    let heading = (state >> HEADING) as u32 % 4;
                    level.push(enter(cell, state & !(3 << HEADING), heading));
                }
            }
            while let Some(state) = level.pop() {
                level.reserve(4)?;
                detours.reserve(4)?;
                let (at, col) = ((state >> INDEX) as usize, usize::from((state >> COL) as u16));
                // From the cell above to the one below, so that one bounds check serves all four.
                let around = &mut cells[at - width..][..2 * width + 1];
                each_heading!(|heading| {
                    let (beside, is_free) = match heading {
                        Right => (width + 1, col < goal.col),
                        Down => (2 * width, at < goal_row.start),
                        Left => (width - 1, col > goal.col),
                        Up => (0, at >= goal_row.end),
                    };
                    if state as u8 > around[beside] {
                        let next = state.wrapping_add(moves[heading as usize]);
                        if is_free {
                            level.push(enter(&mut around[beside], next, heading as u32));
                        } else {
                            detours.push(next | ((heading as u64) << HEADING));
                        }
                    }
                });
            }
            if cells[last] != 0 {
                return Ok(Some(length));
            }
            length += 2;
        }
        Ok(None)
    }
}

impl CellSearch<true> {
    /// The cells of a shortest route between two open cells.
    pub(crate) fn route(
        mut self,
        start: Cell,
        goal: Cell,
        breaks: usize,
    ) -> Result<Option<Vec<Cell>>, Error> {
        let Some(length) = self.length(start, goal, breaks)? else { return Ok(None) };
        let mut route = filled(length, goal)?;
        let (mut cell, mut lives) = (goal, self.cells[self.index(goal)]);
        for earlier in route.iter_mut().rev().skip(1) {
            let entry = Heading::ALL[(self.entries[self.index(cell)] >> lives) as usize % 4];
            cell = cell.moved(entry.opposite());
            lives += LIFE * (self.cells[self.index(cell)] & WALL);
            *earlier = cell;
        }
        Ok(Some(route))
    }
}
