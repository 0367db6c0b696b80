//! What the judge adds to a case: `gridjudge check --jobs 1` on 500 tiny cases, beside a loop that
//! only spawns the same program on the same files.

use std::cell::LazyCell;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use tempfile::TempDir;

const CASES: u64 = 500;
/// C starts fastest, so it leaves the judge the least to hide behind.
const PROGRAM: &str = r#"#include <stdio.h>
int main(void) { int rows; return scanf("%d", &rows) != 1 || puts("3") < 0; }
"#;

fn succeed(command: &mut Command) {
    let status = command.stdout(Stdio::null()).status();
    assert!(status.as_ref().is_ok_and(|status| status.success()), "{command:?}: {status:?}");
}

/// A folder with the cases, and the program as `tiny`.
fn lay_out() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for case in 0..CASES {
        fs::write(folder.path().join(format!("{case}.in")), "2 2\n01\n10\n").unwrap();
        fs::write(folder.path().join(format!("{case}.out")), "3\n").unwrap();
    }
    fs::write(folder.path().join("tiny.c"), PROGRAM).unwrap();
    succeed(Command::new("cc").args(["-O2", "tiny.c", "-otiny"]).current_dir(&folder));
    folder
}

/// Cargo builds another package's binary for no benchmark, so this asks for it.
fn build_gridjudge() -> PathBuf {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let build = ["build", "--release", "--quiet", "--package=gridjudge", "--target-dir"];
    succeed(Command::new(env!("CARGO")).args(build).arg(target));
    target.join("release/gridjudge")
}

fn overhead(criterion: &mut Criterion) {
    // Lazy, so that a run which filters these out pays for neither.
    let (folder, gridjudge) = (LazyCell::new(lay_out), LazyCell::new(build_gridjudge));
    let mut group = criterion.benchmark_group("overhead");
    group.sample_size(20).sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(CASES));

    group.bench_function("bare-spawns", |bencher| {
        let (folder, program) = (folder.path(), folder.path().join("tiny"));
        let input = |case| File::open(folder.join(format!("{case}.in"))).unwrap();
        bencher.iter(|| {
            (0..CASES).for_each(|case| succeed(Command::new(&program).stdin(input(case))))
        });
    });
    group.bench_function("gridjudge-check", |bencher| {
        let mut check = Command::new(&*gridjudge);
        check.args(["check", "2206", "tiny", "--tests=.", "--jobs=1"]).current_dir(folder.path());
        bencher.iter(|| succeed(&mut check));
    });
    group.finish();
}

criterion_group!(benches, overhead);
criterion_main!(benches);
