//! `stdin-unread`: the program reads none of its input, or opens a file instead.

use super::Found;
use crate::explain::finding::{Finding, Weight};
use crate::explain::gather::Evidence;
use crate::model::{Clue, Verdict, fact};
use crate::program::{Fault, Program};

pub(super) fn detect(evidence: &mut Evidence) -> Found {
    let crash = evidence.crash_report().filter(|it| it.kind == Fault::MissingFile);
    let is_unread = evidence.ignores_stdin;
    let file = evidence.program().and_then(Program::missing_file);
    let outcome = &evidence.failure.outcome;
    // A crash with a message, or a hang, may merely come before the reading.
    let has_ended_quietly = outcome.verdict == Verdict::WrongAnswer
        || (outcome.verdict == Verdict::RuntimeError && outcome.stderr.is_empty());
    let (message, line) = match (file, crash) {
        (Some(file), crash) if is_unread || crash.is_some() => {
            (fact!("opens-named-file", name = file.message), file.line)
        }
        (None, Some(crash)) => (fact!("opens-file"), crash.line),
        _ if is_unread && has_ended_quietly => (fact!("reads-nothing"), None),
        _ => return Ok(vec![]),
    };
    Ok(vec![Finding::clue(Weight::Everywhere, Clue::new("stdin-unread", message).at(line))])
}
