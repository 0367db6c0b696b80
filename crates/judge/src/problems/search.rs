//! The search loop that wrong solvers share.

use std::collections::VecDeque;

use grid_core::Heading;

/// The moves that a breadth-first search takes to its first goal.
///
/// `step` makes a move or refuses it. It keeps the visited marks too, since
/// that is where most mistakes lie.
pub(super) fn fewest_moves<S: Copy>(
    start: S,
    order: [Heading; 4],
    is_goal: impl Fn(S) -> bool,
    mut step: impl FnMut(S, Heading, i64) -> Option<S>,
) -> Option<i64> {
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((state, moves)) = queue.pop_front() {
        if is_goal(state) {
            return Some(moves);
        }
        let next = order.into_iter().filter_map(|heading| step(state, heading, moves + 1));
        queue.extend(next.map(|next| (next, moves + 1)));
    }
    None
}
