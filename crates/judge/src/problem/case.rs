//! One named input, made only when it is asked for.

use super::{Problem, Recipe};

/// The part of a check that a case belongs to, in the order in which they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// From the problem's statement.
    Sample,
    /// Small, and built to force something rare.
    Edge,
    /// Small and random.
    Random,
    /// Large, and most of them at the official limits.
    Full,
}

impl Stage {
    /// The word that starts the names of its cases.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sample => "sample",
            Self::Edge => "edge",
            Self::Random => "random",
            Self::Full => "full",
        }
    }
}

/// A case of the built-in corpus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    problem: Problem,
    source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Sample(usize),
    Generated(Stage, Recipe),
}

impl Case {
    pub(crate) fn samples(problem: Problem) -> impl Iterator<Item = Self> {
        (0..problem.samples().len()).map(move |it| Self { problem, source: Source::Sample(it) })
    }

    pub(crate) fn generated(problem: Problem, stage: Stage, recipe: Recipe) -> Self {
        Self { problem, source: Source::Generated(stage, recipe) }
    }

    pub(crate) fn named(problem: Problem, name: &str) -> Option<Self> {
        Self::samples(problem).find(|sample| sample.name() == name).or_else(|| {
            let (stage_name, recipe) = name.split_once('/')?;
            let stages = [Stage::Edge, Stage::Random, Stage::Full];
            let stage = stages.into_iter().find(|stage| stage.name() == stage_name)?;
            let (rest, seed) = recipe.rsplit_once('-')?;
            let (family, size) = rest.rsplit_once('-')?;
            let (seed, size) = (seed.parse().ok()?, size.parse().ok()?);
            let recipe =
                Recipe::checked(problem, &problem.families(), family, seed, Some(size)).ok()?;
            Some(Self::generated(problem, stage, recipe))
        })
    }

    /// `sample/1`, or the stage, family, size and seed, as in `edge/snake-9x8-3`.
    pub fn name(&self) -> String {
        let stage = self.stage().name();
        match self.source {
            Source::Sample(index) => format!("{stage}/{}", index + 1),
            Source::Generated(_, Recipe { family, seed, size }) => {
                format!("{stage}/{family}-{size}-{seed}")
            }
        }
    }

    /// The part of a check that it belongs to.
    pub fn stage(&self) -> Stage {
        match self.source {
            Source::Sample(_) => Stage::Sample,
            Source::Generated(stage, _) => stage,
        }
    }

    /// How to generate it again, unless it is a sample.
    pub fn recipe(&self) -> Option<Recipe> {
        match self.source {
            Source::Sample(_) => None,
            Source::Generated(_, recipe) => Some(recipe),
        }
    }

    /// Makes its input, which is strictly valid.
    pub fn input(&self) -> String {
        match self.source {
            Source::Sample(index) => self.problem.samples()[index].input.to_owned(),
            Source::Generated(_, recipe) => self.problem.0.generate(recipe),
        }
    }
}
