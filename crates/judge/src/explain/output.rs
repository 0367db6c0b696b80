//! Reads what a program printed, and finds its answer inside other output. It needs no grid.

use std::collections::HashSet;

use crate::model::{Clue, Outcome, Stopped, Subject, Verdict, same_tokens};

/// The inputs on which a reading is chosen.
const PROBES: usize = 16;

/// An input and its answer.
pub(crate) type Probe = (String, String);

/// The output, if it is nothing but plainly written whole numbers.
pub(super) fn numbers(stdout: &[u8]) -> Option<Vec<i64>> {
    str::from_utf8(stdout).ok()?.split_ascii_whitespace().map(number).collect()
}

fn number(word: &str) -> Option<i64> {
    word.parse().ok().filter(|number: &i64| number.to_string() == word)
}

/// The whole numbers in any text, such as the 15 of `answer=15.`
fn numbers_within(text: &str) -> Vec<&str> {
    let words = text.split(|symbol| !matches!(symbol, '0'..='9' | '-' | '.'));
    words.map(|word| word.trim_matches('.')).filter(|word| number(word).is_some()).collect()
}

/// Whether `outcome` is wrong, and has more words than `expected` or a label on a number.
pub(crate) fn has_extra(outcome: &Outcome, expected: &str) -> bool {
    let text = String::from_utf8_lossy(&outcome.stdout);
    let wanted = expected.split_ascii_whitespace().count();
    let is_labelled = numbers(expected.as_bytes()).is_some()
        && numbers(&outcome.stdout).is_none()
        && numbers_within(&text).len() >= wanted;
    outcome.verdict == Verdict::WrongAnswer
        && (is_labelled || text.split_ascii_whitespace().count() > wanted)
}

/// Whether all that it adds to an answer of one number is a second one, in the `outcome` that has
/// extra output and on the `probes`. That is no debugging line, but a search that goes on.
pub(crate) fn answers_twice(
    outcome: &Outcome,
    probes: impl Iterator<Item = Probe>,
    subject: &mut dyn Subject,
) -> Result<bool, Stopped> {
    let count = |stdout: &[u8]| numbers(stdout).map(|it| it.len());
    if count(&outcome.stdout).is_none() {
        return Ok(false);
    }
    let mut has_two = count(&outcome.stdout) == Some(2);
    let probes = probes.take(PROBES).filter(|(_, expected)| count(expected.as_bytes()) == Some(1));
    for (input, expected) in probes {
        match count(&subject.run(&input, &expected).ok_or(Stopped)?.stdout) {
            Some(count @ ..=2) => has_two |= count == 2,
            _ => return Ok(false),
        }
    }
    Ok(has_two)
}

pub(crate) fn second_answer() -> Clue {
    Clue::new(
        "extra-output",
        "It prints a second answer. Look at whether the program ends once it has printed one.",
        "답을 두 번 출력합니다. 답을 한 번 출력한 뒤에 프로그램이 끝나는지 살펴보세요.",
    )
}

/// Where the answer stands in a longer output. A dump of a distance table holds most numbers
/// somewhere, so the place must be the same for every input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reading {
    /// Each line that has one word.
    LoneWords,
    /// The last word of each line, as after `Case 1:`.
    LineEnds,
    /// The last words but so many.
    Last(usize),
    /// The first words after so many.
    First(usize),
}

impl Reading {
    /// The reading that makes most of the outputs right, if it is right too often for chance.
    pub(crate) fn find(
        probes: impl Iterator<Item = Probe>,
        subject: &mut dyn Subject,
    ) -> Result<Option<Self>, Stopped> {
        let mut runs = Vec::new();
        for (input, expected) in probes.take(PROBES) {
            runs.push((subject.run(&input, &expected).ok_or(Stopped)?, expected));
        }
        let hits = |reading: Self| -> Vec<&String> {
            let is_right = |(outcome, expected): &&(Outcome, String)| {
                reading.judge(outcome.clone(), expected).verdict == Verdict::Accepted
            };
            runs.iter().filter(is_right).map(|(_, expected)| expected).collect()
        };
        let places = (0..4).flat_map(|skipped| [Self::Last(skipped), Self::First(skipped)]);
        let readings = [Self::LoneWords, Self::LineEnds].into_iter().chain(places);
        Ok(readings.min_by_key(|&reading| runs.len() - hits(reading).len()).filter(|&best| {
            let hits = hits(best);
            let answers = HashSet::<_>::from_iter(&hits).len();
            let has_helped = runs.iter().any(|(outcome, expected)| {
                has_extra(outcome, expected)
                    && best.judge(outcome.clone(), expected).verdict == Verdict::Accepted
            });
            let is_often = 2 * hits.len() >= runs.len() && answers > 1;
            has_helped && (is_often || (4 * hits.len() >= runs.len() && answers > 2))
        }))
    }

    /// Whether it finds the answers of several cases, each with its own extra output.
    pub(crate) fn takes_cases_apart(self) -> bool {
        matches!(self, Self::LoneWords | Self::LineEnds)
    }

    /// The outcome, had the program printed only its answer.
    pub(crate) fn judge(self, outcome: Outcome, expected: &str) -> Outcome {
        let is_right = |answer: String| same_tokens(answer.as_bytes(), expected);
        match outcome.verdict {
            Verdict::WrongAnswer
                if self.answer(&outcome.stdout, expected).is_some_and(is_right) =>
            {
                Outcome { verdict: Verdict::Accepted, ..outcome }
            }
            _ => outcome,
        }
    }

    /// The words of `stdout` that stand for the answer, if they are as many as `expected` has.
    pub(crate) fn answer(self, stdout: &[u8], expected: &str) -> Option<String> {
        let wanted = expected.split_ascii_whitespace().count();
        let words: fn(&str) -> Vec<&str> = match numbers(expected.as_bytes()) {
            Some(_) => numbers_within,
            None => |text| text.split_ascii_whitespace().collect(),
        };
        let text = String::from_utf8_lossy(stdout);
        let answer: Vec<_> = match self {
            Self::LoneWords => {
                text.lines().map(str::trim).filter(|line| words(line) == [*line]).collect()
            }
            Self::LineEnds => text.lines().filter_map(|line| words(line).pop()).collect(),
            Self::First(skipped) => words(&text).into_iter().skip(skipped).take(wanted).collect(),
            Self::Last(skipped) => {
                let mut words = words(&text);
                words.truncate(words.len().saturating_sub(skipped));
                words.split_off(words.len().saturating_sub(wanted))
            }
        };
        (answer.len() == wanted).then(|| answer.join("\n"))
    }
}
