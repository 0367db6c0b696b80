//! The statement, the limits and the core cases of 27453.

use std::time::Duration;

use crate::kit::{Core, sample};
use crate::model::Text;
use crate::problem::{Limits, Package, Spec};

pub(super) const SPEC: Spec = Spec {
    number: 27453,
    name: "safe-walk",
    title: Text::new("Hanbyeol Is Not Just Cute", "귀엽기만 한 게 아닌 한별 양"),
    source: "Baekjoon Online Judge, problem 27453",
    description: Text::new(
        "Walk from school to home, one cell up, down, left or right at a time. The hazards of the \
         last three cells (fewer at the start) may never sum to more than K. A move may not \
         return to the cell just left. Any other revisit is allowed, and counts that hazard \
         again.\n\n\
         The input is a line with N, M (2 to 1000 each) and K (0 to 27), then N rows of M \
         characters: one S (school), one H (home), X for a wall, and otherwise a digit, the \
         hazard of the cell. S and H have hazard 0.\n\n\
         Print the fewest moves, or -1 if there is no route.",
        "학교에서 집까지 상하좌우로 한 칸씩 이동합니다. 마지막으로 지난 세 칸(출발 직후에는 그보다 \
         적은 칸)의 위험도 합이 K를 넘으면 안 됩니다. 방금 떠난 칸으로는 곧바로 돌아갈 수 \
         없습니다. 그 밖의 재방문은 허용되며, 그 칸의 위험도를 다시 더합니다.\n\n\
         첫 줄에 N, M(각각 2 이상 1000 이하)과 K(0 이상 27 이하)가, 이어서 M글자씩 N줄이 \
         주어집니다. S(학교)와 H(집)가 하나씩 있고, X는 벽, 숫자는 그 칸의 위험도입니다. S와 H의 \
         위험도는 0입니다.\n\n\
         최소 이동 횟수를 출력합니다. 경로가 없으면 -1을 출력합니다.",
    ),
    package: Some(Package {
        uuid: "36d4ea65-8404-400b-afba-b43bf7dbd9de",
        validator: include_str!("validator.ctd"),
        accepted: include_str!("accepted.c"),
    }),
    limits: Limits { time: Duration::from_millis(1500), memory_mib: 1024, sides: 2..=1000 },
    samples: &[sample!(1)],
};

pub(super) const CORE: Core = Core {
    edge_cases: &[
        ("adjacent", 2, 2, 0..4),
        ("adjacent", 3, 3, 4..6),
        ("tight", 2, 2, 0..4),
        ("tight", 2, 3, 0..4),
        ("tight", 3, 2, 4..8),
        ("nines", 3, 3, 0..2),
        ("exact", 2, 5, 0..4),
        ("exact", 3, 3, 4..8),
        ("k0", 3, 5, 0..2),
        ("step-back", 5, 5, 1..5),
        ("each-side", 5, 5, 0..4),
        ("each-side", 5, 5, 5..11),
        ("each-side", 5, 5, 16..17),
        ("each-side", 5, 5, 23..24),
        ("worse-sum", 5, 4, 2..8),
        ("forced-loop", 5, 6, 0..4),
        ("late-entry", 5, 5, 4..6),
        ("late-entry", 5, 5, 2..3),
        ("forced-loop", 5, 5, 4..8),
        ("winding", 5, 6, 0..4),
        ("tight", 5, 6, 8..16),
        ("exact", 5, 5, 16..20),
        ("nines", 5, 7, 0..2),
        ("k0", 7, 7, 2..4),
        ("winding", 7, 7, 0..4),
        ("late-entry", 7, 7, 12..14),
        ("late-entry", 7, 7, 28..30),
        ("winding", 10, 9, 0..2),
        ("tight", 11, 12, 0..6),
    ],
    full_cases: &[
        ("exact", 33, 70, 0..2),
        ("loops", 130, 66, 0..1),
        ("last-line", 2, 1000, 0..1),
        ("last-line", 1000, 2, 0..1),
        ("last-line", 1000, 1000, 0..1),
        ("most-states", 1000, 1000, 0..1),
        ("exact", 999, 1000, 0..1),
        ("slant", 1000, 1000, 0..1),
        ("tree", 1000, 1000, 0..1),
        ("k18", 1000, 1000, 0..1),
        ("k14", 1000, 1000, 0..1),
        ("vsnake", 1000, 1000, 0..1),
    ],
};
