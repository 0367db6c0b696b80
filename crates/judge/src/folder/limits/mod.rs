//! Cases at the limits, made from the validator. `docs/limits.md` describes the method.
//!
//! A testlib validator is run [`backwards`]. For any other, an example is [`stretch`]ed. Either way
//! the real validator has the last word on each input.

mod backwards;
mod bounds;
mod store;
mod stretch;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::OnDisk;
use super::roles::without_stray_blanks;
use super::source::FolderSource;
use crate::model::{Bound, Error, Warning, fact};
use crate::problem::helpers::{RunOn, file_name};
use crate::problem::{Cancelled, Origin, Source, Stage, TestCase, Texts, Values, as_lines};
use backwards::Backwards;
use bounds::Bounds;
use store::Store;

/// The start of each case's name.
const PREFIX: &str = "limit/";
/// The case in which a count of tests reaches a bound that the validator's author had to guess.
const MANY_TESTS: &str = "limit/many-tests";
/// An input of this many bytes says something about time and memory.
const LARGE_BYTES: usize = 10_000;
/// How many of the folder's files, and of each generator's inputs, serve as examples.
const EXAMPLES: usize = 8;
/// How many of the folder's own cases are searched for a bound that no made case reached.
const OTHER_CASES: usize = 30;

/// An input at the limits.
struct LimitInput {
    name: String,
    input: String,
    /// What the validator read in it, as [`Bounds::add`] takes it. Empty if that is not known.
    values: String,
}

impl OnDisk {
    fn is_valid(&self, input: &str, cancelled: Cancelled) -> Result<bool, Error> {
        Ok(Error::or_interrupted(self.objection(RunOn::Input, input, cancelled))? == Some(None))
    }

    /// Short inputs from the folder's files and generators, the same on every machine.
    fn examples(&self, cancelled: Cancelled) -> Result<Vec<String>, Error> {
        let files = self.contents.files.iter().filter_map(|it| it.input().ok());
        let mut examples: Vec<_> =
            files.filter(|it| it.len() < LARGE_BYTES).take(EXAMPLES).collect();
        for generator in self.contents.generators.iter().map(|path| file_name(path)) {
            let generate =
                |seed| Error::or_interrupted(self.generated(&generator, seed, cancelled));
            // One that ignores its seed would make the cases differ between machines.
            if generate(1)?.is_none_or(|first| generate(1).ok().flatten() != Some(first)) {
                continue;
            }
            for seed in 1..=EXAMPLES as u64 {
                examples.extend(generate(seed)?.filter(|it| it.len() < LARGE_BYTES));
            }
        }
        let tidy = |bytes: &Vec<u8>| without_stray_blanks(&as_lines(bytes));
        Ok(examples.iter().map(tidy).filter(|it| !it.is_empty() && !it.contains('\0')).collect())
    }

    fn make_limit_inputs(&self, cancelled: Cancelled) -> Result<Vec<LimitInput>, Error> {
        let examples = self.examples(cancelled)?;
        let mut inputs = Vec::new();
        if let Some(backwards) = Backwards::build(self, cancelled)? {
            for made in backwards.inputs(&examples, cancelled)? {
                if self.is_valid(&made.input, cancelled)? {
                    inputs.push(made);
                }
            }
        }
        if inputs.is_empty() {
            let is_valid = |input: &str| self.is_valid(input, cancelled);
            let made = |(name, input)| LimitInput { name, input, values: String::new() };
            inputs = stretch::cases(&examples, &is_valid)?.into_iter().map(made).collect();
        }
        inputs.iter_mut().for_each(|it| it.name.insert_str(0, PREFIX));
        Ok(inputs)
    }

    /// The input of the case at the limits that a report calls `name`.
    pub(super) fn limit_input(&self, name: &str) -> Result<Option<String>, Error> {
        if !name.starts_with(PREFIX) || self.contents.validator.is_none() {
            return Ok(None);
        }
        let (inputs, _) = self.limit_inputs(&|| false)?;
        Ok(inputs.into_iter().find(|it| it.name == name).map(|it| it.input))
    }

