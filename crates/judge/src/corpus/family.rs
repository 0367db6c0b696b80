//! Families of inputs, and the three values that pick one input from them.

use std::fmt;

use grid_core::MAX_SIDE;

use super::{Rng, Shape, climb};
use crate::problems::Puzzle;
use crate::{Problem, Size};

/// A kind of input, named for its shape or for the bug that it exposes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Family {
    /// Its name, such as `snake`.
    pub name: &'static str,
    /// What its inputs look like, in one line.
    pub description: &'static str,
    /// The most rows, and the most columns, that it makes.
    pub max_side: usize,
}

/// A problem's own family, with the code that makes it.
pub(crate) struct Generator<P> {
    name: &'static str,
    description: &'static str,
    max_side: usize,
    pub(crate) make: fn(&mut Rng, Size) -> P,
}

impl<P: Puzzle> Generator<P> {
    /// A family for every valid size.
    pub(crate) const fn new(
        name: &'static str,
        description: &'static str,
        make: fn(&mut Rng, Size) -> P,
    ) -> Self {
        Self { name, description, max_side: usize::MAX, make }
    }

    /// A family that [climbs](climb) to its maps, and so makes only small ones.
    pub(crate) const fn climbed(
        name: &'static str,
        description: &'static str,
        make: fn(&mut Rng, Size) -> P,
    ) -> Self {
        Self { max_side: climb::MAX_SIDE, ..Self::new(name, description, make) }
    }
}

pub(crate) fn families<P: Puzzle>() -> impl Iterator<Item = Family> {
    let shapes = Shape::ALL.iter().map(|&(name, description, _)| (name, description, usize::MAX));
    let own = P::FAMILIES.iter().map(|own| (own.name, own.description, own.max_side));
    shapes.chain(own).map(|(name, description, max_side)| Family {
        name,
        description,
        max_side: max_side.min(*P::SPEC.limits.sides.end()),
    })
}

/// The arguments of [`Problem::generate`] that make an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The name of the family.
    pub family: &'static str,
    /// The seed.
    pub seed: u64,
    /// The size of the map, or of the largest one.
    pub size: Size,
}

impl Recipe {
    pub(crate) fn checked(
        problem: Problem,
        name: &str,
        seed: u64,
        size: Option<Size>,
    ) -> Result<Self, GenerateError> {
        Self::among(&problem.families(), problem, name, seed, size)
    }

    pub(crate) fn oversize(
        problem: Problem,
        name: &str,
        seed: u64,
        size: Size,
    ) -> Result<Self, GenerateError> {
        let mut families = problem.families();
        families[..Shape::ALL.len()].iter_mut().for_each(|family| family.max_side = MAX_SIDE);
        Self::among(&families, problem, name, seed, Some(size))
    }

    fn among(
        families: &[Family],
        problem: Problem,
        name: &str,
        seed: u64,
        size: Option<Size>,
    ) -> Result<Self, GenerateError> {
        let Some(&family) = families.iter().find(|family| family.name == name) else {
            let known = families.iter().map(|family| family.name).collect();
            return Err(GenerateError::UnknownFamily { name: name.to_owned(), known });
        };
        let size = size.unwrap_or(Size::square(family.max_side));
        let min_side = *problem.limits().sides.start();
        if size.rows.min(size.cols) < min_side || size.rows.max(size.cols) > family.max_side {
            return Err(GenerateError::BadSize { family, min_side, size });
        }
        Ok(Self { family: family.name, seed, size })
    }

    pub(crate) fn make<P: Puzzle>(self) -> P {
        let rng = &mut Rng::new(self.seed);
        if let Some(&(.., shape)) = Shape::ALL.iter().find(|shape| shape.0 == self.family) {
            return P::shaped(shape, rng, self.size);
        }
        let own = P::FAMILIES.iter().find(|own| own.name == self.family);
        (own.expect("a recipe names a family of its problem").make)(rng, self.size)
    }
}

/// Why an input cannot be generated.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// The problem has no family of that name.
    UnknownFamily {
        /// The name asked for.
        name: String,
        /// The names that it has.
        known: Vec<&'static str>,
    },
    /// The family makes no map of that size.
    BadSize {
        /// The family asked for.
        family: Family,
        /// The fewest rows, and the fewest columns, that it makes.
        min_side: usize,
        /// The size asked for.
        size: Size,
    },
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownFamily { name, known } => {
                write!(f, "there is no family {name:?}; the families are {}", known.join(", "))
            }
            Self::BadSize { family: Family { name, max_side, .. }, min_side, size } => {
                write!(
                    f,
                    "the size is {size}, but the sides of {name} are {min_side} to {max_side}"
                )
            }
        }
    }
}

impl std::error::Error for GenerateError {}
