//! The parts of a solution to 27453, and the maps on which each matters.

use grid_core::Heading;

use super::mistakes::{BEST_SUM_PER_CELL, EQUAL_REFUSED, FLAG_PER_CELL, U_TURN};
use super::wrong::Move;
use super::{HOME, Input, SCHOOL, WALL};
use crate::kit::maps::{converted, padded};
use crate::kit::route::{self, prints_exactly, rank};
use crate::kit::{Change, Edit, Fit, Lead, fails_on};
use crate::model::{Fact, Text};

type Seen = crate::kit::Seen<Input>;

const SUM: Text = Text::new(
    "Look at which three cells are summed, and at the comparison with K.",
    "어느 세 칸을 더하는지와, 그 합을 K와 비교하는 부분을 살펴보세요.",
);
const STATE: Text = Text::new(
    "Look at whether the visited marks tell all four headings apart.",
    "방문 표시가 네 방향을 모두 구분하는지 살펴보세요.",
);

pub(super) const CHANGES: &[Change<Input>] = &[
    Change {
        id: "border",
        once: Text::new("the map has a ring of walls round it", "맵을 벽으로 한 겹 두르면"),
        look: Text::new(
            "Look at the bounds test, and at whether each loop over the map reaches its last row and column.",
            "범위 검사와, 맵을 훑는 반복문이 마지막 행과 열까지 가는지 살펴보세요.",
        ),
        apply: |input| input.with_map(0, padded(&input.map, WALL)),
        names: None,
    },
    Change::TRANSPOSE,
    Change::MIRROR,
    Change::FLIP,
];

pub(super) fn all() -> Vec<Lead<Input>> {
    let lead =
        |id, en, ko, look, test: fn(&Seen) -> Fit| Lead::new(id, Fact::new(en, ko), look, test);
    let mut leads = vec![
        lead(
            "sum",
            "the route needs a sum of exactly K",
            "합이 정확히 K인 구간을 지나야 할 때",
            SUM,
            needs_k,
        )
        .naming(EQUAL_REFUSED, |seen| {
            fails_on(seen, 80, |it| needs_k(it).is_some())
                && prints_exactly(seen, |it| [below_k(it)])
        }),
        lead(
            "step-back",
            "a step straight back would help",
            "곧바로 되돌아가는 이동이 유리할 때",
            Text::new(
                "Look at the test that forbids the cell just left.",
                "방금 떠난 칸으로 가지 못하게 하는 조건을 살펴보세요.",
            ),
            steps_back,
        )
        .naming(U_TURN, |seen| {
            fails_on(seen, 80, |it| steps_back(it).is_some())
                && prints_exactly(seen, |it| [with_u_turns(it)])
        }),
        lead(
            "marks",
            "a cell must be entered again from another side",
            "한 칸에 다른 방향에서 다시 들어가야 할 때",
            STATE,
            |seen| pruned(seen, |step| step.number as usize),
        )
        .naming(FLAG_PER_CELL, |seen| {
            fails_on(seen, 90, |it| always_pruned(it, |step| step.number as usize))
        }),
        lead(
            "marks",
            "the way into a cell with the worse sum is the one needed",
            "합이 더 큰 쪽으로 칸에 들어가야 할 때",
            STATE,
            |seen| pruned(seen, |step| step.two).max(pruned(seen, |step| step.three)),
        )
        .naming(BEST_SUM_PER_CELL, |seen| {
            fails_on(seen, 90, |it| {
                always_pruned(it, |step| step.two) && always_pruned(it, |step| step.three)
            })
        }),
        lead(
            "sum",
            "K rules out a shorter route",
            "더 짧은 경로가 K 때문에 막힐 때",
            SUM,
            |seen| seen.up_to_length(seen.input.only(|_| true)),
        ),
        lead(
            "sum",
            "the route crosses hazards",
            "위험한 칸을 지나야 할 때",
            SUM,
            |seen| seen.up_to_length(seen.input.only(|step| step.three == 0)),
        ),
        lead("sum", "K is 0", "K가 0일 때", SUM, |seen| {
            (seen.input.limit == 0 && seen.has_route()).then_some(true)
        }),
        lead(
            "start",
            "home is next to the school",
            "집이 학교 바로 옆에 있을 때",
            Text::new(
                "Look at how the first move is made.",
                "첫 이동을 처리하는 부분을 살펴보세요.",
            ),
            |seen| (seen.input.place(SCHOOL).distance(seen.input.place(HOME)) == 1).then_some(true),
        ),
        lead(
            "wall",
            "a way through a wall would be shorter",
            "벽을 지나가면 더 짧아질 때",
            Text::new("Look at how X is read and tested.", "X를 읽고 검사하는 부분을 살펴보세요."),
            |seen| {
                let map = converted(&seen.input.map, |it| if it == WALL { b'0' } else { it });
                let open = Input { map, limit: seen.input.limit };
                seen.up_to_length(open.only(|step| open.is_legal(step)))
            },
        ),
    ];
    leads.extend(route::leads(|input: &Input, heading| {
        input.only(|step| input.is_legal(step) && step.heading != heading)
    }));
    leads
}

fn below_k(input: &Input) -> Option<i64> {
    input.only(|step| input.is_legal(step) && step.three < input.limit)
}

fn with_u_turns(input: &Input) -> Option<i64> {
    input.only(|step| step.three <= input.limit)
}

fn needs_k(seen: &Seen) -> Fit {
    seen.up_to_length(below_k(&seen.input))
}

fn steps_back(seen: &Seen) -> Fit {
    seen.up_to_length(with_u_turns(&seen.input))
}

/// The lengths that searches find, in eight orders, if they keep only each cell's best `score`.
fn lengths(input: &Input, ties: bool, score: fn(Move) -> usize) -> impl Iterator<Item = i64> {
    (0..8).map(move |way: usize| {
        let mut order = Heading::ALL.map(|heading| heading.turned(way % 4));
        order[1..][..3 * (way / 4)].reverse();
        input.best_per_cell(order, ties, score).unwrap_or(i64::MAX)
    })
}

fn pruned(seen: &Seen, score: fn(Move) -> usize) -> Fit {
    let can_show = lengths(&seen.input, false, score).any(|length| length != rank(seen.right));
    can_show.then(|| seen.printed.is_some_and(|printed| rank(printed) > rank(seen.right)))
}

fn always_pruned(seen: &Seen, score: fn(Move) -> usize) -> bool {
    lengths(&seen.input, true, score).all(|length| length != rank(seen.right))
}
