//! `extra-output`: prompts or debugging lines around the answer, or a second answer.

use super::Found;
use crate::explain::finding::{Finding, Weight};
use crate::explain::gather::{Evidence, Extra};
use crate::model::{Clue, DEBUG_OUTPUT, Text, fact};

/// The most characters of an answer that are quoted.
const QUOTED: usize = 40;

pub(super) fn detect(evidence: &mut Evidence) -> Found {
    let clue = |message| Clue::new("extra-output", message);
    let remove = Text::id("remove-extra-output");
    let weight = if evidence.passed.is_empty() { Weight::Everywhere } else { Weight::Cause };
    Ok(vec![match evidence.extra {
        None => return Ok(vec![]),
        Some(Extra::SecondAnswer) => Finding::clue(weight, clue(fact!("second-answer"))),
        Some(Extra::AroundRightAnswers(count)) => {
            let message = fact!("right-without-extra", count = count);
            Finding::clue(weight, clue(message).and(remove)).naming(DEBUG_OUTPUT)
        }
        Some(Extra::AroundWrongAnswer) => {
            let answer = String::from_utf8_lossy(&evidence.failure.outcome.stdout);
            let answer: String = answer.replace('\n', " ").chars().take(QUOTED).collect();
            let message = fact!("wrong-without-extra", answer = answer);
            Finding::clue(Weight::Direct, clue(message).and(remove))
        }
        Some(Extra::AnswerNotFound) => {
            Finding::clue(Weight::Direct, clue(fact!("answer-not-found")))
        }
    }])
}
