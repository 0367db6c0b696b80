//! A folder's cases, each with its answer.
//!
//! A fixed case has the name of its file, a `singlegen` that of its program, and a generated case
//! that of its generator and its seed, as in `generator.py/42`.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use super::contents::{answer_of_singlegen, file_name};
use super::workshop::On;
use super::{OnDisk, fault};
use crate::explain::Referee;
use crate::kit::Rng;
use crate::model::{Error, Fact, Size, Warning};
use crate::problem::{Cancelled, Recipe, Stage, Supplied, Supplier, TestFile, side_by_side};

/// The one case of a problem that has no input.
const NO_INPUT: &str = "no input";
/// The most inputs that are generated in search of a short failure.
const STARTS: usize = 200;

fn stage_of(file: &TestFile) -> Stage {
    if file.name.starts_with("sample") { Stage::Sample } else { Stage::Edge }
}

impl OnDisk {
    /// A generator and its seed.
    pub(super) fn random(&self, seed: u64, index: usize) -> Option<Recipe> {
        let family = self.families.get(index.checked_rem(self.contents.generators.len())?)?.name;
        Some(Recipe {
            family,
            seed: Rng::nth(seed, index).below(1_000_000_000) as u64,
            size: Size::new(0, 0),
        })
    }

    /// What the generator or `singlegen` of this name prints.
    pub(super) fn printed(
        &self,
        name: &str,
        seed: u64,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Vec<u8>, Error> {
        let find = |paths: &[PathBuf]| paths.iter().find(|it| file_name(it) == name).cloned();
        match (find(&self.contents.generators), find(&self.contents.singlegens)) {
            (Some(path), _) => self.generated(&path, Some(seed), cancelled),
            (_, Some(path)) => self.generated(&path, None, cancelled),
            _ => {
                let known = self.families.iter().map(|it| it.name).collect::<Vec<_>>().join(", ");
                let known = if known.is_empty() { "-" } else { &known };
                Err(fault(
                    &self.path,
                    format!("there is no generator {name:?}; the generators are: {known}"),
                    format!("{name:?} 생성기가 없습니다. 생성기: {known}"),
                ))
            }
        }
    }

    /// The answer to a valid input, and the reference's if it disputes that of the `file`.
    fn answers(
        &self,
        name: &str,
        input: &str,
        file: Option<&TestFile>,
        cancelled: Cancelled,
    ) -> Result<(String, Option<String>), Error> {
        let given = file.map(TestFile::answer).transpose()?.flatten();
        if self.contents.reference.is_none() && file.is_some_and(|it| it.answer_path.is_some()) {
            return Ok((given.unwrap_or_default(), None));
        }
        let reference = self.solved(On::Case(name), input, cancelled)?;
        let Some(given) = given else { return Ok((reference, None)) };
        let is_disputed = self.complaint(input, reference.as_bytes(), &given, cancelled)?.is_some();
        Ok((given, is_disputed.then_some(reference)))
    }
}

impl Supplier for OnDisk {
    fn prepare(&self, stage: Option<Stage>, cancelled: Cancelled) -> Result<(), Error> {
        let contents = &self.contents;
        let makers: &[PathBuf] = match stage {
            None => &[],
            Some(Stage::Full) => &contents.singlegens,
            // A failure on a sample needs the generators too, for a shorter one.
            Some(_) => &contents.generators,
        };
        let always = [&contents.validator, &contents.checker, &contents.reference];
        let paths: Vec<&Path> =
            always.into_iter().flatten().chain(makers).map(AsRef::as_ref).collect();
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        side_by_side(&paths, cores, |path| self.workshop.built(path, cancelled).map(drop))
            .into_iter()
            .collect()
    }

    fn fixed_names(&self, stage: Stage) -> Vec<String> {
        let contents = &self.contents;
        match stage {
            Stage::Full => contents.singlegens.iter().map(|it| file_name(it)).collect(),
            Stage::Edge if contents.metadata.is_output_only && contents.fixed.is_empty() => {
                vec![NO_INPUT.into()]
            }
            _ => contents
                .fixed
                .iter()
                .filter(|it| stage_of(it) == stage)
                .map(|it| it.name.clone())
                .collect(),
        }
    }

    fn random_name(&self, seed: u64, index: usize) -> Option<String> {
        self.random(seed, index).map(|Recipe { family, seed, .. }| format!("{family}/{seed}"))
    }

