//! The parts of a solution to 14442, and the maps on which each matters.

use grid_core::{BitSet, Cell, Heading};

use super::mistakes::{TOO_FEW_BREAKS, TOO_MANY_BREAKS};
use super::{Input, MAX_BREAKS};
use crate::builtin::wall_break::leads::{BREAKING, of_any_breaks};
use crate::builtin::wall_break::{WALL, beyond};
use crate::kit::maps::last_cell;
use crate::kit::route::prints_exactly;
use crate::kit::{Edit, Fit, Lead, fails_on, fewest_moves, route};
use crate::model::{Fact, Text};

type Seen = crate::kit::Seen<Input>;

pub(super) fn all() -> Vec<Lead<Input>> {
    let lead =
        |id, en, ko, look, test: fn(&Seen) -> Fit| Lead::new(id, Fact::new(en, ko), look, test);
    let mut leads = vec![
        lead(
            "marks",
            "a route with fewer breaks left gets ahead of the one that needs them later",
            "부술 기회가 적게 남은 경로가, 나중에 더 부숴야 하는 경로보다 앞서갈 때",
            Text::new(
                "Look at whether the visited marks keep each number of broken walls apart.",
                "방문 표시가 부순 벽의 수마다 따로 있는지 살펴보세요.",
            ),
            |seen| seen.up_to_length(shut_out(&seen.input)),
        ),
        lead(
            "break",
            "the route needs all K breaks",
            "벽을 K개 모두 부숴야 할 때",
            BREAKING,
            needs_all,
        )
        .naming(TOO_FEW_BREAKS, |seen| {
            fails_on(seen, 90, |it| needs_all(it).is_some())
                && prints_exactly(seen, |input| [input.length_with(input.breaks - 1)])
        }),
        lead(
            "break",
            "the route needs two breaks or more",
            "벽을 둘 이상 부숴야 할 때",
            BREAKING,
            |seen| seen.up_to_length(seen.input.length_with(1)),
        ),
        lead("break", "the route needs a break", "벽을 부숴야 할 때", BREAKING, |seen| {
            seen.up_to_length(seen.input.length_with(0))
        }),
        beyond::outside(|input: &Input| input.breaks),
        lead(
            "break",
            "more than K breaks would help",
            "벽을 K개보다 많이 부수면 유리할 때",
            BREAKING,
            |seen| seen.up_to_length(seen.input.length_with(usize::MAX)),
        )
        .naming(TOO_MANY_BREAKS, |seen| {
            let is_opened =
                |Seen { input, .. }: &Seen| input.length_with(input.breaks + 1).is_some();
            fails_on(seen, 50, |it| !it.has_route() && is_opened(it))
                && prints_exactly(seen, |it| beyond::with_more_breaks(&it.walls.map, it.breaks))
        }),
        lead(
            "goal",
            "the shortest route leaves breaks unused",
            "최단 경로가 부술 기회를 다 쓰지 않을 때",
            Text::new(
                "Look at how the answer is chosen from the goal's K + 1 states.",
                "도착 칸의 K + 1개 상태에서 답을 고르는 부분을 살펴보세요.",
            ),
            |seen| (seen.has_route() && needs_all(seen).is_none()).then_some(true),
        ),
        lead(
            "break",
            "K is 10",
            "K가 10일 때",
            Text::new(
                "Look at whether the arrays have room for 0 to 10 broken walls, which is 11 states.",
                "부순 벽 0개부터 10개까지, 상태 11개가 배열에 들어가는지 살펴보세요.",
            ),
            |seen| (seen.input.breaks == MAX_BREAKS).then_some(true),
        ),
    ];
    // A route that is longer than one without any break comes from no choice among states.
    leads.extend(of_any_breaks(|seen: &Seen| {
        seen.input.length_with(0).is_some_and(|plain| seen.printed > Some(plain))
    }));
    leads.extend(route::leads(|input: &Input, way| search(input, |_, heading, _| heading != way)));
    leads
}

fn needs_all(seen: &Seen) -> Fit {
    seen.up_to_length(seen.input.length_with(seen.input.breaks - 1))
}

/// A sound search that makes only the moves that `allows` does. That is given the state entered,
/// the heading and the moves so far.
fn search(
    input: &Input,
    mut allows: impl FnMut((Cell, usize), Heading, i64) -> bool,
) -> Option<i64> {
    let (map, layers) = (&input.walls.map, input.breaks + 1);
    let mut visited = BitSet::new(input.cells() * layers);
    let is_goal = |(cell, _)| cell == last_cell(map);
    let start = (Cell::default(), 0);
    let moves = fewest_moves(start, Heading::ALL, is_goal, |(cell, broken), heading, moves| {
        let next = map.step(cell, heading)?;
        let broken = broken + usize::from(map[next] == WALL);
        let is_open = broken < layers && allows((next, broken), heading, moves);
        (is_open && visited.insert(map.index_of(next) * layers + broken)).then_some((next, broken))
    });
    moves.map(|moves| moves + 1)
}

/// The length if a route loses every cell that one with more broken walls reaches as soon.
fn shut_out(input: &Input) -> Option<i64> {
    let mut arrivals = Vec::new();
    search(input, |state, _, moves| {
        arrivals.push((state, moves));
        true
    });
    search(input, |(cell, broken), _, moves| {
        let is_ahead = |&((other, more), sooner): &((Cell, usize), i64)| {
            other == cell && more > broken && sooner <= moves
        };
        cell == last_cell(&input.walls.map) || !arrivals.iter().any(is_ahead)
    })
}
