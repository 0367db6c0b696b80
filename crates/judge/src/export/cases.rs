//! The cases of a package.
//!
//! A check doubts a case only once a program has failed it. A contest system never does, so every
//! doubt is settled here, and a case that is not surely fair is left out.

use std::collections::HashSet;
use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::{Entry, Export, portable};
use crate::check::Progress;
use crate::model::{Error, Fact, Warning, fact};
use crate::problem::{Origin, Stage, TestCase, Texts};

/// How often a folder's generators are run. A built-in problem's own edge cases need no help.
const RANDOM_CASES: usize = 100;

#[derive(Default)]
pub(super) struct Cases {
    pub(super) kept: Vec<Arc<TestCase>>,
    pub(super) skipped: Vec<Warning>,
}

impl Export<'_> {
    /// The cases of a check, in its order, without repeats.
    pub(super) fn cases(&self) -> Result<Cases, Error> {
        let Self { source, cancelled, .. } = *self;
        let (mut cases, mut inputs) = (Cases::default(), HashSet::new());
        for stage in [Stage::Sample, Stage::Edge, Stage::Random, Stage::Full, Stage::Limit] {
            let mut candidates = source.cases(stage, cancelled)?;
            if stage == Stage::Random && self.problem.folder().is_some() {
                candidates.extend((0..RANDOM_CASES).map_while(|it| source.random_case(0, it)));
            }
            let total = candidates.len();
            for (done, case) in candidates.into_iter().enumerate() {
                (self.progress)(Progress::Testing { stage: Some(stage), done, total });
                match case.make(cancelled)? {
                    _ if cancelled() => return Err(Error::Interrupted),
                    Err(skip) => cases.skipped.push(skip.clone()),
                    Ok(texts) if !inputs.insert(Sha256::digest(&texts.input)) => {}
                    Ok(texts) => match self.doubt(&case, texts)? {
                        Some(why) => {
                            cases.skipped.push(Warning::unreliable_reference(&case.name, why));
                        }
                        None => cases.kept.push(Arc::new(case)),
                    },
                }
            }
        }
        Ok(cases)
    }

    /// Why a program could not be blamed for failing this case, if it could not.
    fn doubt(&self, case: &TestCase, texts: &Texts) -> Result<Option<Fact>, Error> {
        let Some(reference) = self.source.reference().filter(|_| texts.origin == Origin::Reference)
        else {
            return Ok(None);
        };
        if case.has_guessed_size {
            return Ok(Some(fact!("export-guessed-size")));
        }
        if case.stage == Some(Stage::Limit) && !reference.has_room(&texts.input, self.cancelled)? {
            return Ok(Some(fact!("reference-lacks-room")));
        }
        Ok(self.source.confirm(&texts.input, &texts.expected, self.cancelled)?.err())
    }
}

impl Cases {
    pub(super) fn answers(&self) -> impl Iterator<Item = &str> {
        self.kept.iter().filter_map(|case| Some(&*case.texts()?.expected))
    }

    /// Contest systems run cases in the order of their names, so each starts with its number.
    pub(super) fn entries(&self) -> impl Iterator<Item = Entry> {
        self.kept.iter().zip(1..).flat_map(|(case, number)| {
            let Texts { input, expected, .. } = case.texts().expect("it was made");
            let group = if case.stage == Some(Stage::Sample) { "sample" } else { "secret" };
            let name = format!("data/{group}/{number:04}-{}", portable(&case.name));
            [("in", input), ("ans", expected)]
                .map(|(extension, text)| (format!("{name}.{extension}"), text.clone().into()))
        })
    }
}
