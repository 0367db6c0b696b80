//! Explains running out of time or memory, from what the cost grows with.

use std::time::Duration;

use super::{Inquiry, Named};
use crate::explain::growth::{Growth, noise};
use crate::explain::shrink::cropped;
use crate::kit::{GridInput, Rng, Shape, Strain};
use crate::model::{
    Clue, ENDLESS_SEARCH, Mistake, Outcome, RECURSION_DEPTH, Size, Stopped, Text, Verdict,
};

/// No search that visits each state once is slow on this many cells.
const FEW_CELLS: usize = 200;
/// An empty map of this side has 155 million shortest routes, and only 256 cells.
const MOST_SIDE: usize = 16;
/// One of this side has 575 million routes, but only 924 shortest ones.
const FEW_SHORTEST: usize = 7;

const MARKED_ON_POP: Mistake =
    Mistake::new("marked-on-pop", Text::id("marked-on-pop-what"), Text::id("marked-on-pop-why"));

const EVERY_ROUTE: Mistake =
    Mistake::new("every-route", Text::id("every-route-what"), Text::id("every-route-why"));

const FOR_EACH: Text = Text::new(
    "Look at what it goes through again for each of them.",
    "그 하나하나마다 무엇을 다시 훑는지 살펴보세요.",
);

pub(super) const MISTAKES: [Mistake; 3] = [MARKED_ON_POP, EVERY_ROUTE, ENDLESS_SEARCH];

/// A time that stands well clear of starting up.
fn clear_of(start_up: Duration) -> Duration {
    start_up.saturating_mul(10).saturating_add(Duration::from_millis(200))
}

