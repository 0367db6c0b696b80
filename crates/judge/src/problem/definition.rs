//! What stands behind a [`Problem`](super::Problem).

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use grid_core::InputError;

use super::{Case, Family, GenerateError, Maps, Recipe, Settings, Source};
use crate::draw::{Picture, PictureError};
use crate::model::{Size, Text};

/// What stands behind the methods of a `Problem`. The public method of the same name
/// describes each.
pub(crate) trait Definition: Sync {
    fn spec(&self) -> &Spec;
    fn folder(&self) -> Option<&Path> {
        None
    }
    /// What a check gets its cases and answers from.
    fn source(&'static self, settings: Settings) -> Arc<dyn Source>;
    fn tidy(&self, input: &[u8]) -> Result<String, InputError>;
    fn validate(&self, input: &[u8]) -> Result<(), InputError>;
    fn answer(&self, input: &[u8]) -> Result<String, InputError>;
    fn picture(&self, input: &[u8]) -> Result<Picture, PictureError>;
    fn sizes(&self, input: &[u8]) -> Result<Vec<Size>, InputError>;
    fn families(&self, oversize: bool) -> Vec<Family>;
    fn generate(&self, recipe: Recipe) -> Result<String, GenerateError>;
    fn core_cases(&'static self) -> Vec<Case>;
    fn random_case(&'static self, seed: u64, index: usize) -> Case;
    fn stress_cases(&'static self, seed: u64) -> Vec<Case>;
    /// Whether this full-size case is built to be slow.
    fn is_worst_case(&self, _: Recipe) -> bool {
        false
    }
    /// What it knows of its maps, if its inputs are maps.
    fn maps(&self) -> Option<&dyn Maps> {
        None
    }
}

/// The plain facts of a problem.
pub(crate) struct Spec {
    pub(crate) number: u32,
    pub(crate) name: &'static str,
    pub(crate) title: Text,
    pub(crate) source: &'static str,
    pub(crate) description: Text,
    pub(crate) package: Option<Package>,
    pub(crate) limits: Limits,
    pub(crate) samples: &'static [Sample],
}

/// What a package needs beyond the plain facts of its problem.
pub(crate) struct Package {
    /// Fixed for ever, so that a contest system knows the problem again.
    pub(crate) uuid: &'static str,
    /// A checktestdata script.
    pub(crate) validator: &'static str,
    /// A right program in C.
    pub(crate) accepted: &'static str,
}

/// A problem's official limits, before any language's bonus.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// CPU time for one input.
    pub time: Duration,
    /// Memory, in MiB.
    pub memory_mib: u64,
    /// How many rows, and how many columns, a map may have.
    pub sides: RangeInclusive<usize>,
}

/// An example from a problem's statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sample {
    /// The input.
    pub input: &'static str,
    /// The published answer.
    pub answer: &'static str,
}
