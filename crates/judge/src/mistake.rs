//! Known mistakes: what a learner is told, and how each one behaves.

use grid_core::Heading;

use crate::Text;
use crate::problems::Puzzle;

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

pub(crate) const DEBUG_OUTPUT: Mistake = Mistake {
    id: "debug-output",
    summary: Text::new(
        "The right answer is printed, but with other output around it.",
        "정답은 출력하지만 그 앞뒤에 다른 출력이 섞여 있습니다.",
    ),
    explanation: Text::new(
        "A judge compares everything on standard output, so prompts and debugging lines count too.",
        "채점기는 표준 출력 전체를 비교하므로 안내 문구나 디버깅 출력도 오답이 됩니다.",
    ),
};

pub(crate) const ARRAY_TOO_SMALL: Mistake = Mistake {
    id: "array-too-small",
    summary: Text::new(
        "An array is too small for the largest maps.",
        "배열이 가장 큰 맵을 담기에는 작습니다.",
    ),
    explanation: Text::new(
        "It needs room for every cell or state, and more if you count from 1, add a border or end a string.",
        "모든 칸이나 상태가 들어가야 하고, 1부터 세거나 테두리나 문자열 끝 문자를 두면 그만큼 더 필요합니다.",
    ),
};

pub(crate) const RECURSION_DEPTH: Mistake = Mistake {
    id: "recursion-depth",
    summary: Text::new(
        "Recursion runs out of stack or memory.",
        "재귀 호출이 너무 깊어져 스택이나 메모리가 바닥납니다.",
    ),
    explanation: Text::new(
        "One call for each cell can nest as deep as the map has cells, where a loop over a queue would not.",
        "칸마다 한 번씩 호출하면 깊이가 칸 수만큼 늘 수 있지만, 큐를 쓰는 반복문은 그렇지 않습니다.",
    ),
};

/// A problem's own mistakes, then those that any problem has.
pub(crate) fn all<P: Puzzle>() -> Vec<Mistake> {
    let models = P::MODELS.iter().map(|model| model.mistake);
    let mut all = Vec::new();
    for mistake in models.chain(P::STRAINS.iter().map(|strain| strain.mistake)) {
        if !all.contains(&mistake) {
            all.push(mistake);
        }
    }
    all.extend([DEBUG_OUTPUT, ARRAY_TOO_SMALL, RECURSION_DEPTH]);
    all
}

/// A mistake that shows in the answers, with a small solver that makes it.
pub(crate) struct Model<P> {
    pub(crate) mistake: Mistake,
    pub(crate) solve: fn(&P, &mut Variant) -> Vec<i64>,
}

impl<P: Puzzle> Model<P> {
    pub(crate) fn answers(&self, input: &P, variant: usize) -> Vec<i64> {
        (self.solve)(input, &mut Variant::new(variant))
    }

    /// How many variants there are: the product of the choices that the solver asks for.
    pub(crate) fn variants(&self) -> usize {
        let mut variant = Variant::new(0);
        (self.solve)(&P::sample(), &mut variant);
        variant.count
    }
}

/// One way to write a mistake: a number whose digits settle each choice that its author had.
/// A solver must ask for the same choices on every input.
pub(crate) struct Variant {
    digits: usize,
    count: usize,
}

impl Variant {
    fn new(digits: usize) -> Self {
        Self { digits, count: 1 }
    }

    fn below(&mut self, count: usize) -> usize {
        let digit = self.digits % count;
        self.digits /= count;
        self.count *= count;
        digit
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub(crate) fn flag(&mut self) -> bool {
        self.below(2) == 1
    }

    /// The order in which directions are tried.
    pub(crate) fn order(&mut self) -> [Heading; 4] {
        let mut order = Heading::ALL;
        for first in 0..3 {
            order.swap(first, first + self.below(4 - first));
        }
        order
    }
}

/// A mistake that shows in the running time.
pub(crate) struct Strain<P> {
    pub(crate) mistake: Mistake,
    /// Two inputs that cost a sound program about the same, and a mistaken one far more on the
    /// first. Each level costs the mistake about four times the last, until there are no more.
    pub(crate) pair: fn(level: usize) -> Option<[P; 2]>,
}
