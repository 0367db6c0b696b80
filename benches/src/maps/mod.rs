//! The benchmark maps, all seeded.

pub(crate) mod key_maze;
mod layouts;
pub(crate) mod safe_walk;
pub(crate) mod wall_break;

use fastrand::Rng;
use grid_core::Grid;
use judge::{Problem, Size};

/// Families whose figures belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// Open ground, scattered walls, mazes and snakes, at the contest's full size.
    Standard,
    /// Maps such as a game or a floor plan has.
    Realistic,
    /// Maps built against this solver's method. They are in no mean.
    Trap,
    /// Toys and strips, where set-up is most of the work. They are in no mean.
    Small,
}

impl Group {
    /// Its name in tables.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Realistic => "realistic",
            Self::Trap => "trap",
            Self::Small => "small",
        }
    }
}

/// One kind of map.
pub struct Family {
    /// Its group.
    pub group: Group,
    /// Its name.
    pub name: &'static str,
    make: fn(&mut Rng, &str) -> String,
}

impl Family {
    const fn new(group: Group, name: &'static str, make: fn(&mut Rng, &str) -> String) -> Self {
        Self { group, name, make }
    }

    /// The input for `seed`.
    pub fn input(&self, seed: u64) -> String {
        (self.make)(&mut Rng::with_seed(seed), self.name)
    }
}

/// An input from one of the judge's families.
fn judged(problem: &str, family: &str, size: Option<Size>, rng: &mut Rng) -> String {
    let problem = Problem::find(problem).expect("a known problem");
    problem.generate(family, rng.u64(..), size).expect("a known family")
}

/// The rows of a map, each with its line end.
fn text(map: &Grid<u8>) -> String {
    (0..map.rows())
        .flat_map(|row| map.row(row).iter().map(|&cell| char::from(cell)).chain(['\n']))
        .collect()
}
