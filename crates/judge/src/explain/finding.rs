//! What a detector finds, and the one rule that ranks all findings.

use crate::model::{Clue, Diagnosis, Fact, Mistake};

/// How much a finding tells, from most to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    /// The program fails so on any input, so the counterexample is nothing special.
    Everywhere,
    /// A plain fault, such as one that a tool points at. There may be another behind it.
    Direct,
    /// It accounts for the failure.
    Cause,
    /// The failures have this in common.
    Pattern,
    /// It is true, and may have nothing to do with the failure.
    Aside,
    /// It is worth saying only if no fault or cause was found.
    Fallback,
}

#[derive(Clone)]
pub(super) struct Finding {
    pub(super) weight: Weight,
    clue: Option<Clue>,
    mistake: Option<Mistake>,
    /// Something certain, which is shown where there is no clue and no mistake.
    fact: Option<Fact>,
}

impl Finding {
    pub(super) fn new(weight: Weight) -> Self {
        Self { weight, clue: None, mistake: None, fact: None }
    }

    pub(super) fn clue(weight: Weight, clue: Clue) -> Self {
        Self { clue: Some(clue), ..Self::new(weight) }
    }

    pub(super) fn naming(self, mistake: impl Into<Option<Mistake>>) -> Self {
        Self { mistake: mistake.into(), ..self }
    }

    pub(super) fn with_fact(self, fact: impl Into<Option<Fact>>) -> Self {
        Self { fact: fact.into(), ..self }
    }

    /// Whether it makes further detectors needless.
    pub(super) fn settles_it(&self) -> bool {
        matches!(self.weight, Weight::Everywhere | Weight::Cause)
    }
}

/// The clues by weight, and the weightiest of the mistakes that are `known` to the problem.
pub(super) fn rank(findings: &[Finding], known: &[Mistake]) -> Diagnosis {
    let mut findings = findings.to_vec();
    if findings.iter().any(|it| it.weight <= Weight::Cause) {
        findings.retain(|it| it.weight != Weight::Fallback);
    }
    findings.sort_by_key(|it| it.weight);
    Diagnosis {
        mistake: findings.iter().filter_map(|it| it.mistake).find(|it| known.contains(it)),
        facts: findings.iter().filter_map(|it| it.fact.clone()).collect(),
        clues: findings.into_iter().filter_map(|it| it.clue).collect(),
    }
}
