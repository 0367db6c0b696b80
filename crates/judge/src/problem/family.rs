//! Families of inputs, and the three values that pick one input from them.

use super::Problem;
use crate::model::{Fact, Lang, Size, Text};

/// A kind of input, named for its shape or for the bug that it exposes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Family {
    /// Its name, such as `snake`.
    pub name: &'static str,
    /// What its inputs look like, in one line of English.
    pub description: &'static str,
    /// The most rows, and the most columns, that it makes.
    pub max_side: usize,
    text: Text,
}

impl Family {
    pub(crate) fn new(name: &'static str, text: Text, max_side: usize) -> Self {
        Self { name, description: text.get(Lang::En), max_side, text }
    }

    /// Its description in `lang`.
    pub fn describe(&self, lang: Lang) -> &'static str {
        self.text.get(lang)
    }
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
    pub(super) fn checked(
        problem: Problem,
        families: &[Family],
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
}

/// Why an input cannot be generated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The problem has no family of that name.
    #[error("there is no family {name:?}; the families are {}", known.join(", "))]
    UnknownFamily {
        /// The name asked for.
        name: String,
        /// The names that it has.
        known: Vec<&'static str>,
    },
    /// The family makes no map of that size.
    #[error("the size is {size}, but the sides of {} are {min_side} to {}", family.name, family.max_side)]
    BadSize {
        /// The family asked for.
        family: Family,
        /// The fewest rows, and the fewest columns, that it makes.
        min_side: usize,
        /// The size asked for.
        size: Size,
    },
    /// A folder's generator failed, or its validator rejected the input.
    #[error("{0}")]
    Failed(Fact),
}
