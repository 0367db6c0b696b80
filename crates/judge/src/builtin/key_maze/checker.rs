//! Replays the order in which a 9328 thief picks up keys.

use grid_core::Cell;

use super::reference::Search;
use super::{Building, DOCUMENT, Input};
use crate::kit::replay::{ReplayError, require};
use crate::kit::{GridInput, Scope};

/// What a solver says the thief gets in one case of 9328.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Haul {
    /// The keys, `a` to `z`, in the order picked up. Those held at the start may be left out.
    pub keys: Vec<char>,
    /// The documents reached, in any order.
    pub documents: Vec<Cell>,
}

/// Checks one haul for each case of a 9328 input: that every key can be reached with those
/// before it, and that no key or document within reach is missing.
pub fn key_maze(input: &[u8], hauls: &[Haul]) -> Result<(), ReplayError> {
    let Input { cases } = Input::read(input, Scope::Solver)?;
    require!(hauls.len() == cases.len(), "{} hauls for {} cases", hauls.len(), cases.len());
    for (number, (case, haul)) in (1..).zip(cases.iter().zip(hauls)) {
        replay(case, haul).map_err(|rule| ReplayError::Rule(format!("case {number}: {rule}")))?;
    }
    Ok(())
}

fn replay(case: &Building, haul: &Haul) -> Result<(), ReplayError> {
    let mut search = Search::new(case);
    for (index, &key) in haul.keys.iter().enumerate() {
        require!(!haul.keys[..index].contains(&key), "key {key:?} is listed twice");
        let is_in_reach = key.is_ascii_lowercase() && search.has_found(key as u8);
        require!(is_in_reach, "key {key:?} cannot be reached with the keys before it");
        search.unlock(key as u8);
    }
    for &key in &search.keys {
        require!(search.is_unlocked(case.map[key]), "the key at {key} was missed");
    }
    let mut documents = haul.documents.clone();
    documents.sort_unstable();
    for &cell in &documents {
        let is_document = case.map.contains(cell) && case.map[cell] == DOCUMENT;
        require!(is_document && search.has_reached(cell), "{cell} is no document within reach");
    }
    for cell in &search.documents {
        require!(documents.binary_search(cell).is_ok(), "the document at {cell} was missed");
    }
    require!(documents.len() == search.documents.len(), "a document is listed twice");
    Ok(())
}
