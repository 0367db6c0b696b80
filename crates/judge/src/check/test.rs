//! A test is a case as a check runs it: an input, built in or the user's own, with its answer.

use std::path::Path;
use std::sync::OnceLock;

use super::Check;
use crate::model::{Error, same_tokens};
use crate::problem::{Case, Problem, Recipe, Stage, Supplied, TestFile, side_by_side};

#[derive(Clone, Debug)]
pub(super) struct Test {
    pub(super) name: String,
    pub(super) stage: Option<Stage>,
    pub(super) recipe: Option<Recipe>,
    pub(super) built_in: Option<Case>,
    /// The reference's answer, if the user's answer file has another.
    pub(super) disputed_by: Option<String>,
    texts: OnceLock<Texts>,
}

#[derive(Clone, Debug)]
pub(super) struct Texts {
    pub(super) input: String,
    pub(super) expected: String,
}

impl Test {
    pub(super) fn built_in(case: Case) -> Self {
        let (name, stage, recipe) = (case.name(), Some(case.stage()), case.recipe());
        Self {
            name,
            stage,
            recipe,
            built_in: Some(case),
            disputed_by: None,
            texts: OnceLock::new(),
        }
    }

    pub(super) fn supplied(case: Supplied, disputed_by: Option<String>) -> Self {
        let Supplied { name, stage, recipe, input, expected } = case;
        let texts = Texts { input, expected }.into();
        Self { name, stage, recipe, built_in: None, disputed_by, texts }
    }

    /// Reads every case before any runs, so that a bad file is never met halfway to a verdict.
    pub(super) fn load(folder: &Path, check: &Check) -> Result<Vec<Self>, Error> {
        let (problem, cancelled) = (check.problem, &|| check.is_interrupted());
        let numbered = folder.join(problem.id());
        let folder = if numbered.is_dir() { &numbered } else { folder };
        let files = TestFile::find(folder)?;
        if files.is_empty() {
            return Err(Error::NoTests(folder.into()));
        }
        problem.supplier().map(|it| it.prepare(None, cancelled)).transpose()?;
        let load = |file: &TestFile| match problem.supplier() {
            _ if cancelled() => Err(Error::Interrupted),
            Some(supplier) => supplier.read_own(file, cancelled),
            None => Self::read_own(file, problem),
        };
        let loaded = side_by_side(&files, check.jobs.get(), load).into_iter();
        loaded.map(|it| it.map(|(case, dispute)| Self::supplied(case, dispute))).collect()
    }

    fn read_own(file: &TestFile, problem: Problem) -> Result<(Supplied, Option<String>), Error> {
        let invalid = |cause| Error::InvalidTest { path: file.path.clone(), cause };
        let input = problem.tidy(&file.input()?).map_err(invalid)?;
        let reference = problem.answer(input.as_bytes()).map_err(invalid)?;
        let (expected, disputed_by) = match file.answer()? {
            Some(given) if !same_tokens(given.as_bytes(), &reference) => (given, Some(reference)),
            _ => (reference, None),
        };
        let name = file.name.clone();
        Ok((Supplied { name, stage: None, recipe: None, input, expected }, disputed_by))
    }

    /// A built-in case is made when first needed, by the worker that needs it.
    pub(super) fn texts(&self, problem: Problem) -> Result<&Texts, Error> {
        if let Some(texts) = self.texts.get() {
            return Ok(texts);
        }
        let input = self.built_in.map(|case| case.input()).unwrap_or_default();
        let invalid = |cause| Error::InvalidCase { name: self.name.clone(), cause };
        let expected = problem.answer(input.as_bytes()).map_err(invalid)?;
        Ok(self.texts.get_or_init(|| Texts { input, expected }))
    }
}
