//! The parts of a solution to 2206, and the maps on which each matters.

use grid_core::Heading;

use super::mistakes::{
    MANY_BREAKS, NO_BREAK, NOT_SHORTEST, ONE_CELL, SHARED_VISITED, STRAIGHT_BREAK, WRONG_GOAL_STATE,
};
use super::wrong::Move;
use super::{Input, WALL, beyond};
use crate::kit::maps::{is_on_border, last_cell};
use crate::kit::route::{self, prints_exactly, rank};
use crate::kit::{self, Edit, Fit, Lead, fails_on, turns};
use crate::model::{Fact, Text};

type Seen = kit::Seen<Input>;
/// The length to a cell with no wall broken, and with one.
type Arrivals = [Option<i64>; 2];

pub(crate) const BREAKING: Text = Text::new(
    "Look at the step into a wall: when it is allowed, and which state it tests and marks.",
    "벽으로 들어가는 이동을 살펴보세요. 언제 허용하는지, 어느 상태를 확인하고 표시하는지가 중요합니다.",
);
const MARKS: Text = Text::new(
    "Look at whether the visited marks keep \"wall broken\" and \"wall intact\" apart.",
    "방문 표시가 \"벽을 부순 상태\"와 \"부수지 않은 상태\"를 구분하는지 살펴보세요.",
);

pub(super) fn all() -> Vec<Lead<Input>> {
    let lead =
        |id, en, ko, look, test: fn(&Seen) -> Fit| Lead::new(id, Fact::new(en, ko), look, test);
    let mut leads = vec![
        lead(
            "marks",
            "a route that has spent its break gets ahead of the one that needs it later",
            "벽을 이미 부순 경로가, 나중에 부숴야 하는 경로보다 앞서갈 때",
            MARKS,
            |seen| seen.up_to_length(shut_out(&seen.input)),
        )
        .naming(SHARED_VISITED, |seen| {
            fails_on(seen, 75, |it| !is_right(it, it.input.shared_visited(Heading::ALL, true)))
        }),
        lead("break", "the route needs its break", "벽을 부숴야 할 때", BREAKING, |seen| {
            needs(seen, |step| step.breaks)
        })
        .naming(NO_BREAK, |seen| {
            fails_on(seen, 100, |it| needs(it, |step| step.breaks).is_some())
                && prints_exactly(seen, |input| [input.only(|step| !step.breaks)])
        }),
        lead(
            "break",
            "the route must turn on the wall that it breaks",
            "부순 벽에서 방향을 꺾어야 할 때",
            BREAKING,
            |seen| needs(seen, turns_on_wall),
        )
        .naming(STRAIGHT_BREAK, |seen| fails_on(seen, 90, |it| needs(it, turns_on_wall).is_some())),
        lead(
            "border",
            "the wall to break is on the border",
            "부숴야 할 벽이 가장자리에 있을 때",
            BREAKING,
            |seen| needs(seen, |step| step.breaks && is_on_border(&seen.input.map, step.to)),
        ),
        lead(
            "break",
            "the wall to break is next to the start",
            "부숴야 할 벽이 시작 칸 옆에 있을 때",
            BREAKING,
            |seen| needs(seen, |step| step.breaks && step.to.row + step.to.col == 1),
        ),
        lead(
            "break",
            "the wall to break is next to the goal",
            "부숴야 할 벽이 도착 칸 옆에 있을 때",
            BREAKING,
            |seen| {
                needs(seen, |step| step.breaks && step.to.distance(last_cell(&seen.input.map)) == 1)
            },
        ),
        beyond::outside(|_| 1),
        lead(
            "break",
            "a second break would help",
            "벽을 하나 더 부수면 유리할 때",
            BREAKING,
            |seen| seen.up_to_length(seen.input.only(|_| true)),
        )
        .naming(MANY_BREAKS, |seen| {
            let is_opened =
                |it: &Seen| it.input.only(|step| !step.breaks || step.broken < 2).is_some();
            fails_on(seen, 30, |it| !it.has_route() && is_opened(it))
                && prints_exactly(seen, |input| beyond::with_more_breaks(&input.map, 1))
        }),
        lead(
            "goal",
            "the goal is nearer with a break than without one, or the other way about",
            "벽을 부술 때와 부수지 않을 때의 거리가 다를 때",
            Text::new(
                "Look at how the answer is chosen from the goal's two states.",
                "도착 칸의 두 상태에서 답을 고르는 부분을 살펴보세요.",
            ),
            |seen| {
                let [intact, broken] = arrivals(&seen.input);
                (intact != broken).then(|| seen.prints_length(intact) || seen.prints_length(broken))
            },
        )
        .naming(WRONG_GOAL_STATE, |seen| {
            let kinds: [fn(Arrivals) -> bool; 3] = [
                |[intact, broken]| intact.is_some() && broken.is_none(),
                |[intact, broken]| intact.is_some() && intact < broken,
                |[intact, broken]| broken.is_some() && broken < intact,
            ];
            let [no_wall, no_help, shortcut] =
                kinds.map(|kind| fails_on(seen, 90, |it| kind(arrivals(&it.input))));
            // One that misses shortcuts may simply be bad at breaking walls.
            let is_walled = |it: &Seen| it.has_route() && arrivals(&it.input)[0].is_none();
            no_wall || no_help || (shortcut && !fails_on(seen, 40, is_walled))
        }),
    ];
    // One that prints the worse of the goal's two states has made no detour.
    leads.extend(of_any_breaks(|seen: &Seen| {
        seen.printed > arrivals(&seen.input).into_iter().flatten().max()
    }));
    leads.extend(route::leads(|input: &Input, heading| {
        input.only(|step| step.is_legal() && step.heading != heading)
    }));
    leads.extend(Heading::ALL.map(|heading| {
        let (en, ko) = turns::way(heading).both();
        let when = Fact::new(
            format!("the break must be made by a step {en}"),
            format!("{ko}으로 가면서 벽을 부숴야 할 때"),
        );
        let test = move |seen: &Seen| needs(seen, |step| step.breaks && step.heading == heading);
        Lead::new("orientation", when, BREAKING, test)
    }));
    leads
}

