//! A group for each problem and family: the solver, its parser alone, its route, and both peers.

use std::cell::LazyCell;
use std::hint::black_box;
use std::time::Duration;

use benches::CONTESTS;
use criterion::{Criterion, SamplingMode};

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500))
        .configure_from_args();
    for contest in &CONTESTS {
        for family in contest.families {
            // Lazy, so that a filter skips the maps that it does not need.
            let input = LazyCell::new(|| family.input(1));
            let mut group = criterion.benchmark_group(format!("{}/{}", contest.name, family.name));
            group.sampling_mode(SamplingMode::Flat);
            let mut bench = |name, run: &dyn Fn(&[u8])| {
                group.bench_function(name, |bencher| {
                    let input = input.as_bytes();
                    bencher.iter(|| run(black_box(input)));
                });
            };
            bench("solver", &|input| drop(black_box((contest.solver)(input))));
            bench("baseline", &|input| drop(black_box((contest.baseline)(input))));
            bench("pathfinding", &|input| drop(black_box((contest.pathfinding)(input))));
            bench("parse", &contest.parse);
            bench("route", &contest.route);
            group.finish();
        }
    }
    criterion.final_summary();
}
