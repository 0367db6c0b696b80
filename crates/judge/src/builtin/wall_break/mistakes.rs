//! The known mistakes of 2206.

use super::wrong::Move;
use super::{Input, families};
use crate::kit::route::{ZERO_FOR_NONE, printed};
use crate::kit::{Edit, Model, Strain};
use crate::model::{Mistake, Size, Text};

pub(crate) const SHARED_VISITED: Mistake = Mistake::new(
    "shared-visited",
    "One visited array serves both \"wall broken\" and \"wall intact\".",
    "방문 배열 하나를 \"벽을 부순 상태\"와 \"부수지 않은 상태\"가 함께 씁니다.",
    "A route that has spent its break reaches a cell first, and shuts out the one that still has it.",
    "벽을 이미 부순 경로가 어떤 칸에 먼저 도착하면, 아직 부술 수 있는 경로가 그 칸을 지나지 못합니다.",
);

pub(super) const NOT_SHORTEST: Mistake = Mistake::new(
    "not-shortest",
    "It finds a route but not the shortest, as a depth-first search does.",
    "깊이 우선 탐색처럼, 경로는 찾지만 최단 경로가 아닙니다.",
    "Only a queue, taken from the front, reaches each cell by its shortest route first, and that first length must not be overwritten.",
    "큐의 앞에서 꺼내는 너비 우선 탐색이어야 각 칸에 최단 경로로 먼저 도착하며, 그 거리를 나중에 덮어써도 안 됩니다.",
);

pub(crate) const ONE_CELL: Mistake = Mistake::new(
    "one-cell",
    "The 1 × 1 map, where the start is the goal, is mishandled.",
    "시작 칸이 곧 도착 칸인 1 × 1 맵을 잘못 처리합니다.",
    "Its answer is 1, and a goal test that waits for a neighbour to be pushed never fires there.",
    "답은 1인데, 이웃 칸을 큐에 넣을 때만 도착 여부를 확인하면 이 경우를 놓칩니다.",
);

pub(super) const STRAIGHT_BREAK: Mistake = Mistake::new(
    "straight-break",
    "A wall is only ever crossed in a straight line.",
    "벽을 일직선으로 통과하는 경우만 따집니다.",
    "A broken wall is a cell like any other, and the route may turn on it.",
    "부순 벽도 다른 칸과 같아서, 그 칸에서 방향을 꺾을 수 있습니다.",
);

pub(crate) const NO_BREAK: Mistake = Mistake::new(
    "no-break",
    "No wall is ever broken.",
    "벽을 전혀 부수지 않습니다.",
    "Breaking one wall can shorten the route, or open the only one.",
    "벽 하나를 부수면 경로가 짧아지거나, 없던 경로가 생길 수 있습니다.",
);

pub(super) const MANY_BREAKS: Mistake = Mistake::new(
    "many-breaks",
    "More than one wall is broken.",
    "벽을 두 개 이상 부숩니다.",
    "A route must remember its break to the very end, and enter no wall after it.",
    "한 번 부순 경로는 그 사실을 끝까지 기억해야 하고, 그 뒤로는 벽에 들어갈 수 없습니다.",
);

pub(super) const WRONG_GOAL_STATE: Mistake = Mistake::new(
    "wrong-goal-state",
    "Of the routes with a break and without one, the shorter is not always the one printed.",
    "벽을 부순 경로와 부수지 않은 경로 중 더 짧은 쪽을 출력하지 못할 때가 있습니다.",
    "Either may come first, or not exist, so neither may shut out or overwrite the other: take the first arrival at the goal.",
    "어느 쪽이든 먼저 도착할 수도, 아예 없을 수도 있으므로 서로 막거나 덮어쓰면 안 됩니다. 도착 칸에 처음 닿은 값을 쓰세요.",
);

pub(crate) const COUNTS_MOVES: Mistake = Mistake::new(
    "counts-moves",
    "Moves are counted in place of cells.",
    "지나는 칸의 수 대신 이동 횟수를 셉니다.",
    "The first cell counts too, so every length comes out 1 too small.",
    "시작 칸도 세어야 하므로 답이 항상 1만큼 작게 나옵니다.",
);

pub(super) const MODELS: &[Model<Input>] = &[
    Model {
        mistake: SHARED_VISITED,
        solve: |input, variant| printed(input.shared_visited(variant.order(), variant.flag())),
    },
    Model { mistake: NOT_SHORTEST, solve: |input, variant| printed(input.depth_first(variant)) },
    Model {
        mistake: ONE_CELL,
        solve: |input, _| printed(input.only(Move::is_legal).filter(|_| input.cells() > 1)),
    },
    Model {
        mistake: STRAIGHT_BREAK,
        solve: |input, _| {
            let is_straight = |step: Move| step.broke_in.is_none_or(|way| way == step.heading);
            printed(input.only(|step| step.is_legal() && is_straight(step)))
        },
    },
    Model {
        mistake: ZERO_FOR_NONE,
        solve: |input, _| vec![input.only(Move::is_legal).unwrap_or(0)],
    },
    Model {
        mistake: COUNTS_MOVES,
        solve: |input, _| printed(input.only(Move::is_legal).map(|cells| cells - 1)),
    },
    Model { mistake: NO_BREAK, solve: |input, _| printed(input.only(|step| !step.breaks)) },
    Model {
        mistake: Mistake::new(
            "one-break-for-all",
            "One flag says whether a wall was broken, for all routes together.",
            "벽을 부쉈는지를 모든 경로가 변수 하나로 함께 관리합니다.",
            "The first wall that the search meets uses it up, so each entry of the queue needs a flag of its own.",
            "탐색이 처음 만난 벽에서 기회를 써 버리므로, 큐의 원소마다 따로 기록해야 합니다.",
        ),
        solve: |input, variant| printed(input.one_break_for_all(variant.order())),
    },
    Model {
        mistake: MANY_BREAKS,
        solve: |input, variant| {
            let may_break = variant.pick::<fn(Move) -> bool>(&[
                |step| step.broken < 2,
                |step| step.broken < 3,
                |step| step.broke_in.is_none(),
            ]);
            printed(input.only(|step| !step.breaks || may_break(step)))
        },
    },
];

pub(super) const STRAINS: &[Strain<Input>] = &[Strain {
    what: Text::new("the walls", "벽의 수"),
    mistake: Some(Mistake::new(
        "search-per-wall",
        "A whole search is run for each wall.",
        "벽 하나마다 탐색을 처음부터 다시 합니다.",
        "A map can have hundreds of thousands of walls, and one search over (cell, wall broken yet) covers them all.",
        "벽은 수십만 개일 수 있으며, (칸, 벽을 부쉈는지)를 상태로 삼으면 탐색 한 번으로 충분합니다.",
    )),
    pair: |level| {
        let size = Size::square(*[23, 32, 45, 64, 90, 128, 181, 256, 362].get(level)?);
        Some([true, false].map(|has_pillars| families::dead_end(size, has_pillars)))
    },
}];
