//! What a problem whose inputs are maps knows beyond any other problem: how to cut and change its
//! inputs, and where the faults of a solution show.

use crate::model::{Fact, Failure, Mistake, Reproduce, Shrunk, Size, Text};

/// Every input that these take or give is strictly valid.
pub(crate) trait Maps: Sync {
    /// The core's smallest cases, mixed so that any few of them are of many kinds.
    fn small_inputs(&self) -> Vec<String>;
    /// Tiny maps and short strips with nothing in the way, which even a badly wrong search may cross.
    fn easiest_inputs(&self) -> Vec<String>;
    /// One map with nothing in the way.
    fn empty(&self, size: Size) -> String;
    /// One map with a wall wherever there can be one.
    fn solid(&self, size: Size) -> String;
    /// The most maps that one input holds.
    fn most_maps(&self) -> usize;
    /// Each map as an input of its own.
    fn split(&self, input: &str) -> Vec<String>;
    /// The inverse of [`split`](Self::split).
    fn joined(&self, maps: &[String]) -> String;
    /// The input with no side of any map longer than `side`, if that is valid.
    fn cropped(&self, input: &str, side: usize) -> Option<String>;
    /// The input with a few cells changed at random.
    fn mutated(&self, input: &str, seed: u64) -> String;
    /// The input with a space between each two cells. This one is not valid.
    fn with_spaces(&self, input: &str) -> String;
    /// Says what is wrong with a printed number, given the right one.
    fn describe_answer(&self, printed: i64, right: i64) -> Fact;
    fn known_faults(&self) -> KnownFaults;
    /// Looks for the smallest input on which the program still fails.
    fn shrink(
        &self,
        failure: Failure,
        program: &mut dyn Reproduce,
        progress: &mut dyn FnMut(&Failure),
    ) -> Shrunk;
}

/// The rows of data from which a problem's clues and named mistakes come.
#[derive(Default)]
pub(crate) struct KnownFaults {
    pub(crate) hypotheses: Vec<Hypothesis>,
    pub(crate) changes: Vec<Change>,
    pub(crate) workloads: &'static [Workload],
    pub(crate) capacity: Option<Capacity>,
    pub(crate) leftover: Option<Leftover>,
}

/// One map, and what a program answered.
#[derive(Clone)]
pub(crate) struct MapRun {
    pub(crate) input: String,
    pub(crate) right: i64,
    /// `None` if it crashed, or printed no number.
    pub(crate) printed: Option<i64>,
}

impl MapRun {
    pub(crate) fn fails(&self) -> bool {
        self.printed != Some(self.right)
    }
}

/// A part of a solution, and what a fault in that part does to the answer on each map.
pub(crate) struct Hypothesis {
    /// The id of its clue.
    pub(crate) id: &'static str,
    /// Completes "It fails only when…".
    pub(crate) when: Fact,
    pub(crate) advice: Text,
    pub(crate) predict: Box<dyn Fn(&MapRun) -> Prediction>,
    /// The hypothesis counts only if the program fails this share of the maps where the fault can
    /// show.
    pub(crate) least_percent: usize,
    /// The mistake to name, if the program fails this share of the maps where it must.
    pub(crate) names: Option<(Mistake, usize)>,
}

/// What a fault does on one map. `fits` says whether it could give what was printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Prediction {
    NoEffect,
    /// A program that fails here has some other fault instead.
    MustPass,
    /// It depends on how the program is written, such as its order of directions.
    MayFail {
        fits: bool,
    },
    MustFail {
        fits: bool,
    },
}

/// A change to a map that keeps its answer. If it cures a failure, it shows what that depends on.
pub(crate) struct Change {
    /// The id of its clue.
    pub(crate) id: &'static str,
    /// Completes "It is right once…".
    pub(crate) once: Text,
    pub(crate) advice: Text,
    /// `None` if the result would be no valid input.
    pub(crate) apply: fn(&str) -> Option<String>,
    pub(crate) cure_shows: Cure,
}

/// What it means if a [`Change`] cures the failures.
#[derive(Clone, Copy)]
pub(crate) enum Cure {
    /// The fault itself, which no hypothesis could tell better.
    Cause,
    /// This mistake, unless a hypothesis names a more exact one.
    Mistake(Mistake),
    /// Little: any fault that depends on the order of a search may be cured by chance.
    Hint,
}

/// Something that the running time may grow with, and should not.
pub(crate) struct Workload {
    /// The mistake, unless such programs are known to be fast enough at times.
    pub(crate) mistake: Option<Mistake>,
    /// Completes "Its time grows with…".
    pub(crate) what: Text,
    /// Two inputs of one size, with much of it and with little. Each level costs the mistake about
    /// four times the last, until there are no more.
    pub(crate) pair: fn(level: usize) -> Option<[String; 2]>,
}

/// Things for which a program may have only a fixed amount of room, or of retries.
pub(crate) struct Capacity {
    pub(crate) mistake: Mistake,
    /// What is counted, in the plural.
    pub(crate) things: Text,
    pub(crate) count: fn(&str) -> usize,
    /// The same map, changed so that they need no room.
    pub(crate) without_need: fn(&str) -> String,
}

/// Something in particular that a program may keep from one map to the next.
pub(crate) struct Leftover {
    pub(crate) mistake: Mistake,
    /// Whether keeping it gives these answers to this input.
    pub(crate) gives: fn(&str, &[i64]) -> bool,
}
