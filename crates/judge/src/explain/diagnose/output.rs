//! Reads what a program printed, and tells a right answer inside other output.

use super::{Inquiry, probes};
use crate::kit::GridInput;
use crate::model::{DEBUG_OUTPUT, Mistake, Stopped, Verdict};

const PROBES: usize = 24;

/// The output, if it is nothing but plainly written whole numbers.
pub(super) fn numbers(stdout: &[u8]) -> Option<Vec<i64>> {
    let plain = |word: &str| word.parse().ok().filter(|number: &i64| number.to_string() == word);
    str::from_utf8(stdout).ok()?.split_ascii_whitespace().map(plain).collect()
}

/// The whole numbers in any text, such as the 15 of `answer=15.`
fn numbers_within(stdout: &[u8]) -> Vec<i64> {
    let words = stdout.split(|byte| !matches!(byte, b'0'..=b'9' | b'-' | b'.'));
    let number = |word| numbers(str::from_utf8(word).ok()?.trim_matches('.').as_bytes())?.pop();
    words.filter_map(number).collect()
}

/// Where the right answers have stood among the numbers in every output so far. A dump of a
/// distance table holds most numbers somewhere, so the place must not change.
struct Places {
    /// Counted from the first number of each case, and from its last.
    from_start: Vec<usize>,
    from_end: Vec<usize>,
}

impl Places {
    fn any() -> Self {
        Self { from_start: (0..4).collect(), from_end: (0..4).collect() }
    }

    /// Keeps the places that hold in this output too, and says whether any is left.
    fn hold(&mut self, right: &[i64], stdout: &[u8]) -> bool {
        let printed = numbers_within(stdout);
        let &[only] = right else {
            let mut printed = printed.iter();
            return right.iter().all(|answer| printed.any(|number| number == answer));
        };
        self.from_start.retain(|&place| printed.get(place) == Some(&only));
        self.from_end.retain(|&place| printed.iter().nth_back(place) == Some(&only));
        !self.from_start.is_empty() || !self.from_end.is_empty()
    }
}

impl<P: GridInput> Inquiry<'_, P> {
    pub(super) fn by_extra_output(&mut self) -> Result<Option<Mistake>, Stopped> {
        let mut places = Places::any();
        if !places.hold(&self.input.answers(), &self.outcome.stdout) {
            return Ok(None);
        }
        let probes = probes::general::<P>();
        // A case alone shows where its answer stands, and a pack tries many maps in one run.
        let alone = probes.iter().take(PROBES).filter_map(|probe| probe.split().pop());
        let packs = probes.iter().filter(|probe| probe.maps().len() > 1).take(PROBES / 4).cloned();
        for probe in alone.chain(packs) {
            let outcome = self.run(&probe)?;
            let is_right = match outcome.verdict {
                Verdict::Accepted => true,
                Verdict::WrongAnswer => places.hold(&probe.answers(), &outcome.stdout),
                _ => false,
            };
            if !is_right {
                return Ok(None);
            }
        }
        Ok(Some(DEBUG_OUTPUT))
    }
}
