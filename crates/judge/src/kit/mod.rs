//! What grid problems share: random numbers, shapes, edits and lists of cases.

pub(crate) mod climb;
mod edit;
mod generator;
mod input;
pub(crate) mod lists;
pub(crate) mod maps;
pub(crate) mod replay;
mod rng;
pub(crate) mod route;
mod shapes;
pub(crate) mod strict;
mod wrong;

pub(crate) use edit::Edit;
pub(crate) use generator::{Generator, families};
pub(crate) use input::{Core, GridInput, Scope, finish, sample, write_map};
pub(crate) use rng::Rng;
pub(crate) use shapes::Shape;
pub(crate) use wrong::{Model, Strain, Variant, fewest_moves};
