//! The second peer: the `pathfinding` crate, used as its documentation suggests.

use pathfinding::prelude::{bfs, bfs_reach};

use crate::baseline::{line, numbers};

type Place = (usize, usize);

fn rows<'a>(input: &mut &'a [u8], count: usize) -> Vec<&'a [u8]> {
    (0..count).map(|_| line(input)).collect()
}

fn neighbours(map: &[&[u8]], (row, col): Place) -> impl Iterator<Item = (Place, u8)> {
    [(row, col + 1), (row + 1, col), (row, col.wrapping_sub(1)), (row.wrapping_sub(1), col)]
        .into_iter()
        .filter_map(|(row, col)| Some(((row, col), *map.get(row)?.get(col)?)))
}

fn printed(length: Option<usize>) -> String {
    length.map_or_else(|| "-1\n".into(), |length| format!("{length}\n"))
}

pub(crate) fn wall_break(mut input: &[u8]) -> String {
    let header = numbers(&mut input);
    let map = &rows(&mut input, header[0]);
    let moves = |&(at, broken): &(Place, bool)| {
        neighbours(map, at)
            .filter(move |&(_, cell)| !broken || cell == b'0')
            .map(move |(to, cell)| (to, broken || cell == b'1'))
    };
    let route = bfs(&((0, 0), false), moves, |&(at, _)| at == (header[0] - 1, header[1] - 1));
    printed(route.map(|route| route.len()))
}

pub(crate) fn safe_walk(mut input: &[u8]) -> String {
    let header = numbers(&mut input);
    let (map, limit) = (&rows(&mut input, header[0]), header[2]);
    let find_school =
        |(row, cells): (usize, &&[u8])| Some((row, cells.iter().position(|&cell| cell == b'S')?));
    let school = map.iter().enumerate().find_map(find_school).expect("a school");
    let hazard = |(row, col): Place| (map[row][col] as char).to_digit(10).unwrap_or(0) as usize;
    let moves = |&(from, at): &(Place, Place)| {
        neighbours(map, at)
            .filter(move |&(to, cell)| {
                cell != b'X' && to != from && hazard(from) + hazard(at) + hazard(to) <= limit
            })
            .map(move |(to, _)| (at, to))
    };
    let route = bfs(&(school, school), moves, |&(_, (row, col))| map[row][col] == b'H');
    printed(route.map(|route| route.len() - 1))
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
