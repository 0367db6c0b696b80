//! Finds the lowest limit at which a child gets home, and the one cell most worth cleaning up.
//!
//! Run it with `cargo run --example clean_up`.

use safe_walk::{Error, Map, Square};

const TOWN: &str = "
    S1392X1
    2X8X211
    1173X92
    X2X114H
";

/// The lowest limit that allows a walk, and that walk's moves.
fn safest(town: &Map) -> Option<(usize, usize)> {
    (0..=27).find_map(|limit| Some((limit, town.length(limit)?)))
}

fn main() -> Result<(), Error> {
    let mut town: Map = TOWN.parse()?;
    let Some((limit, moves)) = safest(&town) else {
        println!("{town}there is no way home");
        return Ok(());
    };
    println!("{town}the way home needs a limit of {limit}, and takes {moves} moves");

    let (rows, cols) = (town.rows(), town.cols());
    let mut best = None;
    for cell in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        if let Some(before @ Square::Hazard(1..)) = town.get(cell) {
            town.set(cell, Square::Hazard(0))?;
            best = best.into_iter().chain(safest(&town).map(|walk| (walk, cell))).min();
            town.set(cell, before)?;
        }
    }
    if let Some(((limit, moves), cell)) = best {
        println!("with {cell:?} clean, it needs a limit of {limit}, and takes {moves} moves");
    }
    Ok(())
}
