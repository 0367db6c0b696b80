//! `cargo xtask bench`: each solver's speed as a ratio to its baseline's, within one run.

mod chart;
pub(crate) mod clock;
mod table;

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Duration;

use benches::{Race, Role, Sources};

use crate::Result;
use clock::Stopwatch;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Only the races whose name, such as 2206/maze/route, contains all of these
    filters: Vec<String>,
    /// Also runs the queries of the Moving AI .map and .map.scen files in this folder
    #[arg(long, value_name = "DIR")]
    maps: Option<PathBuf>,
    /// Takes a family's map from this folder, if it has a file such as 2206-maze.in
    #[arg(long, value_name = "DIR")]
    inputs: Option<PathBuf>,
    /// Makes other maps
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Takes fewer and shorter turns, and leaves out the peers
    #[arg(long)]
    quick: bool,
    /// Also draws the ratios, over any chart that is there
    #[arg(long, value_name = "FILE.svg")]
    chart: Option<PathBuf>,
}

/// A race that has been run.
struct Outcome {
    race: Race,
    /// Each runner's best time in seconds, the solver's first.
    times: Vec<(Role, &'static str, f64)>,
}

impl Outcome {
    /// The fastest baseline's time ÷ the solver's.
    fn ratio(&self) -> f64 {
        let baselines = self.times.iter().filter(|(role, ..)| *role == Role::Baseline);
        baselines.map(|(.., seconds)| seconds / self.times[0].2).fold(f64::INFINITY, f64::min)
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let Options { filters, maps, inputs, seed, quick, chart } = options;
    if let Some(path) = chart {
        chart::check_place(path)?;
    }
    let sources = Sources { seed: *seed, game_maps: maps.as_deref(), inputs: inputs.as_deref() };
    let mut races = benches::races(sources)?;
    races.retain(|race| filters.iter().all(|filter| race.to_string().contains(filter)));
    if races.is_empty() {
        return Err(format!("no race's name contains all of {filters:?}").into());
    }
    // Once glibc has freed a large block, it keeps smaller ones in its pool. So no race pays for
    // fresh pages only because it comes first.
    drop(black_box(Vec::<u8>::with_capacity(30 << 20)));
    let mut outcomes = Vec::new();
    for race in races {
        let outcome = measure(race, *quick)?;
        eprintln!("{}", table::line(&outcome));
        outcomes.push(outcome);
    }
    print!("{}", table::all(&outcomes));
    if let Some(path) = chart {
        std::fs::write(path, chart::draw(&outcomes))
            .map_err(|error| format!("{path:?}: {error}"))?;
    }
    Ok(())
}

fn measure(race: Race, is_quick: bool) -> Result<Outcome> {
    let (turns, turn) = if is_quick { (4, 4) } else { (7, 8) };
    let mut runners = race.runners();
    runners.retain(|runner| !is_quick || runner.role != Role::Peer);
    let mut watches: Vec<_> = runners.iter().map(|runner| Stopwatch::new(runner.laps)).collect();
    let mut expected = None;
    for round in 0..turns {
        let fastest_baseline = (runners.iter().zip(&watches))
            .filter(|(runner, _)| runner.role == Role::Baseline)
            .fold(f64::INFINITY, |fastest, (_, watch)| fastest.min(watch.seconds()));
        for (runner, watch) in runners.iter_mut().zip(&mut watches) {
            let has_had_enough = match runner.role {
                Role::Peer => {
                    watch.spent() > Duration::from_millis(100) && round >= runner.laps.min(2)
                }
                Role::Baseline if watch.seconds() > 2.5 * fastest_baseline => round >= 1,
                _ => watch.spent() > Duration::from_millis(200) && round >= 3,
            };
            if has_had_enough {
                continue;
            }
            let answers = watch.take_turn(Duration::from_millis(turn), &mut runner.run);
            if runner.role != Role::Parser
                && *expected.get_or_insert_with(|| answers.clone()) != answers
            {
                return Err(format!("{} and the solver differ on {race}", runner.name).into());
            }
        }
    }
    let times = runners.iter().zip(watches);
    let times = times.map(|(runner, watch)| (runner.role, runner.name, watch.seconds())).collect();
    Ok(Outcome { race, times })
}

/// With two significant figures or more, such as `0.72×`, `6.4×` and `140×`.
pub(crate) fn times(ratio: f64) -> String {
    let decimals = usize::from(ratio < 9.95) + usize::from(ratio < 0.995);
    format!("{ratio:.decimals$}×")
}

fn in_sets<'a>(outcomes: &'a [Outcome], sets: &[&str]) -> Vec<&'a Outcome> {
    outcomes.iter().filter(|outcome| sets.contains(&outcome.race.set.as_str())).collect()
}

/// Each value once, in the order in which they first come.
fn distinct<T: PartialEq>(values: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for value in values {
        if !seen.contains(&value) {
            seen.push(value);
        }
    }
    seen
}
