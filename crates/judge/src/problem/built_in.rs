//! The cases of a problem that makes and answers them in code.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::{
    Cancelled, Case, Comparison, Origin, Problem, Reference, Rule, Settings, Source, Stage,
    TestCase, Texts,
};
use crate::model::Error;

/// In a long search, one map in this many is of any size, and the rest are small.
const ANY_SIZE_EVERY: usize = 8;

pub(crate) struct BuiltInSource {
    problem: Problem,
    reference: Arc<dyn Reference>,
    rule: Rule,
    /// Maps of every family and size, for the one seed of this check.
    any_size: OnceLock<Vec<Case>>,
}

impl BuiltInSource {
    pub(crate) fn new(problem: Problem, settings: Settings) -> Self {
        Self {
            problem,
            reference: settings.reference.unwrap_or(Arc::new(problem)),
            rule: Rule { tolerance: settings.tolerance, ..Rule::default() },
            any_size: OnceLock::new(),
        }
    }

    fn test_case(&self, case: Case) -> TestCase {
        let reference = Arc::clone(&self.reference);
        let make = move |cancelled: Cancelled| {
            let input = case.input();
            let expected = reference.solve(Some(&case.name()), &input, cancelled)?;
            Ok(Ok(Texts { input, expected, origin: Origin::Reference }))
        };
        let mut test_case = TestCase::new(case.name(), Some(case.stage()), case.recipe(), make);
        test_case.is_worst_case = case.stage() == Stage::Full
            && case.recipe().is_some_and(|it| self.problem.0.is_worst_case(it));
        test_case
    }
}

impl Source for BuiltInSource {
    fn cases(&self, stage: Stage, _: Cancelled) -> Result<Vec<TestCase>, Error> {
        let cases = self.problem.core_cases().into_iter().filter(|case| case.stage() == stage);
        Ok(cases.map(|case| self.test_case(case)).collect())
    }

    fn random_case(&self, seed: u64, index: usize) -> Option<TestCase> {
        Some(self.test_case(self.problem.random_case(seed, index)))
    }

    fn further_case(&self, seed: u64, index: usize) -> Option<TestCase> {
        let any_size = self.any_size.get_or_init(|| {
            self.problem.stress_cases(seed).split_off(self.problem.core_cases().len())
        });
        let turn = index / ANY_SIZE_EVERY;
        if !index.is_multiple_of(ANY_SIZE_EVERY) || turn >= any_size.len() {
            return self.random_case(seed, index);
        }
        // A large prime stride visits every family early.
        Some(self.test_case(any_size[turn * 7919 % any_size.len()]))
    }

    fn case(&self, name: &str, _: Cancelled) -> Result<Option<TestCase>, Error> {
        Ok(self.problem.case(name).map(|case| self.test_case(case)))
    }

    fn tidy(&self, path: &Path, input: &[u8], _: Cancelled) -> Result<String, Error> {
        self.problem.tidy(input).map_err(|cause| Error::InvalidTest { path: path.into(), cause })
    }

    fn can_answer(&self) -> bool {
        true
    }

    fn answer(&self, input: &str, cancelled: Cancelled) -> Result<Option<String>, Error> {
        if self.problem.validate(input.as_bytes()).is_err() {
            return Ok(None);
        }
        Error::or_interrupted(self.reference.solve(None, input, cancelled))
    }

    fn reference(&self) -> Option<&dyn Reference> {
        Some(&*self.reference)
    }

    fn compare(
        &self,
        _: &str,
        output: &[u8],
        expected: &str,
        _: Cancelled,
    ) -> Result<Comparison, Error> {
        Ok(self.rule.compare(output, expected))
    }
}

impl Reference for Problem {
    fn solve(&self, case: Option<&str>, input: &str, _: Cancelled) -> Result<String, Error> {
        let invalid = |cause| Error::InvalidCase { name: case.unwrap_or_default().into(), cause };
        self.answer(input.as_bytes()).map_err(invalid)
    }
}
