//! Races of `wall-break` queries, on a map that is already built.

use std::cell::LazyCell;
use std::hint::black_box;
use std::rc::Rc;

use grid_core::{Cell, Grid};
use wall_break::Map;

use super::Query;
use super::moving_ai::GameMap;
use crate::Role::{self, Baseline, Peer, Solver};
use crate::baseline::{many_breaks, planner};
use crate::{Race, Runner, maps, peer};

const VALID: &str = "a benchmark's map and ends are valid";

pub(super) fn on_game_map(GameMap { name, walls, trips }: GameMap) -> Vec<Race> {
    let walls = Rc::new(walls);
    let races = |(set, breaks, step)| {
        let queries =
            trips.iter().step_by(step).map(|&[start, goal]| Query { start, goal, breaks });
        let (walls, queries) = (walls.clone(), queries.collect::<Rc<[_]>>());
        length_and_route(set, &format!("{name}+{breaks}"), move || (walls.clone(), queries.clone()))
    };
    // Many breaks are slow, so they get every tenth query.
    [("game", 0, 1), ("game", 1, 1), ("game-breaks", 4, 10)].into_iter().flat_map(races).collect()
}

/// From corner to corner of the full-size maps of 2206.
pub(super) fn with_many_breaks(seed: u64) -> Vec<Race> {
    let mut races = Vec::new();
    for name in ["rand35", "maze", "snake", "rooms", "thin-maze", "thin-snake"] {
        let walls = Rc::new(LazyCell::new(move || Rc::new(maps::wall_break::walls(name, seed))));
        for breaks in [2, 4, 10] {
            let walls = walls.clone();
            races.extend(length_and_route("breaks", &format!("{name}+{breaks}"), move || {
                let goal = Cell::new(walls.rows() - 1, walls.cols() - 1);
                (Rc::clone(&walls), [Query { start: Cell::new(0, 0), goal, breaks }].into())
            }));
        }
    }
    races
}

/// A query of one move on the largest map. Its baseline is the solver itself, on a small map.
pub(super) fn between_neighbours() -> Vec<Race> {
    let open =
        |side| Rc::new(LazyCell::new(move || Map::from_fn(side, side, |_| false).expect(VALID)));
    let maps = [(Solver, "solver", open(10_000)), (Baseline, "100x100", open(100))];
    let mut races = Vec::new();
    for breaks in 0..=2 {
        for (question, ask) in
            [("length", solve::<false> as fn(&_, _) -> _), ("route", solve::<true>)]
        {
            let maps = maps.clone();
            races.push(Race::new(
                "neighbours",
                &format!("10000x10000+{breaks}"),
                question,
                move || {
                    let runners = maps.clone().map(|(role, name, map)| {
                        let start = Cell::new(map.rows() / 2 / 8 * 8, map.cols() / 2 / 8 * 8);
                        let query =
                            Query { start, goal: Cell::new(start.row, start.col + 1), breaks };
                        Runner::new(role, name, 1, move |_| ask(&map, black_box(query)))
                    });
                    runners.into()
                },
            ));
        }
    }
    races
}

fn length_and_route(
    set: &str,
    map: &str,
    course: impl Fn() -> (Rc<Grid<bool>>, Rc<[Query]>) + Clone + 'static,
) -> [Race; 2] {
    let same = course.clone();
    [
        Race::new(set, map, "length", move || runners::<false>(course())),
        Race::new(set, map, "route", move || runners::<true>(same())),
    ]
}

fn solve<const ROUTE: bool>(map: &Map, Query { start, goal, breaks }: Query) -> Option<usize> {
    if ROUTE {
        black_box(map.route(start, goal, breaks).expect(VALID)).map(|route| route.cells.len())
    } else {
        map.length(start, goal, breaks).expect(VALID)
    }
}

fn runners<const ROUTE: bool>((walls, queries): (Rc<Grid<bool>>, Rc<[Query]>)) -> Vec<Runner> {
    let mut runners = Vec::new();
    let mut enter = |role: Role, name, mut ask: Box<dyn FnMut(Query) -> Option<usize>>| {
        let queries = queries.clone();
        runners.push(Runner::new(role, name, queries.len(), move |lap| ask(queries[lap])));
    };
    let map = Map::from_fn(walls.rows(), walls.cols(), |cell| walls[cell]).expect(VALID);
    enter(Solver, "solver", Box::new(move |query| solve::<ROUTE>(&map, query)));
    let breaks = queries[0].breaks;
    if breaks <= 1 {
        let [mut bfs, mut astar] = [(); 2].map(|()| planner::Planner::new(&walls));
        enter(Baseline, "BFS", Box::new(move |query| bfs.bfs::<ROUTE>(query)));
        enter(Baseline, "A*", Box::new(move |query| astar.astar::<ROUTE>(query)));
    } else {
        let [mut bfs, mut astar] = [(); 2].map(|()| many_breaks::Planner::new(&walls));
        enter(Baseline, "BFS", Box::new(move |query| bfs.search::<false, ROUTE>(query)));
        enter(Baseline, "A*", Box::new(move |query| astar.search::<true, ROUTE>(query)));
    }
    if ROUTE && breaks == 0 {
        enter(Peer, "grid_pathfinding", Box::new(peer::jump_points(&walls)));
        enter(Peer, "pathfinding", Box::new(move |query| peer::plan(&walls, query)));
    }
    runners
}
