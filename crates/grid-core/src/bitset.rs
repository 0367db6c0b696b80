//! A visited array with one bit for each state.

/// A set of the numbers below a fixed bound. Numbers past the bound may panic.
///
/// ```
/// let mut visited = grid_core::BitSet::new(100);
/// assert!(visited.insert(70));
/// assert!(!visited.insert(70));
/// assert!(visited.contains(70) && !visited.contains(6));
/// ```
#[derive(Clone, Debug)]
pub struct BitSet {
    words: Vec<u64>,
}

impl BitSet {
    /// An empty set for the numbers below `bound`.
    pub fn new(bound: usize) -> Self {
        let words = vec![0; bound.div_ceil(64)];
        Self { words }
    }

    /// Whether `number` is in the set.
    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.words[number / 64] >> (number % 64) & 1 == 1
    }

    /// Adds `number`, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, number: usize) -> bool {
        let is_new = !self.contains(number);
        self.words[number / 64] |= 1 << (number % 64);
        is_new
    }
}
