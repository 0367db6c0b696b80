//! A race, and those who run it.

use std::fmt;

/// One question on one map. It prints as `set/map/question`, such as `2206/maze/route`.
pub struct Race {
    /// The maps whose figures belong together, such as `game` or `2206-realistic`.
    pub set: String,
    /// The map. `+2` after its name stands for two breaks.
    pub map: String,
    /// What is asked, such as `length` or `route`.
    pub question: &'static str,
    line_up: Box<dyn Fn() -> Vec<Runner>>,
}

impl Race {
    pub(crate) fn new(
        set: &str,
        map: &str,
        question: &'static str,
        line_up: impl Fn() -> Vec<Runner> + 'static,
    ) -> Self {
        Self { set: set.into(), map: map.into(), question, line_up: Box::new(line_up) }
    }

    /// Builds the map and the runners, the solver first. A race that is not run costs nothing.
    pub fn runners(&self) -> Vec<Runner> {
        (self.line_up)()
    }
}

impl fmt::Display for Race {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.set, self.map, self.question)
    }
}

/// Why a runner is in a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is what the race measures.
    Solver,
    /// It is the solver's parser alone, and gives no answer.
    Parser,
    /// The fastest of these is the yardstick.
    Baseline,
    /// It is somebody else's crate.
    Peer,
}

/// One way to answer a race's question.
pub struct Runner {
    /// Why it runs.
    pub role: Role,
    /// Its name.
    pub name: &'static str,
    /// How many queries the race has.
    pub laps: usize,
    /// Answers the query with this number. The answer is a length, or a digest of a longer one.
    pub run: Box<dyn FnMut(usize) -> Option<usize>>,
}

impl Runner {
    pub(crate) fn new(
        role: Role,
        name: &'static str,
        laps: usize,
        run: impl FnMut(usize) -> Option<usize> + 'static,
    ) -> Self {
        Self { role, name, laps, run: Box::new(run) }
    }
}
