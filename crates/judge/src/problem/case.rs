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
    /// Made from a folder's validator, at the bounds that it states.
    Limit,
}

impl Stage {
    /// The word that starts the names of its cases.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sample => "sample",
            Self::Edge => "edge",
            Self::Random => "random",
            Self::Full => "full",
            Self::Limit => "limit",
        }
    }
}

/// A case of the built-in corpus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    problem: Problem,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Sample(usize),
    Generated(Stage, Recipe),
}

impl Case {
    pub(crate) fn samples(problem: Problem) -> impl Iterator<Item = Self> {
        (0..problem.samples().len()).map(move |it| Self { problem, kind: Kind::Sample(it) })
    }

    pub(crate) fn generated(problem: Problem, stage: Stage, recipe: Recipe) -> Self {
        Self { problem, kind: Kind::Generated(stage, recipe) }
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
        match self.kind {
            Kind::Sample(index) => format!("{stage}/{}", index + 1),
            Kind::Generated(_, Recipe { family, seed, size }) => {
                format!("{stage}/{family}-{size}-{seed}")
            }
        }
    }

    /// The part of a check that it belongs to.
    pub fn stage(&self) -> Stage {
        match self.kind {
            Kind::Sample(_) => Stage::Sample,
            Kind::Generated(stage, _) => stage,
        }
    }

    /// How to generate it again, unless it is a sample.
    pub fn recipe(&self) -> Option<Recipe> {
        match self.kind {
            Kind::Sample(_) => None,
            Kind::Generated(_, recipe) => Some(recipe),
        }
    }

    /// Makes its input, which is strictly valid. It is empty if a folder's generator fails;
    /// [`Problem::generate`] says why.
    pub fn input(&self) -> String {
        match self.kind {
            Kind::Sample(index) => self.problem.samples()[index].input.to_owned(),
            Kind::Generated(_, recipe) => self.problem.0.generate(recipe).unwrap_or_default(),
        }
    }
}
