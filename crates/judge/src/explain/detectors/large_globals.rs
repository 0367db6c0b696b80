//! `large-globals`: the global variables alone are over the memory limit.

use super::Found;
use crate::explain::finding::{Finding, Weight};
use crate::explain::gather::Evidence;
use crate::model::{Clue, fact};

pub(super) fn detect(evidence: &mut Evidence) -> Found {
    let Some(program) = evidence.program() else { return Ok(vec![]) };
    if program.globals_kib() <= program.memory_limit_mib.saturating_mul(1024) {
        return Ok(vec![]);
    }
    let message = fact!("large-globals", mib = program.globals_kib().div_ceil(1024));
    Ok(vec![Finding::clue(Weight::Everywhere, Clue::new("large-globals", message))])
}
