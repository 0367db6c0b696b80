//! Names the mistakes that only a large input shows, from how the program fails and how
//! its time and memory grow.

use std::time::Duration;

use super::{Inquiry, probes};
use crate::explain::shrink::cropped;
use crate::kit::lists::recipes;
use crate::kit::{GridInput, Rng, Shape, Strain};
use crate::model::{
    ARRAY_TOO_SMALL, Fact, Mistake, Outcome, RECURSION_DEPTH, Size, Stopped, Verdict,
};
use crate::problem::Recipe;

pub(super) const SMALL_PROBES: usize = 16;
/// A failure on fewer cells than this is not about size.
const LARGE: usize = 50;
/// A map with no more cells than this for each unit of its longer side is a strip.
const STRIP: usize = 20;
/// An array may miss the limit by a border on each side, and by counting from 1.
const MARGIN: usize = 4;

/// How runtimes say that the stack ran out, in lower case.
const STACK_WORDS: [&str; 6] = [
    "recursionerror",
    "stackoverflowerror",
    "maximum call stack",
    "overflowed its stack",
    "stack overflow",
    "stack exceeds",
];
/// How they say that an index was past the end.
const INDEX_WORDS: [&str; 6] = [
    "outofbounds",
    "out of bounds",
    "out of range",
    "out_of_range",
    "of undefined",
    "overflow detected",
];

fn mentions(outcome: &Outcome, words: &[&str]) -> bool {
    let stderr = String::from_utf8_lossy(&outcome.stderr).to_lowercase();
    words.iter().any(|word| stderr.contains(word))
}

fn shaped<P: GridInput>(shape: Shape, side: usize) -> P {
    P::SHAPED(shape, &mut Rng::new(0), Size::square(side))
}

impl<P: GridInput> Inquiry<'_, P> {
    pub(super) fn by_scale(&mut self) -> Result<Option<Mistake>, Stopped> {
        let size = self.largest_map();
        if size.cells() < LARGE && self.input.cells() < 2 * LARGE {
            return Ok(None);
        }
        let small = probes::general::<P>().into_iter().filter_map(|probe| probe.split().pop());
        let mut start_up = Duration::MAX;
        for probe in small.take(SMALL_PROBES) {
            let outcome = self.run(&probe)?;
            if outcome.verdict != Verdict::Accepted {
                return Ok(None);
            }
            start_up = start_up.min(outcome.cpu_time);
        }
        self.facts.push(Fact::right_on_small_maps());
        let verdict = self.outcome.verdict;
        let may_be_stack = matches!(verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
        if may_be_stack && self.recurses_too_deep()? {
            return Ok(Some(RECURSION_DEPTH));
        }
        match verdict {
            Verdict::WrongAnswer | Verdict::RuntimeError => {
                Ok(self.outgrows_an_array(size)?.then_some(ARRAY_TOO_SMALL))
            }
            Verdict::TimeLimit | Verdict::MemoryLimit => {
                for strain in P::STRAINS {
                    if self.buckles_under(strain, start_up)? {
                        return Ok(Some(strain.mistake));
                    }
                }
                Ok(None)
            }
            _ => Ok(None),
        }
    }

    fn largest_map(&self) -> Size {
        let sizes = self.input.sizes().into_iter();
        sizes.max_by_key(|size| size.rows.max(size.cols)).expect("a valid input has a map")
    }

    /// Raises the level until the time stands well clear of noise, and then runs the twin.
    /// A program that is merely slow is as slow on both.
    fn buckles_under(&mut self, strain: &Strain<P>, start_up: Duration) -> Result<bool, Stopped> {
        let clear = start_up.saturating_mul(10).saturating_add(Duration::from_millis(200));
        for [heavy, light] in (0..).map_while(strain.pair) {
            let outcome = self.run(&heavy)?;
            let time = outcome.cpu_time.saturating_sub(start_up);
            match outcome.verdict {
                Verdict::Accepted if time < clear => {}
                Verdict::Accepted | Verdict::TimeLimit | Verdict::MemoryLimit => {
                    let twin = self.run(&light)?;
                    let is_far_quicker = twin.cpu_time.saturating_sub(start_up) * 6 < time;
                    return Ok(twin.verdict == Verdict::Accepted && is_far_quicker);
                }
                _ => break,
            }
        }
        Ok(false)
    }

    /// Most runtimes say so. For the others, a snake and a comb have as many cells, but only the
    /// snake is deep.
    fn recurses_too_deep(&mut self) -> Result<bool, Stopped> {
        if mentions(self.outcome, &STACK_WORDS) {
            return Ok(true);
        }
        let has_other_cause =
            self.outcome.verdict == Verdict::RuntimeError && !self.outcome.stderr.is_empty();
        if has_other_cause {
            return Ok(false);
        }
        let sides = &P::SPEC.limits.sides;
        let side = sides.end().saturating_sub(MARGIN).max(*sides.start());
        let deep = self.run(&shaped(Shape::Snake, side))?;
        if matches!(deep.verdict, Verdict::TimeLimit | Verdict::WrongAnswer) {
            return Ok(false);
        }
        let shallow = self.run(&shaped(Shape::Comb, side))?;
        let needed = match deep.verdict {
            Verdict::Accepted => 2 * shallow.memory_kib + 4096,
            _ => shallow.memory_kib + 4096,
        };
        Ok(shallow.verdict == Verdict::Accepted && deep.memory_kib > needed)
    }

    fn outgrows_an_array(&mut self, size: Size) -> Result<bool, Stopped> {
        let (side, max_side) = (size.rows.max(size.cols), *P::SPEC.limits.sides.end());
        let is_at_limit = side + MARGIN > max_side;
        let has_crashed = self.outcome.verdict == Verdict::RuntimeError;
        // A silent crash with most of the memory in use is as likely a full stack.
        let is_light = self.outcome.memory_kib < P::SPEC.limits.memory_mib * 1024 / 2;
        let is_silent = self.outcome.stderr.is_empty();
        let is_bad_index =
            has_crashed && ((is_silent && is_light) || mentions(self.outcome, &INDEX_WORDS));
        if size.cells() > side * STRIP {
            if has_crashed {
                return Ok(is_bad_index && 4 * size.cells() >= max_side * max_side);
            }
            // Any other cause would show on maps that are nearly as large.
            let fit = |side: usize| side.min(max_side - MARGIN);
            let nearly = recipes(P::CORE.full_cases).map(|recipe| {
                let size = Size::new(fit(recipe.size.rows), fit(recipe.size.cols));
                Recipe { size, ..recipe }.make()
            });
            return Ok(is_at_limit && self.passes_all(nearly)? && self.needs_its_length(size)?);
        }
        // A strip has a long route as well as a long side. This snake has only the route.
        Ok(2 * side >= LARGE
            && (is_at_limit || is_bad_index)
            && self.passes(&shaped(Shape::Snake, (side - MARGIN).min(96)))?
            && self.needs_its_length(size)?)
    }

    /// Whether the counterexample passes once its longest side is a little shorter.
    fn needs_its_length(&mut self, size: Size) -> Result<bool, Stopped> {
        for side in [1, MARGIN].map(|cut| size.rows.max(size.cols) - cut) {
            if let Some(shorter) = cropped(&self.input, side)
                && self.passes(&shorter)?
            {
                self.facts.push(Fact::only_at(size, side));
                return Ok(true);
            }
        }
        Ok(false)
    }
}
