//! Reads the `.map` and `.scen` files of the Moving AI benchmarks.

use std::fs;
use std::path::Path;

use grid_core::{Cell, Grid};

use crate::Error;

pub(super) struct GameMap {
    pub(super) name: String,
    pub(super) walls: Grid<bool>,
    /// The start and the goal of each query.
    pub(super) trips: Vec<[Cell; 2]>,
}

pub(super) fn read_folder(folder: &Path) -> Result<Vec<GameMap>, Error> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{folder:?}: {error}"))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, Error>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "map"));
    paths.sort();
    if paths.is_empty() {
        return Err(format!("{folder:?} has no .map file").into());
    }
    let game_map = |path: &Path| {
        let walls = read(path, walls)?;
        let trips = read(&path.with_extension("map.scen"), |text| trips(text, &walls))?;
        // The name goes into tables, a terminal and an SVG.
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name = stem.replace(|symbol: char| !symbol.is_alphanumeric() && symbol != '-', "_");
        Ok(GameMap { name, walls, trips })
    };
    paths.iter().map(|path| game_map(path)).collect()
}

fn read<T>(path: &Path, parse: impl Fn(&str) -> Result<T, String>) -> Result<T, Error> {
    let bytes = fs::File::open(path).and_then(grid_core::read_input);
    let text = bytes.map_err(|error| error.to_string()).map(|bytes| {
        let text = String::from_utf8_lossy(&grid_core::decode(&bytes)).replace("\r\n", "\n");
        text.trim_start_matches('\u{feff}').replace('\r', "\n")
    });
    Ok(text.and_then(|text| parse(&text)).map_err(|cause| format!("{path:?}: {cause}"))?)
}

/// Four lines of header, then the rows. `.`, `G` and `S` are open.
fn walls(text: &str) -> Result<Grid<bool>, String> {
    let lines: Vec<_> = text.trim_end().lines().map(str::trim).collect();
    let side = |index: usize, name: &str| {
        let number = lines.get(index).and_then(|line| line.strip_prefix(name)?.trim().parse().ok());
        number.ok_or(format!("line {}: expected `{name}` and a number", index + 1))
    };
    let (height, width) = (side(1, "height")?, side(2, "width")?);
    let rows = lines.get(4..).unwrap_or_default();
    if rows.len() != height {
        return Err(format!("it has {} rows, but line 2 says {height}", rows.len()));
    }
    let is_row = |row: &&str| row.len() == width && row.bytes().all(|b| b".GS@OTW".contains(&b));
    if let Some(row) = rows.iter().position(|row| !is_row(row)) {
        return Err(format!("line {}: expected {width} cells, each one of .GS@OTW", row + 5));
    }
    Grid::try_from_fn(height, width, |cell| !b".GS".contains(&rows[cell.row].as_bytes()[cell.col]))
        .map_err(|error| error.to_string())
}

/// A version line, then a query a line. Its columns 5 to 8 are start x and y, and goal x and y.
fn trips(text: &str, walls: &Grid<bool>) -> Result<Vec<[Cell; 2]>, String> {
    let trip = |line: &str| {
        // Counted from the end, since the map's name in column 2 may have blanks in it.
        let mut numbers = line.split_whitespace().rev().skip(1).map(|word| word.parse().ok());
        let mut end = || {
            let cell = Cell::new(numbers.next()??, numbers.next()??);
            (walls.contains(cell) && !walls[cell]).then_some(cell)
        };
        let (goal, start) = (end()?, end()?);
        (line.split_whitespace().count() >= 9).then_some([start, goal])
    };
    let is_query = |line: &str| !line.trim().is_empty() && !line.contains("version ");
    let trips = (text.lines().zip(1..).filter(|(line, _)| is_query(line)))
        .map(|(line, number)| {
            trip(line)
                .ok_or(format!("line {number}: expected 9 columns, with two open cells in 5 to 8"))
        })
        .collect::<Result<Vec<_>, _>>()?;
    if trips.is_empty() { Err("it has no query".into()) } else { Ok(trips) }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAP: &str = "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.@G\r\nTS.\r\n";

    #[test]
    fn x_is_the_column() {
        let trips = trips("version 1\n0\tmy map\t3\t2\t2\t0\t1\t1\t1.4\n", &walls(MAP).unwrap());
        assert_eq!(trips.unwrap(), [[Cell::new(0, 2), Cell::new(1, 1)]]);
    }

    #[test]
    fn faults_name_their_line() {
        let short_row = walls(&MAP.replace("TS.", "TS")).unwrap_err();
        assert_eq!(short_row, "line 6: expected 3 cells, each one of .GS@OTW");
        let on_wall = trips("version 1\n0 m 3 2 1 0 0 0 1\n", &walls(MAP).unwrap()).unwrap_err();
        assert_eq!(on_wall, "line 2: expected 9 columns, with two open cells in 5 to 8");
    }
}
