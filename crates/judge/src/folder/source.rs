//! A folder's cases, each with its answer.
//!
//! A case from a file has the file's name, a fixed generated one that of its program, and a random
//! one that of its generator and its seed, as in `generator.py/42`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::OnDisk;
use super::contents::answer_file_of;
use crate::kit::Rng;
use crate::model::{Bound, Error, Size, Warning, fact};
use crate::problem::helpers::{RunOn, file_name};
use crate::problem::{
    Cancelled, Comparison, Files, Need, Origin, Recipe, Reference, Rule, Settings, Source, Stage,
    TestCase, TestFile, Texts, TextsOrSkip, Values,
};

/// The name of the one case of a problem that has no input.
const NO_INPUT: &str = "no input";

/// A folder, under the user's settings.
#[derive(Clone)]
pub(super) struct FolderSource {
    pub(super) folder: &'static OnDisk,
    pub(super) settings: Settings,
}

pub(super) fn stage_of(file: &TestFile) -> Stage {
    let name = file.name.to_lowercase();
    if name.contains("sample") || name.contains("example") { Stage::Sample } else { Stage::Edge }
}

impl OnDisk {
    /// A generator and its seed. The generators take turns.
    pub(super) fn random_recipe(&self, seed: u64, index: usize) -> Option<Recipe> {
        let family = self.families.get(index.checked_rem(self.contents.generators.len())?)?.name;
        let seed = Rng::nth(seed, index).below(1_000_000_000) as u64;
        Some(Recipe { family, seed, size: Size::new(0, 0) })
    }
}

impl FolderSource {
    /// The case whose input `write` gives, unless nothing can answer it.
    fn test_case(
        &self,
        name: String,
        stage: Stage,
        recipe: Option<Recipe>,
        answer_file: Option<TestFile>,
        write: impl Fn(Cancelled) -> Result<Vec<u8>, Error> + Send + Sync + 'static,
    ) -> Option<TestCase> {
        let answer_file = answer_file.filter(|it| it.answer_path.is_some());
        if answer_file.is_none() && self.reference().is_none() {
            return None;
        }
        let (source, own_name) = (self.clone(), name.clone());
        Some(TestCase::new(name, Some(stage), recipe, move |cancelled| {
            let name = &own_name;
            match source.folder.tidied(RunOn::Case(name), &write(cancelled)?, cancelled)? {
                Ok(input) => source.answered(name, input, answer_file.as_ref(), cancelled),
                Err(why) => {
                    let message = fact!("warning-invalid-case", case = name, why = why);
                    Ok(Err(Warning::with_id("invalid-case", message)))
                }
            }
        }))
    }

    /// A valid input with its answer. The case is skipped if no reference manages to give one.
    pub(super) fn answered(
        &self,
        name: &str,
        input: String,
        file: Option<&TestFile>,
        cancelled: Cancelled,
    ) -> Result<TextsOrSkip, Error> {
        let given = file.map(TestFile::exact_answer).transpose()?.flatten();
        let (expected, origin) = match (given, self.reference()) {
            (Some(given), Some(reference)) if !self.settings.trusts_answer_files => {
                let agree = |input: &_, output: &_, expected: &_| {
                    self.agrees(input, output, expected, cancelled)
                };
                reference.require_agreement_with_file(name, &input, &given, &agree, cancelled)?;
                (given, Origin::AnswerFile)
            }
            (Some(given), _) => (given, Origin::AnswerFile),
            (None, Some(reference)) => match reference.solve(Some(name), &input, cancelled) {
                Ok(answer) => (answer, Origin::Reference),
                Err(Error::Interrupted) => return Err(Error::Interrupted),
                Err(fault) => return Ok(Err(Warning::unreliable_reference(name, fault.message()))),
            },
            (None, None) => file.expect("a case has a reference or a file").blank_answer()?,
        };
        Ok(Ok(Texts { input, expected, origin }))
    }

    /// The folder's way to compare outputs, with the user's tolerance if there is one.
    fn rule(&self) -> Rule {
        let own = self.folder.contents.metadata.rule;
        Rule { tolerance: self.settings.tolerance.or(own.tolerance), ..own }
    }

    fn of_file(&self, file: &'static TestFile) -> Option<TestCase> {
        self.test_case(file.name.clone(), stage_of(file), None, Some(file.clone()), |_| {
            file.input()
        })
    }

    fn of_recipe(&self, recipe @ Recipe { family, seed, .. }: Recipe) -> Option<TestCase> {
        let folder = self.folder;
        let write = move |cancelled: Cancelled| folder.generated(family, seed, cancelled);
        match folder.contents.fixed_generators.iter().find(|path| file_name(path) == family) {
            Some(path) => {
                let answer_file = Some(answer_file_of(path));
                self.test_case(family.into(), Stage::Full, Some(recipe), answer_file, write)
            }
            None => {
                self.test_case(format!("{family}/{seed}"), Stage::Random, Some(recipe), None, write)
            }
        }
    }
}

impl Source for FolderSource {
    fn prepare(&self, need: Need, cancelled: &(dyn Fn() -> bool + Sync)) {
        let contents = &self.folder.contents;
        let mut paths: Vec<&Path> = contents.validator.as_deref().into_iter().collect();
        if need == Need::Cases {
            paths.extend(contents.generators.first().map(PathBuf::as_path));
        }
        paths.extend(contents.checker.as_deref());
        let reference = self.reference().filter(|_| !self.settings.trusts_answer_files);
        paths.extend(reference.and_then(|it| it.files().first().copied()));
        paths
            .par_iter()
            .with_max_len(1)
            .for_each(|it| _ = self.folder.helpers.built(it, cancelled));
    }

