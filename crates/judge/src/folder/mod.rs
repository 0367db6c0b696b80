//! A problem that is read from a folder. `docs/folders.md` describes the format.

mod cases;
mod contents;
mod limits;
mod metadata;
mod references;
mod roles;
mod workshop;

use std::fmt;
use std::path::{Path, PathBuf};

use grid_core::InputError;

use crate::draw::{Picture, PictureError};
use crate::explain;
use crate::model::{Diagnosis, Error, Fact, Failure, Mistake, Shrunk, Size, Subject, Text};
use crate::problem::{Case, Definition, Family, Limits, Problem, Recipe, Spec, Stage, Supplier};
use crate::program::Launcher;
use contents::{Contents, file_name};
use workshop::{On, Workshop};

/// A problem in a folder of cases and programs, in the layout of the `testcase-ac` archive.
///
/// Its programs are built when first needed, and run with your rights. Nothing is written into it.
/// Keep it while its [`problem`](Self::problem) is in use: dropping it ends its launchers.
pub struct Folder(&'static OnDisk);

struct OnDisk {
    path: PathBuf,
    spec: Spec,
    contents: Contents,
    /// The generators, and then the `singlegen`s.
    families: Vec<Family>,
    workshop: Workshop,
}

/// A fault of the file or folder at `path`.
fn fault(path: &Path, en: impl Into<String>, ko: impl Into<String>) -> Error {
    Error::Folder { path: path.into(), cause: Fact::new(en, ko) }
}

impl Folder {
    /// Reads the folder at `path`. Builds are kept in `cache`.
    ///
    /// A [`Problem`] is `Copy`, so a few kilobytes stay allocated for each call.
    ///
    /// # Errors
    /// If it cannot be read, has no cases, is interactive, or has a special judge but no checker.
    pub fn open(path: &Path, launcher: Launcher, cache: Option<PathBuf>) -> Result<Self, Error> {
        let contents = Contents::read(path)?;
        let metadata = &contents.metadata;
        let name = &*file_name(&path.canonicalize().unwrap_or(path.into())).leak();
        let title = metadata.title.clone().map_or(name, |title| title.leak());
        let spec = Spec {
            number: name.parse().unwrap_or(0),
            name,
            title: Text::new(title, title),
            source: metadata.link.clone().unwrap_or_default().leak(),
            description: Text::new("", ""),
            package: None,
            limits: Limits { time: metadata.time, memory_mib: metadata.memory_mib, sides: 0..=0 },
            samples: &[],
        };
        let family =
            |description| move |path: &PathBuf| Family::new(file_name(path).leak(), description, 0);
        let families = (contents.generators.iter().map(family(Text::id("family-generator"))))
            .chain(contents.singlegens.iter().map(family(Text::id("family-fixed"))))
            .collect();
        let workshop = Workshop::new(path, &contents, launcher, cache);
        Ok(Self(Box::leak(Box::new(OnDisk {
            path: path.into(),
            spec,
            contents,
            families,
            workshop,
        }))))
    }

    /// The problem, for a [`Check`](crate::Check). It has no pictures, samples, core cases or
    /// known mistakes, and its families are the folder's generators.
    pub fn problem(&self) -> Problem {
        Problem(self.0)
    }

    /// The names of its fixed inputs.
    pub fn fixed_cases(&self) -> Vec<String> {
        self.0.contents.fixed.iter().map(|file| file.name.clone()).collect()
    }

    /// Its reference, validator and checker, each if it has one.
    pub fn programs(&self) -> impl Iterator<Item = &Path> {
        let Contents { reference, validator, checker, .. } = &self.0.contents;
        [reference, validator, checker].into_iter().flatten().map(AsRef::as_ref)
    }

    /// What its validator has against `input`, taken to the byte, or `None` if that is valid.
    ///
    /// # Errors
    /// If it has no validator, or that fails.
    pub fn objection(&self, input: &[u8]) -> Result<Option<String>, Error> {
        self.0.objection_to_bytes(input)
    }

    /// What its reference prints for `input`, which may be pasted.
    ///
    /// # Errors
    /// If the validator rejects the input, if there is no reference, or if either fails.
    pub fn solve(&self, input: &[u8]) -> Result<String, Error> {
        self.0.solved(On::Input, &self.0.valid(input)?, &|| false)
    }

    /// What the generator with this file name prints for `seed`.
    ///
    /// # Errors
    /// If there is no such generator, if it fails, or if the validator rejects what it prints.
    pub fn generate(&self, generator: &str, seed: u64) -> Result<String, Error> {
        let families = &self.0.families;
        let full_name = families
            .iter()
            .map(|it| it.name)
            .find(|name| Path::new(name).with_extension("") == *generator);
        self.0.valid(&self.0.printed(full_name.unwrap_or(generator), seed, &|| false)?)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        self.0.workshop.close();
    }
}

impl fmt::Debug for Folder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Folder").field(&self.0.path).finish()
    }
}