/// Those that hold however many walls may be broken. `is_detour` is asked of lengths that are too long.
pub(crate) fn of_any_breaks<P: Edit + 'static>(
    is_detour: fn(&kit::Seen<P>) -> bool,
) -> [Lead<P>; 3] {
    let lead = |id, en, ko, look, test: fn(&kit::Seen<P>) -> Fit| {
        Lead::new(id, Fact::new(en, ko), look, test)
    };
    [
        lead(
            "start",
            "the start is the goal",
            "시작 칸이 곧 도착 칸일 때",
            Text::new("Look at where the goal is tested.", "도착 여부를 어디서 확인하는지 살펴보세요."),
            |seen| (seen.input.cells() == 1).then_some(true),
        )
        .naming(ONE_CELL, |seen| !seen.iter().any(|it| it.input.cells() == 2 && it.fails())),
        lead(
            "length",
            "prints more than the length of the shortest route",
            "최단 경로의 길이보다 큰 값을 출력합니다",
            Text::new(
                "Look at the order in which the queue is emptied, and at where a length is counted or overwritten.",
                "큐에서 꺼내는 순서와, 거리를 세거나 덮어쓰는 곳을 살펴보세요.",
            ),
            |seen| seen.has_route().then(|| excess(seen).is_some_and(|it| it > 0)),
        )
        .telling_how()
        .naming(NOT_SHORTEST, move |seen| {
            // All routes between two cells have one parity, so an odd excess is a miscount.
            let detours = seen.iter().filter(|it| excess(it) > Some(0) && is_detour(it));
            seen.iter().filter_map(excess).all(|it| it % 2 == 0) && detours.count() >= 4
        }),
        lead(
            "length",
            "prints too little on maps with walls",
            "벽이 있는 맵에서 너무 작은 값을 출력합니다",
            Text::new(
                "Look at how the length is carried across a break, and at whether a move can leave the map and come back on the other side.",
                "벽을 부술 때 거리를 어떻게 이어받는지, 음수 인덱스 등으로 맵 반대편으로 넘어가지는 않는지 살펴보세요.",
            ),
            |seen| {
                let map = seen.input.maps()[0];
                let is_short = seen.printed.is_some_and(|it| rank(it) < rank(seen.right));
                map.cells().any(|cell| map[cell] == WALL).then_some(is_short)
            },
        )
        .telling_how(),
    ]
}

/// For a fault that at its worst forbids these moves.
fn needs(seen: &Seen, is_it: impl Fn(Move) -> bool) -> Fit {
    seen.up_to_length(seen.input.only(|step| step.is_legal() && !is_it(step)))
}

fn is_right(seen: &Seen, length: Option<i64>) -> bool {
    seen.up_to_length(length).is_none()
}

fn turns_on_wall(step: Move) -> bool {
    step.broke_in.is_some_and(|way| way != step.heading)
}

/// By how much it overstates a route, if there is one and it finds one.
fn excess<P>(seen: &kit::Seen<P>) -> Option<i64> {
    let printed = seen.printed.filter(|&it| rank(it) == it && seen.has_route())?;
    Some(printed - seen.right)
}

/// Those of the goal.
fn arrivals(input: &Input) -> Arrivals {
    input.lengths(|_, _| true)[last_cell(&input.map)]
}

/// The length if a route that still has its break loses every cell that a spent one reaches as soon.
fn shut_out(input: &Input) -> Option<i64> {
    let free = input.lengths(|_, _| true);
    let admits = |(cell, broken), length| {
        let [_, spent]: Arrivals = free[cell];
        broken == 1 || spent.is_none_or(|spent| length < spent)
    };
    input.lengths(admits)[last_cell(&input.map)].into_iter().flatten().min()
}
