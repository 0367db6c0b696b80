//! What grid problems share: random numbers, shapes, edits and lists of cases.

pub(crate) mod climb;
mod edit;
mod generator;
mod input;
mod lead;
pub(crate) mod lists;
pub(crate) mod maps;
pub(crate) mod replay;
mod rng;
pub(crate) mod route;
mod shapes;
pub(crate) mod strict;
pub(crate) mod turns;
mod wrong;

pub(crate) use edit::Edit;
pub(crate) use generator::{Generator, families};
pub(crate) use input::{Batch, Core, GridInput, Scope, finish, sample, write_map};
pub(crate) use lead::{Cap, Change, Fit, Lead, Seen, fails_on};
pub(crate) use rng::Rng;
pub(crate) use shapes::Shape;
pub(crate) use wrong::{Model, Strain, Variant, fewest_moves};
