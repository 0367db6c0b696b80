//! What is certain about a failure, in words.

use super::scale::SMALL_PROBES;
use crate::explain::output;
use crate::kit::GridInput;
use crate::model::{Fact, Size};

/// The bits that are left of the `right` answer, if that is what was `printed`.
pub(super) fn cut_to(printed: i64, right: i64) -> Option<u32> {
    let is_cut_to = |bits: &u32| {
        let is_in_range = printed < right && printed != -1 && printed < 1 << bits;
        is_in_range && printed.abs_diff(right).is_multiple_of(1 << bits)
    };
    [16, 8].into_iter().find(is_cut_to)
}

impl Fact {
    /// How `stdout` differs from the `right` answers.
    pub(super) fn of_output<P: GridInput>(right: &[i64], stdout: &[u8]) -> Option<Self> {
        let Some(printed) = output::numbers(stdout) else {
            return Some(Self::new(
                "It prints something that is not a whole number.",
                "정수가 아닌 내용을 출력합니다.",
            ));
        };
        match (printed.len(), right.len()) {
            (0, _) => Some(Self::new("It prints nothing.", "아무것도 출력하지 않습니다.")),
            (count, wanted) if count != wanted => Some(Self::new(
                format!("The count of numbers that it prints is {count}, and should be {wanted}."),
                format!("수를 {wanted}개 출력해야 하는데 {count}개 출력합니다."),
            )),
            _ => {
                let index =
                    printed.iter().zip(right).position(|(printed, right)| printed != right)?;
                let fact = Self::of_number::<P>(printed[index], right[index]);
                Some(if right.len() > 1 { fact.in_case(index + 1) } else { fact })
            }
        }
    }

    fn of_number<P: GridInput>(printed: i64, right: i64) -> Self {
        if let Some(bits) = cut_to(printed, right) {
            return Self::new(
                format!("It prints the right answer cut to {bits} bits."),
                format!("정답을 {bits}비트로 자른 값을 출력합니다."),
            );
        }
        P::MISJUDGED(printed, right)
    }

    /// For a `printed` number that is a count, or anything else without words of its own.
    pub(crate) fn off_by(printed: i64, right: i64) -> Self {
        let gap = printed.abs_diff(right);
        let (en, ko) =
            if printed > right { ("high", "많습니다") } else { ("low", "적습니다") };
        Self::new(format!("Its answer is too {en} by {gap}."), format!("정답보다 {gap}만큼 {ko}."))
    }

    pub(super) fn only_after_another_case() -> Self {
        Self::new(
            "It fails only after another case: each of these passes alone.",
            "다른 케이스 뒤에서만 틀립니다. 각 케이스를 따로 주면 통과합니다.",
        )
    }

    pub(crate) fn right_on_small_maps() -> Self {
        Self::new(
            format!("It was right on each of {SMALL_PROBES} small maps."),
            format!("작은 맵 {SMALL_PROBES}개를 따로 주었을 때는 모두 맞았습니다."),
        )
    }

    fn in_case(self, number: usize) -> Self {
        Self::new(
            format!("Case {number}: {}", self.en),
            format!("{number}번째 케이스: {}", self.ko),
        )
    }

    /// It fails on a map of this `size`, but not once the longer side is cut to `passing`.
    pub(super) fn only_at(size: Size, passing: usize) -> Self {
        let (side, en, ko) = if size.rows > size.cols {
            (size.rows, "rows", "행")
        } else {
            (size.cols, "columns", "열")
        };
        Self::new(
            format!("It fails only at {side} {en}: the same map passes when cut to {passing}."),
            format!("{ko}이 {side}개일 때만 틀립니다. 같은 맵을 {passing}개로 자르면 통과합니다."),
        )
    }
}
