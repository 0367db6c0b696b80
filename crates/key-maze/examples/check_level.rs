//! Checks a level as a game's editor would: can it be finished, and which keys does it hinge on?
//!
//! Run it with `cargo run --example check_level`.

use key_maze::{Error, Map, Square};

const LEVEL: &str = "
    ***********
    ..a*$*..c.*
    *.**B*.****
    *.A..b..C$*
    *d*********
    ***********
";

fn main() -> Result<(), Error> {
    let mut level: Map = LEVEL.parse()?;
    let documents = level.to_string().matches('$').count();
    let haul = level.haul("")?;
    println!("{level}{} of {documents} documents can be reached", haul.documents.len());

    let moves: usize = level.walk("")?.iter().map(|trip| trip.len() - 1).sum();
    println!("a bot can take them in {moves} moves");

    for (key, cell) in haul.keys {
        level.set(cell, Square::Floor)?;
        let lost = haul.documents.len() - level.count("")?;
        println!("without the key {key} at {cell}, {lost} would be out of reach");
        level.set(cell, Square::Key(key))?;
    }
    Ok(())
}
