//! The races of `cargo xtask bench` under criterion: a group for each, such as `2206/maze/route`.
//!
//! `GRIDJUDGE_MAPS` may name a folder of Moving AI maps, as `--maps` does there.

use std::hint::black_box;
use std::path::Path;
use std::time::Duration;

use benches::{Error, Sources};
use criterion::{Criterion, SamplingMode};

fn main() -> Result<(), Error> {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500))
        .configure_from_args();
    let folder = std::env::var_os("GRIDJUDGE_MAPS");
    let game_maps = folder.as_ref().map(Path::new);
    for race in benches::races(Sources { seed: 1, game_maps, inputs: None })? {
        let mut group = criterion.benchmark_group(race.to_string());
        group.sampling_mode(SamplingMode::Flat);
        for mut runner in race.runners() {
            group.bench_function(runner.name, |bencher| {
                bencher.iter(|| (0..runner.laps).for_each(|lap| _ = black_box((runner.run)(lap))));
            });
        }
        group.finish();
    }
    criterion.final_summary();
    Ok(())
}
