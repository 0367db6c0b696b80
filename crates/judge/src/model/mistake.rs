//! Known mistakes: what a learner is told.

use super::{Clue, Fact, Text};

/// A known way to get a problem wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// Its public name, such as `shared-visited`.
    pub id: &'static str,
    /// One sentence that says what the program does.
    pub summary: Text,
    /// One sentence that says why that fails.
    pub explanation: Text,
}

impl Mistake {
    pub(crate) const fn new(
        id: &'static str,
        what_en: &'static str,
        what_ko: &'static str,
        why_en: &'static str,
        why_ko: &'static str,
    ) -> Self {
        Self { id, summary: Text::new(what_en, what_ko), explanation: Text::new(why_en, why_ko) }
    }
}

/// What a program's behaviour says about its failure.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The one known mistake that fits everything seen, if there is one.
    pub mistake: Option<Mistake>,
    /// What is certain, with or without a name.
    pub facts: Vec<Fact>,
    /// Where to look, the most telling first.
    pub clues: Vec<Clue>,
}

pub(crate) const DEBUG_OUTPUT: Mistake = Mistake::new(
    "debug-output",
    "The right answer is printed, but with other output around it.",
    "정답은 출력하지만 그 앞뒤에 다른 출력이 섞여 있습니다.",
    "A judge compares everything on standard output, so prompts and debugging lines count too.",
    "채점기는 표준 출력 전체를 비교하므로 안내 문구나 디버깅 출력도 오답이 됩니다.",
);

pub(crate) const STATE_KEPT: Mistake = Mistake::new(
    "state-kept",
    "Something is left over from the previous case.",
    "이전 테스트 케이스의 상태가 남아 있습니다.",
    "Each case needs its map and that map's border, its marks, its queues and its count set afresh.",
    "케이스마다 맵과 그 테두리, 방문 표시, 큐, 개수를 모두 새로 초기화해야 합니다.",
);

pub(crate) const ARRAY_TOO_SMALL: Mistake = Mistake::new(
    "array-too-small",
    "An array is too small for the largest inputs.",
    "배열이 가장 큰 입력을 담기에는 작습니다.",
    "It needs room for every cell or state, at the largest K too if there is one, and more if you count from 1, add a border or end a string.",
    "모든 칸이나 상태가(K가 있다면 가장 클 때도) 들어가야 하고, 1부터 세거나 테두리나 문자열 끝 문자를 두면 그만큼 더 필요합니다.",
);

pub(crate) const RECURSION_DEPTH: Mistake = Mistake::new(
    "recursion-depth",
    "Recursion runs out of stack or memory.",
    "재귀 호출이 너무 깊어져 스택이나 메모리가 바닥납니다.",
    "One call for each cell can nest as deep as the map has cells, where a loop over a queue would not.",
    "칸마다 한 번씩 호출하면 깊이가 칸 수만큼 늘 수 있지만, 큐를 쓰는 반복문은 그렇지 않습니다.",
);

pub(crate) const ENDLESS_SEARCH: Mistake = Mistake::new(
    "endless-search",
    "The same cells are searched again and again, until stack or memory runs out.",
    "같은 칸을 끝없이 다시 탐색해서 스택이나 메모리가 바닥납니다.",
    "Each state must be marked before the search goes on from it, and that same mark tested before it is entered.",
    "상태마다 다음으로 넘어가기 전에 방문 표시를 하고, 들어가기 전에 바로 그 표시를 확인해야 합니다.",
);

pub(crate) const INPUT_MISREAD: Mistake = Mistake::new(
    "input-misread",
    "The input is not read as it is written.",
    "입력을 주어진 형식과 다르게 읽습니다.",
    "Each row is one word, with a character for each cell and a line feed that is no cell.",
    "각 행은 칸마다 한 글자씩 붙여 쓴 문자열 하나이고, 끝의 줄바꿈 문자는 칸이 아닙니다.",
);
