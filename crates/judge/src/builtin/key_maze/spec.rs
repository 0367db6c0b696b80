//! The statement, the limits and the core cases of 9328.

use std::time::Duration;

use crate::kit::{Core, sample};
use crate::model::Text;
use crate::problem::{Limits, Package, Spec};

pub(super) const SPEC: Spec = Spec {
    number: 9328,
    name: "key-maze",
    title: Text::new("Keys", "열쇠"),
    source: "BAPC 2013 preliminaries, problem K; Baekjoon Online Judge, problem 9328",
    description: Text::new(
        "A thief starts outside a building and moves one cell up, down, left or right at a time. \
         Any border cell that is neither a wall nor a locked door is a way in and out, any number \
         of times. A key opens every door of its letter and is never used up.\n\n\
         The input is the number of cases (1 to 100). Each case is a line with h and w (2 to 100 \
         each), h rows of w characters, and a line of the keys already held, or 0 for none. On \
         the map * is a wall, . is floor, $ is a document, a to z are keys and A to Z are \
         doors.\n\n\
         For each case, print how many documents can be reached.",
        "도둑이 건물 밖에서 출발해 상하좌우로 한 칸씩 이동합니다. 벽도 잠긴 문도 아닌 가장자리 \
         칸으로는 몇 번이든 드나들 수 있습니다. 열쇠는 같은 글자의 문을 모두 열고, 써도 없어지지 \
         않습니다.\n\n\
         첫 줄에 테스트 케이스의 수(1 이상 100 이하)가 주어집니다. 각 케이스는 h와 w(각각 2 이상 \
         100 이하), w글자씩 h줄, 이미 가진 열쇠 한 줄(없으면 0)로 이루어집니다. 맵에서 *는 벽, \
         .은 빈칸, $는 문서, a부터 z는 열쇠, A부터 Z는 문입니다.\n\n\
         케이스마다 가져올 수 있는 문서의 수를 출력합니다.",
    ),
    package: Some(Package {
        uuid: "5136b029-f0a4-47e0-be85-f544ac4ea9c4",
        validator: include_str!("validator.ctd"),
        accepted: include_str!("accepted.c"),
    }),
    limits: Limits { time: Duration::from_secs(1), memory_mib: 256, sides: 2..=100 },
    samples: &[sample!(1)],
};

pub(super) const CORE: Core = Core {
    edge_cases: &[
        ("uniform", 2, 2, 0..1),
        ("scatter", 2, 2, 0..1),
        ("border", 2, 3, 0..1),
        ("border", 3, 2, 0..1),
        ("every-letter", 3, 4, 0..2),
        ("border", 3, 3, 0..4),
        ("border", 3, 4, 0..3),
        ("border", 4, 3, 0..3),
        ("scatter", 3, 5, 0..2),
        ("scatter", 4, 4, 0..3),
        ("border", 4, 5, 0..3),
        ("border", 5, 5, 0..2),
        ("scatter", 5, 5, 0..3),
        ("gated", 5, 5, 0..2),
        ("gated", 5, 7, 0..2),
        ("chain", 4, 9, 0..2),
        ("chain", 9, 6, 4..6),
        ("mixed", 8, 8, 0..4),
        ("scatter", 7, 7, 0..3),
        ("gated", 9, 9, 0..3),
        ("mixed", 12, 12, 0..2),
        ("chain", 4, 55, 0..4),
        ("chain", 55, 4, 0..4),
        ("chain", 6, 55, 4..8),
        ("chain", 55, 6, 4..8),
        ("gated", 21, 21, 0..2),
        ("crowded", 11, 20, 0..1),
        ("waiting-doors", 30, 40, 0..1),
        ("decoys", 14, 14, 0..2),
        ("decoys", 27, 30, 0..8),
    ],
    full_cases: &[
        ("mixed", 33, 70, 0..1),
        ("border", 2, 100, 0..1),
        ("border", 100, 2, 0..1),
        ("mixed", 100, 100, 0..1),
        ("uniform", 100, 100, 0..1),
        ("border", 100, 100, 0..1),
        ("waiting-doors", 100, 100, 0..1),
        ("crowded", 100, 100, 0..1),
        ("hall", 100, 100, 0..1),
        ("vsnake", 100, 100, 0..1),
        ("maze", 100, 100, 0..1),
        ("open", 100, 100, 0..1),
        ("decoys", 99, 100, 0..2),
    ],
};
