//! Plain breadth-first search on a deque, with routes.

use std::collections::VecDeque;

use crate::BitSet;

/// A breadth-first search over states numbered from 0. The caller drives it:
/// push the starts, then pop a state and push those that follow from it.
///
/// ```
/// // From 1 to 10, by adding one or doubling.
/// let mut bfs = grid_core::Bfs::new(21);
/// bfs.push(1);
/// while let Some(number) = bfs.pop().filter(|&number| number != 10) {
///     if number < 10 {
///         bfs.push(number + 1);
///         bfs.push(number * 2);
///     }
/// }
/// assert_eq!(bfs.route_to(10), Some(vec![1, 2, 4, 5, 10]));
/// assert_eq!(bfs.route_to(19), None);
/// ```
#[derive(Clone, Debug)]
pub struct Bfs {
    visited: BitSet,
    queue: VecDeque<u32>,
    /// A start is its own parent.
    parents: Vec<u32>,
    last_popped: Option<u32>,
}

impl Bfs {
    /// A search over the states below `states`.
    ///
    /// # Panics
    /// If `states` does not fit in 32 bits.
    pub fn new(states: usize) -> Self {
        assert!(u32::try_from(states).is_ok(), "too many states");
        Self {
            visited: BitSet::new(states),
            queue: VecDeque::new(),
            parents: vec![0; states],
            last_popped: None,
        }
    }

    /// Queues `state` unless it was pushed before, and says whether it is new.
    /// It follows from the state popped last, or is a start if none was.
    #[inline]
    pub fn push(&mut self, state: usize) -> bool {
        let is_new = self.visited.insert(state);
        if is_new {
            self.parents[state] = self.last_popped.unwrap_or(state as u32);
            self.queue.push_back(state as u32);
        }
        is_new
    }

    /// Takes the state that has waited longest.
    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        let state = self.queue.pop_front()?;
        self.last_popped = Some(state);
        Some(state as usize)
    }

    /// Whether `state` has been pushed.
    #[inline]
    pub fn has_reached(&self, state: usize) -> bool {
        self.visited.contains(state)
    }

    /// A shortest route from a start to `state`, both included, if it has been reached.
    pub fn route_to(&self, state: usize) -> Option<Vec<usize>> {
        let parent = |&at: &usize| Some(self.parents[at] as usize).filter(|&parent| parent != at);
        self.has_reached(state).then(|| {
            let mut route: Vec<_> = std::iter::successors(Some(state), parent).collect();
            route.reverse();
            route
        })
    }
}
