//! Races on the problems' own inputs, from bytes to the answer.

use std::cell::LazyCell;
use std::hint::black_box;
use std::path::Path;
use std::rc::Rc;

use super::Sources;
use crate::Role::{self, Baseline, Parser, Peer, Solver};
use crate::maps::{self, Family};
use crate::{Error, Race, Runner, baseline, peer};

const CLEAN: &str = "a benchmark's input is valid";

type Entrant = (Role, &'static str, fn(&[u8]) -> Option<usize>);

struct Contest {
    number: u32,
    families: &'static [Family],
    check: fn(&[u8]) -> Result<String, Error>,
    questions: &'static [(&'static str, &'static [Entrant])],
}

const WALL_BREAK: Contest = Contest {
    number: 2206,
    families: maps::wall_break::FAMILIES,
    check: |input| Ok(wall_break::answer(input)?),
    questions: &[
        (
            "length",
            &[
                (Solver, "solver", |input| digest(&wall_break::answer(input).expect(CLEAN))),
                (Parser, "parse", |input| unanswered(wall_break::Map::parse(input))),
                (Baseline, "BFS", |input| printed(baseline::wall_break::bfs::<false>(input))),
                (Baseline, "A*", |input| printed(baseline::wall_break::astar::<false>(input))),
            ],
        ),
        (
            "route",
            &[
                (Solver, "solver", |input| {
                    let map = wall_break::Map::parse(input).expect(CLEAN);
                    let route = map.route((0, 0), (map.rows() - 1, map.cols() - 1), 1);
                    black_box(route.expect(CLEAN)).map(|route| route.cells.len())
                }),
                (Baseline, "BFS", baseline::wall_break::bfs::<true>),
                (Baseline, "A*", baseline::wall_break::astar::<true>),
                (Peer, "pathfinding", peer::wall_break),
            ],
        ),
    ],
};

const SAFE_WALK: Contest = Contest {
    number: 27453,
    families: maps::safe_walk::FAMILIES,
    check: |input| Ok(safe_walk::answer(input)?),
    questions: &[
        (
            "length",
            &[
                (Solver, "solver", |input| digest(&safe_walk::answer(input).expect(CLEAN))),
                (Parser, "parse", |input| unanswered(safe_walk::Map::parse(input))),
                (Baseline, "BFS", |input| printed(baseline::safe_walk::bfs::<false>(input))),
                (Baseline, "A*", |input| printed(baseline::safe_walk::astar::<false>(input))),
            ],
        ),
        (
            "route",
            &[
                (Solver, "solver", |input| {
                    let (map, limit) = safe_walk::Map::parse(input).expect(CLEAN);
                    black_box(map.route(limit)).map(|cells| cells.len() - 1)
                }),
                (Baseline, "BFS", baseline::safe_walk::bfs::<true>),
                (Baseline, "A*", baseline::safe_walk::astar::<true>),
                (Peer, "pathfinding", peer::safe_walk),
            ],
        ),
    ],
};

const KEY_MAZE: Contest = Contest {
    number: 9328,
    families: maps::key_maze::FAMILIES,
    check: |input| Ok(key_maze::answer(input)?),
    questions: &[(
        "count",
        &[
            (Solver, "solver", |input| digest(&key_maze::answer(input).expect(CLEAN))),
            (Parser, "parse", |input| unanswered(key_maze::Map::parse(input))),
            (Baseline, "flood", |input| digest(&baseline::key_maze::answer(input))),
            (Peer, "pathfinding", |input| digest(&peer::key_maze(input))),
        ],
    )],
};

pub(super) fn races(Sources { seed, inputs, .. }: Sources<'_>) -> Result<Vec<Race>, Error> {
    let (mut races, mut has_file) = (Vec::new(), false);
    for contest in [WALL_BREAK, SAFE_WALK, KEY_MAZE] {
        for family in contest.families {
            let path = inputs.map(|dir| dir.join(format!("{}-{}.in", contest.number, family.name)));
            let file = path.filter(|path| path.exists()).map(|path| {
                read_clean(&path, &contest).map_err(|error| format!("{path:?}: {error}"))
            });
            let file = file.transpose()?;
            has_file |= file.is_some();
            let input = Rc::new(LazyCell::new(move || -> Rc<[u8]> {
                file.unwrap_or_else(|| family.input(seed)).into_bytes().into()
            }));
            let set = format!("{}{}", contest.number, family.group.suffix());
            for &(question, entrants) in contest.questions {
                let input = input.clone();
                races.push(Race::new(&set, family.name, question, move || {
                    let runner = |&(role, name, run): &Entrant| {
                        let input = Rc::clone(&**input);
                        Runner::new(role, name, 1, move |_| run(black_box(&input)))
                    };
                    entrants.iter().map(runner).collect()
                }));
            }
        }
    }
    match inputs {
        Some(folder) if !has_file => {
            Err(format!("{folder:?} has no input named for a family, such as 2206-maze.in").into())
        }
        _ => Ok(races),
    }
}

/// The baselines check nothing, so the solver's parser and this do it for them.
fn read_clean(path: &Path, contest: &Contest) -> Result<String, Error> {
    let text = std::fs::read_to_string(path)?;
    (contest.check)(text.as_bytes())?;
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let words: Vec<_> = line.strip_suffix('\n').unwrap_or_default().split(' ').collect();
        let is_word = |word: &&str| !word.is_empty() && word.bytes().all(|b| b.is_ascii_graphic());
        let is_header = words.iter().all(|word| word.parse::<usize>().is_ok())
            && (number == 1 || contest.number == KEY_MAZE.number);
        if !words.iter().all(is_word) || (words.len() > 1 && !is_header) {
            return Err(format!(
                "line {number}: the baselines need LF line ends and no extra blanks"
            )
            .into());
        }
    }
    Ok(text)
}

fn digest(answer: &str) -> Option<usize> {
    Some(answer.bytes().fold(0, |sum: usize, byte| sum.wrapping_mul(257).wrapping_add(byte.into())))
}

fn printed(length: Option<usize>) -> Option<usize> {
    digest(&length.map_or_else(|| "-1\n".into(), |length| format!("{length}\n")))
}

fn unanswered<T>(map: T) -> Option<usize> {
    black_box(map);
    None
}
