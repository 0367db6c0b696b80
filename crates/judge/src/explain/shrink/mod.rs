//! Makes a failing input as small as it can be: a map, or text of an unknown format.

mod descent;
mod grid;
mod text;

use std::time::{Duration, Instant};

pub(crate) use self::grid::{cropped, shrink_maps};
use self::text::shrink_text;
pub(super) use self::text::{Cases, halved};
use super::gather::DETECTOR_SEED;
use crate::model::{Failure, Reproduce, Shrunk, Stopped};
use crate::problem::{Problem, Source};

/// Steps that end above this many bytes may have met a dead end, which another start avoids.
const SHORT_BYTES: usize = 100;
/// The most inputs that are generated to start from, and the most time for that.
const OTHER_STARTS: usize = 200;
const TIME_TO_GENERATE: Duration = Duration::from_secs(1);

/// Looks for the smallest valid input on which `program` fails, until it says to stop.
/// `progress` sees each smaller one.
pub(super) fn shrink(
    problem: Problem,
    source: &dyn Source,
    failure: Failure,
    program: &mut dyn Reproduce,
    progress: &mut dyn FnMut(&Failure),
) -> Shrunk {
    if let Some(maps) = problem.0.maps() {
        return maps.shrink(failure, program, progress);
    }
    // A program of the problem that fails on a candidate only loses that candidate.
    let answer = |input: &str, stop: &dyn Fn() -> bool| source.answer(input, stop).ok()?;
    let mut edit = |failure, program: &mut dyn Reproduce| match source.can_answer() {
        true => shrink_text(failure, &answer, program, progress),
        false => Shrunk { failure, is_minimal: false },
    };
    let shrunk = edit(failure, program);
    let bytes = shrunk.failure.input.len();
    if shrunk.is_minimal && bytes <= SHORT_BYTES {
        return shrunk;
    }
    match generated_failure(source, bytes, program) {
        Ok(Some(other)) => edit(other, program),
        Ok(None) | Err(Stopped) => shrunk,
    }
}

/// The shortest of some generated inputs that fails, and has fewer than so many `bytes`.
fn generated_failure(
    source: &dyn Source,
    bytes: usize,
    program: &mut dyn Reproduce,
) -> Result<Option<Failure>, Stopped> {
    let started = Instant::now();
    let stop = || started.elapsed() > TIME_TO_GENERATE || program.has_stopped();
    let cases = (0..OTHER_STARTS)
        .map_while(|index| source.random_case(DETECTOR_SEED, index).filter(|_| !stop()));
    let mut inputs: Vec<_> =
        cases.map_while(|case| case.make_afresh(&stop).ok()).flatten().collect();
    inputs.retain(|it| it.input.len() < bytes);
    inputs.sort_by_key(|it| it.input.len());
    for texts in inputs {
        if let Some(outcome) = program.fails(&texts.input, &texts.expected)? {
            return Ok(Some(Failure { input: texts.input, expected: texts.expected, outcome }));
        }
    }
    Ok(None)
}
