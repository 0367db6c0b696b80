//! The races of `cargo xtask bench` under criterion: a group for each, such as `2206/maze/route`.
//!
//! A bare `cargo bench` is a tour of about two minutes. A filter such as `2206-trap/comb` reaches
//! any race, and `GRIDJUDGE_BENCH=all` runs them all. `GRIDJUDGE_MAPS` may name a folder of
//! Moving AI maps, as `--maps` does there.

use std::hint::black_box;
use std::path::Path;
use std::time::Duration;

use benches::{Error, Role, Sources};
use criterion::{Criterion, SamplingMode};

/// The races of the tour start with these: the standard families, and the best and worst of the rest.
const TOUR: [&str; 6] = [
    "2206/",
    "27453/",
    "9328/",
    "2206-realistic/obstacles/",
    "2206-realistic/thin-",
    "breaks/thin-maze+10/",
];

fn main() -> Result<(), Error> {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .nresamples(5000)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500))
        .configure_from_args();
    let runs_all = std::env::var_os("GRIDJUDGE_BENCH").is_some_and(|value| value == "all");
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let folder = std::env::var_os("GRIDJUDGE_MAPS");
    let game_maps = folder.as_ref().map(Path::new);
    for race in benches::races(Sources { seed: 1, game_maps, inputs: None })? {
        let name = race.to_string();
        let is_named = |word: &String| name.contains(word) || word.contains(&name);
        let is_wanted = runs_all || words.iter().any(is_named);
        if !is_wanted && race.set != "game" && !TOUR.iter().any(|start| name.starts_with(start)) {
            continue;
        }
        let mut group = criterion.benchmark_group(&name);
        group.sampling_mode(SamplingMode::Flat);
        for mut runner in race.runners() {
            if is_wanted || matches!(runner.role, Role::Solver | Role::Baseline) {
                let mut run = || (0..runner.laps).for_each(|lap| _ = black_box((runner.run)(lap)));
                group.bench_function(runner.name, |bencher| bencher.iter(&mut run));
            }
        }
        group.finish();
    }
    criterion.final_summary();
    Ok(())
}
