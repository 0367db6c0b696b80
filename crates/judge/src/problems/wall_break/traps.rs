//! Small 2206 maps on which one rare thing is forced.
//!
//! Each is found by forbidding that thing, and climbing until the answer changes.

use grid_core::Heading;

use super::wrong::Move;
use super::{Input, families};
use crate::Size;
use crate::corpus::{Rng, Shape, climb};

fn start(rng: &mut Rng, size: Size) -> Input {
    families::shaped(Shape::Scatter(30), rng, size)
}

fn forcing(rng: &mut Rng, size: Size, is_it: impl Fn(Move) -> bool) -> Input {
    let start = start(rng, size);
    climb::trap(rng, start, |input, right| {
        input.only(|step| step.is_legal() && !is_it(step)) != Some(right)
    })
}

pub(super) fn winding(rng: &mut Rng, size: Size) -> Input {
    let start = start(rng, size);
    climb::winding(rng, start)
}

/// Seeds take the four headings in turn, before the break and then after it.
pub(super) fn forced_move(rng: &mut Rng, size: Size) -> Input {
    let (heading, broken) = (Heading::ALL[rng.in_turn(4)], rng.in_turn(2));
    forcing(rng, size, |step| step.heading == heading && step.broken == broken && !step.breaks)
}

/// Seeds take the twelve ways into a wall and out again in turn.
pub(super) fn forced_break(rng: &mut Rng, size: Size) -> Input {
    let way_in = rng.in_turn(4);
    let way_out = Heading::ALL[(way_in + [0, 1, 3][rng.in_turn(3)]) % 4];
    forcing(rng, size, |step| {
        step.broke_in == Some(Heading::ALL[way_in]) && step.heading == way_out
    })
}

/// Seeds take the four sides in turn, then the four cells beside the ends, then the other corners.
pub(super) fn border_break(rng: &mut Rng, size: Size) -> Input {
    let (bottom, right) = (size.rows - 1, size.cols - 1);
    let (above, left) = (bottom.saturating_sub(1), right.saturating_sub(1));
    let sides = [(Some(0), None), (Some(bottom), None), (None, Some(0)), (None, Some(right))];
    let cells = [(0, 1), (1, 0), (above, right), (bottom, left), (0, right), (bottom, 0)];
    let places = [&sides[..], &cells.map(|(row, col)| (Some(row), Some(col)))].concat();
    let (row, col) = places[rng.in_turn(places.len())];
    forcing(rng, size, |Move { to, breaks, .. }| {
        breaks && row.is_none_or(|row| row == to.row) && col.is_none_or(|col| col == to.col)
    })
}

/// Seeds take turns: the spent route arrives strictly first, or ties under some order.
pub(super) fn early_break(rng: &mut Rng, size: Size) -> Input {
    let (is_tie, mut order) = (rng.in_turn(2) == 1, Heading::ALL);
    rng.shuffle(&mut order);
    let start = start(rng, size);
    climb::trap(rng, start, |input, right| {
        let fails = |ties| input.shared_visited(order, ties) != Some(right);
        fails(false) && fails(true) != is_tie
    })
}

/// There is a route with no break, but it is longer.
pub(super) fn shortcut(rng: &mut Rng, size: Size) -> Input {
    let start = start(rng, size);
    climb::trap(rng, start, |input, right| input.only(|step| !step.breaks) > Some(right))
}