    /// The inputs at the limits, from the cache or else made now, and the store that has them.
    fn limit_inputs(&self, cancelled: Cancelled) -> Result<(Vec<LimitInput>, Store), Error> {
        let contents = &self.contents;
        let programs = contents.validator.iter().chain(&contents.generators);
        let files = programs.chain(contents.files.iter().map(|it| &it.path)).map(PathBuf::as_path);
        let store = Store::new(self.helpers.cache.as_deref(), &backwards::code(), files);
        if let Some(inputs) = store.inputs() {
            return Ok((inputs, store));
        }
        let inputs = self.make_limit_inputs(cancelled)?;
        store.keep_inputs(&inputs);
        Ok((inputs, store))
    }
}

impl FolderSource {
    /// The cases of `Stage::Limit`, the small ones first.
    pub(super) fn limit_cases(&self, cancelled: Cancelled) -> Result<Vec<TestCase>, Error> {
        let has_input = !self.folder.contents.metadata.is_output_only;
        let Some(reference) = self.reference().filter(|_| self.can_answer() && has_input) else {
            return Ok(Vec::new());
        };
        let (inputs, store) = self.folder.limit_inputs(cancelled)?;
        let references: Vec<&Path> = reference.files();
        let answers = Arc::new(store.answers(&inputs, &references));
        let case = |LimitInput { name, input, .. }| {
            let (source, answers) = (self.clone(), Arc::clone(&answers));
            let has_guessed_size = name.starts_with(MANY_TESTS);
            let mut case =
                TestCase::new(name.clone(), Some(Stage::Limit), None, move |cancelled| {
                    let input = input.clone();
                    if let Some(expected) = answers.get(&name) {
                        return Ok(Ok(Texts { input, expected, origin: Origin::Reference }));
                    }
                    let made = source.answered(&name, input, None, cancelled)?;
                    Ok(made.inspect(|texts| answers.insert(&name, &texts.expected)))
                });
            case.has_guessed_size = has_guessed_size;
            case
        };
        Ok(inputs.into_iter().map(case).collect())
    }

    /// What the validator reads in `input`. Nothing, if it cannot be run backwards.
    pub(super) fn values_in(
        &self,
        input: &str,
        cancelled: Cancelled,
    ) -> Result<Vec<Values>, Error> {
        let table = Backwards::build(self.folder, cancelled)?.map(|it| it.values(input, cancelled));
        Ok(bounds::values_by_name(&table.transpose()?.unwrap_or_default()))
    }

    /// Which of the validator's bounds the `passed` cases reach, and a warning if some are left.
    pub(super) fn limits_reached(
        &self,
        passed: &[Arc<TestCase>],
        cancelled: Cancelled,
    ) -> (Vec<Bound>, Vec<Warning>) {
        let bounds = self.bounds_in(passed, cancelled).unwrap_or_default();
        if !bounds.is_empty() {
            return (bounds.public(), Vec::from_iter(bounds.warning()));
        }
        let largest = passed.iter().filter_map(|it| it.texts()).map(|it| it.input.len()).max();
        let warn = |bytes: usize| {
            Warning::with_id("no-large-case", fact!("warning-no-large-case", bytes = bytes))
        };
        (Vec::new(), Vec::from_iter(largest.filter(|it| (1..LARGE_BYTES).contains(it)).map(warn)))
    }

    fn bounds_in(&self, passed: &[Arc<TestCase>], cancelled: Cancelled) -> Result<Bounds, Error> {
        let (made, others): (Vec<_>, Vec<_>) =
            passed.iter().partition(|it| it.stage == Some(Stage::Limit));
        let mut bounds = Bounds::default();
        if !made.is_empty() {
            let has_passed = |name: &str| made.iter().any(|it| it.name == name);
            let (inputs, _) = self.folder.limit_inputs(cancelled)?;
            inputs.iter().filter(|it| has_passed(&it.name)).for_each(|it| bounds.add(&it.values));
        }
        if (bounds.is_empty() || bounds.warning().is_some())
            && let Some(backwards) = Backwards::build(self.folder, cancelled)?
        {
            let (random, fixed): (Vec<_>, Vec<_>) =
                others.into_iter().partition(|it| it.stage == Some(Stage::Random));
            let cases = fixed.into_iter().chain(random.into_iter().take(OTHER_CASES));
            for Texts { input, .. } in cases.filter_map(|it| it.texts()) {
                if input.len() < LARGE_BYTES || !bounds.are_all_highs_reached() {
                    bounds.add(&backwards.values(input, cancelled)?);
                }
            }
        }
        Ok(bounds)
    }
}
