//! A case as a check runs it, whether built in or the user's own.

use std::sync::OnceLock;

use crate::{Case, Error, Problem};

#[derive(Clone, Debug)]
pub(super) struct TestCase {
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

impl TestCase {
    pub(super) fn built_in(case: Case) -> Self {
        Self { name: case.name(), built_in: Some(case), disputed_by: None, texts: OnceLock::new() }
    }

    pub(super) fn own(
        name: String,
        input: String,
        given: Option<String>,
        reference: String,
    ) -> Self {
        let (expected, disputed_by) = match given {
            Some(given) if !same_tokens(given.as_bytes(), &reference) => (given, Some(reference)),
            _ => (reference, None),
        };
        Self { name, built_in: None, disputed_by, texts: Texts { input, expected }.into() }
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

pub(super) fn same_tokens(output: &[u8], expected: &str) -> bool {
    let tokens = output.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty());
    tokens.eq(expected.split_ascii_whitespace().map(str::as_bytes))
}

#[cfg(test)]
mod tests {
    use super::same_tokens;

    #[test]
    fn only_the_tokens_count() {
        for right in ["3 1", "3\r\n1\r\n", "\n 3\t1 \n\n"] {
            assert!(same_tokens(right.as_bytes(), "3\n1\n"), "{right:?}");
        }
        for wrong in ["", "3", "31", "3 1 0", "03 1", "3.0 1", "3 1\0"] {
            assert!(!same_tokens(wrong.as_bytes(), "3\n1\n"), "{wrong:?}");
        }
    }
}
