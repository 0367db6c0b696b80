//! The statement, the limits and the core cases of 2206.

use std::time::Duration;

use crate::export::Package;
use crate::problems::{Spec, sample};
use crate::{Limits, Text};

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
    package: Package {
        uuid: "65cfc39c-e9d2-4745-b4a3-a7f5cd5de08e",
        validator: include_str!("validator.ctd"),
        accepted: include_str!("accepted.c"),
    },
    limits: Limits { time: Duration::from_secs(2), memory_mib: 192, sides: 1..=1000 },
    samples: &[sample!(1), sample!(2)],
    edge_cases: &[("open", 1, 1, 0..1), ("scatter", 5, 6, 0..40)],
    full_cases: &[
        ("open", 1000, 1000, 0..1),
        ("snake", 1000, 1000, 0..1),
        ("sealed", 1000, 1000, 0..1),
    ],
};