    fn cases(&self, stage: Stage, cancelled: Cancelled) -> Result<Vec<TestCase>, Error> {
        let OnDisk { contents, families, path, .. } = self.folder;
        contents.require_comparison(path, &self.settings)?;
        contents.require_cases(path, &self.settings)?;
        Ok(match stage {
            Stage::Edge if contents.metadata.is_output_only && contents.files.is_empty() => {
                Vec::from_iter(
                    self.test_case(NO_INPUT.into(), stage, None, None, |_| Ok(Vec::new())),
                )
            }
            Stage::Full => {
                let fixed = families[contents.generators.len()..].iter();
                let recipe = |family| Recipe { family, seed: 0, size: Size::new(0, 0) };
                fixed.filter_map(|it| self.of_recipe(recipe(it.name))).collect()
            }
            Stage::Limit => self.limit_cases(cancelled)?,
            _ => {
                let files = contents.files.iter().filter(|it| stage_of(it) == stage);
                files.filter_map(|it| self.of_file(it)).collect()
            }
        })
    }

    fn random_case(&self, seed: u64, index: usize) -> Option<TestCase> {
        self.of_recipe(self.folder.random_recipe(seed, index)?)
    }

    fn case(&self, name: &str, cancelled: Cancelled) -> Result<Option<TestCase>, Error> {
        if let Some(file) = self.folder.contents.files.iter().find(|it| it.name == name) {
            return Ok(self.of_file(file));
        }
        if name.starts_with("limit/") {
            return Ok(self.limit_cases(cancelled)?.into_iter().find(|it| it.name == name));
        }
        Ok(self.folder.recipe_named(name).and_then(|recipe| self.of_recipe(recipe)))
    }

    fn tidy(&self, path: &Path, input: &[u8], cancelled: Cancelled) -> Result<String, Error> {
        self.folder.contents.require_comparison(&self.folder.path, &self.settings)?;
        let tidied = self.folder.tidied(RunOn::Case(&file_name(path)), input, cancelled)?;
        tidied.map_err(|why| Error::in_file(path, fact!("validator-rejects-file", why = why)))
    }

    fn can_answer(&self) -> bool {
        self.folder.contents.validator.is_some() && self.reference().is_some()
    }

    fn answer(&self, input: &str, cancelled: Cancelled) -> Result<Option<String>, Error> {
        let objection =
            Error::or_interrupted(self.folder.objection(RunOn::Input, input, cancelled))?;
        match (objection, self.reference()) {
            (Some(None), Some(it)) => Error::or_interrupted(it.solve(None, input, cancelled)),
            _ => Ok(None),
        }
    }

    fn reference(&self) -> Option<&dyn Reference> {
        let own = self.folder.references.as_ref().map(|it| it as &dyn Reference);
        self.settings.reference.as_deref().or(own)
    }

    fn compare(
        &self,
        input: &str,
        output: &[u8],
        expected: &str,
        cancelled: Cancelled,
    ) -> Result<Comparison, Error> {
        let contents = &self.folder.contents;
        let by_rule = || self.rule().compare(output, expected);
        match &contents.checker {
            Some(_) if self.settings.tolerance.is_some() && by_rule().is_right() => {
                Ok(Comparison::Right)
            }
            Some(checker) => self.folder.checked(checker, input, output, expected, cancelled),
            None => Ok(by_rule()),
        }
    }

    fn files(&self) -> Result<Files<'_>, Error> {
        let OnDisk { contents, helpers, .. } = self.folder;
        Ok(Files {
            validator: contents.validator.as_deref(),
            checker: contents.checker.as_deref(),
            include: &helpers.include,
            statement: self.folder.statement()?,
            rule: Some(self.rule()),
        })
    }

    /// As much as the archive's judge allows.
    fn output_limit(&self) -> usize {
        80 << 20
    }

    fn values(&self, input: &str, cancelled: Cancelled) -> Vec<Values> {
        self.values_in(input, cancelled).unwrap_or_default()
    }

    fn coverage(
        &self,
        passed: &[Arc<TestCase>],
        cancelled: Cancelled,
    ) -> (Vec<Bound>, Vec<Warning>) {
        self.limits_reached(passed, cancelled)
    }

    fn caveats(&self, judged: Option<&Path>, is_accepted: bool) -> Vec<Warning> {
        let contents = &self.folder.contents;
        let mut caveats = contents.metadata.warnings.clone();
        for path in &contents.unrunnable {
            let message = fact!("warning-unrunnable-file", name = file_name(path));
            caveats.push(Warning::with_id("unused-file", message));
        }
        let judged = judged.and_then(|path| path.canonicalize().ok());
        let strays = contents
            .strays
            .iter()
            .filter(|it| judged.is_none() || it.canonicalize().ok() != judged);
        caveats.extend(Warning::stray_files(strays.map(|it| file_name(it))));
        if self.reference().is_none() {
            if !is_accepted || !contents.answered().all(|it| it) {
                caveats.push(Warning::with_id("no-reference", fact!("warning-no-reference")));
            }
        } else if contents.validator.is_none() && !is_accepted && !contents.metadata.is_output_only
        {
            caveats.push(Warning::with_id("no-validator", fact!("warning-no-validator")));
        }
        caveats
    }
}