    fn supply(&self, name: &str, cancelled: Cancelled) -> Result<Result<Supplied, Warning>, Error> {
        let (maker, seed) = name.rsplit_once('/').unwrap_or((name, "0"));
        let family = self.families.iter().find(|it| it.name == maker).map(|it| it.name);
        let recipe = family.zip(seed.parse().ok()).map(|(family, seed)| Recipe {
            family,
            seed,
            size: Size::new(0, 0),
        });
        let fixed = self.contents.fixed.iter().find(|it| it.name == name);
        let (stage, input, file) = match (fixed, recipe) {
            (Some(file), _) => (stage_of(file), file.input()?, Some(file.clone())),
            (_, Some(Recipe { seed, .. })) => {
                let file = (maker == name).then(|| answer_of_singlegen(&self.path.join(name)));
                let stage = if maker == name { Stage::Full } else { Stage::Random };
                (stage, self.printed(maker, seed, cancelled)?, file)
            }
            _ if name == NO_INPUT => (Stage::Edge, Vec::new(), None),
            _ => {
                return Err(fault(
                    &self.path,
                    format!("there is no case {name}"),
                    format!("{name} 케이스가 없습니다"),
                ));
            }
        };
        let input = match self.tidied(On::Case(name), &input, cancelled)? {
            Ok(input) => input,
            Err(why) => {
                return Ok(Err(caveat(
                    "invalid-case",
                    format!("The folder's validator rejects {name}, so it was skipped: {why}"),
                    format!("폴더의 검증기가 {name} 입력을 거부해서 건너뛰었습니다: {why}"),
                )));
            }
        };
        let (expected, dispute) = self.answers(name, &input, file.as_ref(), cancelled)?;
        if let (Some(_), Some(reference)) = (dispute, &self.contents.reference) {
            return Err(fault(
                reference,
                format!("its answer to {name} is not the one in the answer file"),
                format!("{name}에 대한 답이 정답 파일과 다릅니다"),
            ));
        }
        Ok(Ok(Supplied {
            name: name.into(),
            stage: Some(stage),
            recipe: recipe.filter(|_| fixed.is_none()),
            input,
            expected,
        }))
    }

    fn read_own(
        &self,
        file: &TestFile,
        cancelled: Cancelled,
    ) -> Result<(Supplied, Option<String>), Error> {
        let name = &file.name;
        let input = self.tidied(On::Case(name), &file.input()?, cancelled)?.map_err(|why| {
            fault(
                &file.path,
                format!("the validator rejects it: {why}"),
                format!("검증기가 거부합니다: {why}"),
            )
        })?;
        let (expected, dispute) = self.answers(name, &input, Some(file), cancelled)?;
        Ok((Supplied { name: name.clone(), stage: None, recipe: None, input, expected }, dispute))
    }

    fn accepts(
        &self,
        input: &str,
        output: &[u8],
        expected: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<bool, Error> {
        if self.complaint(input, output, expected, cancelled)?.is_none() {
            return Ok(true);
        }
        // A checker that refuses everything must not fail a learner.
        match (
            &self.contents.checker,
            self.complaint(input, expected.as_bytes(), expected, cancelled)?,
        ) {
            (Some(checker), Some(why)) => Err(fault(
                checker,
                format!("it rejects the folder's own answer: {why}"),
                format!("폴더의 정답마저 거부합니다: {why}"),
            )),
            _ => Ok(false),
        }
    }

    fn checkers_words(
        &self,
        input: &str,
        output: &[u8],
        expected: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<String> {
        self.complaint(input, output, expected, cancelled).ok()?.filter(|words| !words.is_empty())
    }

    fn caveats(&self, is_accepted: bool) -> Vec<Warning> {
        let contents = &self.contents;
        let unused = |path: &PathBuf| {
            let name = file_name(path);
            caveat(
                "unused-file",
                format!(
                    "The folder's {name} was not used: it is neither in a language that gridjudge runs, nor executable."
                ),
                format!(
                    "폴더의 {name} 파일은 쓰지 않았습니다. 실행할 수 없는 언어이거나 실행 권한이 없습니다."
                ),
            )
        };
        // A further reference would not be used anyway.
        let is_missed = |path: &&PathBuf| !file_name(path).starts_with("correct");
        let mut caveats: Vec<_> =
            contents.unrunnable.iter().filter(is_missed).map(unused).collect();
        if contents.reference.is_none() && (contents.lacks_answers || !is_accepted) {
            caveats.push(caveat(
                "no-reference",
                "The folder has no reference (correct*) that gridjudge can run. Only cases with an answer file are run, and none is shrunk.",
                "폴더에 실행할 수 있는 기준 풀이(correct*)가 없습니다. 정답 파일이 있는 케이스만 실행하고, 반례는 줄이지 않습니다.",
            ));
        } else if contents.validator.is_none() && !is_accepted && !contents.metadata.is_output_only
        {
            caveats.push(caveat(
                "no-validator",
                "The folder has no validator, so this input was only chosen, and not edited. With one, it could be made smaller.",
                "폴더에 검증기가 없어서 입력을 고르기만 하고 고치지는 않았습니다. 검증기가 있으면 더 줄일 수 있습니다.",
            ));
        }
        caveats
    }
}

fn caveat(id: &'static str, en: impl Into<String>, ko: impl Into<String>) -> Warning {
    Warning::Folder { id, message: Fact::new(en, ko) }
}

/// A program of the folder that fails on a candidate only loses that candidate.
impl Referee for OnDisk {
    fn can_edit(&self) -> bool {
        self.contents.validator.is_some() && self.contents.reference.is_some()
    }

    fn other(&self, index: usize, cancelled: &dyn Fn() -> bool) -> Option<String> {
        let Recipe { family, seed, .. } =
            self.random(u64::MAX, index).filter(|_| index < STARTS)?;
        let printed = self.printed(family, seed, cancelled).ok()?;
        Some(super::roles::as_lines(&printed))
    }

    fn answer(&self, input: &str, cancelled: &dyn Fn() -> bool) -> Option<String> {
        let is_valid = self.objection(On::Input, input, cancelled).ok()?.is_none();
        is_valid.then(|| self.solved(On::Input, input, cancelled).ok())?
    }
}
