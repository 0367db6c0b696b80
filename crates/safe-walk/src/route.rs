//! Routes, by a breadth-first search of one state at a time: a cell, and the heading of entry.

use grid_core::{BitSet, Cell, Trail};

use crate::Map;

pub(crate) fn shortest(map: &Map, limit: u8) -> Option<Vec<Cell>> {
    let (hazards, width) = (&map.hazards[..], map.width());
    let steps = [1, width, 1usize.wrapping_neg(), width.wrapping_neg()];
    let (school, home) = (map.index(map.school), map.index(map.home));
    let mut visited = BitSet::new(hazards.len() * 4);
    let mut trail = Trail::with_capacity(hazards.len());
    for (heading, step) in steps.into_iter().enumerate() {
        trail.push((school.wrapping_add(step) * 4 + heading) as u32);
    }
    while let Some(state) = trail.pop() {
        let (at, heading) = (state as usize / 4, state as usize % 4);
        if at == home {
            let width = width as u32;
            let mut cells = trail.route(|state| {
                Cell::new((state / 4 / width - 1) as usize, (state / 4 % width) as usize)
            });
            cells.insert(0, map.school);
            return Some(cells);
        }
        let Some(room) = limit.checked_sub(hazards[at] + hazards[at.wrapping_sub(steps[heading])])
        else {
            continue;
        };
        for turn in [heading, (heading + 1) % 4, (heading + 3) % 4] {
            let to = at.wrapping_add(steps[turn]);
            if hazards[to] <= room && visited.insert(to * 4 + turn) {
                trail.push((to * 4 + turn) as u32);
            }
        }
    }
    None
}
