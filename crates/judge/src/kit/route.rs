//! For problems whose answer is the length of a route.

use crate::model::Fact;

const NO_ROUTE: i64 = -1;

/// The answers to an input of one case, given the length of its route.
pub(crate) fn printed(length: Option<i64>) -> Vec<i64> {
    vec![length.unwrap_or(NO_ROUTE)]
}

pub(crate) fn no_route() -> Fact {
    Fact::new("There is no route", "경로가 없습니다")
}

pub(crate) fn misjudged(printed: i64, right: i64) -> Fact {
    let gap = printed.abs_diff(right);
    let (en, ko) = if printed > right { ("long", "깁니다") } else { ("short", "짧습니다") };
    match (printed, right) {
        (_, NO_ROUTE) => Fact::new(
            "There is no route, but it does not print -1.",
            "경로가 없는데 -1을 출력하지 않습니다.",
        ),
        (NO_ROUTE, _) => {
            Fact::new("It finds no route, but there is one.", "경로가 있는데 찾지 못합니다.")
        }
        _ => Fact::new(
            format!("Its answer is too {en} by {gap}."),
            format!("정답보다 {gap}만큼 {ko}."),
        ),
    }
}