impl<P: GridInput> Inquiry<'_, P> {
    pub(super) fn by_cost(&mut self) -> Named {
        let least = Size::square(*P::SPEC.limits.sides.start());
        let trivial = P::SHAPED(Shape::Scatter(100), &mut Rng::new(0), least).split().remove(0);
        let idle = self.run(&trivial)?;
        if let Some(mistake) = self.explodes(&idle)? {
            return Ok(Some(mistake));
        }
        if self.input.cells() <= FEW_CELLS {
            return Ok(self.never_ends(&idle));
        }
        let Some(start_up) = self.start_up_if_right()? else { return Ok(None) };
        if self.outcome.verdict == Verdict::MemoryLimit && self.recurses_too_deep()? {
            return Ok(Some(RECURSION_DEPTH));
        }
        for strain in P::STRAINS {
            if self.buckles_under(strain, start_up)? {
                return Ok(strain.mistake);
            }
        }
        self.measure_growth(start_up, idle.memory_kib)?;
        Ok(None)
    }

    /// Grows an empty map. A queue that holds each route takes memory, and recursion does not.
    fn explodes(&mut self, idle: &Outcome) -> Named {
        if idle.verdict.has_run_out() {
            return Ok(None);
        }
        let mut last = Duration::ZERO;
        for side in [3, 5, 6, 7, 9, 10, 11, 12, 13, 14, 15, MOST_SIDE] {
            let outcome = self.run(&P::EMPTY(Size::square(side)))?;
            // One more row and column does not double any power of the cells that is still quick.
            let has_leapt = outcome.cpu_time >= clear_of(idle.cpu_time).max(2 * last);
            last = outcome.cpu_time;
            if !outcome.verdict.has_run_out() && !has_leapt {
                continue;
            }
            if side == 3 {
                break;
            }
            let time = outcome.cpu_time.as_millis();
            self.clues.push(Clue::new(
                "growth",
                format!("Its cost grows exponentially, far faster than the cells: an empty {side} × {side} map already takes {time} ms or more."),
                format!("비용이 칸 수보다 훨씬 빠르게, 지수적으로 늘어납니다. 빈 {side} × {side} 맵에 벌써 {time} ms 이상 걸립니다."),
            ));
            let hoards = outcome.memory_kib > idle.memory_kib * 5 / 4 + 1024;
            return Ok(Some(if side > FEW_SHORTEST && hoards {
                MARKED_ON_POP
            } else {
                EVERY_ROUTE
            }));
        }
        Ok(None)
    }

    fn never_ends(&mut self, idle: &Outcome) -> Option<Mistake> {
        let cells = self.input.cells();
        if idle.verdict.has_run_out() {
            return None;
        }
        let clue = Clue::new(
            "growth",
            format!(
                "Its cost has nothing to do with the size: {cells} cells are enough to use up the limit."
            ),
            format!("{cells}칸만으로 제한을 넘기므로, 맵의 크기 때문이 아닙니다."),
        );
        // Among more cells, it may be keys or walls that multiply the states.
        let is_endless = cells <= 30 && self.outcome.memory_kib > 2 * idle.memory_kib + (32 << 10);
        let look = Text::new(
            "Look at what ends each loop, and at whether the visited mark that is set is the one that is tested.",
            "반복문이 끝나는 조건과, 방문 표시를 하는 곳과 확인하는 곳이 같은지 살펴보세요.",
        );
        self.clues.push(if is_endless { clue } else { clue.and(look) });
        is_endless.then_some(ENDLESS_SEARCH)
    }

    /// Raises the level until the time stands well clear of noise, and then runs the twin.
    /// A program that is merely slow is as slow on both.
    fn buckles_under(&mut self, strain: &Strain<P>, start_up: Duration) -> Result<bool, Stopped> {
        for [heavy, light] in (0..).map_while(strain.pair) {
            let outcome = self.run(&heavy)?;
            let time = outcome.cpu_time.saturating_sub(start_up);
            match outcome.verdict {
                Verdict::Accepted if time < 2 * noise(start_up) => continue,
                Verdict::Accepted | Verdict::TimeLimit | Verdict::MemoryLimit => {}
                _ => break,
            }
            let twin = self.run(&light)?;
            let twin_time = twin.cpu_time.saturating_sub(start_up);
            // A sound program is let off early, since there may be many strains to try.
            let is_clear = outcome.verdict.has_run_out() || time >= clear_of(start_up);
            if twin.verdict != Verdict::Accepted || twin_time * if is_clear { 6 } else { 2 } >= time
            {
                break;
            } else if !is_clear {
                continue;
            }
            let ((en, ko), slow, quick) =
                (strain.what.both(), outcome.cpu_time.as_millis(), twin.cpu_time.as_millis());
            let clue = Clue::new(
                "growth",
                format!(
                    "Its time grows with {en}: {slow} ms or more with many, and {quick} ms on a map of the same size with few."
                ),
                format!(
                    "{ko}에 따라 시간이 늘어납니다. 많을 때는 {slow} ms 이상, 같은 크기의 맵에서 적을 때는 {quick} ms입니다."
                ),
            );
            self.clues.push(if strain.mistake.is_some() { clue } else { clue.and(FOR_EACH) });
            return Ok(true);
        }
        Ok(false)
    }

    /// Runs ever larger corners of the counterexample.
    fn measure_growth(&mut self, start_up: Duration, idle_kib: u64) -> Result<(), Stopped> {
        let Size { rows, cols } = self.largest_map();
        let (mut points, mut bytes_a_cell) = (Vec::new(), 0);
        for side in (0..7).rev().map(|halvings| rows.max(cols) >> halvings).filter(|&it| it >= 6) {
            let Some(corner) = cropped(&self.input, side) else { continue };
            let outcome = self.run(&corner)?;
            // A run that is cut off can only make the growth look gentler.
            points.push((corner.cells(), outcome.cpu_time.saturating_sub(start_up)));
            if outcome.verdict.has_run_out() {
                break;
            }
            bytes_a_cell =
                outcome.memory_kib.saturating_sub(idle_kib) * 1024 / corner.cells() as u64;
        }
        if let Some(growth) = Growth::of(&points, noise(start_up)).filter(Growth::is_steep) {
            self.clues.push(growth.clue(Text::new("cells", "칸")));
        } else if self.outcome.verdict == Verdict::MemoryLimit && bytes_a_cell >= 32 {
            self.clues.push(Clue::new(
                "memory",
                format!("It takes about {bytes_a_cell} bytes for each cell. Look at what is kept for a cell and for an entry of the queue."),
                format!("칸마다 약 {bytes_a_cell}바이트를 씁니다. 칸마다, 그리고 큐의 원소마다 무엇을 저장하는지 살펴보세요."),
            ));
        }
        Ok(())
    }
}
