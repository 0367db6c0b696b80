//! The known mistakes of 14442, each with a wrong solver.

use grid_core::{BitSet, Cell, Heading};

use super::Input;
use crate::builtin::wall_break::WALL;
use crate::builtin::wall_break::mistakes::{COUNTS_MOVES, NO_BREAK, ONE_CELL, SHARED_VISITED};
use crate::kit::maps::last_cell;
use crate::kit::route::{ZERO_FOR_NONE, printed};
use crate::kit::{Edit, GridInput, Model, fewest_moves};
use crate::model::{Mistake, Text};

pub(super) const TOO_MANY_BREAKS: Mistake = Mistake::new(
    "too-many-breaks",
    Text::id("too-many-breaks-what"),
    Text::id("too-many-breaks-why"),
);

pub(super) const TOO_FEW_BREAKS: Mistake =
    Mistake::new("too-few-breaks", Text::id("too-few-breaks-what"), Text::id("too-few-breaks-why"));

pub(super) const MODELS: &[Model<Input>] = &[
    Model {
        mistake: SHARED_VISITED,
        solve: |input, variant| printed(input.with_marks(1, variant.order())),
    },
    Model {
        mistake: Mistake::new(
            "broken-flag",
            Text::id("broken-flag-what"),
            Text::id("broken-flag-why"),
        ),
        solve: |input, variant| printed(input.with_marks(2, variant.order())),
    },
    Model {
        mistake: TOO_MANY_BREAKS,
        solve: |input, variant| {
            printed(input.length_with(variant.pick(&[input.breaks + 1, input.breaks + 2])))
        },
    },
    Model {
        mistake: TOO_FEW_BREAKS,
        solve: |input, variant| printed(input.length_with(variant.pick(&[input.breaks - 1, 1]))),
    },
    Model { mistake: NO_BREAK, solve: |input, _| printed(input.length_with(0)) },
    Model {
        mistake: ONE_CELL,
        solve: |input, _| printed(input.length_with(input.breaks).filter(|_| input.cells() > 1)),
    },
    Model { mistake: ZERO_FOR_NONE, solve: |input, _| vec![input.answers()[0].max(0)] },
    Model {
        mistake: COUNTS_MOVES,
        solve: |input, _| printed(input.length_with(input.breaks).map(|cells| cells - 1)),
    },
];

impl Input {
    /// A search with only this many visited `marks` for each cell: the last serves all routes
    /// that have broken more walls.
    pub(super) fn with_marks(&self, marks: usize, order: [Heading; 4]) -> Option<i64> {
        let (map, mut visited) = (&self.walls.map, BitSet::new(self.cells() * marks));
        visited.insert(0);
        let is_goal = |(cell, _)| cell == last_cell(map);
        let moves =
            fewest_moves((Cell::default(), 0), order, is_goal, |(cell, broken), heading, _| {
                let next = map.step(cell, heading)?;
                let broken = broken + usize::from(map[next] == WALL);
                let mark = map.index_of(next) * marks + broken.min(marks - 1);
                (broken <= self.breaks && visited.insert(mark)).then_some((next, broken))
            });
        moves.map(|moves| moves + 1)
    }
}