impl OnDisk {
    fn valid(&self, input: &[u8]) -> Result<String, Error> {
        self.tidied(On::Input, input, &|| false)?.map_err(|why| {
            let validator = self.contents.validator.as_ref().unwrap_or(&self.path);
            fault(
                validator,
                format!("it rejects the input: {why}"),
                format!("입력을 거부합니다: {why}"),
            )
        })
    }

    fn objection_to_bytes(&self, input: &[u8]) -> Result<Option<String>, Error> {
        match (&self.contents.validator, str::from_utf8(input)) {
            (None, _) => {
                Err(fault(&self.path, "there is no validator", "검증기(validator*)가 없습니다"))
            }
            (_, Err(cause)) => Ok(Some(format!("it is not UTF-8: {cause}"))),
            (_, Ok(input)) => self.objection(On::Input, input, &|| false),
        }
    }
}

/// [`Problem`]'s methods have no room for a folder's own faults. [`Folder`]'s keep them apart.
fn at_start(cause: impl fmt::Display) -> InputError {
    InputError::at(b"", 0, cause)
}

impl Definition for OnDisk {
    fn spec(&self) -> &Spec {
        &self.spec
    }

    fn folder(&self) -> Option<(&Path, &dyn Supplier)> {
        Some((&self.path, self))
    }

    fn tidy(&self, input: &[u8]) -> Result<String, InputError> {
        self.valid(input).map_err(at_start)
    }

    fn validate(&self, input: &[u8]) -> Result<(), InputError> {
        self.objection_to_bytes(input).map_err(at_start)?.map(at_start).map_or(Ok(()), Err)
    }

    fn answer(&self, input: &[u8]) -> Result<String, InputError> {
        self.solved(On::Input, &self.tidy(input)?, &|| false).map_err(at_start)
    }

    fn picture(&self, _: &[u8]) -> Result<Picture, PictureError> {
        Err(PictureError::NoPictures)
    }

    fn sizes(&self, _: &[u8]) -> Result<Vec<Size>, InputError> {
        Ok(Vec::new())
    }

    fn mistakes(&self) -> Vec<Mistake> {
        Vec::new()
    }

    fn families(&self, _: bool) -> Vec<Family> {
        self.families.clone()
    }

    fn generate(&self, Recipe { family, seed, .. }: Recipe) -> String {
        self.printed(family, seed, &|| false).and_then(|it| self.valid(&it)).unwrap_or_default()
    }

    fn core_cases(&'static self) -> Vec<Case> {
        Vec::new()
    }

    fn random_case(&'static self, seed: u64, index: usize) -> Case {
        let none = Recipe { family: "", seed, size: Size::new(0, 0) };
        Case::generated(Problem(self), Stage::Random, self.random(seed, index).unwrap_or(none))
    }

    fn stress_cases(&'static self, _: u64) -> Vec<Case> {
        Vec::new()
    }

    fn shrink(
        &self,
        failure: Failure,
        subject: &mut dyn Subject,
        progress: &mut dyn FnMut(&Failure),
    ) -> Shrunk {
        explain::shrink_text(failure, self, subject, progress)
    }

    fn diagnose(&self, _: &Failure, _: &mut dyn Subject) -> Diagnosis {
        Diagnosis::default()
    }
}
