//! Best times that hold up on a busy machine.
//!
//! Runners take short turns, so that a slow spell hits all alike. Each query keeps its own best
//! time, since a short stretch is the most likely to pass undisturbed. A long one is held to
//! the thread's CPU time, which leaves out other processes but is too slow a clock to use alone.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

/// Work that takes less is timed in batches, to outweigh the clock.
const SHORTEST_SECONDS: f64 = 2e-5;

/// The best times of some work that comes in laps.
pub(crate) struct Stopwatch {
    best: Vec<f64>,
    spent: Duration,
}

impl Stopwatch {
    pub(crate) fn new(laps: usize) -> Self {
        Self { best: vec![f64::INFINITY; laps], spent: Duration::ZERO }
    }

    /// Runs every lap, again and again until `turn` has passed. Returns the last answers.
    pub(crate) fn take_turn<T>(
        &mut self,
        turn: Duration,
        mut run: impl FnMut(usize) -> T,
    ) -> Vec<T> {
        let started = ThreadTime::now();
        let mut answers = Vec::with_capacity(self.best.len());
        while answers.is_empty() || started.elapsed() < turn {
            answers.clear();
            let batch = (SHORTEST_SECONDS / self.seconds()).clamp(1.0, 1000.0) as u32;
            for (lap, best) in self.best.iter_mut().enumerate() {
                let (on_cpu, on_wall) = (ThreadTime::now(), Instant::now());
                (1..batch).for_each(|_| drop(black_box(run(lap))));
                answers.push(run(lap));
                let time = on_wall.elapsed().min(on_cpu.elapsed());
                *best = best.min(time.as_secs_f64() / f64::from(batch));
            }
        }
        self.spent += started.elapsed();
        answers
    }

    /// The sum of each lap's best time.
    pub(crate) fn seconds(&self) -> f64 {
        self.best.iter().sum()
    }

    pub(crate) fn spent(&self) -> Duration {
        self.spent
    }
}
