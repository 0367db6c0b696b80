//! Known mistakes: what a learner is told.

use super::{Clue, Fact, Text};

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

impl Mistake {
    pub(crate) const fn new(id: &'static str, summary: Text, explanation: Text) -> Self {
        Self { id, summary, explanation }
    }
}

/// What a program's behaviour says about its failure.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The one known mistake that fits everything seen, if there is one.
    pub mistake: Option<Mistake>,
    /// What is certain, with or without a name.
    pub facts: Vec<Fact>,
    /// Where to look, the most telling first.
    pub clues: Vec<Clue>,
}

pub(crate) const STATE_KEPT: Mistake =
    Mistake::new("state-kept", Text::id("state-kept-what"), Text::id("state-kept-why"));
pub(crate) const MARKED_ON_POP: Mistake =
    Mistake::new("marked-on-pop", Text::id("marked-on-pop-what"), Text::id("marked-on-pop-why"));
pub(crate) const EVERY_ROUTE: Mistake =
    Mistake::new("every-route", Text::id("every-route-what"), Text::id("every-route-why"));
pub(crate) const ENDLESS_SEARCH: Mistake =
    Mistake::new("endless-search", Text::id("endless-search-what"), Text::id("endless-search-why"));
pub(crate) const INPUT_MISREAD: Mistake =
    Mistake::new("input-misread", Text::id("input-misread-what"), Text::id("input-misread-why"));
pub(crate) const DEBUG_OUTPUT: Mistake =
    Mistake::new("debug-output", Text::id("debug-output-what"), Text::id("debug-output-why"));
pub(crate) const ARRAY_TOO_SMALL: Mistake = Mistake::new(
    "array-too-small",
    Text::id("array-too-small-what"),
    Text::id("array-too-small-why"),
);
pub(crate) const RECURSION_DEPTH: Mistake = Mistake::new(
    "recursion-depth",
    Text::id("recursion-depth-what"),
    Text::id("recursion-depth-why"),
);

/// Those that a solution to any problem with maps can make.
pub(crate) const COMMON_MISTAKES: [Mistake; 7] = [
    MARKED_ON_POP,
    EVERY_ROUTE,
    ENDLESS_SEARCH,
    INPUT_MISREAD,
    DEBUG_OUTPUT,
    ARRAY_TOO_SMALL,
    RECURSION_DEPTH,
];
