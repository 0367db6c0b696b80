//! A queue that remembers where each entry came from.

/// The queue of a breadth-first search that keeps what it has popped, to trace a route back.
pub(super) struct Trail<T> {
    /// Each state, and the number of entries popped before it was pushed.
    entries: Vec<(T, u32)>,
    popped: u32,
    /// The states on a route to the one popped last.
    depth: usize,
    /// The first entry that is deeper than that.
    next_depth_at: usize,
}

impl<T: Copy> Trail<T> {
    /// An empty queue with room for `states`.
    pub(super) fn with_capacity(states: usize) -> Self {
        Self { entries: Vec::with_capacity(states), popped: 0, depth: 0, next_depth_at: 0 }
    }

    /// Queues a state that follows from the one popped last, or is a start if none was.
    #[inline]
    pub(super) fn push(&mut self, state: T) {
        self.entries.push((state, self.popped));
    }

    /// Takes the state that has waited longest.
    ///
    /// # Panics
    /// After 2³² states, which take 32 GiB or more.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<T> {
        let &(state, _) = self.entries.get(self.popped as usize)?;
        if self.popped as usize == self.next_depth_at {
            (self.depth, self.next_depth_at) = (self.depth + 1, self.entries.len());
        }
        self.popped = self.popped.checked_add(1).expect("fewer than 2³² states");
        Some(state)
    }

    /// The moves from a start to the state popped last.
    #[inline]
    pub(super) fn moves(&self) -> usize {
        self.depth - 1
    }

    /// The states from a start to the one popped last, each through `convert`.
    pub(super) fn route<U: Clone + Default>(&self, convert: impl Fn(T) -> U) -> Vec<U> {
        let mut route = vec![U::default(); self.depth];
        let mut popped = self.popped;
        for place in route.iter_mut().rev() {
            let (state, earlier) = self.entries[popped as usize - 1];
            (*place, popped) = (convert(state), earlier);
        }
        route
    }
}
