//! `cargo xtask bench`: each solver's speed as a ratio to its peers', within one run.

mod chart;
mod table;

use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use benches::{CONTESTS, Contest, Family, Group};

use crate::Result;

/// Each contender is timed in this many turns, so that a slow spell of the machine hits all alike.
const TURNS: usize = 5;
const TURN: Duration = Duration::from_millis(30);

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Only the maps whose name, such as wall-break/maze, contains this
    filter: Option<String>,
    /// Makes other maps
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Also draws the standard and realistic ratios, over any chart that is there
    #[arg(long, value_name = "FILE.svg")]
    chart: Option<PathBuf>,
}

type Contender<'a> = &'a dyn Fn(&[u8]);

/// The best times on one map, in seconds.
struct Row {
    family: &'static Family,
    solver: f64,
    parse: f64,
    route: f64,
    baseline: f64,
    pathfinding: f64,
}

impl Row {
    fn ratio(&self) -> f64 {
        self.baseline / self.solver
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    if let Some(path) = &options.chart {
        chart::check_place(path)?;
    }
    let filter = options.filter.as_deref().unwrap_or_default();
    let mut results = Vec::new();
    for contest in &CONTESTS {
        let is_wanted =
            |family: &&Family| format!("{}/{}", contest.name, family.name).contains(filter);
        let families = contest.families.iter().filter(is_wanted);
        let rows = families
            .map(|family| measure(contest, family, options.seed))
            .collect::<Result<Vec<_>>>()?;
        if !rows.is_empty() {
            println!("{}", table::of_families(contest.name, &rows));
            results.push((contest.name, rows));
        }
    }
    if results.is_empty() {
        return Err(format!("no map's name contains {filter:?}").into());
    }
    print!("{}", table::of_means(&results));
    if let Some(path) = &options.chart {
        std::fs::write(path, chart::draw(&results))
            .map_err(|error| format!("{path:?}: {error}"))?;
    }
    Ok(())
}

fn measure(contest: &Contest, family: &'static Family, seed: u64) -> Result<Row> {
    let input = &family.input(seed).into_bytes()[..];
    let answer = (contest.solver)(input);
    if [contest.baseline, contest.pathfinding].iter().any(|peer| peer(input) != answer) {
        return Err(format!("the answers differ on {}/{}", contest.name, family.name).into());
    }
    let contenders: [Contender<'_>; 4] = [
        &|input| drop(black_box((contest.solver)(input))),
        &contest.parse,
        &contest.route,
        &|input| drop(black_box((contest.baseline)(input))),
    ];
    let mut best = [f64::INFINITY; 4];
    for _ in 0..TURNS {
        for (best, contender) in best.iter_mut().zip(contenders) {
            *best = best.min(best_time(contender, input));
        }
    }
    let pathfinding = best_time(&|input| drop(black_box((contest.pathfinding)(input))), input);
    let [solver, parse, route, baseline] = best;
    Ok(Row { family, solver, parse, route, baseline, pathfinding })
}

/// The best of at least two runs in one turn. Tiny inputs run in batches, to outweigh the clock.
pub(crate) fn best_time(run: Contender<'_>, input: &[u8]) -> f64 {
    let batch = (10_000 / input.len()).max(1);
    let (started, mut best, mut runs) = (Instant::now(), Duration::MAX, 0);
    while runs < 2 || started.elapsed() < TURN {
        let start = Instant::now();
        (0..batch).for_each(|_| run(black_box(input)));
        (best, runs) = (best.min(start.elapsed()), runs + 1);
    }
    best.as_secs_f64() / batch as f64
}

fn in_group(rows: &[Row], group: Group) -> impl Iterator<Item = &Row> {
    rows.iter().filter(move |row| row.family.group == group)
}

/// With two significant figures or more, such as `0.72×`, `6.4×` and `140×`.
pub(crate) fn times(ratio: f64) -> String {
    let decimals = usize::from(ratio < 9.95) + usize::from(ratio < 0.995);
    format!("{ratio:.decimals$}×")
}
