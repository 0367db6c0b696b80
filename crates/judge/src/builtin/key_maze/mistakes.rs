//! The known mistakes of 9328.

use super::wrong::{BorderFirst, EachEntrance, Keys, OnePass};
use super::{Building, Input};
use crate::kit::Model;
use crate::model::Mistake;

fn each(input: &Input, count: impl FnMut(&Building) -> usize) -> Vec<i64> {
    input.cases.iter().map(count).map(|count| count as i64).collect()
}

pub(super) const BORDER_DOOR_ORDER: Mistake = Mistake::new(
    "border-door-order",
    "A door on the border stays shut if its key is found after the scan has passed it.",
    "가장자리의 문을 살펴본 뒤에 열쇠를 주우면 그 문을 열지 못합니다.",
    "The thief can walk round the outside, so such a door must wait for its key like any other.",
    "도둑은 건물 밖으로 돌아갈 수 있으므로, 그 문도 다른 문처럼 열쇠를 얻으면 다시 열어야 합니다.",
);

pub(super) const KEYS_PER_ROUTE: Mistake = Mistake::new(
    "keys-per-route",
    "Each route carries its own keys.",
    "경로마다 열쇠를 따로 관리합니다.",
    "The thief can always walk back, so one set of keys serves the whole search and is no part of the state.",
    "도둑은 언제든 되돌아갈 수 있으므로, 열쇠는 상태에 넣지 않고 탐색 전체가 한 벌을 함께 쓰면 됩니다.",
);

pub(super) const COUNTED_TWICE: Mistake = Mistake::new(
    "counted-twice",
    "A document on the border is counted twice.",
    "가장자리에 있는 문서를 두 번 셉니다.",
    "The scan of the border counts it without marking it, so another side or the search counts it again.",
    "가장자리를 훑을 때 방문 표시 없이 세면, 다른 변을 훑거나 탐색할 때 또 세게 됩니다.",
);

pub(super) const DOOR_JUMP: Mistake = Mistake::new(
    "door-jump",
    "A new key jumps to every door of its letter, reached or not.",
    "열쇠를 주우면 아직 가 보지 못한 문으로도 건너뜁니다.",
    "Only a door that the thief has already stood before may join the queue.",
    "이미 그 앞까지 가 본 문만 큐에 넣어야 합니다.",
);

pub(super) const DOOR_FORGOTTEN: Mistake = Mistake::new(
    "door-forgotten",
    "A door that is found locked is not always tried again once its key is found.",
    "잠겨 있던 문을, 열쇠를 주운 뒤에도 다시 시도하지 않을 때가 있습니다.",
    "Its key may turn up later, so remember the door and go on from it then.",
    "열쇠가 나중에 나올 수 있으므로, 문을 기억해 두었다가 그때 거기서부터 이어 가야 합니다.",
);

pub(super) const HELD_IGNORED: Mistake = Mistake::new(
    "held-ignored",
    "The keys held at the start are ignored.",
    "처음부터 가지고 있는 열쇠를 쓰지 않습니다.",
    "The line after the map lists keys that open their doors from the first move.",
    "맵 다음 줄에 주어지는 열쇠로는 처음부터 문을 열 수 있습니다.",
);

pub(super) const MODELS: &[Model<Input>] = &[
    Model {
        mistake: BORDER_DOOR_ORDER,
        solve: |input, variant| {
            let solver = BorderFirst::new(variant);
            each(input, |case| solver.count(case))
        },
    },
    Model {
        mistake: BORDER_DOOR_ORDER,
        solve: |input, variant| {
            let solver = EachEntrance::new(variant);
            each(input, |case| solver.count(case))
        },
    },
    Model {
        mistake: Mistake::new(
            "floor-entrances",
            "Only a . on the border counts as a way in.",
            "가장자리의 빈칸(.)만 입구로 봅니다.",
            "A document, a key or a door that can be opened is a way in too.",
            "가장자리의 문서와 열쇠, 열 수 있는 문도 입구입니다.",
        ),
        solve: |input, _| each(input, Building::floor_entrances),
    },
    Model {
        mistake: KEYS_PER_ROUTE,
        solve: |input, variant| {
            let solver = OnePass::new(variant, true);
            each(input, |case| solver.count(case))
        },
    },
    Model {
        mistake: KEYS_PER_ROUTE,
        solve: |input, variant| {
            let takes_best = variant.flag();
            each(input, |case| case.per_entrance(takes_best))
        },
    },
    Model {
        mistake: COUNTED_TWICE,
        solve: |input, variant| {
            let extra =
                variant.pick(&[[0, 1, 0], [1, 1, 0], [1, 2, 0], [1, 3, 0], [0, 0, 1], [0, 1, 1]]);
            each(input, |case| case.counted_twice(extra))
        },
    },
    Model {
        mistake: DOOR_JUMP,
        solve: |input, variant| {
            let (at_once, again) = variant.pick(&[(false, false), (false, true), (true, true)]);
            each(input, |case| case.door_jump(at_once, again))
        },
    },
    Model {
        mistake: DOOR_FORGOTTEN,
        solve: |input, variant| {
            let solver = OnePass::new(variant, false);
            each(input, |case| solver.count(case))
        },
    },
    Model {
        mistake: HELD_IGNORED,
        solve: |input, _| each(input, |case| case.holding(Keys::default()).documents.len()),
    },
    Model {
        mistake: Mistake::new(
            "keys-kept",
            "Keys are left over from the previous case.",
            "이전 테스트 케이스의 열쇠가 남아 있습니다.",
            "Each case starts with only the keys on its own key line, so clear the rest.",
            "각 케이스는 자기 열쇠 줄에 적힌 열쇠만 가지고 시작하므로, 나머지는 비워야 합니다.",
        ),
        solve: |input, variant| {
            let (keeps_held, keeps_found) =
                variant.pick(&[(true, true), (true, false), (false, true)]);
            let (only_after_zero, mut kept) = (variant.flag(), Keys::default());
            each(input, |case| {
                if only_after_zero && !case.held.is_empty() {
                    kept = Keys::default();
                }
                let held = Keys::of(&case.held);
                let flood = case.holding(kept.union(held));
                let keys = [(keeps_held, held), (keeps_found, flood.found)];
                kept =
                    keys.iter().filter(|keys| keys.0).fold(kept, |kept, keys| kept.union(keys.1));
                flood.documents.len()
            })
        },
    },
];
