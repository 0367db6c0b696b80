//! A folder for each built-in problem.

pub(crate) mod key_maze;
pub(crate) mod safe_walk;
#[cfg(test)]
mod tests;
pub(crate) mod wall_break;
pub(crate) mod wall_break_2;

use std::marker::PhantomData;

use grid_core::InputError;

use crate::draw::{Picture, PictureError};
use crate::explain;
use crate::kit::{self, GridInput, Scope, lists, strict};
use crate::model::{
    ARRAY_TOO_SMALL, DEBUG_OUTPUT, Diagnosis, Failure, Mistake, RECURSION_DEPTH, Shrunk, Size,
    Subject,
};
use crate::problem::{Case, Definition, Family, Problem, Recipe, Spec};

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

    fn mistakes(&self) -> Vec<Mistake> {
        let models = P::MODELS.iter().map(|model| model.mistake);
        let own = models.chain(P::STRAINS.iter().map(|strain| strain.mistake));
        let mut all = Vec::new();
        for mistake in own.chain([DEBUG_OUTPUT, ARRAY_TOO_SMALL, RECURSION_DEPTH]) {
            if !all.contains(&mistake) {
                all.push(mistake);
            }
        }
        all
    }

    fn families(&self, oversize: bool) -> Vec<Family> {
        kit::families::<P>(oversize)
    }

    fn generate(&self, recipe: Recipe) -> String {
        recipe.make::<P>().to_string()
    }

    fn core_cases(&'static self) -> Vec<Case> {
        lists::core(Problem(self), P::CORE)
    }

    fn random_case(&'static self, seed: u64, index: usize) -> Case {
        lists::random(Problem(self), seed, index)
    }

    fn stress_cases(&'static self, seed: u64) -> Vec<Case> {
        lists::stress(Problem(self), seed)
    }

    fn shrink(
        &self,
        failure: Failure,
        subject: &mut dyn Subject,
        progress: &mut dyn FnMut(&Failure),
    ) -> Shrunk {
        explain::shrink::<P>(failure, subject, progress)
    }

    fn diagnose(&self, failure: &Failure, subject: &mut dyn Subject) -> Diagnosis {
        explain::diagnose::<P>(failure, subject)
    }
}
