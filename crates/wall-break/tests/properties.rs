//! The solver against the judge's reference, and against itself.

use grid_core::{Cpu, Grid};
use judge::replay::{Trip, wall_break_trip};
use judge::{Problem, Size};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use wall_break::{Cell, Map};

/// Walls of any family, from a few cells up to a size at which the search probes from the goal.
fn walls() -> impl Strategy<Value = Grid<bool>> {
    let problem = Problem::find("wall-break").unwrap();
    let side = || prop_oneof![1..12usize, 1..40usize, 110..200usize];
    (select(problem.families()), any::<u64>(), side(), side()).prop_map(
        move |(family, seed, rows, cols)| {
            let size = Size::new(rows.min(family.max_side), cols.min(family.max_side));
            let input = problem.generate(family.name, seed, Some(size)).unwrap();
            let lines: Vec<_> = input.lines().skip(1).map(str::as_bytes).collect();
            Grid::from_fn(size.rows, size.cols, |cell| lines[cell.row][cell.col] == b'1')
        },
    )
}

/// A trip between any two open cells.
fn trips() -> impl Strategy<Value = (Grid<bool>, Trip)> {
    let breaks = prop_oneof![4 => 0..2usize, 2 => 2..5usize, 1 => 13..18usize];
    (walls(), any::<[Index; 2]>(), breaks).prop_map(|(walls, ends, breaks)| {
        let open: Vec<_> = walls.cells().filter(|&cell| !walls[cell]).collect();
        let [start, goal] = ends.map(|end| *end.get(&open));
        (walls, Trip { start, goal, breaks })
    })
}

fn map(walls: &Grid<bool>) -> Map {
    Map::from_fn(walls.rows(), walls.cols(), |cell| walls[cell]).unwrap()
}

/// No route is longer than any.
fn length(walls: &Grid<bool>, trip: Trip) -> usize {
    map(walls).length(trip.start, trip.goal, trip.breaks).unwrap().unwrap_or(usize::MAX)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(600))]

    #[test]
    fn every_cpu_path_matches_the_reference((walls, trip) in trips()) {
        let line = |row| walls.row(row).iter().map(|&wall| if wall { '1' } else { '0' }).chain(['\n']);
        let input = format!("{} {}\n{}", walls.rows(), walls.cols(), (0..walls.rows()).flat_map(line).collect::<String>());
        let route = map(&walls).route(trip.start, trip.goal, trip.breaks).unwrap();
        let (cells, broken) = route.as_ref().map(|route| (&route.cells[..], &route.broken[..])).unzip();
        wall_break_trip(input.as_bytes(), trip, cells, broken.unwrap_or_default())?;

        let expected = cells.map_or(usize::MAX, <[Cell]>::len);
        prop_assert_eq!(length(&walls, trip), expected);
        prop_assert_eq!(Cpu::portably(|| length(&walls, trip)), expected);
    }

    #[test]
    fn transposing_keeps_the_length((walls, trip) in trips()) {
        let flip = |cell: Cell| Cell::new(cell.col, cell.row);
        let transposed = Grid::from_fn(walls.cols(), walls.rows(), |cell| walls[flip(cell)]);
        let flipped = Trip { start: flip(trip.start), goal: flip(trip.goal), ..trip };
        prop_assert_eq!(length(&transposed, flipped), length(&walls, trip));
    }

    #[test]
    fn one_wall_fewer_or_one_break_more_is_never_worse((mut walls, trip) in trips(), place: Index) {
        let before = length(&walls, trip);
        let one_more = Trip { breaks: trip.breaks + 1, ..trip };
        prop_assert!(length(&walls, one_more) <= before);
        let cell = walls.cell_at(place.index(walls.rows() * walls.cols()));
        walls[cell] = false;
        prop_assert!(length(&walls, trip) <= before);
    }
}
