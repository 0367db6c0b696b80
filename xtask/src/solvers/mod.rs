//! Each solver crate, beside the judge's checker for its routes.

use judge::{Problem, replay};

use crate::Result;

#[derive(Clone, Copy)]
pub(crate) struct Solver {
    pub(crate) name: &'static str,
    pub(crate) answer: fn(&[u8]) -> Result<String>,
    /// Asks for the route, and replays it against the rules.
    pub(crate) replay: fn(&[u8]) -> Result<()>,
}

impl Solver {
    pub(crate) fn problem(&self) -> Problem {
        Problem::find(self.name).expect("the judge knows every solver's problem")
    }
}

pub(crate) const ALL: [Solver; 3] = [
    Solver {
        name: "wall-break",
        answer: |input| Ok(wall_break::answer(input)?),
        replay: |input| {
            let map = wall_break::Map::parse(input)?;
            Ok(match map.route((0, 0), (map.rows() - 1, map.cols() - 1), 1)? {
                Some(route) => replay::wall_break(input, Some(&route.cells), &route.broken),
                None => replay::wall_break(input, None, &[]),
            }?)
        },
    },
    Solver {
        name: "key-maze",
        answer: |input| Ok(key_maze::answer(input)?),
        replay: |input| {
            let mut hauls = Vec::new();
            for (map, held) in key_maze::Map::parse(input)? {
                let key_maze::Haul { documents, keys, .. } = map.haul(&held)?;
                hauls.push(replay::Haul {
                    keys: keys.iter().map(|&(key, _)| key).collect(),
                    documents,
                });
            }
            Ok(replay::key_maze(input, &hauls)?)
        },
    },
    Solver {
        name: "safe-walk",
        answer: |input| Ok(safe_walk::answer(input)?),
        replay: |input| {
            let (map, limit) = safe_walk::Map::parse(input)?;
            Ok(replay::safe_walk(input, map.route(limit).as_deref())?)
        },
    },
];

#[cfg(test)]
mod tests;
