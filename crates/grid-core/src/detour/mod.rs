//! Shortest routes by counting detours, not moves (Hadlock's maze router).
//!
//! Each move takes a route one cell nearer to its goal, or one further. So its moves are the
//! straight distance plus twice its *detours*, the moves that lead away. This is A* with the
//! Manhattan distance, but all that a number of detours reaches is found by a flood, and a flood
//! can move 64 cells with one shift. A problem says how its moves work by implementing [`Rules`].
//!
//! # Glossary
//!
//! | word | meaning |
//! |---|---|
//! | tile | 8 × 8 cells. A set of them is one `u64`, with bit `8 * row + col` for each. |
//! | state | A cell, and whatever else decides the next move, such as the breaks left. |
//! | plane | One `u64` of a tile's states, such as "the cells reached with a break left". |
//! | carried | What a move takes from one cell to the next, such as the breaks left after it. |
//! | aim | The cell that a search heads for. For the lengths to everywhere, it heads away from it. |
//! | free move | A move that follows the aim: as a rule, toward the goal. Any other is a detour. |
//! | level | The states that are first reached with a given number of detours. |
//! | seen, fresh | A state that was reached before is seen. One still worth following is fresh. |
//! | barred | A state that no route may have, such as one on a wall. It counts as seen. |
//! | outdone | A state whose every move was already made from its cell. It too counts as seen. |
//! | survey | The first look at a tile. It finds the *terrain*: what the rules need to move there. |
//! | atlas | The list of the tiles that have been surveyed, each with its terrain. |
//! | mark | A tile's index in the atlas, and whether it is flooded or walked. |
//! | record | A tile's states: those seen, and those that wait for this level or the next. |
//! | ring | The buffer that holds the *frontier*: the queues of tiles in which states wait. |
//! | flood | One visit to a tile, which moves all its waiting states at once. |
//! | sweep | A run of floods, tile after tile and level after level, with nothing between. |
//! | junction | A cell with more than one way on. The cells between junctions are a corridor. |
//! | walker | A lone state that runs down a corridor, where a flood would gain nothing. |
//! | wheel | The queue in which walkers wait at junctions until the search is at their level. |
//! | dive | Level 0, taken depth first. On open ground it meets the goal after a line of tiles. |
//! | probe | A short search from the goal, which soon tells if the goal is shut in. |
//! | work | The count of floods and walks so far. It is the clock by which a search pauses. |
//! | crawl | To visit the same tiles many times. A caller with a better way may then take over. |
//! | log | What each flood reached and where each walker went. A route is read from it. |
//!
//! # The algorithm
//!
//! ```text
//! let the start wait in its tile for level 0
//! for level in 0, 1, 2, …:
//!     while a tile has states that wait for this level:        search.rs, frontier.rs
//!         survey the tile if it is new                         atlas.rs
//!         if it is mostly corridors:
//!             walk each state to its next junction,            corridor.rs
//!             where it waits for level + its detours           wheel.rs
//!         else:
//!             make free moves until none finds a fresh state   flood.rs
//!             free moves out of the tile wait for this level, and detours for the next
//!     if the goal is seen, the answer is distance + 2 × level  trip.rs
//!     if nothing waits, there is no route
//! for the route, read the log backwards from the goal          trace.rs
//! ```
//!
//! # One tile, by hand
//!
//! This map fits in one tile, and has one plane. It is flooded here, though a tile so narrow
//! would be walked. Right and down are free. A digit is the level that reached a cell, and `+`
//! waits for the next level.
//!
//! ```text
//! the map        level 0        level 1        level 2
//! S . # . . .    0 0 # . . .    0 0 # + . .    0 0 # 2 2 2
//! # . # . # .    # 0 # + # .    # 0 # 1 # .    # 0 # 1 # 2
//! . . . . # .    + 0 0 0 # .    1 0 0 0 # .    1 0 0 0 # 2
//! . . # # # G    + 0 # # # G    1 0 # # # G    1 0 # # # 2
//! ```
//!
//! Walls, and cells off the map, count as seen from the outset. Each round of a flood is
//! `front = ((front << 1) | (front << 8)) & !seen`, with a mask so that no bit wraps round to the
//! next row. In level 0 the front is `0x1`, `0x2`, `0x200`, `0x2_0000`, then two cells at once in
//! `0x204_0000`, then `0x8_0000`, and then empty. One move left or up from all of those finds the
//! three `+`. In level 1 they have no free move, but one has a detour. Level 2 floods on to the
//! goal. The straight distance is 8, so the route has 8 + 2 × 2 moves.

mod aim;
mod atlas;
mod corridor;
mod field;
mod flood;
mod frontier;
mod log;
mod memory;
mod path;
mod rules;
mod search;
mod tables;
#[cfg(test)]
mod tests;
mod trace;
mod trip;
mod visited;
mod wheel;

#[doc(hidden)]
pub use field::Field;
#[doc(hidden)]
pub use memory::OutOfMemory;
#[doc(hidden)]
pub use path::Path;
pub use rules::{Rules, States, Survey};
#[doc(hidden)]
pub use trip::Trip;

use crate::{Cell, Tiling};

/// The fewest moves from `start` to `goal`, or `None` if there is no route.
///
/// # Panics
/// If an end is off the map, if the map has 2²⁹ tiles or more, or if memory runs out.
pub fn fewest_moves<const N: usize>(
    rules: &impl Rules<N>,
    tiling: Tiling,
    start: Cell,
    goal: Cell,
) -> Option<usize> {
    Trip::new(rules, tiling, goal).moves(start).expect("enough memory for the search")
}
