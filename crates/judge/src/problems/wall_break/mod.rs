//! 2206: the shortest route from corner to corner that breaks at most one wall.

pub(crate) mod checker;
mod draw;
mod edit;
mod families;
mod mistakes;
mod reference;
mod spec;
mod traps;
mod wrong;

use std::fmt;

use grid_core::{Alphabet, Cell, Grid, InputError, Reader};

use super::{Puzzle, Scope, Spec, finish, printed, write_map};
use crate::Size;
use crate::corpus::maps::last_cell;
use crate::corpus::{Generator, Rng, Shape};
use crate::mistake::{Model, Strain};

const OPEN: u8 = b'0';
const WALL: u8 = b'1';
const CELLS: Alphabet =
    Alphabet { contains: |byte| matches!(byte, OPEN | WALL), description: "0 or 1" };

#[derive(Clone)]
pub(crate) struct Input {
    map: Grid<u8>,
}

impl Puzzle for Input {
    const SPEC: &'static Spec = &spec::SPEC;
    const FAMILIES: &'static [Generator<Self>] = families::ALL;
    const MODELS: &'static [Model<Self>] = mistakes::MODELS;
    const STRAINS: &'static [Strain<Self>] = mistakes::STRAINS;

    fn read(input: &[u8], scope: Scope) -> Result<Self, InputError> {
        let (map, reader) = read_map(input, scope)?;
        for (cell, which) in [(Cell::default(), "first"), (last_cell(&map), "last")] {
            if map[cell] == WALL {
                let cause = format!("the {which} cell is a wall, but must be open");
                return Err(reader.cell_error(cell, cause));
            }
        }
        finish(reader, &map)?;
        Ok(Self { map })
    }

    fn answers(&self) -> Vec<i64> {
        printed(self.route().map(|route| route.len() as i64))
    }

    fn picture(&self) -> crate::Picture {
        draw::picture(self)
    }

    fn shaped(shape: Shape, rng: &mut Rng, size: Size) -> Self {
        families::shaped(shape, rng, size)
    }
}

/// Reads the header and the map, whatever is in its corners.
fn read_map(input: &[u8], scope: Scope) -> Result<(Grid<u8>, Reader<'_>), InputError> {
    let mut reader = Reader::new(input)?;
    let [rows, cols] = reader.header(scope.size_fields(&Input::SPEC.limits))?;
    Ok((reader.grid(rows, cols, CELLS)?, reader))
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.map.rows(), self.map.cols())?;
        write_map(f, &self.map)
    }
}
