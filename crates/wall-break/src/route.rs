//! Routes, by a breadth-first search of one cell at a time.
//!
//! A cell is entered again only with more breaks left than ever before, so one
//! number a cell serves for any number of breaks.

use grid_core::{Cell, Trail, tile};

use crate::Map;

/// A shortest route.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// Every cell from the start to the goal, both included.
    pub cells: Vec<Cell>,
    /// The cells among them that are walls, in the order in which they are broken.
    pub broken: Vec<Cell>,
}

/// Marks a wall. The other bits of a cell hold the fewest breaks that are worth arriving with.
const WALL: u16 = 1 << 15;
const OFF_MAP: u16 = u16::MAX;

pub(crate) fn shortest(map: &Map, start: Cell, goal: Cell, breaks: usize) -> Option<Route> {
    let breaks = breaks.min(start.distance(goal));
    // With many breaks most arrivals are wasted, so it pays to know the length and cut them off.
    let most_moves = if breaks > 1 { Some(map.moves(start, goal, breaks)?) } else { None };
    let width = map.cols() + 1;
    let index = |cell: Cell| (cell.row + 1) * width + cell.col;
    let cell_at =
        |at: u32| Cell::new((at / width as u32 - 1) as usize, (at % width as u32) as usize);
    let mut needs = needs(map, width);
    let mut trail = Trail::with_capacity(needs.len());
    needs[index(start)] = breaks as u16 + 1;
    trail.push((index(start) as u32, breaks as u16));
    while let Some((at, left)) = trail.pop() {
        if at as usize == index(goal) {
            let cells = trail.route(|(at, _)| cell_at(at));
            let broken = cells.iter().copied().filter(|&cell| !map.is_open(cell)).collect();
            return Some(Route { cells, broken });
        }
        if most_moves.is_some_and(|most| trail.moves() + cell_at(at).distance(goal) > most) {
            continue;
        }
        for to in [at + 1, at + width as u32, at - 1, at - width as u32] {
            let need = &mut needs[to as usize];
            if left >= *need & !WALL {
                trail.push((to, left - u16::from(*need >= WALL)));
                *need = *need & WALL | (left + 1);
            }
        }
    }
    None
}

/// The map inside a border, with rows `width` apart.
fn needs(map: &Map, width: usize) -> Vec<u16> {
    let mut needs = vec![OFF_MAP; (map.rows() + 2) * width];
    for (row, needs) in needs.chunks_exact_mut(width).skip(1).take(map.rows()).enumerate() {
        let (first, _) = map.tiling.locate(Cell::new(row, 0));
        for (needs, open) in needs[..map.cols()].chunks_mut(tile::SIDE).zip(&map.open[first..]) {
            let open = u16::from(open.to_le_bytes()[row % tile::SIDE]);
            let line: [u16; tile::SIDE] =
                std::array::from_fn(|col| if open & 1 << col == 0 { WALL | 1 } else { 0 });
            match needs.first_chunk_mut() {
                Some(whole) => *whole = line,
                None => needs.copy_from_slice(&line[..needs.len()]),
            }
        }
    }
    needs
}
