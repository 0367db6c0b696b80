//! A folder for each problem, and what a folder must supply.

mod edit;
pub(crate) mod key_maze;
mod rules;
pub(crate) mod safe_walk;
mod search;
pub(crate) mod strict;
pub(crate) mod wall_break;

use std::fmt::{self, Display};
use std::ops::{Range, RangeInclusive};

use grid_core::{COLS, Field, Grid, InputError, MAX_SIDE, ROWS, Reader};

use crate::corpus::{Generator, Rng, Shape};
use crate::mistake::{Model, Strain};
use crate::{Limits, Problem, Sample, Size, Text};
pub(crate) use edit::Edit;
pub(crate) use rules::Rules;
use rules::RulesOf;

pub(crate) const ALL: &[Problem] = &[
    Problem(&RulesOf::<wall_break::Input>::NEW),
    Problem(&RulesOf::<key_maze::Input>::NEW),
    Problem(&RulesOf::<safe_walk::Input>::NEW),
];

/// A problem's input, parsed. It prints as strictly valid text.
pub(crate) trait Puzzle: Edit + Display + 'static {
    const SPEC: &'static Spec;
    /// Its own families. Every problem also has one for each [`Shape`].
    const FAMILIES: &'static [Generator<Self>];
    const MODELS: &'static [Model<Self>];
    const STRAINS: &'static [Strain<Self>] = &[];

    /// Reads an input in any layout.
    fn read(input: &[u8], scope: Scope) -> Result<Self, InputError>;

    /// The reference's answer to each case.
    fn answers(&self) -> Vec<i64>;

    /// The maps, with the answer drawn on them.
    fn picture(&self) -> crate::Picture;

    /// An input whose walls have this shape.
    fn shaped(shape: Shape, rng: &mut Rng, size: Size) -> Self;

    /// What a right program prints.
    fn answer(&self) -> String {
        self.answers().iter().map(|answer| format!("{answer}\n")).collect()
    }

    /// The first example of the statement.
    fn sample() -> Self {
        Self::read(Self::SPEC.samples[0].input.as_bytes(), Scope::Contest)
            .expect("samples are valid")
    }
}

/// The plain facts of a problem.
pub(crate) struct Spec {
    pub(crate) number: u32,
    pub(crate) name: &'static str,
    pub(crate) title: Text,
    pub(crate) source: &'static str,
    pub(crate) description: Text,
    pub(crate) package: crate::export::Package,
    pub(crate) limits: Limits,
    /// Whether the answer is the length of a route, and not a count.
    pub(crate) answer_is_length: bool,
    pub(crate) samples: &'static [Sample],
    /// The small cases of the core.
    pub(crate) edge_cases: &'static [Batch],
    /// The large cases of the core.
    pub(crate) full_cases: &'static [Batch],
}

/// A family, the rows and columns, and the seeds: one case for each.
pub(crate) type Batch = (&'static str, usize, usize, Range<u64>);

/// Whose limits an input is held to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    Contest,
    Solver,
}

impl Scope {
    /// A number that the solvers do not limit.
    fn field(self, name: &'static str, official: RangeInclusive<usize>) -> Field {
        (name, if self == Self::Contest { official } else { 0..=usize::MAX })
    }

    /// The two numbers that give a map's size.
    fn size_fields(self, limits: &Limits) -> [Field; 2] {
        let sides = if self == Self::Contest { limits.sides.clone() } else { 1..=MAX_SIDE };
        [ROWS, COLS].map(|(name, _)| (name, sides.clone()))
    }
}

/// The sample in `samples/NUMBER.in` and `.out`, beside the calling file.
macro_rules! sample {
    ($number:literal) => {
        crate::Sample {
            input: include_str!(concat!("samples/", $number, ".in")),
            answer: include_str!(concat!("samples/", $number, ".out")),
        }
    };
}
use sample;

fn write_map(f: &mut fmt::Formatter<'_>, map: &Grid<u8>) -> fmt::Result {
    (0..map.rows()).try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(map.row(row))))
}

/// The answer when there is no route.
pub(crate) const NO_ROUTE: i64 = -1;

/// Checks that the input ends with `map`.
fn finish(reader: Reader<'_>, map: &Grid<u8>) -> Result<(), InputError> {
    let rows = map.rows();
    reader.finish(format_args!("row {} is extra: the header says there are {rows}", rows + 1))
}

/// The answers to an input of one case, given the length of its route.
fn printed(length: Option<i64>) -> Vec<i64> {
    vec![length.unwrap_or(NO_ROUTE)]
}
