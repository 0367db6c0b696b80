//! The known mistakes of 27453.

use super::wrong::Move;
use super::{HOME, Input};
use crate::kit::Model;
use crate::kit::route::printed;
use crate::model::Mistake;

pub(super) const BEST_SUM_PER_CELL: Mistake = Mistake::new(
    "best-sum-per-cell",
    "A cell is entered again only with a lower sum, whatever the heading.",
    "들어온 방향과 상관없이, 위험도 합이 더 작을 때만 칸을 다시 방문합니다.",
    "The route with the best sum may not step back, so a worse one from another side can be the only way on.",
    "합이 가장 작은 경로는 왔던 칸으로 돌아갈 수 없어서, 다른 방향에서 온 경로만 나아갈 수 있을 때가 있습니다.",
);

pub(super) const FLAG_PER_CELL: Mistake = Mistake::new(
    "flag-per-cell",
    "Each cell has one visited flag, whatever the heading.",
    "들어온 방향과 상관없이 칸마다 방문 표시를 하나만 둡니다.",
    "Where a route may go next depends on the cell that it came from, so the state is (cell, heading).",
    "다음에 갈 수 있는 칸은 직전 칸에 따라 달라지므로, 상태는 (칸, 방향)이어야 합니다.",
);

pub(super) const U_TURN: Mistake = Mistake::new(
    "u-turn",
    "A move may step straight back to the cell just left.",
    "방금 떠난 칸으로 곧바로 되돌아가는 이동을 허용합니다.",
    "The rules forbid that, and it lets a route shed a hazard by stepping aside and back.",
    "규칙이 금지하는 이동인데, 허용하면 옆 칸에 다녀오는 것만으로 위험도 합을 줄일 수 있습니다.",
);

pub(super) const EQUAL_REFUSED: Mistake = Mistake::new(
    "equal-refused",
    "A sum equal to K is refused.",
    "위험도 합이 K와 같을 때도 막습니다.",
    "Only a sum above K is unsafe, so the test is sum <= K.",
    "합이 K를 넘을 때만 위험하므로 조건은 합 <= K입니다.",
);

pub(super) const MODELS: &[Model<Input>] = &[
    Model {
        mistake: BEST_SUM_PER_CELL,
        solve: |input, variant| {
            let score = variant.pick::<fn(Move) -> usize>(&[|step| step.two, |step| step.three]);
            printed(input.best_per_cell(variant.order(), variant.flag(), score))
        },
    },
    Model {
        mistake: FLAG_PER_CELL,
        // Marking on pop lets equally short routes through.
        solve: |input, variant| {
            printed(
                input.best_per_cell(variant.order(), variant.flag(), |step| step.number as usize),
            )
        },
    },
    Model {
        mistake: U_TURN,
        solve: |input, _| printed(input.only(|step| step.three <= input.limit)),
    },
    Model {
        mistake: EQUAL_REFUSED,
        solve: |input, variant| {
            let (spares_first, spares_last) = (variant.flag(), variant.flag());
            printed(input.only(|step| {
                let is_spared = (spares_first && step.came.is_none())
                    || (spares_last && input.map[step.to] == HOME);
                input.is_legal(step) && (step.three < input.limit || is_spared)
            }))
        },
    },
    Model {
        mistake: Mistake::new(
            "window-of-two",
            "Only the last two cells are summed.",
            "마지막 두 칸의 위험도만 더합니다.",
            "The sum covers three: the next cell, this one and the one before it.",
            "다음 칸, 현재 칸, 직전 칸까지 세 칸을 더해야 합니다.",
        ),
        solve: |input, _| printed(input.only(|step| !step.turns_back() && step.two <= input.limit)),
    },
    Model {
        mistake: Mistake::new(
            "whole-route-sum",
            "The hazards of the whole route are summed.",
            "경로 전체의 위험도를 더합니다.",
            "Only the last three cells count, so the oldest hazard must drop out at each move.",
            "마지막 세 칸만 따지므로, 이동할 때마다 가장 오래된 칸의 위험도를 빼야 합니다.",
        ),
        solve: |input, variant| {
            let mark = variant.pick::<fn(Move) -> usize>(&[
                |step| step.total,
                |step| step.heading as usize,
                |_| 0,
            ]);
            let allows = |step: Move| !step.turns_back() && step.total <= input.limit;
            printed(input.marking(variant.order(), mark, allows))
        },
    },
];
