//! Explains a wrong answer or a crash that only a large input shows.

use std::time::Duration;

use super::{Inquiry, Named, probes};
use crate::explain::shrink::cropped;
use crate::kit::lists::{edge_inputs, recipes};
use crate::kit::{GridInput, Rng, Shape};
use crate::model::{
    ARRAY_TOO_SMALL, Clue, Fact, Outcome, RECURSION_DEPTH, Size, Stopped, Text, Verdict,
};
use crate::problem::Recipe;

pub(super) const SMALL_PROBES: usize = 16;
/// A failure on fewer cells than this is not about size.
const LARGE: usize = 50;
/// A map with no more cells than this for each unit of its longer side is a strip.
const STRIP: usize = 20;
/// An array may miss the limit by a border on each side, and by counting from 1.
const MARGIN: usize = 4;

/// Fewer things than this fill no fixed room.
const MANY: usize = 10;

const ARRAYS: Text = Text::new(
    "Look at the sizes of the arrays, and at the types that hold a row or a column.",
    "배열의 크기와, 행이나 열 번호를 담는 자료형을 살펴보세요.",
);

const FIXED: Text = Text::new(
    "Look at what has a fixed size: a queue, the type of a count, the value that stands for infinity.",
    "큐의 크기, 개수를 담는 자료형, 무한대 대신 쓰는 값처럼 크기가 고정된 것을 살펴보세요.",
);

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

impl Clue {
    /// For a counterexample of this `size`.
    fn past_side(Size { rows, cols }: Size) -> Self {
        let (side, en, ko) =
            if rows > cols { (rows, "rows", "행") } else { (cols, "columns", "열") };
        Self::new(
            "size",
            format!("It fails only on a long side: the smallest failure found has {side} {en}."),
            format!("변이 길 때만 틀립니다. 찾아낸 가장 작은 반례는 {ko}이 {side}개입니다."),
        )
    }
}

impl<P: GridInput> Inquiry<'_, P> {
    pub(super) fn by_scale(&mut self) -> Named {
        let size = self.largest_map();
        let is_small = size.cells() < LARGE && self.input.cells() < 2 * LARGE;
        if is_small || self.start_up_if_right()?.is_none() {
            return Ok(None);
        }
        if self.outcome.verdict == Verdict::RuntimeError && self.recurses_too_deep()? {
            return Ok(Some(RECURSION_DEPTH));
        }
        if self.outgrows_an_array(size)? {
            self.clues.push(Clue::past_side(size));
            return Ok(Some(ARRAY_TOO_SMALL));
        }
        if let Some(cap) = P::CAP
            && let count @ MANY.. = (cap.count)(&self.input)
            && self.passes(&(cap.relieved)(&self.input))?
            && self.passes_all(edge_inputs::<P>(30))?
        {
            let (en, ko) = cap.things.both();
            self.clues.push(Clue::new(
                "many",
                format!(
                    "It is right on small maps, and the smallest failure found has {count} {en}."
                ),
                format!("작은 맵은 맞았고, 찾아낸 가장 작은 반례에는 {ko}이 {count}개 있습니다."),
            ));
            return Ok((self.outcome.verdict == Verdict::WrongAnswer).then_some(cap.mistake));
        }
        if size.cells() <= size.rows.max(size.cols) * STRIP && self.minds_only_its_side(size)? {
            self.clues.push(Clue::past_side(size).and(ARRAYS));
        } else if self.input.cells() > 4 * LARGE {
            let cells = self.input.cells();
            self.clues.push(Clue::new(
                "many",
                format!("It is right on small maps, and the smallest failure found has {cells} cells."),
format!("작은 맵은 맞았고, 찾아낸 가장 작은 반례는 {cells}칸입니다."),
).and(FIXED));
        }
        Ok(None)
    }

    /// The least time that it takes on some small maps, if it is right on them all.
    pub(super) fn start_up_if_right(&mut self) -> Result<Option<Duration>, Stopped> {
        let mut start_up = Duration::MAX;
        for probe in probes::single::<P>().take(SMALL_PROBES) {
            let outcome = self.run(&probe)?;
            if outcome.verdict != Verdict::Accepted {
                return Ok(None);
            }
            start_up = start_up.min(outcome.cpu_time);
        }
        self.facts.push(Fact::right_on_small_maps());
        Ok(Some(start_up))
    }

    pub(super) fn largest_map(&self) -> Size {
        let sizes = self.input.sizes().into_iter();
        sizes.max_by_key(|size| size.rows.max(size.cols)).expect("a valid input has a map")
    }

    /// Most runtimes say so. For the others, a snake and a comb have as many cells, but only the
    /// snake is deep.
    pub(super) fn recurses_too_deep(&mut self) -> Result<bool, Stopped> {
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
        Ok((is_at_limit || is_bad_index)
            && self.minds_only_its_side(size)?
            && self.needs_its_length(size)?)
    }

    /// A strip has a long route as well as a long side. This snake has only the route.
    fn minds_only_its_side(&mut self, size: Size) -> Result<bool, Stopped> {
        let side = size.rows.max(size.cols);
        Ok(2 * side >= LARGE
            && self.passes(&shaped(Shape::Snake, (side - MARGIN).min(96)))?
            && cropped(&self.input, side / 2).map_or(Ok(false), |half| self.passes(&half))?)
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
