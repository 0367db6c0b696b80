//! A sapper with one charge heads for the nearest exit, and plans again as the roof falls in.
//!
//! Run it with `cargo run --example replan`.

use wall_break::{Cell, Error, Map};

const MINE: &str = "
    000100000
    010101110
    010001000
    011111011
    000000010
";
const EXITS: [(usize, usize); 2] = [(0, 8), (4, 8)];
/// The turn, and the cell that becomes a wall then.
const CAVE_INS: [(usize, (usize, usize)); 2] = [(2, (0, 6)), (6, (1, 8))];

fn main() -> Result<(), Error> {
    let mut mine: Map = MINE.parse()?;
    let (mut sapper, mut charges) = (Cell::new(0, 0), 1);
    for turn in 0.. {
        for (_, cell) in CAVE_INS.iter().filter(|(when, _)| *when == turn) {
            mine.set(cell, true)?;
            println!("turn {turn}: the roof falls in at {}", Cell::from(cell));
        }
        let Some(plan) = mine.nearest(sapper, EXITS, charges)? else {
            println!("turn {turn}: the sapper is trapped at {sapper}");
            break;
        };
        // A route starts with the cell that the sapper is on.
        let Some(&next) = plan.cells.get(1) else {
            println!("turn {turn}: the sapper is out, at {sapper}");
            break;
        };
        if plan.broken.contains(&next) {
            mine.set(next, false)?;
            charges -= 1;
            println!("turn {turn}: the sapper blasts {next}");
        }
        sapper = next;
    }
    print!("{mine}");
    Ok(())
}
