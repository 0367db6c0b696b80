//! `input-range`: the program fails only where some value of the input is of one kind, such as
//! where N is 1. The values go by the names that the problem's validator gives them.

use std::collections::HashMap;

use super::Found;
use crate::explain::finding::{Finding, Weight};
use crate::explain::gather::Evidence;
use crate::model::{Clue, Fact, Stopped, Text, fact};
use crate::problem::Values;

/// The most failures, and the most passes, whose values are read.
const MOST_INPUTS: usize = 150;
/// So many inputs of other kinds must all pass.
const FEWEST_OTHERS: usize = 15;
/// A number from this size on is large, and one up to this size is small.
const LARGE: i128 = 1000;
const SMALL: i128 = 3;

/// The values of one input, by name.
type Input = HashMap<String, Values>;

/// A kind of input.
struct Kind {
    /// Completes "It fails only where…".
    description: Fact,
    advice: Text,
    /// The share of such inputs that must fail.
    least_percent: usize,
    includes: Box<dyn Fn(&Input) -> bool>,
}

pub(super) fn detect(evidence: &mut Evidence) -> Found {
    let own = evidence.failure.input.clone();
    let names: Vec<_> = evidence.values(&own)?.into_iter().map(|it| it.name).collect();
    if !evidence.is_wrong_or_crashes() || names.is_empty() {
        return Ok(vec![]);
    }
    let failures: Vec<_> = evidence.failures()?.into_iter().map(|it| it.input).collect();
    let passes: Vec<_> = evidence.passes().into_iter().map(|it| it.0.to_owned()).collect();
    if passes.len() < FEWEST_OTHERS {
        return Ok(vec![]);
    }
    let failures = read(evidence, &failures, 1)?;
    let passes = read(evidence, &passes, passes.len().div_ceil(MOST_INPUTS))?;

    let mut kinds: Vec<_> =
        names.iter().flat_map(|name| kinds_of(name, &failures, &passes)).collect();
    kinds.extend(relations(&names, &failures));
    kinds.retain(|kind| failures.iter().all(&kind.includes));
    let counted = kinds
        .into_iter()
        .map(|kind| (passes.iter().filter(|it| (kind.includes)(it)).count(), kind));
    let is_telling = |(passing, kind): &(usize, Kind)| {
        100 * failures.len() >= kind.least_percent * (failures.len() + passing)
            && passes.len() - passing >= FEWEST_OTHERS
    };
    let Some((passing, kind)) = counted.filter(is_telling).min_by_key(|&(passing, _)| passing)
    else {
        return Ok(vec![]);
    };
    let message = fact!(
        "fails-only-where",
        kind = kind.description,
        failed = failures.len(),
        tried = failures.len() + passing,
        others = passes.len() - passing,
    );
    Ok(vec![Finding::clue(Weight::Pattern, Clue::new("input-range", message).and(kind.advice))])
}

/// The values of one input in each `step`.
fn read(evidence: &mut Evidence, inputs: &[String], step: usize) -> Result<Vec<Input>, Stopped> {
    let by_name = |all: Vec<Values>| all.into_iter().map(|it| (it.name.clone(), it)).collect();
    inputs.iter().step_by(step).map(|input| evidence.values(input).map(by_name)).collect()
}

