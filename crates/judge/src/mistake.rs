//! Known mistakes: what a learner is told, and the wrong solver that stands for each.

use crate::Text;

/// A known way to get a problem wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// Its public name, such as `shared-visited`.
    pub id: &'static str,
    /// One sentence that says what the program does.
    pub summary: Text,
    /// One sentence that says why that fails.
    pub explanation: Text,
}
