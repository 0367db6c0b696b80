//! A test is a case as a check runs it: an input, built in or the user's own, with its answer.

use std::path::Path;
use std::sync::OnceLock;

use crate::model::{Error, same_tokens};
use crate::problem::{Case, Problem, TestFile};

#[derive(Clone, Debug)]
pub(super) struct Test {
    pub(super) name: String,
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
        Self { name: case.name(), built_in: Some(case), disputed_by: None, texts: OnceLock::new() }
    }

    /// Reads every case before any runs, so that a bad file is never met halfway to a verdict.
    pub(super) fn load(folder: &Path, problem: Problem) -> Result<Vec<Self>, Error> {
        let numbered = folder.join(problem.number().to_string());
        let folder = if numbered.is_dir() { &numbered } else { folder };
        let files = TestFile::find(folder)?;
        if files.is_empty() {
            return Err(Error::NoTests(folder.into()));
        }
        files.into_iter().map(|file| Self::own(file, problem)).collect()
    }

    fn own(file: TestFile, problem: Problem) -> Result<Self, Error> {
        let invalid = |cause| Error::InvalidTest { path: file.path.clone(), cause };
        let input = problem.tidy(&file.input()?).map_err(invalid)?;
        let reference = problem.answer(input.as_bytes()).map_err(invalid)?;
        let (expected, disputed_by) = match file.answer()? {
            Some(given) if !same_tokens(given.as_bytes(), &reference) => (given, Some(reference)),
            _ => (reference, None),
        };
        let texts = Texts { input, expected }.into();
        Ok(Self { name: file.name, built_in: None, disputed_by, texts })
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
