//! Seeded inputs: the families that make them, and the lists of cases drawn from those.

mod case;
pub(crate) mod climb;
mod family;
mod lists;
pub(crate) mod maps;
mod rng;
mod shapes;

pub use case::{Case, Stage};
pub use family::{Family, GenerateError, Recipe};
pub(crate) use family::{Generator, families};
pub(crate) use lists::{core, edge_inputs, random, recipes, stress};
pub(crate) use rng::Rng;
pub(crate) use shapes::Shape;
