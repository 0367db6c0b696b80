//! Breadth-first search at its leanest: two lists, and no record of its own.

/// Searches level by level from `starts`, and returns the moves to the first goal and that state.
///
/// `expand` pushes the states that follow from one. It must push each at most
/// once, and keep for itself whatever it needs to trace a route back.
///
/// ```
/// // From 1 to 10, by adding one or doubling.
/// let mut visited = grid_core::BitSet::new(100);
/// let found = grid_core::search_levels([1], |number| number == 10, |number, next| {
///     next.extend([number + 1, number * 2].into_iter().filter(|&to| visited.insert(to as usize)));
/// });
/// assert_eq!(found, Some((4, 10)));
/// ```
#[inline(always)]
pub fn search_levels(
    starts: impl IntoIterator<Item = u32>,
    is_goal: impl Fn(u32) -> bool,
    mut expand: impl FnMut(u32, &mut Vec<u32>),
) -> Option<(usize, u32)> {
    // Room enough that a small map never grows them.
    let (mut level, mut next) = (Vec::with_capacity(64), Vec::with_capacity(64));
    level.extend(starts);
    let mut moves = 0;
    while !level.is_empty() {
        for &state in &level {
            if is_goal(state) {
                return Some((moves, state));
            }
            expand(state, &mut next);
        }
        std::mem::swap(&mut level, &mut next);
        next.clear();
        moves += 1;
    }
    None
}
