//! The solver against the judge's reference, and against itself.

use grid_core::{Cpu, Grid};
use judge::{Problem, Size, replay};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use safe_walk::{Cell, Map};

/// A map of any family with its ends anywhere, and a limit. Sizes go from a few
/// cells up to one at which the search probes from the goal.
fn cases() -> impl Strategy<Value = (Grid<u8>, usize)> {
    let problem = Problem::find("safe-walk").unwrap();
    let side = || prop_oneof![2..12usize, 2..40usize, 110..200usize];
    let limit = prop_oneof![0..30usize, 12..24usize, Just(27)];
    (select(problem.families()), any::<u64>(), side(), side(), any::<[Index; 2]>(), limit).prop_map(
        move |(family, seed, rows, cols, ends, limit)| {
            let size = Size::new(rows.min(family.max_side), cols.min(family.max_side));
            let input =
                problem.generate(family.name, seed, Some(size)).unwrap().replace(['S', 'H'], "0");
            let lines: Vec<_> = input.lines().skip(1).map(str::as_bytes).collect();
            let mut map = Grid::from_fn(size.rows, size.cols, |cell| lines[cell.row][cell.col]);
            let mut open: Vec<_> = map.cells().filter(|&cell| map[cell] != b'X').collect();
            for (end, symbol) in ends.into_iter().zip(*b"SH") {
                map[open.remove(end.index(open.len()))] = symbol;
            }
            (map, limit)
        },
    )
}

fn input(map: &Grid<u8>, limit: usize) -> Vec<u8> {
    let rows = (0..map.rows()).flat_map(|row| map.row(row).iter().chain(b"\n").copied());
    format!("{} {} {limit}\n", map.rows(), map.cols()).bytes().chain(rows).collect()
}

/// No route is longer than any.
fn length(map: &Grid<u8>, limit: usize) -> usize {
    Map::parse(&input(map, limit)).unwrap().0.length(limit).unwrap_or(usize::MAX)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(600))]

    #[test]
    fn every_cpu_path_matches_the_reference((map, limit) in cases()) {
        let input = input(&map, limit);
        let route = Map::parse(&input)?.0.route(limit);
        replay::safe_walk(&input, route.as_deref())?;

        let expected = route.map_or(usize::MAX, |route| route.len() - 1);
        prop_assert_eq!(length(&map, limit), expected);
        prop_assert_eq!(Cpu::portably(|| length(&map, limit)), expected);
    }

    #[test]
    fn transposing_keeps_the_length((map, limit) in cases()) {
        let transposed = Grid::from_fn(map.cols(), map.rows(), |cell| map[Cell::new(cell.col, cell.row)]);
        prop_assert_eq!(length(&transposed, limit), length(&map, limit));
    }

    #[test]
    fn one_wall_fewer_or_a_higher_limit_is_never_worse((mut map, limit) in cases(), place: Index) {
        let before = length(&map, limit);
        prop_assert!(length(&map, limit + 1) <= before);
        let walls: Vec<_> = map.cells().filter(|&cell| map[cell] == b'X').collect();
        if !walls.is_empty() {
            map[*place.get(&walls)] = b'3';
            prop_assert!(length(&map, limit) <= before);
        }
    }
}
