//! A folder for each built-in problem.

pub(crate) mod key_maze;
mod maps;
pub(crate) mod safe_walk;
#[cfg(test)]
mod tests;
pub(crate) mod wall_break;
pub(crate) mod wall_break_2;

use std::marker::PhantomData;
use std::sync::Arc;

use grid_core::InputError;

use crate::draw::{Picture, PictureError};
use crate::kit::{self, GridInput, Scope, lists, strict};
use crate::model::Size;
use crate::problem::{
    BuiltInSource, Case, Definition, Family, GenerateError, Maps, Problem, Recipe, Settings,
    Source, Spec,
};

/// The problem whose inputs are `P`.
pub(crate) struct BuiltIn<P>(PhantomData<fn() -> P>);

impl<P> BuiltIn<P> {
    pub(crate) const NEW: Self = Self(PhantomData);
}

impl<P: GridInput> Definition for BuiltIn<P> {
    fn spec(&self) -> &Spec {
        P::SPEC
    }

    fn tidy(&self, input: &[u8]) -> Result<String, InputError> {
        Ok(P::read(input, Scope::Contest)?.to_string())
    }

    fn validate(&self, input: &[u8]) -> Result<(), InputError> {
        strict::compare(input, &self.tidy(input)?)
    }

    fn answer(&self, input: &[u8]) -> Result<String, InputError> {
        Ok(P::read(input, Scope::Solver)?.answer())
    }

    fn picture(&self, input: &[u8]) -> Result<Picture, PictureError> {
        let input = P::read(input, Scope::Solver)?;
        PictureError::check_cells(input.cells())?;
        Ok(P::PICTURE(&input))
    }

    fn sizes(&self, input: &[u8]) -> Result<Vec<Size>, InputError> {
        Ok(P::read(input, Scope::Solver)?.sizes())
    }

    fn families(&self, oversize: bool) -> Vec<Family> {
        kit::families::<P>(oversize)
    }

    fn generate(&self, recipe: Recipe) -> Result<String, GenerateError> {
        Ok(recipe.make::<P>().to_string())
    }

    fn source(&'static self, settings: Settings) -> Arc<dyn Source> {
        Arc::new(BuiltInSource::new(Problem(self), settings))
    }

    fn core_cases(&'static self) -> Vec<Case> {
        lists::core::<P>(Problem(self))
    }

    fn random_case(&'static self, seed: u64, index: usize) -> Case {
        lists::random::<P>(Problem(self), seed, index)
    }

    fn stress_cases(&'static self, seed: u64) -> Vec<Case> {
        lists::stress::<P>(Problem(self), seed)
    }

    fn is_worst_case(&self, recipe: Recipe) -> bool {
        P::IS_WORST_CASE(recipe)
    }

    fn maps(&self) -> Option<&dyn Maps> {
        Some(self)
    }
}
