//! What the benchmarks compare, and on which maps.

mod baseline;
mod maps;
mod peer;

use std::hint::black_box;

pub use maps::{Family, Group};

/// From a clean input to the answer.
pub type Answer = fn(&[u8]) -> String;

/// One problem's solver and peers.
pub struct Contest {
    /// The solver crate's name.
    pub name: &'static str,
    /// The solver.
    pub solver: Answer,
    /// A tuned search of one cell at a time.
    pub baseline: Answer,
    /// The `pathfinding` crate.
    pub pathfinding: Answer,
    /// The solver's parser alone: the floor under its time.
    pub parse: fn(&[u8]),
    /// The solver, asked for the route or the haul.
    pub route: fn(&[u8]),
    /// The maps.
    pub families: &'static [Family],
}

const CLEAN: &str = "a benchmark's input is valid";

/// Every problem.
pub const CONTESTS: [Contest; 3] = [
    Contest {
        name: "wall-break",
        solver: |input| wall_break::answer(input).expect(CLEAN),
        baseline: baseline::wall_break,
        pathfinding: peer::wall_break,
        parse: |input| drop(black_box(wall_break::Map::parse(input).expect(CLEAN))),
        route: |input| {
            let map = wall_break::Map::parse(input).expect(CLEAN);
            black_box(map.route((0, 0), (map.rows() - 1, map.cols() - 1), 1).expect(CLEAN));
        },
        families: maps::wall_break::FAMILIES,
    },
    Contest {
        name: "safe-walk",
        solver: |input| safe_walk::answer(input).expect(CLEAN),
        baseline: baseline::safe_walk,
        pathfinding: peer::safe_walk,
        parse: |input| drop(black_box(safe_walk::Map::parse(input).expect(CLEAN))),
        route: |input| {
            let (map, limit) = safe_walk::Map::parse(input).expect(CLEAN);
            black_box(map.route(limit));
        },
        families: maps::safe_walk::FAMILIES,
    },
    Contest {
        name: "key-maze",
        solver: |input| key_maze::answer(input).expect(CLEAN),
        baseline: baseline::key_maze,
        pathfinding: peer::key_maze,
        parse: |input| drop(black_box(key_maze::Map::parse(input).expect(CLEAN))),
        route: |input| {
            for (map, held) in key_maze::Map::parse(input).expect(CLEAN) {
                black_box(map.haul(&held).expect(CLEAN));
            }
        },
        families: maps::key_maze::FAMILIES,
    },
];
