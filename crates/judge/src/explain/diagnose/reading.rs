//! Faults around the search: in reading the map, between cases, and in printing.

use super::{Inquiry, Named, answers, probes};
use crate::explain::output::{self, Reading};
use crate::kit::{GridInput, Rng, Shape};
use crate::model::{Clue, DEBUG_OUTPUT, Fact, Mistake, STATE_KEPT, Size, Stopped, Verdict};

const PROBES: usize = 24;

impl<P: GridInput> Inquiry<'_, P> {
    /// Whether it prints for each map what it prints for an empty one of that size.
    pub(super) fn ignores_cells(&mut self) -> Result<bool, Stopped> {
        let solid = |size| P::SHAPED(Shape::Scatter(100), &mut Rng::new(0), size).split().pop();
        let with_empty = |map: P| [P::EMPTY(map.sizes()[0]), map];
        let tells = |[empty, map]: &[P; 2]| empty.answers() != map.answers();
        let maps = solid(Size::new(7, 8)).into_iter().chain(probes::single::<P>());
        // A search that gets nowhere on those may yet heed the walls of a strip.
        let easiest = probes::easiest::<P>().filter_map(|it| {
            let map = solid(it.sizes()[0])?;
            Some([it, map])
        });
        let pairs = maps.map(with_empty).filter(tells).take(PROBES / 2);
        for [empty, map] in pairs.chain(easiest.filter(tells)) {
            let (on_empty, on_map) = (self.run(&empty)?, self.run(&map)?);
            let has_answered = matches!(on_map.verdict, Verdict::Accepted | Verdict::WrongAnswer);
            if !has_answered || on_map.stdout != on_empty.stdout {
                return Ok(false);
            }
        }
        self.clues.push(Clue::new(
            "cells-ignored",
            "It prints the same for a map as for an empty one of that size. Look at how the cells are read and compared (the character '1' is not the number 1), and at what stops a move into a wall.",
            "맵의 내용과 상관없이, 같은 크기의 빈 맵과 똑같은 값을 출력합니다. 칸을 읽고 비교하는 부분(문자 '1'과 숫자 1은 다릅니다)과, 벽으로 가는 이동을 막는 조건을 살펴보세요.",
        ));
        Ok(true)
    }

    /// For a counterexample whose cases each pass alone.
    pub(super) fn by_earlier_case(&mut self, printed: Option<Vec<i64>>) -> Option<Mistake> {
        self.facts.push(Fact::only_after_another_case());
        let Some(printed) = printed else {
            self.clues.push(Clue::new(
                "earlier-case",
                "Each of these cases passes alone. Look at whether a case is read to its end, at what is reset after it, and at the line break after its answer.",
                "각 케이스를 따로 주면 통과합니다. 케이스를 끝까지 읽는지, 케이스마다 초기화하는지, 답 뒤에 줄바꿈을 하는지 살펴보세요.",
            ));
            return None;
        };
        self.clues.push(Clue::new(
            "earlier-case",
            "Each of these cases passes alone.",
            "각 케이스를 따로 주면 통과합니다.",
        ));
        Some(answers::matching(&self.input, &printed).unwrap_or(STATE_KEPT))
    }

    pub(super) fn by_extra_output(&mut self) -> Named {
        let singles = probes::single::<P>().map(|probe| (probe.to_string(), probe.answer()));
        if output::answers_twice(self.outcome, singles, self.subject)? {
            self.clues.push(output::second_answer());
            return Ok(None);
        }
        if self.is_right_within()? {
            return Ok(Some(DEBUG_OUTPUT));
        }
        self.clues.push(Clue::new(
            "extra-output",
            "It prints more than the answer, and the right answer has no fixed place in that. Remove all other output, and check it again.",
            "답 말고도 다른 내용을 출력하는데, 그 안의 일정한 위치에 정답이 있지도 않습니다. 다른 출력을 모두 지우고 다시 채점해 보세요.",
        ));
        Ok(None)
    }

    fn is_right_within(&mut self) -> Result<bool, Stopped> {
        let singles: Vec<_> = probes::single::<P>().take(PROBES).collect();
        let texts = singles.iter().map(|probe| (probe.to_string(), probe.answer()));
        let Some(reading) = Reading::find(texts, self.subject)? else { return Ok(false) };
        // A pack tries many maps in one run.
        let is_pack = |probe: &P| probe.maps().len() > 1 && reading.takes_cases_apart();
        let packs = probes::general::<P>().into_iter().filter(is_pack).take(PROBES / 4);
        for probe in self.input.split().pop().into_iter().chain(singles).chain(packs) {
            if reading.judge(self.run(&probe)?, &probe.answer()).verdict != Verdict::Accepted {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
