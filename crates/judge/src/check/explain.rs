//! From the first failure to a counterexample.

use std::fmt::Write;

use super::schedule::Failed;
use super::worker::Worker;
use super::{Check, Counterexample, Observer, Report, Shrinking};
use crate::Error;

/// The most of a program's output that a report keeps.
const MAX_ACTUAL: usize = 64 << 10;

pub(super) fn explain(
    check: &Check,
    worker: &mut Worker,
    failed: Failed,
    report: &mut Report,
    _progress: Observer,
) -> Result<(), Error> {
    let texts = failed.case.texts(check.problem)?;
    let outcome = &failed.ruling.outcome;
    report.verdict = outcome.verdict;
    report.counterexample = Some(Counterexample {
        input: texts.input.clone(),
        sizes: check.problem.sizes(texts.input.as_bytes()).unwrap_or_default(),
        expected: texts.expected.clone(),
        actual: as_text(&outcome.stdout[..outcome.stdout.len().min(MAX_ACTUAL)]),
        stderr: worker.program.relabel(&as_text(&outcome.stderr)),
        crash: failed.ruling.crash.clone(),
        case: failed.case.name.clone(),
        recipe: failed.case.built_in.and_then(|case| case.recipe()),
        shrunk_from: None,
        shrinking: Shrinking::NotTried,
    });
    Ok(())
}

fn as_text(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        chunk.invalid().iter().for_each(|byte| _ = write!(text, "\\x{byte:02x}"));
    }
    text
}
