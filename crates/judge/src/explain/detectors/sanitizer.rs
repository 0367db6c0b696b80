//! `sanitizer`: a checked build stops at a bad index, an overflow or the like.

use super::Found;
use crate::explain::finding::{Finding, Weight};
use crate::explain::gather::{Evidence, quoting};
use crate::model::{Clue, Text};
use crate::program::Fault;

pub(super) fn detect(evidence: &mut Evidence) -> Found {
    let Some(stop) = evidence.checked_stop() else { return Ok(vec![]) };
    let warnings = evidence.program().map_or(vec![], |it| it.compiler_warnings());
    let (weight, who) = match stop.report.kind {
        // The compiler points at the end of such a function, and the sanitizer only at its start.
        Fault::NoReturn if warnings.iter().any(|it| it.kind == Fault::NoReturn) => {
            return Ok(vec![]);
        }
        Fault::NoReturn => (Weight::Cause, Text::id("tool-sanitizer")),
        _ if stop.is_on_passes_too => (Weight::Aside, Text::id("tool-sanitizer-everywhere")),
        _ if stop.other_input.is_some() => (Weight::Direct, Text::id("tool-sanitizer-elsewhere")),
        _ => (Weight::Direct, Text::id("tool-sanitizer")),
    };
    let clue = Clue { input: stop.other_input, ..quoting("sanitizer", who, &stop.report) };
    Ok(vec![Finding::clue(weight, clue)])
}
