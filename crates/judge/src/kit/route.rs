//! For problems whose answer is the length of a route.

use grid_core::Heading;

use super::lead::between;
use super::{Fit, Lead, Seen, fails_on, turns};
use crate::model::{Fact, Mistake, Text};

const NO_ROUTE: i64 = -1;

/// The answers to an input of one case, given the length of its route.
pub(crate) fn printed(length: Option<i64>) -> Vec<i64> {
    vec![length.unwrap_or(NO_ROUTE)]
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

pub(crate) const ZERO_FOR_NONE: Mistake =
    Mistake::new("zero-for-none", Text::id("zero-for-none-what"), Text::id("zero-for-none-why"));

const INFINITY_FOR_NONE: Mistake = Mistake::new(
    "infinity-for-none",
    Text::id("infinity-for-none-what"),
    Text::id("infinity-for-none-why"),
);

/// Longer than any route on a small map.
const HUGE: i64 = 9999;

/// Puts lengths in order, with the usual ways to say "no route" last.
pub(crate) fn rank(length: i64) -> i64 {
    if (1..HUGE).contains(&length) { length } else { i64::MAX }
}

impl<P> Seen<P> {
    pub(crate) fn has_route(&self) -> bool {
        self.right != NO_ROUTE
    }

    /// For a fault that at its worst gives this length.
    pub(crate) fn up_to_length(&self, worst: Option<i64>) -> Fit {
        between(rank(self.right), worst.unwrap_or(i64::MAX), self.printed.map(rank))
    }

    pub(crate) fn prints_length(&self, length: Option<i64>) -> bool {
        self.printed.map(rank) == Some(length.unwrap_or(i64::MAX))
    }
}

/// Whether nine in ten of the failures that a fault allows print exactly one of its `lengths`.
/// Where there is no route, a range alone would allow nearly any number.
pub(crate) fn prints_exactly<P, L: AsRef<[Option<i64>]>>(
    seen: &[Seen<P>],
    lengths: impl Fn(&P) -> L,
) -> bool {
    let (mut allowed, mut exact) = (0, 0);
    for seen in seen.iter().filter(|it| it.fails()) {
        let lengths = lengths(&seen.input);
        if lengths.as_ref().iter().any(|&it| seen.up_to_length(it) == Some(true)) {
            allowed += 1;
            exact += usize::from(lengths.as_ref().iter().any(|&it| seen.prints_length(it)));
        }
    }
    10 * exact >= 9 * allowed
}

/// The leads of any such problem. `without` is the length of a route that never goes some way.
pub(crate) fn leads<P: 'static>(without: fn(&P, Heading) -> Option<i64>) -> Vec<Lead<P>> {
    let no_route = |fits: fn(Option<i64>) -> bool| {
        let look = Text::new(
            "Look at what is printed when the search ends without reaching the goal.",
            "도착하지 못하고 탐색이 끝났을 때 무엇을 출력하는지 살펴보세요.",
        );
        let test = move |seen: &Seen<P>| (!seen.has_route()).then(|| fits(seen.printed));
        Lead::new("no-route", Fact::new("there is no route", "경로가 없을 때"), look, test)
    };
    let off_by = |gap: i64, look| {
        let test = move |it: &Seen<P>| it.has_route().then(|| it.printed == Some(it.right + gap));
        Lead::new("off-by-one", Fact::new("there is a route", "경로가 있을 때"), look, test)
    };
    let mut leads = vec![
        no_route(|printed| printed == Some(0)).naming(ZERO_FOR_NONE, |_| true),
        no_route(|printed| printed.is_some_and(|it| it >= HUGE))
            .naming(INFINITY_FOR_NONE, |seen| fails_on(seen, 75, |it| !it.has_route())),
        no_route(|_| true).failing(75),
        off_by(
            1,
            Text::new(
                "Each answer is 1 too high: look at where the count starts, and at what is added at the goal.",
                "답이 항상 1만큼 큽니다. 거리의 초깃값과, 도착했을 때 더하는 값을 살펴보세요.",
            ),
        ),
        off_by(
            -1,
            Text::new(
                "Each answer is 1 too low: look at where the count starts, and at whether the last step is counted.",
                "답이 항상 1만큼 작습니다. 거리의 초깃값과, 마지막 이동을 세는지 살펴보세요.",
            ),
        ),
    ];
    leads.extend(Heading::ALL.map(|heading| {
        let (en, ko) = turns::way(heading).both();
        let when = Fact::new(format!("the route must go {en}"), format!("{ko}으로 가야 할 때"));
        let test = move |seen: &Seen<P>| seen.up_to_length(without(&seen.input, heading));
        Lead::new("orientation", when, turns::DIRECTIONS, test)
    }));
    leads
}