/// The kinds of input that one name tells apart. Of those that fit equally well, the first is said.
fn kinds_of(name: &str, failures: &[Input], passes: &[Input]) -> Vec<Kind> {
    let of =
        |inputs: &[Input]| Vec::from_iter(inputs.iter().filter_map(|it| it.get(name)).cloned());
    let (failing, passing) = (of(failures), of(passes));
    let is_single = failing.iter().chain(&passing).all(|it| it.count == 1);
    let subject = if is_single {
        fact!("value-single", name = name)
    } else {
        fact!("value-some", name = name)
    };
    let kind = |description, advice, least_percent, includes: Box<dyn Fn(&Values) -> bool>| {
        let name = name.to_owned();
        let includes = Box::new(move |input: &Input| input.get(&name).is_some_and(&includes));
        Kind { description, advice, least_percent, includes }
    };
    // Every failure has a value that is at most `low`, and one that is at least `high`.
    let (Some(low), Some(high)) =
        (failing.iter().map(|it| it.least).max(), failing.iter().map(|it| it.greatest).min())
    else {
        return vec![];
    };
    let is_lowest = failing.iter().chain(&passing).all(|it| it.least >= low);
    let is_highest = failing.iter().chain(&passing).all(|it| it.greatest <= high);
    let (edge, large, special) =
        (Text::id("look-at-edge"), Text::id("look-at-large"), Text::id("look-at-kind"));
    let is = |value| fact!("where-is", subject = subject, value = value);
    let mut kinds = vec![
        kind(
            fact!("where-negative", subject = subject),
            Text::id("look-at-negative"),
            30,
            Box::new(|it| it.least < 0),
        ),
        kind(
            fact!("where-all-negative", name = name),
            Text::id("look-at-negative"),
            70,
            Box::new(|it| it.greatest < 0),
        ),
        match is_lowest {
            true => kind(is(low), edge, 30, Box::new(move |it| it.least == low)),
            false => {
                let description = fact!("where-at-most", subject = subject, value = low);
                kind(
                    description,
                    edge,
                    if low <= SMALL { 60 } else { 90 },
                    Box::new(move |it| it.least <= low),
                )
            }
        },
        match is_highest {
            true => kind(
                is(high),
                Text::id("look-at-largest"),
                50,
                Box::new(move |it| it.greatest == high),
            ),
            false => {
                let description = fact!("where-at-least", subject = subject, value = high);
                let (advice, percent) = if high >= LARGE { (large, 50) } else { (special, 90) };
                kind(description, advice, percent, Box::new(move |it| it.greatest >= high))
            }
        },
    ];
    if failures.len() >= 8 {
        kinds.push(kind(
            fact!("where-repeats", name = name),
            Text::id("look-at-ties"),
            50,
            Box::new(|it| it.has_repeats),
        ));
    }
    if is_single && failures.len() >= 8 && low != high {
        kinds.push(kind(
            fact!("where-odd", name = name),
            special,
            80,
            Box::new(|it| it.least % 2 != 0),
        ));
        kinds.push(kind(
            fact!("where-even", name = name),
            special,
            80,
            Box::new(|it| it.least % 2 == 0),
        ));
    }
    if is_single {
        kinds.push(kind(is(low), special, 90, Box::new(move |it| it.least == low)));
    }
    kinds
}

/// The kinds of input in which two single values are equal, or one is the less.
fn relations(names: &[String], failures: &[Input]) -> Vec<Kind> {
    let is_single =
        |name: &&String| failures.iter().all(|it| it.get(*name).is_some_and(|it| it.count == 1));
    let singles: Vec<_> = names.iter().filter(is_single).collect();
    let pairs = singles.iter().flat_map(|&a| singles.iter().map(move |&b| (a, b)));
    let kind = |description, (a, b): (&String, &String), holds: fn(&i128, &i128) -> bool| {
        let (a, b) = (a.clone(), b.clone());
        let includes = move |input: &Input| {
            input.get(&a).zip(input.get(&b)).is_some_and(|(a, b)| holds(&a.least, &b.least))
        };
        Kind {
            description,
            advice: Text::id("look-at-kind"),
            least_percent: 70,
            includes: Box::new(includes),
        }
    };
    let kinds = pairs.filter(|(a, b)| a != b && failures.len() >= 8).flat_map(|pair @ (a, b)| {
        [
            kind(fact!("where-equal", a = a, b = b), pair, i128::eq),
            kind(fact!("where-less", a = a, b = b), pair, i128::lt),
            kind(fact!("where-unequal", a = a, b = b), pair, i128::ne),
        ]
    });
    kinds.collect()
}
