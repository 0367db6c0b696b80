//! The search by cells against a plain one, alone and after a handover.

use grid_core::detour::Trip;
use grid_core::{Cell, Grid};
use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::rules::FewBreaks;

fn plain_length(map: &Map, start: Cell, goal: Cell, breaks: usize) -> Option<usize> {
    let mut fewest_breaks = Grid::from_fn(map.rows(), map.cols(), |_| breaks + 1);
    let mut queue = std::collections::VecDeque::from([(start, 1, 0)]);
    while let Some((cell, length, broken)) = queue.pop_front() {
        if broken < fewest_breaks[cell] {
            if cell == goal {
                return Some(length);
            }
            fewest_breaks[cell] = broken;
            let onward = |next| (next, length + 1, broken + usize::from(!map.is_open(next)));
            queue.extend(fewest_breaks.neighbours(cell).map(onward));
        }
    }
    None
}

/// Replays a route, and returns its length.
fn replay(map: &Map, cells: &[Cell], start: Cell, goal: Cell, breaks: usize) -> usize {
    assert_eq!((cells[0], cells[cells.len() - 1]), (start, goal));
    assert!(cells.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
    assert!(cells.iter().filter(|&&cell| map.get(cell).unwrap()).count() <= breaks);
    cells.len()
}

/// Scattered walls of any density, and two open cells.
fn trips() -> impl Strategy<Value = (Map, [Cell; 2])> {
    let side = || prop_oneof![1..18usize, 18..120usize];
    (side(), side(), 0..90u32, any::<[Index; 2]>()).prop_perturb(
        |(rows, cols, percent, ends), mut rng| {
            let ends = ends.map(|end| end.index(rows * cols));
            let ends = ends.map(|at| Cell::new(at / cols, at % cols));
            let is_wall = |cell| rng.next_u32() % 100 < percent && !ends.contains(&cell);
            (Map::from_fn(rows, cols, is_wall).unwrap(), ends)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1000))]

    #[test]
    fn it_matches_a_plain_search((map, [start, goal]) in trips(), breaks in BREAKS) {
        let expected = plain_length(&map, start, goal, breaks);
        assert_eq!(CellSearch::<false>::new(&map)?.length(start, goal, breaks)?, expected);
        let route = CellSearch::new(&map)?.route(start, goal, breaks)?;
        assert_eq!(route.map(|cells| replay(&map, &cells, start, goal, breaks)), expected);
    }
}

#[test]
fn a_long_query_on_a_narrow_map_is_handed_over() {
    let is_gap = |cell: Cell| cell.col == if cell.row % 4 == 1 { 200 } else { 0 };
    let mut map = Map::from_fn(201, 201, |cell| cell.row % 2 == 1 && !is_gap(cell)).unwrap();
    let (start, goal) = (Cell::new(0, 0), Cell::new(200, 100));
    let is_handed_over = |map: &Map, goal| {
        let (handover, rules) = (Handover::new(map, 4), FewBreaks::<5>::new(map, 4));
        Trip::new(&rules, map.tiling, goal).giving_up_if(&|| handover.ask()).moves(start).unwrap();
        handover.is_agreed()
    };
    assert!(is_handed_over(&map, goal) && !is_handed_over(&map, Cell::new(10, 10)));
    // The second time round, the snake is cut by more walls than some of the breaks can pass.
    for _ in 0..2 {
        for breaks in [2, 3, 4, 14, 15] {
            let expected = plain_length(&map, start, goal, breaks);
            assert_eq!(map.length(start, goal, breaks), Ok(expected));
            let route = map.route(start, goal, breaks).unwrap();
            assert_eq!(route.map(|it| replay(&map, &it.cells, start, goal, breaks)), expected);
        }
        for cell in (100..108).flat_map(|row| (0..201).map(move |col| (row, col))) {
            map.set(cell, true).unwrap();
        }
    }
}
