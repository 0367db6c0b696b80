//! Routes, by a breadth-first search of one state at a time: a cell, and the heading of entry.
//!
//! Each state has two bits: 0 until it is reached, and then 1, 2 or 3 for a left
//! turn, no turn or a right turn on the way in. That is enough to trace the route back.

use grid_core::{Cell, Heading, search_levels};

use crate::Map;

const STRAIGHT: usize = 2;

pub(crate) fn shortest(map: &Map, limit: u8) -> Option<Vec<Cell>> {
    let (hazards, width) = (&map.hazards[..], map.width());
    let steps = [1, width, 1usize.wrapping_neg(), width.wrapping_neg()];
    let turns = &mut vec![0u8; hazards.len()][..];
    let (home, school) = (map.index(map.home), map.index(map.school));
    let starts = (0..4).map(|heading| (school.wrapping_add(steps[heading]) * 4 + heading) as u32);
    let is_home = |state| state as usize / 4 == home;
    let (moves, last) = search_levels(starts, is_home, |state, next| {
        let (at, heading) = (state as usize / 4, state as usize % 4);
        let last_two = hazards[at] + hazards[at.wrapping_sub(steps[heading])];
        let Some(room) = limit.checked_sub(last_two) else { return };
        let mut go = |turn: usize| {
            let heading = (heading + turn + 4 - STRAIGHT) % 4;
            let to = at.wrapping_add(steps[heading]);
            if hazards[to] <= room && turns[to] >> (2 * heading) & 3 == 0 {
                turns[to] |= (turn as u8) << (2 * heading);
                next.push((to * 4 + heading) as u32);
            }
        };
        go(STRAIGHT);
        go(STRAIGHT - 1);
        go(STRAIGHT + 1);
    })?;
    let mut route = vec![map.school; moves + 2];
    let (mut at, mut cell, mut heading) = (home, map.home, last as usize % 4);
    for place in route[1..].iter_mut().rev() {
        *place = cell;
        let turn = usize::from(turns[at] >> (2 * heading) & 3);
        (at, cell) = (at.wrapping_sub(steps[heading]), cell.moved(Heading::Left.turned(heading)));
        // As a branch, this lets the CPU run on down a straight without waiting for the load.
        if turn != STRAIGHT {
            std::hint::cold_path();
            heading = (heading + 4 + STRAIGHT - turn) % 4;
        }
    }
    Some(route)
}
