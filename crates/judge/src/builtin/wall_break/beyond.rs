//! Two ways to a route that is too short: more breaks than allowed, and the outside of the map.

use grid_core::{Cell, Grid};

use super::checker::Trip;
use super::{OPEN, reference};
use crate::kit::maps::last_cell;
use crate::kit::{Edit, Lead, Seen};
use crate::model::{Fact, Text};

fn length(map: &Grid<u8>, trip: Trip) -> Option<i64> {
    reference::shortest_route(map, trip).map(|route| route.len() as i64)
}

/// The lengths with a few more breaks than those `allowed`, and with any number.
pub(crate) fn with_more_breaks(map: &Grid<u8>, allowed: usize) -> Vec<Option<i64>> {
    let counts = (allowed + 1..=allowed + 4).chain([usize::MAX]);
    counts.map(|breaks| length(map, Trip { breaks, ..Trip::official(map) })).collect()
}

/// The length with a line of floor along each side whose bit is set in `sides`.
fn round_outside(map: &Grid<u8>, breaks: usize, sides: usize) -> Option<i64> {
    let [top, left, bottom, right] = [0, 1, 2, 3].map(|bit| sides >> bit & 1);
    let wider = Grid::from_fn(top + map.rows() + bottom, left + map.cols() + right, |cell| {
        let inner = Cell::new(cell.row.wrapping_sub(top), cell.col.wrapping_sub(left));
        if map.contains(inner) { map[inner] } else { OPEN }
    });
    let last = last_cell(map);
    let (start, goal) = (Cell::new(top, left), Cell::new(top + last.row, left + last.col));
    length(&wider, Trip { start, goal, breaks })
}

/// For a bounds test that is off by one on any of the sides.
pub(crate) fn outside<P: Edit + 'static>(breaks: fn(&P) -> usize) -> Lead<P> {
    const ALL_SIDES: usize = 0b1111;
    let when = Fact::new(
        "a way round the outside of the map would be shorter",
        "맵 바깥으로 돌아가면 더 짧아질 때",
    );
    let look = Text::new(
        "Look at the bounds test: it may allow a row or a column too many.",
        "범위 검사를 살펴보세요. 맵 밖의 행이나 열을 하나 더 허용하고 있을 수 있습니다.",
    );
    Lead::new("border", when, look, move |seen: &Seen<P>| {
        let length = |sides| round_outside(seen.input.maps()[0], breaks(&seen.input), sides);
        let is_allowed = seen.up_to_length(length(ALL_SIDES))? && seen.fails();
        Some(is_allowed && (1..=ALL_SIDES).any(|sides| seen.prints_length(length(sides))))
    })
}
