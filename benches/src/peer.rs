//! The peers: other people's crates, used as their documentation suggests. They always build the route.

use std::cell::LazyCell;
use std::rc::Rc;

use grid_core::{Cell, Grid};
use grid_pathfinding::PathingGrid;
use grid_util::{Point, ValueGrid};
use pathfinding::prelude::{astar, bfs_reach};

use crate::baseline::{line, numbers};
use crate::sets::Query;

type Place = (usize, usize);

fn rows<'a>(input: &mut &'a [u8], count: usize) -> Vec<&'a [u8]> {
    (0..count).map(|_| line(input)).collect()
}

fn neighbours(map: &[&[u8]], (row, col): Place) -> impl Iterator<Item = (Place, u8)> {
    [(row, col + 1), (row + 1, col), (row, col.wrapping_sub(1)), (row.wrapping_sub(1), col)]
        .into_iter()
        .filter_map(|(row, col)| Some(((row, col), *map.get(row)?.get(col)?)))
}

fn distance(one: Place, other: Place) -> usize {
    Cell::from(one).distance(other.into())
}

/// Jump point search without diagonal moves. It prepares the map at the first query.
pub(crate) fn jump_points(walls: &Rc<Grid<bool>>) -> impl Fn(Query) -> Option<usize> + use<> {
    let walls = walls.clone();
    let grid = LazyCell::new(move || {
        let mut grid = PathingGrid::new(walls.cols(), walls.rows(), false);
        grid.allow_diagonal_move = false;
        walls.cells().for_each(|cell| grid.set(cell.col as i32, cell.row as i32, walls[cell]));
        grid.generate_components();
        grid
    });
    let point = |cell: Cell| Point::new(cell.col as i32, cell.row as i32);
    move |query| {
        Some(grid.get_path_single_goal(point(query.start), point(query.goal), false)?.len())
    }
}

/// A query that breaks no wall.
pub(crate) fn plan(walls: &Grid<bool>, Query { start, goal, .. }: Query) -> Option<usize> {
    let moves = |&at: &Cell| walls.neighbours(at).filter(|&to| !walls[to]).map(|to| (to, 1));
    Some(astar(&start, moves, |at| at.distance(goal), |&at| at == goal)?.0.len())
}

pub(crate) fn wall_break(mut input: &[u8]) -> Option<usize> {
    let header = numbers(&mut input);
    let map = &rows(&mut input, header[0]);
    let moves = |&(at, broken): &(Place, bool)| {
        neighbours(map, at)
            .filter(move |&(_, cell)| !broken || cell == b'0')
            .map(move |(to, cell)| ((to, broken || cell == b'1'), 1))
    };
    let goal = (header[0] - 1, header[1] - 1);
    let route =
        astar(&((0, 0), false), moves, |&(at, _)| distance(at, goal), |&(at, _)| at == goal);
    Some(route?.0.len())
}

pub(crate) fn safe_walk(mut input: &[u8]) -> Option<usize> {
    let header = numbers(&mut input);
    let (map, limit) = (&rows(&mut input, header[0]), header[2]);
    let [school, home] = [b'S', b'H'].map(|mark| {
        let row = map.iter().position(|cells| cells.contains(&mark)).expect("both ends");
        (row, map[row].iter().position(|&cell| cell == mark).expect("just seen"))
    });
    let hazard = |(row, col): Place| (map[row][col] as char).to_digit(10).unwrap_or(0) as usize;
    let moves = |&(from, at): &(Place, Place)| {
        neighbours(map, at)
            .filter(move |&(to, cell)| {
                cell != b'X' && to != from && hazard(from) + hazard(at) + hazard(to) <= limit
            })
            .map(move |(to, _)| ((at, to), 1))
    };
    let route =
        astar(&(school, school), moves, |&(_, at)| distance(at, home), |&(_, at)| at == home);
    Some(route?.0.len() - 1)
}

pub(crate) fn key_maze(mut input: &[u8]) -> String {
    let cases = numbers(&mut input)[0];
    (0..cases).map(|_| format!("{}\n", documents(&mut input))).collect()
}

/// One search, in which a key leads to the doors that wait for it. `None` is the outside.
fn documents(input: &mut &[u8]) -> usize {
    let header = numbers(input);
    let (height, width) = (header[0], header[1]);
    let map = &rows(input, height);
    let mut held = line(input).to_vec();
    let mut waiting = vec![Vec::new(); 26];
    let moves = |&at: &Option<Place>| {
        let mut next = Vec::new();
        if let Some((row, col)) = at {
            let key = map[row][col];
            if key.is_ascii_lowercase() && !held.contains(&key) {
                held.push(key);
                next.append(&mut waiting[usize::from(key - b'a')]);
            }
            next.extend(neighbours(map, (row, col)).map(|(to, _)| to));
        } else {
            next.extend((0..height).flat_map(|row| [(row, 0), (row, width - 1)]));
            next.extend((0..width).flat_map(|col| [(0, col), (height - 1, col)]));
        }
        next.retain(|&(row, col)| match map[row][col] {
            door @ b'A'..=b'Z' if !held.contains(&door.to_ascii_lowercase()) => {
                waiting[usize::from(door - b'A')].push((row, col));
                false
            }
            cell => cell != b'*',
        });
        next.into_iter().map(Some)
    };
    bfs_reach(None, moves).flatten().filter(|&(row, col)| map[row][col] == b'$').count()
}
