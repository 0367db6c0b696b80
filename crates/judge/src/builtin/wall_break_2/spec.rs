//! The statement, the limits and the core cases of 14442.

use std::time::Duration;

use crate::kit::{Core, sample};
use crate::model::Text;
use crate::problem::{Limits, Package, Spec};

pub(super) const SPEC: Spec = Spec {
    number: 14442,
    name: "wall-break-2",
    title: Text::new("Break a Wall and Move 2", "벽 부수고 이동하기 2"),
    source: "Baekjoon Online Judge, problem 14442",
    description: Text::new(
        "Walk from the top left cell of a map to the bottom right one, one cell up, down, left or \
         right at a time. On the way you may break up to K walls.\n\n\
         The input is a line with N and M (1 to 1000 each) and K (1 to 10), then N rows of M \
         characters: 0 is open and 1 is a wall. The first and last cells are open.\n\n\
         Print the fewest cells on a route, counting both ends, or -1 if there is no route.",
        "맵의 왼쪽 위 칸에서 오른쪽 아래 칸까지 상하좌우로 한 칸씩 이동합니다. 가는 길에 벽을 \
         K개까지 부술 수 있습니다.\n\n\
         첫 줄에 N과 M(각각 1 이상 1000 이하), K(1 이상 10 이하)가, 이어서 M글자씩 N줄이 \
         주어집니다. 0은 빈칸, 1은 벽이고, 첫 칸과 마지막 칸은 빈칸입니다.\n\n\
         양 끝을 포함해 최단 경로가 지나는 칸의 수를 출력합니다. 경로가 없으면 -1을 출력합니다.",
    ),
    package: Some(Package {
        uuid: "7ec307ae-617f-44c1-939e-fc8adf4b355c",
        validator: include_str!("validator.ctd"),
        accepted: include_str!("accepted.c"),
    }),
    limits: Limits { time: Duration::from_secs(2), memory_mib: 512, sides: 1..=1000 },
    samples: &[sample!(1), sample!(2), sample!(3)],
};

pub(super) const CORE: Core = Core {
    edge_cases: &[
        ("open", 1, 1, 0..1),
        ("open", 1, 2, 0..1),
        ("bands", 1, 4, 0..2),
        ("bands", 5, 1, 0..2),
        ("bands", 3, 4, 0..2),
        ("bands", 4, 4, 16..20),
        ("scatter", 4, 4, 0..4),
        ("early-break", 4, 5, 0..4),
        ("early-break", 6, 5, 4..12),
        ("forced-move", 6, 5, 0..8),
        ("bands", 7, 8, 0..4),
        ("scatter", 8, 9, 0..6),
        ("early-break", 9, 9, 0..4),
        ("maze", 20, 33, 5..10),
    ],
    full_cases: &[
        ("scatter", 34, 70, 0..2),
        ("bands", 1, 1000, 0..1),
        ("bands", 1000, 1, 1..2),
        ("bands", 1000, 1000, 0..2),
        ("open", 1000, 1000, 0..1),
        ("snake", 1000, 1000, 8..9),
        ("maze", 1000, 1000, 0..1),
        ("sealed", 1000, 1000, 0..1),
    ],
};
