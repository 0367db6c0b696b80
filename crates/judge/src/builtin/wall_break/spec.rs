//! The statement, the limits and the core cases of 2206.

use std::time::Duration;

use crate::kit::{Core, sample};
use crate::model::Text;
use crate::problem::{Limits, Package, Spec};

pub(super) const SPEC: Spec = Spec {
    number: 2206,
    name: "wall-break",
    title: Text::new("Break a Wall and Move", "벽 부수고 이동하기"),
    source: "Baekjoon Online Judge, problem 2206",
    description: Text::new(
        "Walk from the top left cell of a map to the bottom right one, one cell up, down, left or \
         right at a time. On the way you may break one wall, and no more.\n\n\
         The input is a line with N and M (1 to 1000 each), then N rows of M characters: 0 is \
         open and 1 is a wall. The first and last cells are open.\n\n\
         Print the fewest cells on a route, counting both ends, or -1 if there is no route.",
        "맵의 왼쪽 위 칸에서 오른쪽 아래 칸까지 상하좌우로 한 칸씩 이동합니다. 가는 길에 벽을 \
         한 개까지 부술 수 있습니다.\n\n\
         첫 줄에 N과 M(각각 1 이상 1000 이하)이, 이어서 M글자씩 N줄이 주어집니다. 0은 빈칸, 1은 \
         벽이고, 첫 칸과 마지막 칸은 빈칸입니다.\n\n\
         양 끝을 포함해 최단 경로가 지나는 칸의 수를 출력합니다. 경로가 없으면 -1을 출력합니다.",
    ),
    package: Some(Package {
        uuid: "65cfc39c-e9d2-4745-b4a3-a7f5cd5de08e",
        validator: include_str!("validator.ctd"),
        accepted: include_str!("accepted.c"),
    }),
    limits: Limits { time: Duration::from_secs(2), memory_mib: 192, sides: 1..=1000 },
    samples: &[sample!(1), sample!(2)],
};

pub(super) const CORE: Core = Core {
    edge_cases: &[
        ("open", 1, 1, 0..1),
        ("open", 1, 2, 0..1),
        ("open", 2, 1, 0..1),
        ("solid", 2, 2, 0..1),
        ("solid", 1, 3, 0..1),
        ("solid", 3, 1, 0..1),
        ("solid", 1, 4, 0..1),
        ("solid", 4, 1, 0..1),
        ("solid", 2, 3, 0..1),
        ("solid", 3, 3, 0..1),
        ("open", 3, 4, 0..1),
        ("blocked", 1, 7, 0..2),
        ("blocked", 7, 1, 0..2),
        ("border-break", 4, 4, 0..8),
        ("scatter", 4, 4, 0..6),
        ("early-break", 4, 5, 0..4),
        ("early-break", 5, 4, 4..8),
        ("shortcut", 5, 5, 0..4),
        ("forced-break", 4, 4, 0..2),
        ("forced-break", 7, 4, 2..3),
        ("forced-break", 4, 7, 3..4),
        ("forced-break", 4, 4, 4..5),
        ("forced-break", 7, 4, 5..6),
        ("forced-break", 4, 7, 7..8),
        ("forced-move", 4, 4, 0..2),
        ("forced-move", 6, 5, 2..3),
        ("forced-move", 5, 6, 3..4),
        ("forced-move", 4, 4, 4..6),
        ("forced-move", 6, 5, 6..7),
        ("forced-move", 5, 6, 7..8),
        ("early-break", 5, 6, 8..14),
        ("early-break", 6, 5, 14..20),
        ("forced-move", 7, 7, 8..16),
        ("forced-break", 7, 7, 16..22),
        ("winding", 7, 7, 0..4),
        ("forced-break", 10, 10, 15..22),
        ("winding", 9, 10, 0..3),
        ("loops", 10, 13, 0..2),
        ("blocked", 13, 10, 0..6),
        ("rand35", 20, 33, 0..1),
    ],
    full_cases: &[
        ("blocked", 34, 70, 0..2),
        ("maze", 130, 66, 0..1),
        ("blocked", 1, 1000, 0..1),
        ("blocked", 1000, 1, 0..1),
        ("last-line", 1000, 1000, 0..2),
        ("most-states", 1000, 1000, 0..1),
        ("pillars", 1000, 1000, 0..1),
        ("thin-snake", 999, 1000, 1..2),
        ("snake", 1000, 1000, 0..1),
        ("blocked", 1000, 1000, 6..7),
        ("tree", 1000, 1000, 0..1),
        ("open", 1000, 1000, 0..1),
        ("rand35", 1000, 1000, 0..1),
    ],
};
