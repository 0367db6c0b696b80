//! Cases at the limits, made from the validator.

use std::sync::Arc;

use super::source::FolderSource;
use crate::model::{Bound, Error, Warning, fact};
use crate::problem::{Cancelled, TestCase};

/// An input of this many bytes says something about time and memory.
const LARGE_BYTES: usize = 10_000;

impl FolderSource {
    /// The cases of `Stage::Limit`. Each is `TestCase::new(name, …)` around `self.answered(…)`.
    pub(super) fn limit_cases(&self, _: Cancelled) -> Result<Vec<TestCase>, Error> {
        Ok(Vec::new())
    }

    pub(super) fn limits_reached(
        &self,
        passed: &[Arc<TestCase>],
        _: Cancelled,
    ) -> (Vec<Bound>, Vec<Warning>) {
        let largest = passed.iter().filter_map(|it| it.texts()).map(|it| it.input.len()).max();
        let warn = |bytes: usize| {
            Warning::on_folder("no-large-case", fact!("warning-no-large-case", bytes = bytes))
        };
        (Vec::new(), Vec::from_iter(largest.filter(|it| (1..LARGE_BYTES).contains(it)).map(warn)))
    }
}
