//! Hides a problem's input type, so that all problems fit in one list.

use std::marker::PhantomData;

use grid_core::InputError;

use super::{Puzzle, Scope, Spec};
use crate::corpus::{self, Family, Recipe};
use crate::draw::{Picture, PictureError};
use crate::{Diagnosis, Failure, Mistake, Shrunk, Size, Subject, diagnose, mistake, shrink};

/// What [`Puzzle`] offers, in terms of text.
pub(crate) trait Rules: Sync {
    fn spec(&self) -> &'static Spec;
    fn tidy(&self, input: &[u8]) -> Result<String, InputError>;
    fn answer(&self, input: &[u8]) -> Result<String, InputError>;
    fn picture(&self, input: &[u8]) -> Result<Picture, PictureError>;
    fn sizes(&self, input: &[u8]) -> Result<Vec<Size>, InputError>;
    fn mistakes(&self) -> Vec<Mistake>;
    fn families(&self) -> Vec<Family>;
    fn generate(&self, recipe: Recipe) -> String;
    fn shrink(
        &self,
        failure: Failure,
        subject: &mut dyn Subject,
        progress: &mut dyn FnMut(&Failure),
    ) -> Shrunk;
    fn diagnose(&self, failure: &Failure, subject: &mut dyn Subject) -> Diagnosis;
}

pub(super) struct RulesOf<P>(PhantomData<fn() -> P>);

impl<P> RulesOf<P> {
    pub(super) const NEW: Self = Self(PhantomData);
}

impl<P: Puzzle> Rules for RulesOf<P> {
    fn spec(&self) -> &'static Spec {
        P::SPEC
    }

    fn tidy(&self, input: &[u8]) -> Result<String, InputError> {
        Ok(P::read(input, Scope::Contest)?.to_string())
    }

    fn answer(&self, input: &[u8]) -> Result<String, InputError> {
        Ok(P::read(input, Scope::Solver)?.answer())
    }

    fn picture(&self, input: &[u8]) -> Result<Picture, PictureError> {
        let puzzle = P::read(input, Scope::Solver)?;
        PictureError::check_sizes(&puzzle.sizes())?;
        Ok(puzzle.picture())
    }

    fn sizes(&self, input: &[u8]) -> Result<Vec<Size>, InputError> {
        Ok(P::read(input, Scope::Solver)?.sizes())
    }

    fn mistakes(&self) -> Vec<Mistake> {
        mistake::all::<P>()
    }

    fn families(&self) -> Vec<Family> {
        corpus::families::<P>().collect()
    }

    fn generate(&self, recipe: Recipe) -> String {
        recipe.make::<P>().to_string()
    }

    fn shrink(
        &self,
        failure: Failure,
        subject: &mut dyn Subject,
        progress: &mut dyn FnMut(&Failure),
    ) -> Shrunk {
        shrink::shrink::<P>(failure, subject, progress)
    }

    fn diagnose(&self, failure: &Failure, subject: &mut dyn Subject) -> Diagnosis {
        diagnose::diagnose::<P>(failure, subject)
    }
}
